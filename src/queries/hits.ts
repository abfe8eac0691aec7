import { checkNumber } from '../check.js'
import { FEW, NONE } from '../lists.js'
import type { Point, ReportHit, View } from '../pickers/picker.js'
import { enter, report } from '../state/errors.js'
import type { Input } from '../types.js'
import { type Hit, placeOf } from './order.js'

export function isInViewport({ camera }: View, x: number, y: number): boolean {
  const area = camera?.viewport
  return !area || (x >= area.x && y >= area.y && x < area.x + area.width && y < area.y + area.height)
}

/** A screen point in a picker's world, or `undefined` if its camera gives no finite answer. */
export function toWorld(input: Input, picker: number, x: number, y: number): Point | undefined {
  const camera = input.views[picker]?.camera
  if (!camera) return { x, y }
  try {
    const inView = { x: x - (camera.viewport?.x ?? 0), y: y - (camera.viewport?.y ?? 0) }
    const point = camera.toWorld?.(inView.x, inView.y) ?? inView
    if (Math.abs(point.x) + Math.abs(point.y) <= Number.MAX_SAFE_INTEGER) return { x: point.x + 0, y: point.y + 0 }
  } catch (error) {
    report(input, error)
  }
  return undefined
}

/** Runs the pickers. `everywhere` lists further entities that count as hit wherever the point is. */
export function findHits(input: Input, x: number, y: number, everywhere: readonly number[] = NONE): Hit[] {
  const { views, pickables, access, unbounded } = input
  const hits: Hit[] = []
  let picker = 0
  const hit: ReportHit = (entity, depth, detail) => {
    if (pickables.has(entity) && !access.isUnhittable(entity)) hits.push({ entity, picker, depth: depth || 0, detail })
  }
  for (; picker < views.length; picker++) {
    const view = views[picker]
    const point = isInViewport(view, x, y) && toWorld(input, picker, x, y)
    if (!point) continue
    try {
      view.geometry.pick(point.x, point.y, hit, input)
    } catch (error) {
      report(input, error)
    }
  }
  if (unbounded.size || everywhere.length) {
    for (const eid of [...unbounded.list(), ...everywhere]) {
      const inView = placeOf(input, eid, (view) => isInViewport(view, x, y))
      const place = inView.picker < views.length ? inView : placeOf(input, eid)
      picker = Math.max(0, Math.min(place.picker, views.length - 1))
      hit(eid, place.picker === picker ? place.depth : -Infinity)
    }
  }
  return hits.length < 2 ? hits : inOrder(input, hits)
}

/** Sorts hits, and keeps the frontmost of an entity that was reported more than once. */
function inOrder({ compareHits }: Input, hits: Hit[]): Hit[] {
  if (hits.length > FEW) {
    const seen = new Set<number>()
    return hits.sort(compareHits).filter(({ entity }) => seen.size < seen.add(entity).size)
  }
  // The built-in sort takes longer to start than a few hits take to insert.
  const sorted: Hit[] = []
  for (const hit of hits) {
    let at = sorted.push(hit) - 1
    for (; at > 0 && compareHits(sorted[at - 1], hit) > 0; at--) sorted[at] = sorted[at - 1]
    sorted[at] = hit
  }
  for (let i = sorted.length; --i; ) {
    let first = 0
    while (sorted[first].entity !== sorted[i].entity) first++
    if (first < i) sorted.splice(i, 1)
  }
  return sorted
}

/** Everything at a screen point, front to back. */
export function hitsAt(input: Input, x: number, y: number): Hit[] {
  return enter(input, () => findHits(input, checkNumber('x', x), checkNumber('y', y)))
}

/**
 * Whether a pointer was over any entity at its last step, with handlers or without.
 * @param pointer A pointer entity, such as `event.pointer`. The mouse by default.
 */
export function isOverEntity(input: Input, pointer?: number): boolean {
  const { pointers, Pointer, Hits } = input
  const asked = pointer ?? pointers.find((each) => Pointer.kind[each] === 'mouse') ?? 0
  return pointers.includes(asked) && Hits.top[asked] !== 0
}
