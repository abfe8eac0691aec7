import type { Box } from './picker.js'
import type { Column, ShapeOptions } from './shape-options.js'
import { valueAt } from './shape-reader.js'

// The first cut of every search. A scan may keep too much, but never too little; the exact test comes after it.
// Each rejects on one product, whose sign says "between the edges" in a single, predictable branch.
// An unset or NaN value makes the product NaN, which fails the comparison.
// A scan returns at each find, because a loop with no call in it has its columns checked once, not on every turn.
// The `+` and `| 0` have numbers unboxed before the loop for the same reason.
// `SLACK` and the margins of `boxAt` also keep whole numbers out of the sums, which the engine would turn to integers
// and back on every turn.

/** A list of entities. With none, each index is itself an id, which saves a read. */
type Entities = readonly number[] | undefined

/** The index of the next upright rectangle that touches the box, or else `to`. */
function nextRectangle(
  entities: Entities,
  from: number,
  to: number,
  { x, y }: ShapeOptions['position'],
  { width, height }: { width: Column; height: Column },
  box: Box,
): number {
  const left = +box.left
  const top = +box.top
  const right = +box.right
  const bottom = +box.bottom
  for (let i = from | 0, end = to | 0; i < end; i++) {
    const eid = entities === undefined ? i : entities[i]
    const start = x[eid]
    if ((right - start) * (width[eid] - (left - start)) >= 0 && (bottom - y[eid]) * (height[eid] - (top - y[eid])) >= 0)
      return i
  }
  return to
}

const magnitude = (values: Column | number, eid: number) => Math.abs(valueAt(values, eid) || 0)

/** Bounds how far a shape reaches from its position, however it is turned: `factor` times the sum of two columns. */
interface Reach extends Pick<ShapeOptions, 'anchor' | 'padding' | 'scale'> {
  first: Column
  second: Column
  factor: number
}

function widen(reach: number, { anchor, padding, scale }: Reach, eid: number): number {
  let wider = anchor ? reach * (1 + Math.max(magnitude(anchor.x, eid), magnitude(anchor.y, eid))) : reach
  if (padding) {
    wider +=
      magnitude(padding.left, eid) +
      magnitude(padding.top, eid) +
      magnitude(padding.right, eid) +
      magnitude(padding.bottom, eid)
  }
  return scale ? wider * Math.max(1, magnitude(scale.x, eid), magnitude(scale.y, eid)) : wider
}

/** The index of the next entity whose reach touches the box, or else `to`. */
function nextInReach(
  entities: Entities,
  from: number,
  to: number,
  { x, y }: ShapeOptions['position'],
  reach: Reach,
  box: Box,
): number {
  const { first, second } = reach
  const factor = +reach.factor
  const varies = !!(reach.anchor || reach.padding || reach.scale)
  const left = +box.left
  const top = +box.top
  const right = +box.right
  const bottom = +box.bottom
  for (let i = from | 0, end = to | 0; i < end; i++) {
    const eid = entities === undefined ? i : entities[i]
    let far = Math.abs(factor * first[eid]) + Math.abs(factor * second[eid])
    if (varies) far = widen(far, reach, eid)
    const middle = x[eid]
    if ((right + far - middle) * (middle + far - left) >= 0 && (bottom + far - y[eid]) * (y[eid] + far - top) >= 0)
      return i
  }
  return to
}

/** A little over 1, so that rounding in the first cut never loses a point on an edge. */
const SLACK = 1.000001

/** Returns the index of the next of `entities`, from `from` and before `to`, that may touch the box; or else `to`. */
export type Scan = (entities: Entities, from: number, to: number, box: Box) => number

export const keepAll: Scan = (_, from) => from

const justPast = (edge: number) => edge + (Math.abs(edge) + 1) * 1e-12

/** A point as a box. With no size at all, a factor would be 0 on a rectangle's edge, and 0 times Infinity is NaN. */
export const boxAt = (x: number, y: number): Box => ({
  left: -justPast(-x),
  top: -justPast(-y),
  right: justPast(x),
  bottom: justPast(y),
})

/** The first cut for each kind of shape that the options name. Its box is in the space that the entities are placed in. */
export function createScans(options: ShapeOptions): { store: object; scan: Scan }[] {
  const { position, size, circle, polygon, anchor, rotation, scale, padding } = options
  const inReach = (first: Column, second: Column, factor: number, varying?: ShapeOptions['anchor']): Reach => ({
    first,
    second,
    factor: factor * SLACK,
    anchor: varying,
    padding,
    scale,
  })

  const scanRectangles: Scan = (entities, from, to, box) => {
    const { width, height } = size as NonNullable<typeof size>
    if (size && !(anchor || rotation || scale || padding)) return nextRectangle(entities, from, to, position, size, box)
    const { x = 0, y = 0 } = anchor ?? {}
    // One anchor for all is folded into the factor. An entity that does not have it reaches no further than 1.
    const shared = typeof x === 'number' && typeof y === 'number' && Math.max(1, Math.abs(x), 1 - x, Math.abs(y), 1 - y)
    return nextInReach(
      entities,
      from,
      to,
      position,
      inReach(width, height, shared || 1, shared ? undefined : anchor),
      box,
    )
  }
  const scanCircles: Scan = (entities, from, to, box) => {
    const { radius } = circle as NonNullable<typeof circle>
    return nextInReach(entities, from, to, position, inReach(radius, radius, 0.5), box)
  }
  const scans = [scanRectangles, scanCircles]
  return [size, circle, polygon].flatMap((store, i) => (store ? { store, scan: scans[i] ?? keepAll } : []))
}
