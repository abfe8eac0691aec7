import { checkInteger, checkOptions, fail } from '../check.js'
import { boundsOf } from '../pickers/bounds.js'
import { IDENTITY, unapply } from '../pickers/matrix.js'
import { type Box, checkRectangle, type Outline, type Point, type Rectangle } from '../pickers/picker.js'
import { isInside } from '../pickers/shape-reader.js'
import { enter } from '../state/errors.js'
import { Members } from '../state/members.js'
import type { Input } from '../types.js'
import { toWorld } from './hits.js'

/** The options of {@link entitiesIn}. */
export interface AreaOptions {
  /** Search only the picker at this index, so that a marquee leaves the HUD out. @default all */
  picker?: number
}

const cornersOf = ({ left, top, right, bottom }: Box): Point[] => [
  { x: left, y: top },
  { x: right, y: top },
  { x: right, y: bottom },
  { x: left, y: bottom },
]

function boxAround(points: Point[]): Box {
  const xs = points.map(({ x }) => x)
  const ys = points.map(({ y }) => y)
  return { left: Math.min(...xs), top: Math.min(...ys), right: Math.max(...xs), bottom: Math.max(...ys) }
}

const hasArea = ({ left, top, right, bottom }: Box) => left < right && top < bottom

const intersect = (a: Box, b: Box): Box => ({
  left: Math.max(a.left, b.left),
  top: Math.max(a.top, b.top),
  right: Math.min(a.right, b.right),
  bottom: Math.min(a.bottom, b.bottom),
})

/** Positive if `c` is on one side of the line from `a` to `b`, and negative on the other. */
const side = (a: Point, b: Point, c: Point) => (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x)

const someEdge = (corners: Point[], test: (from: Point, to: Point) => boolean) =>
  corners.some((from, i) => test(from, corners[(i + 1) % corners.length]))

/** Whether a point is in a convex polygon. */
const encloses = (corners: Point[], point: Point) =>
  !someEdge(corners, (from, to) => !(side(from, to, point) >= 0)) ||
  !someEdge(corners, (from, to) => !(side(from, to, point) <= 0))

/** Whether an outline shares a point with a convex polygon of the world. */
function overlaps(outline: Outline, area: Point[]): boolean {
  const { left, top, right, bottom, round, points, matrix = IDENTITY } = outline
  const local = area.map(({ x, y }) => unapply(matrix, x, y))
  if (local.some(({ x, y }) => isInside(outline, x, y))) return true
  if (round) {
    const unit = local.map(({ x, y }) => ({
      x: (2 * x - left - right) / (right - left),
      y: (2 * y - top - bottom) / (bottom - top),
    }))
    const touches = (from: Point, to: Point) => {
      const dx = to.x - from.x
      const dy = to.y - from.y
      const along = Math.max(0, Math.min(1, -(from.x * dx + from.y * dy) / (dx * dx + dy * dy)))
      return Math.hypot(from.x + along * dx, from.y + along * dy) <= 1
    }
    return encloses(unit, { x: 0, y: 0 }) || someEdge(unit, touches)
  }
  // A rectangle is cut down to the part that matters, since an infinite corner is on no side of any line.
  const near = intersect(outline, boxAround(local))
  if (!hasArea(near)) return false
  const corners = points
    ? Array.from({ length: points.length >> 1 }, (_, i) => ({ x: points[2 * i], y: points[2 * i + 1] }))
    : cornersOf(near)
  const crosses = (a: Point, b: Point) =>
    someEdge(local, (c, d) => side(a, b, c) * side(a, b, d) < 0 && side(c, d, a) * side(c, d, b) < 0)
  return corners.some((corner) => encloses(local, corner)) || someEdge(corners, crosses)
}

function searchView(input: Input, picker: number, screen: Box, found: Members): void {
  const { geometry, camera } = input.views[picker]
  const port = camera?.viewport
  const shown = port
    ? intersect(screen, { left: port.x, top: port.y, right: port.x + port.width, bottom: port.y + port.height })
    : screen
  const area = cornersOf(shown).flatMap(({ x, y }) => toWorld(input, picker, x, y) ?? [])
  if (!geometry.outlineOf || area.length < 4 || !hasArea(shown)) return
  const box = boxAround(area)
  const [a, b, c, d] = area
  const upright = a.x === d.x && a.y === b.y && b.x === c.x && c.y === d.y

  const all = input.pickables.list()
  for (const eid of geometry.near?.(all, box) ?? all) {
    const outline = geometry.outlineOf(eid)
    if (!outline || !hasArea(outline)) continue
    const bounds = boundsOf(outline)
    const { left, top, right, bottom } = intersect(bounds, box)
    if (!(left < right && top < bottom) || input.access.isUnhittable(eid)) continue
    const whollyInside =
      upright && left === bounds.left && top === bounds.top && right === bounds.right && bottom === bounds.bottom
    if ((whollyInside || overlaps(outline, area)) && !geometry.clipAt?.(eid, (left + right) / 2, (top + bottom) / 2))
      found.add(eid)
  }
}

/**
 * The `Pickable` entities whose shapes overlap a rectangle of the screen, as for marquee selection. A negative width or
 * height reaches left or up. Clips are tested at the middle of the overlap, and point filters are not asked.
 */
export function entitiesIn(input: Input, rectangle: Rectangle, options: AreaOptions = {}): number[] {
  checkRectangle('rectangle', rectangle)
  checkOptions('entitiesIn', options, { picker: 'any' })
  const only = options.picker
  if (only !== undefined && !input.views[checkInteger('picker', only, 0, input.views.length - 1)].geometry.outlineOf) {
    fail('picker', 'the index of one with outlineOf', only)
  }
  const { x, y, width, height } = rectangle
  const screen = {
    left: x + Math.min(0, width),
    top: y + Math.min(0, height),
    right: x + Math.max(0, width),
    bottom: y + Math.max(0, height),
  }
  return enter(input, () => {
    const found = new Members()
    for (const picker of input.views.keys()) if ((only ?? picker) === picker) searchView(input, picker, screen, found)
    return found.list() as number[]
  })
}
