import { addComponent, removeComponent } from 'bitecs'
import { has, searchable } from '../lists.js'
import type { Input } from '../types.js'
import { report } from './errors.js'
import { isSameEntity, track } from './tracking.js'

/** A public component whose holders are derived from the stores, so that the two cannot drift apart. */
export interface StateTag {
  component: object
  /** The entities that should have it now. Zeros and repeats are fine. The list is kept, not changed. */
  collect(): readonly number[]
  stale: boolean
  holders: readonly number[]
  since: number
}

export function addStateTag(input: Input, component: object, collect: StateTag['collect']): StateTag {
  const stateTag = { component, collect, stale: true, holders: [], since: 0 }
  input.stateTags.push(stateTag)
  return stateTag
}

/** Has bubble work out every state tag again. */
export function markStale(input: Input): void {
  input.tagsStale = true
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
  const { component, holders, since } = stateTag
  stateTag.stale = false
  if (!wanted.length && !holders.length) return
  for (const eid of wanted) track(input, eid)
  const now = input.trackings
  stateTag.holders = wanted
  stateTag.since = now
  const staying = searchable(wanted)
  for (const eid of holders) if (!has(staying, eid)) setTag(input, eid, since, component, false)
  const held = searchable(holders)
  for (const eid of wanted) {
    // An observer may have had the tag worked out again, and its list is then the newer one.
    if (stateTag.holders !== wanted && !stateTag.holders.includes(eid)) continue
    if (afresh || !has(held, eid) || !isSameEntity(input, eid, since)) setTag(input, eid, now, component, true)
  }
}

export function updateStateTags(input: Input): void {
  if (input.tagsStale) {
    input.tagsStale = false
    for (const stateTag of input.stateTags) applyStateTag(input, stateTag, true)
  } else if (input.hoveredTag.stale) applyStateTag(input, input.hoveredTag, false)
}
