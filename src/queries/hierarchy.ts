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

/** Makes an inherited value. Each is worked out once a step, so asking along a whole chain takes linear time. */
export function inherit<T>(input: Input, top: T, derive: (eid: number, above: T) => T): Inherited<T> {
  const { links } = input
  const values = [top]
  const stamps = [0]
  let stamp = 0
  let epoch = -1
  const inherited = (eid: number) => {
    if (!input.options.parentOf) return eid ? derive(eid, values[0]) : values[0]
    let slot = links.slotOf(input, eid)
    if (epoch !== input.epoch) stamps[0] = ++stamp
    epoch = input.epoch
    while (stamps.length < links.entities.length) values[stamps.push(0) - 1] = top
    if (stamps[slot] === stamp) return values[slot]
    // Slots and entities in turn: `derive` may run user code, and a public call from there renumbers the slots.
    const unknown: number[] = []
    for (; stamps[slot] !== stamp; slot = links.parents[slot]) unknown.push(slot, links.entities[slot])
    const began = epoch
    let value = values[slot]
    for (let i = unknown.length - 2; i >= 0; i -= 2) {
      value = derive(unknown[i + 1], value)
      if (input.epoch !== began) continue
      values[unknown[i]] = value
      stamps[unknown[i]] = stamp
    }
    return value
  }
  inherited.restart = (newTop: T) => {
    values[0] = newTop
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
