import { entityExists, getAllEntities } from 'bitecs'
import { enter, report } from '../state/errors.js'
import { checkEntity, track } from '../state/tracking.js'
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

/** An entity's parent, or 0. Each link is read once a step. A cycle is reported and cut, so every climb ends. */
export function parentOf(input: Input, eid: number): number {
  if (!input.options.parentOf) return 0
  const parents = input.parents.at(input.epoch)
  const known = parents.get(eid)
  if (known !== undefined) return known
  const climbed: number[] = []
  let above = eid
  while (above && !parents.has(above)) {
    const parent = readParent(input, above)
    parents.set(above, parent)
    climbed.push(above)
    above = parent
  }
  if (above && climbed.includes(above)) {
    parents.set(climbed[climbed.length - 1], 0)
    report(input, new Error(`Entity ${above} is its own ancestor: parentOf has a cycle.`))
  }
  return parents.get(eid) ?? 0
}

/** An entity, its parent, and so on to the root. */
export function chainOf(input: Input, eid: number): number[] {
  const chain: number[] = []
  for (let link = eid; link; link = parentOf(input, link)) chain.push(link)
  return chain
}

/**
 * Makes a function for a value that entities derive from their parents' values.
 * Each is worked out once a step, so asking along a whole chain takes linear time.
 */
export function inherit<T>(input: Input, top: T, derive: (eid: number, above: T) => T): (eid: number) => T {
  const memo = new Memo<T>()
  return (eid) => {
    if (!eid) return top
    if (!input.options.parentOf) return derive(eid, top)
    const values = memo.at(input.epoch)
    let value = values.get(eid)
    if (value !== undefined) return value
    const unknown: number[] = []
    for (let link = eid; value === undefined; value = link ? values.get(link) : top) {
      unknown.push(link)
      link = parentOf(input, link)
    }
    for (let i = unknown.length; i--; ) {
      value = derive(unknown[i], value)
      values.set(unknown[i], value)
    }
    return value
  }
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
