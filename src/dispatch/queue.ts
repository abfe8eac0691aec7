import { definitionOf, type EventDefinition } from '../components/handlers.js'
import type { Tag } from '../components/tags.js'
import { has, sameItems, searchable, without } from '../lists.js'
import { parentOf } from '../queries/hierarchy.js'
import { membersOf } from '../state/members.js'
import { track } from '../state/tracking.js'
import type { Input } from '../types.js'
import { type Channel, channelFor } from './channel.js'
import type { Cancelled, EventType } from './events.js'

/**
 * How far an event goes: to the `'first'` entity that accepts it; until one that accepts it `'swallows'`;
 * until a listener `'stops'` it; or to `'all'`, whatever they answer.
 */
export type Reach = 'first' | 'swallows' | 'stops' | 'all'

/** What an entity did with an event. */
export type Answer = 'accepted' | 'declined'

/** One event on its way along one route. A system queues it and may set its options; bubble walks it. */
export interface Walk {
  readonly type: EventType
  /** @internal */
  readonly definition: EventDefinition
  route: readonly number[]
  readonly reach: Reach
  /** @internal The route's ids mean the entities that they meant when `input.trackings` was this. */
  since: number
  /** @internal */
  readonly channel: Channel
  /** @internal It stands for a walk to each entity in turn, so what one's listeners add counts for the next. */
  serial: boolean
  time: number
  player: number
  pointer: number
  button: number
  cancelled: Cancelled
  /** Further data for the event, or a function that gives it for each target. */
  fields: object | ((target: number) => object) | undefined
  /** Asked just before the walk. If it returns false, nothing is delivered. */
  when: (() => boolean) | undefined
  /** The event reaches entities that take nothing else, as one that closes something must. */
  forced: boolean
  /** Each entity that accepts is added to this list. */
  holders: number[] | undefined
  /** The handler tag of the event that `holders` will be owed. */
  closingTag: Tag | undefined
  /** An entity without the handler tag accepts in silence, where it would be passed over. */
  tagless: boolean
  /** Answers for an entity in place of its listeners, or returns `undefined` to let them. It runs inside bubble. */
  intercept: ((eid: number) => Answer | undefined) | undefined
  /** The entities that declined or were vetoed are added to this list. */
  declined: number[] | undefined
  /** Result: the first entity that accepted, or 0. */
  taker: number
  /** Result: the entity that ended the walk by accepting, or 0. */
  swallower: number
  /** Result: a listener stopped the walk. */
  stopped: boolean
}

/** Reading a chain tracks it, so that an entity which takes an ancestor's id from here on captures nothing. */
function trackChains(input: Input, route: readonly number[], captureTag: Tag): void {
  if (membersOf(input, captureTag).size) for (const eid of route) parentOf(input, eid)
}

/** Prepares a walk that belongs to the current step. */
export function createWalk(input: Input, type: EventType, route: readonly number[], reach: Reach): Walk {
  const { step } = input
  const definition = definitionOf(type)
  for (let i = 0; i < route.length; i++) track(input, route[i])
  if (definition.captureTag !== undefined) trackChains(input, route, definition.captureTag)
  return {
    type,
    definition,
    route,
    reach,
    since: input.trackings,
    channel: channelFor(input, definition),
    serial: false,
    time: step.time,
    player: step.player,
    pointer: step.pointer,
    button: definition.family === 'press' ? Math.max(step.button, 0) : -1,
    cancelled: false,
    fields: undefined,
    when: undefined,
    forced: false,
    holders: undefined,
    closingTag: undefined,
    tagless: false,
    intercept: undefined,
    declined: undefined,
    taker: 0,
    swallower: 0,
    stopped: false,
  }
}

/** Queues an event for bubble, and returns it so that its options can be set. */
export function queueEvent(input: Input, type: EventType, route: readonly number[], reach: Reach): Walk {
  const walk = createWalk(input, type, route, reach)
  input.queued.push(walk)
  return walk
}

/** Queues work for bubble to do between two walks, such as reading the answers to the first. */
export function queueTask(input: Input, task: () => void): void {
  input.queued.push(task)
}

/** Makes a walk the start of something: each entity that accepts joins `holders`, and is owed the closing event. */
export function opens(walk: Walk, holders: number[], closingTag: Tag, tagless = true): Walk {
  walk.holders = holders
  walk.closingTag = closingTag
  walk.tagless = tagless
  return walk
}

/** Decides a holder's fate: `undefined` lets it stay, and anything else is the closing event's `cancelled`. */
export type Verdict = (eid: number) => Cancelled | undefined

export const stays: Verdict = () => undefined

/** Whether a closing walk is to log the event even if the entity is gone by its turn, when its tag cannot be read. */
const logsIfGone = (closing: Walk, eid: number) => eid === 0 || closing.channel.has(eid)

/**
 * Takes holders off a list and adds their closing events to `walks`. One that was removed or can no longer take events
 * goes whatever the verdict, with that as the reason. Every hover, press, drag, key and focus ends here.
 * To save making one for each, a chain's exits share a walk for as long as they end alike.
 */
export function closeHolders(
  input: Input,
  holders: number[],
  type: EventType,
  player: number,
  verdict: Verdict,
  walks: Walk[] = [],
): Walk[] {
  let kept = 0
  let walk: Walk | undefined
  let route: number[] = []
  for (let i = 0; i < holders.length; i++) {
    const eid = holders[i]
    const cancelled = eid ? input.access.barrier(eid, player) || verdict(eid) : 'removed'
    if (cancelled === undefined) holders[kept++] = eid
    else if (type === 'exit' && walk?.cancelled === cancelled && walk.tagless === logsIfGone(walk, eid)) route.push(eid)
    else {
      route = [eid]
      walk = createWalk(input, type, route, 'all')
      walk.player = player
      walk.serial = walk.forced = true
      walk.cancelled = cancelled
      walk.tagless = logsIfGone(walk, eid)
      walks.push(walk)
    }
  }
  while (holders.length > kept) holders.pop()
  return walks
}

/** Queues {@link closeHolders} for the step's pointer or player, and says whether any holder went. */
export function queueClosing(input: Input, holders: number[], type: EventType, verdict: Verdict, button = -1): boolean {
  if (!holders.length) return false
  const walks = input.queued as Walk[]
  const first = walks.length
  closeHolders(input, holders, type, input.step.player, verdict, walks)
  for (let i = first; i < walks.length; i++) walks[i].button = button
  return walks.length > first
}

/** Queues the closing and then the opening events that turn `holders` into `wanted`, and returns the opening walk. */
export function queueChanges(
  input: Input,
  holders: number[],
  wanted: readonly number[],
  opening: EventType,
  closing: EventType,
  button = -1,
): Walk | undefined {
  if (sameItems(holders, wanted)) {
    queueClosing(input, holders, closing, stays, button)
    return undefined
  }
  if (holders.length > 0) {
    const leaving = searchable(without(holders, wanted))
    queueClosing(input, holders, closing, (eid) => (has(leaving, eid) ? input.step.cancelled : undefined), button)
  }
  const joining = without(wanted, holders)
  if (!joining.length) return undefined
  const walk = opens(queueEvent(input, opening, joining, 'all'), holders, definitionOf(closing).tag)
  walk.button = button
  return walk
}
