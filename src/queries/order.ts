import type { View } from '../pickers/picker.js'
import type { Input } from '../types.js'
import { inherit } from './hierarchy.js'

/** An entity's place in the front-to-back order. */
export interface Hit {
  entity: number
  /** The index of its picker. Earlier pickers are in front. */
  picker: number
  /** Higher is in front, within one picker. */
  depth: number
  /** Whatever the picker passed along, such as a ray's distance and normal. */
  detail: unknown
}

/** A `Pickable` entity in the tree of its `Pickable` ancestors. */
interface Branch {
  rank: number
  level: number
  above: Branch
}

/**
 * Makes the comparison that sorts front to back: by picker, then by depth, then as a tree is drawn, with a child
 * in front of its parent and, among siblings, the one that became `Pickable` later in front. Ids play no part.
 */
export function createOrder(input: Input): (a: Hit, b: Hit) => number {
  const { pickables } = input
  const root = { rank: 0, level: 0 } as Branch
  const branchOf = inherit(input, root, (eid, above) =>
    pickables.has(eid) ? { rank: pickables.rank(eid), level: above.level + 1, above } : above,
  )
  const compareInTree = (first: Branch, second: Branch) => {
    let a = first
    let b = second
    while (a.level > b.level) a = a.above
    while (b.level > a.level) b = b.above
    if (a === b) return second.level - first.level
    while (a.above !== b.above) {
      a = a.above
      b = b.above
    }
    return b.rank - a.rank
  }
  return (a, b) =>
    a.picker - b.picker ||
    b.depth - a.depth ||
    input.views[a.picker]?.geometry.compare?.(a.entity, b.entity) ||
    (input.options.parentOf
      ? compareInTree(branchOf(a.entity), branchOf(b.entity))
      : pickables.rank(b.entity) - pickables.rank(a.entity))
}

/** Places an entity by the first picker that knows it. One that none knows goes behind them all. */
export function placeOf(input: Input, entity: number, shows?: (view: View) => boolean): Hit {
  const { views } = input
  for (let picker = 0; picker < views.length; picker++) {
    const depth = !shows || shows(views[picker]) ? views[picker].geometry.depthOf?.(entity) : undefined
    if (depth !== undefined) return { entity, picker, depth: depth || 0, detail: undefined }
  }
  return { entity, picker: views.length, depth: 0, detail: undefined }
}

/** Sorts entities front to back. Those with no place in any picker come last, in the order given. */
export function frontToBack(input: Input, entities: readonly number[]): number[] {
  const placed: Hit[] = []
  const unplaced: number[] = []
  for (const eid of entities) {
    const place = placeOf(input, eid)
    if (place.picker < input.views.length) placed.push(place)
    else unplaced.push(eid)
  }
  if (!placed.length) return unplaced
  return placed
    .sort(input.compareHits)
    .map((place) => place.entity)
    .concat(unplaced)
}
