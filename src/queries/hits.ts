import { checkNumber } from '../check.js'
import { bitOf, FEW, NONE } from '../lists.js'
import type { Camera, Point, ReportHit, View } from '../pickers/picker.js'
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
  return camera ? throughCamera(input, camera, x, y) : { x, y }
}

function throughCamera(input: Input, camera: Camera, x: number, y: number): Point | undefined {
  try {
    const inView = { x: x - (camera.viewport?.x ?? 0), y: y - (camera.viewport?.y ?? 0) }
    const point = camera.toWorld?.(inView.x, inView.y) ?? inView
    if (Math.abs(point.x) + Math.abs(point.y) <= Number.MAX_SAFE_INTEGER) return { x: point.x + 0, y: point.y + 0 }
  } catch (error) {
    report(input, error)
  }
  return undefined
}

const isHittable = (input: Input, eid: number) => input.pickables.has(eid) && !input.access.isUnhittable(eid)

/** Runs the pickers. `everywhere` lists further entities that count as hit wherever the point is. */
export function findHits(input: Input, x: number, y: number, everywhere: readonly number[] = NONE): Hit[] {
  const { views, unbounded } = input
  let hits: Hit[] = []
  let picker = 0
  const hit: ReportHit = (entity, depth, detail) => {
    if (!isHittable(input, entity)) return
    const found = { entity, picker, depth: depth || 0, detail }
    // A first push would make room for 17.
    if (hits.length === 0) hits = [found]
    else hits.push(found)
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
  if (unbounded.size > 0 || everywhere.length > 0)
    addEverywhere(input, hits, [...unbounded.list(), ...everywhere], x, y)
  return hits.length < 2 ? hits : inOrder(input, hits)
}

/** Adds the entities that are hit wherever the point is, each at its usual place in the order. */
function addEverywhere(input: Input, hits: Hit[], entities: readonly number[], x: number, y: number): void {
  const { views } = input
  for (const entity of entities) {
    const inView = placeOf(input, entity, (view) => isInViewport(view, x, y))
    const place = inView.picker < views.length ? inView : placeOf(input, entity)
    const picker = Math.max(0, Math.min(place.picker, views.length - 1))
    if (isHittable(input, entity))
      hits.push({ entity, picker, depth: place.picker === picker ? place.depth : -Infinity, detail: undefined })
  }
}

/** Sorts hits, and keeps the frontmost of an entity that was reported more than once. */
function inOrder({ compareHits }: Input, hits: Hit[]): Hit[] {
  if (hits.length > FEW) {
    const seen = new Set<number>()
    return hits.sort(compareHits).filter(({ entity }) => seen.size < seen.add(entity).size)
  }
  // The built-in sort takes longer to start than a few hits take to insert.
  for (let i = 1; i < hits.length; i++) {
    const hit = hits[i]
    let at = i
    for (; at > 0 && compareHits(hits[at - 1], hit) > 0; at--) hits[at] = hits[at - 1]
    if (at < i) hits[at] = hit
  }
  let met = 0
  for (let i = 0; i < hits.length; i++) {
    const { entity } = hits[i]
    let first = met & bitOf(entity) ? 0 : i
    while (hits[first].entity !== entity) first++
    if (first < i) hits.splice(i--, 1)
    met |= bitOf(entity)
  }
  return hits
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
