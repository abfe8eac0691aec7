import { addComponent, removeComponent } from 'bitecs'
import { without } from '../lists.js'
import type { Input } from '../types.js'
import { report } from './errors.js'
import { isSameEntity, track } from './tracking.js'

/** A public component whose holders are derived from the stores, so that the two cannot drift apart. */
export interface StateTag {
  component: object
  /** The entities that should have it now. Zeros and repeats are fine. It must be a new list, since it is kept and edited. */
  collect(): number[]
  stale: boolean
  holders: number[]
}

export function addStateTag(input: Input, component: object, collect: StateTag['collect']): StateTag {
  const stateTag = { component, collect, stale: true, holders: [] }
  input.stateTags.push(stateTag)
  return stateTag
}

/** Has bubble work out every state tag again, and navigate look at every player. */
export function markStale(input: Input): void {
  input.tagsStale = true
  input.playersRest = false
}

/** Adding or removing a public tag runs the game's observers, which may throw or remove entities. */
export function setTag(input: Input, eid: number, since: number, component: object, on: boolean): void {
  if (!isSameEntity(input, eid, since)) return
  try {
    if (on) addComponent(input.world, eid, component)
    else removeComponent(input.world, eid, component)
  } catch (error) {
    // bitECS itself throws if an observer removes the entity that is gaining the tag.
    if (isSameEntity(input, eid, since)) report(input, error)
  }
}

/** With `afresh`, those that should already have the tag are given it again, in case the game took it away. */
export function applyStateTag(input: Input, stateTag: StateTag, afresh: boolean, wanted = stateTag.collect()): void {
  const { component, holders } = stateTag
  stateTag.stale = false
  if (!wanted.length && !holders.length) return
  const joining = afresh ? wanted : without(wanted, holders)
  const leaving = without(holders, wanted)
  for (let i = 0; i < joining.length; i++) track(input, joining[i])
  const now = input.trackings
  stateTag.holders = wanted
  for (let i = 0; i < leaving.length; i++) setTag(input, leaving[i], now, component, false)
  for (let i = 0; i < joining.length; i++) {
    // An observer may have had the tag worked out again, and its list is then the newer one.
    if (stateTag.holders === wanted || stateTag.holders.includes(joining[i]))
      setTag(input, joining[i], now, component, true)
  }
}

export function updateStateTags(input: Input): void {
  if (input.tagsStale) {
    input.tagsStale = false
    for (const stateTag of input.stateTags) applyStateTag(input, stateTag, true)
  } else if (input.hoveredTag.stale) applyStateTag(input, input.hoveredTag, false)
}
