import { entityExists } from 'bitecs'
import { report } from '../state/errors.js'
import { fit } from '../state/members.js'
import { track } from '../state/tracking.js'
import type { Input } from '../types.js'

/** Asks the game for a parent. A dead parent counts as none, since parent columns outlive their entities. */
export function readParent(input: Input, eid: number): number {
  try {
    const parent = input.options.parentOf?.(eid)
    if (!parent || !(input.trackedSince[parent] || entityExists(input.world, parent))) return 0
    // So that its removal empties the memos that name it.
    track(input, parent)
    return parent
  } catch (error) {
    report(input, error)
    return 0
  }
}

/** The index of the first entity from `from` on that may have another parent. */
export function endOfSiblings(input: Input, entities: readonly number[], from: number, parent: number): number {
  const { parentOf } = input.options
  if (!parentOf) return entities.length
  let end = from
  try {
    while (end < entities.length && (parentOf(entities[end]) || 0) === parent) end++
  } catch {
    // The next run begins with this entity, and `readParent` then reports the error.
  }
  return end
}

/**
 * The parent links that have been read since the scene last may have changed. Each entity met gets a slot, a small
 * number that memos can index plain arrays by. Slot 0 is "no entity".
 */
export class Links {
  readonly entities: number[] = [0]
  readonly parents: number[] = [0]
  count = 1
  private epoch = -1
  private slots = new Int32Array(64)

  slotOf(input: Input, eid: number): number {
    const slot = this.epoch === input.epoch ? this.find(eid) : -1
    return slot < 0 ? this.read(input, eid) : slot
  }

  /** Reads an entity's chain as far as it is new. A cycle is reported and cut, so every climb ends. */
  private read(input: Input, eid: number): number {
    if (this.epoch !== input.epoch) {
      this.epoch = input.epoch
      this.count = 1
    }
    if (eid === 0) return 0
    const first = this.count
    let slot: number
    let link = eid
    do {
      if (link >= this.slots.length) this.slots = fit(this.slots, link)
      this.slots[link] = this.count
      this.entities[this.count] = link
      this.parents[this.count] = this.count + 1
      this.count++
      link = readParent(input, link)
      slot = this.find(link)
    } while (slot < 0)
    this.parents[this.count - 1] = slot < first ? slot : 0
    if (slot >= first) report(input, new Error(`Entity ${link} is its own ancestor: parentOf has a cycle.`))
    return first
  }

  /** A stale entry in `slots` is harmless, since it counts only if its slot points back. */
  private find(eid: number): number {
    const slot = eid < this.slots.length ? this.slots[eid] : 0
    return slot < this.count && this.entities[slot] === eid ? slot : -1
  }
}
