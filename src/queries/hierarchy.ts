import { getAllEntities } from 'bitecs'
import { enter } from '../state/errors.js'
import { checkEntity } from '../state/tracking.js'
import type { Input } from '../types.js'

/** A map that empties whenever the scene may have changed. */
export class Memo<T> {
  private epoch = -1
  private values = new Map<number, T>()

  at(epoch: number): Map<number, T> {
    if (this.epoch !== epoch && this.values.size) this.values = new Map()
    this.epoch = epoch
    return this.values
  }
}

/** An entity's parent, or 0. Each link is read once a step. */
export function parentOf(input: Input, eid: number): number {
  const { links } = input
  return input.options.parentOf ? links.entities[links.parents[links.slotOf(input, eid)]] : 0
}

/** An entity, its parent, and so on to the root. */
export function chainOf(input: Input, eid: number): number[] {
  const { links } = input
  const chain: number[] = []
  for (let slot = links.slotOf(input, eid); slot; slot = links.parents[slot]) chain.push(links.entities[slot])
  return chain
}

/** A value that entities derive from their parents' values. */
export interface Inherited<T> {
  (eid: number): T
  /** Drops what has been worked out, and starts again from a new value above the roots. */
  restart(top: T): void
}

/** A memo starts with room for the slots so far and one more chain, but never with much, since few may be asked for. */
const SPARE_SLOTS = 16
const MOST_ROOM = 1024

/** Makes an inherited value. Each is worked out once a step, so asking along a whole chain takes linear time. */
export function inherit<T extends NonNullable<unknown>>(
  input: Input,
  top: T,
  derive: (eid: number, above: T) => T,
): Inherited<T> {
  const { links } = input
  const hasParents = !!input.options.parentOf
  let aboveRoots = top
  /** By slot; unset until worked out. A new list for each epoch is cheaper to write to than an old one. */
  let values: T[] = []
  let epoch = -1

  function workOut(first: number): T {
    if (epoch !== input.epoch) {
      epoch = input.epoch
      values = new Array(Math.min(links.count + SPARE_SLOTS, MOST_ROOM))
      values[0] = aboveRoots
    }
    const known = values
    const { parents, entities } = links
    let count = 0
    let slot = first
    for (; slot >= known.length || known[slot] === undefined; slot = parents[slot]) count++
    let value = known[slot]
    // Slots and entities in turn: `derive` may run user code, and a public call from there renumbers the slots.
    const unknown = new Array<number>(2 * count)
    for (let i = 0, each = first; i < 2 * count; i += 2, each = parents[each]) {
      unknown[i] = each
      unknown[i + 1] = entities[each]
    }
    for (let i = 2 * count - 2; i >= 0; i -= 2) known[unknown[i]] = value = derive(unknown[i + 1], value)
    return value
  }

  const inherited = (eid: number) => {
    if (!hasParents) return eid ? derive(eid, aboveRoots) : aboveRoots
    const slot = links.slotOf(input, eid)
    const value = epoch === input.epoch && slot < values.length ? values[slot] : undefined
    return value === undefined ? workOut(slot) : value
  }
  inherited.restart = (newTop: T) => {
    aboveRoots = newTop
    epoch = -1
  }
  return inherited
}

/** Makes a test for being an entity or one of its descendants. */
export function within(input: Input, root: number): (eid: number) => boolean {
  return inherit(input, false, (eid, above) => above || eid === root)
}

/** An entity and its descendants. `parentOf` only leads upward, so this visits the whole world. */
export function subtreeOf(input: Input, root: number): number[] {
  return getAllEntities(input.world).filter(within(input, root))
}

/** The nearest entity that is on the chains of both, or 0. An entity is on its own chain. */
export function commonAncestor(input: Input, a: number, b: number): number {
  return enter(input, () => {
    const chain = new Set(chainOf(input, checkEntity(input, 'a', a)))
    return chainOf(input, checkEntity(input, 'b', b)).find((eid) => chain.has(eid)) ?? 0
  })
}
