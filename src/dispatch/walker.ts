import { hasComponent } from 'bitecs'
import { OnDownCapture, PRESS_TAGS } from '../components/handlers.js'
import { Bubbles, type Tag } from '../components/tags.js'
import { chainOf } from '../queries/hierarchy.js'
import { report } from '../state/errors.js'
import { membersOf } from '../state/members.js'
import { isSameEntity } from '../state/tracking.js'
import type { Input } from '../types.js'
import { type Channel, channelOf } from './channel.js'
import { type AnyEvent, answerable, type Delivery } from './events.js'
import { activateListeners, type Listener, removeListener } from './listeners.js'
import { createEvent } from './pointer-events.js'
import type { Answer, Walk } from './queue.js'

function call(input: Input, walk: Walk, listener: Listener, event: Delivery): void {
  const { declined } = event
  try {
    if (listener.once) removeListener(input, listener)
    listener.callback(event as AnyEvent)
  } catch (error) {
    event.declined = declined
    report(input, error)
  }
  if (walk.reach === 'all') event.declined = event.stopped = false
}

/** Returns the event's place in the log. */
function log(input: Input, event: Delivery): number {
  const { deliveryHooks } = input
  const place = input.log.push(event as AnyEvent) - 1
  for (let i = 0; i < deliveryHooks.length; i++) deliveryHooks[i](event as AnyEvent)
  return place
}

/** Logs one delivery and calls its listeners: the entity's own, then those of its components. */
function deliver(input: Input, walk: Walk, eid: number, { listeners }: Channel, capturing: number): Delivery {
  const event = createEvent(input, walk, eid)
  event.capturing = capturing
  const place = log(input, event)
  if (listeners.length === 0) return event

  const since = input.trackings
  let called = false
  answerable.inputs.push(input)
  answerable.places.push(place)
  for (let list = eid; list >= 0; list = list ? 0 : -1) {
    for (let listener = list < listeners.length ? listeners[list] : undefined; listener; listener = listener.next) {
      if (!listener.live || (!list && !hasComponent(input.world, eid, listener.target))) continue
      if (called && (event.stopped || !isOpenTo(input, walk, eid, since))) break
      called = true
      call(input, walk, listener, event)
    }
  }
  answerable.inputs.pop()
  answerable.places.pop()
  walk.stopped ||= event.stopped
  return event
}

/** Runs the capture handlers from the root down to the entity, and says whether one vetoed it. */
export function isVetoed(input: Input, walk: Walk, eid: number, captureTag: Tag): boolean {
  const capturers = membersOf(input, captureTag)
  if (!capturers.size) return false
  const chain = chainOf(input, eid).filter((link) => capturers.has(link))
  const { since } = walk
  for (const link of chain.reverse()) {
    if (!isSameEntity(input, eid, since)) break
    if (!isSameEntity(input, link, since) || !capturers.has(link) || input.access.barrier(link, walk.player)) continue
    const { declined } = deliver(input, walk, link, channelOf(input, captureTag), eid)
    if (walk.stopped || (declined && walk.type === 'down')) return true
  }
  return false
}

function isOpenTo(input: Input, walk: Walk, eid: number, since = walk.since): boolean {
  return isSameEntity(input, eid, since) && (walk.forced || !input.access.barrier(eid, walk.player))
}

/** Whether the event is going to the entity, or is the `down` of a press that it would take part in. */
function needsCapture(input: Input, walk: Walk, eid: number, tagged: boolean): boolean {
  const takesPart = tagged || (walk.type === 'down' && PRESS_TAGS.some((tag) => hasComponent(input.world, eid, tag)))
  return takesPart && isOpenTo(input, walk, eid)
}

/** Logs the closing event of an entity that is gone. */
function logRemoval(input: Input, walk: Walk): void {
  const { cancelled } = walk
  walk.cancelled = 'removed'
  log(input, createEvent(input, walk, 0))
  walk.cancelled = cancelled
}

/** Offers the event to one entity, and returns its answer, or `undefined` if it was passed over. */
function offer(input: Input, walk: Walk, eid: number, tagged: boolean): Answer | undefined {
  const { captureTag } = walk.definition
  if (captureTag && needsCapture(input, walk, eid, tagged) && isVetoed(input, walk, eid, captureTag)) return 'declined'
  if (!isOpenTo(input, walk, eid)) {
    if (walk.forced && walk.tagless) logRemoval(input, walk)
    return undefined
  }
  if (!tagged || !walk.channel.has(eid)) return walk.tagless ? 'accepted' : undefined
  return deliver(input, walk, eid, walk.channel, 0).declined ? 'declined' : 'accepted'
}

function visit(input: Input, walk: Walk, eid: number, tagged: boolean, closing: Channel | undefined): void {
  const { world } = input
  const { reach, holders } = walk
  // Read first, so that a listener that removes its entity is still held to its answer.
  const swallows = reach === 'first' || (reach === 'swallows' && !hasComponent(world, eid, Bubbles))
  const owed = closing?.has(eid)
  const intercepted = walk.intercept && isOpenTo(input, walk, eid) ? walk.intercept(eid) : undefined
  const answer = intercepted ?? offer(input, walk, eid, tagged)
  if (!answer) return
  const alive = isSameEntity(input, eid, walk.since)
  if (answer === 'declined') {
    if (alive) walk.declined?.push(eid)
    return
  }
  walk.taker ||= eid
  if (swallows) walk.swallower = eid
  if (intercepted) return
  if (alive || owed) holders?.push(alive ? eid : 0)
  const { oneTickTag } = walk.definition
  if (oneTickTag && alive) input.dueTags.push({ entity: eid, since: walk.since, tag: oneTickTag })
}

/** Walks an event along its route. All dispatch goes through here, and nothing else runs listeners. */
export function runWalk(input: Input, walk: Walk): Walk {
  if (walk.when && !walk.when()) return walk
  const { route, channel, closingTag } = walk
  // A handler tag that is added during the walk does not count.
  const tagged = route.length > 1 && !walk.serial ? route.map((eid) => channel.has(eid)) : undefined
  // A veto also keeps a press from those that would only be clicked or dragged.
  const visitsAll = walk.tagless || walk.intercept || (walk.type === 'down' && membersOf(input, OnDownCapture).size)
  const closing = closingTag && channelOf(input, closingTag)
  input.walking++
  try {
    for (let i = 0; i < route.length && !walk.swallower && !walk.stopped; i++) {
      const isTagged = tagged ? tagged[i] : channel.has(route[i])
      if (isTagged || visitsAll) visit(input, walk, route[i], isTagged, closing)
      if (walk.serial && input.walking === 1) activateListeners(input)
    }
  } finally {
    if (!--input.walking) activateListeners(input)
  }
  return walk
}

/** One of a finished walk's entities, or 0 if it has been removed since. */
export function survivor(input: Input, walk: Walk, eid: number): number {
  return isSameEntity(input, eid, walk.since) ? eid : 0
}
