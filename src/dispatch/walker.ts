import { hasComponent } from 'bitecs'
import { OnDownCapture, PRESS_TAGS } from '../components/handlers.js'
import { Bubbles, type Tag } from '../components/tags.js'
import { FEW } from '../lists.js'
import { chainOf } from '../queries/hierarchy.js'
import { report } from '../state/errors.js'
import { membersOf } from '../state/members.js'
import { isSameEntity } from '../state/tracking.js'
import type { Input } from '../types.js'
import { type AnyEvent, answerable, type Delivery } from './events.js'
import { activateListeners, type Channel, type Listener, removeListener } from './listeners.js'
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

function log(input: Input, event: Delivery): void {
  const { deliveryHooks } = input
  input.log.push(event as AnyEvent)
  for (let i = 0; i < deliveryHooks.length; i++) deliveryHooks[i](event as AnyEvent)
}

/** Logs one delivery and calls its listeners: the entity's own, then those of its components. */
function deliver(input: Input, walk: Walk, eid: number, channel: Channel | undefined, capturing: number): Delivery {
  const event = createEvent(input, walk, eid)
  event.capturing = capturing
  log(input, event)
  if (!channel) return event

  const since = input.trackings
  let called = false
  answerable.push(event)
  for (let list = eid; list >= 0; list = list ? 0 : -1) {
    for (let listener = list < channel.length ? channel[list] : undefined; listener; listener = listener.next) {
      if (!listener.live || (!list && !hasComponent(input.world, eid, listener.target))) continue
      if (called && (event.stopped || !isOpenTo(input, walk, eid, since))) break
      called = true
      call(input, walk, listener, event)
    }
  }
  answerable.pop()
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
    const { declined } = deliver(input, walk, link, input.channels.get(captureTag), eid)
    if (walk.stopped || (declined && walk.type === 'down')) return true
  }
  return false
}

function isOpenTo(input: Input, walk: Walk, eid: number, since = walk.since): boolean {
  return isSameEntity(input, eid, since) && (walk.forced || !input.access.barrier(eid, walk.player))
}

/** Offers the event to one entity, and returns its answer, or `undefined` if it was passed over. */
function offer(input: Input, walk: Walk, eid: number, tagged: boolean): Answer | undefined {
  const { tag, captureTag } = walk.definition
  const captured = tagged || (walk.type === 'down' && PRESS_TAGS.some((each) => hasComponent(input.world, eid, each)))
  if (captureTag && captured && isOpenTo(input, walk, eid) && isVetoed(input, walk, eid, captureTag)) return 'declined'
  if (!isOpenTo(input, walk, eid)) {
    if (walk.forced && walk.tagless) {
      walk.cancelled = 'removed'
      log(input, createEvent(input, walk, 0))
    }
    return undefined
  }
  // Only user code can take the tag away, and before the first delivery none has run.
  if (!tagged || (input.log.length > walk.logged && !(walk.members?.has(eid) ?? hasComponent(input.world, eid, tag))))
    return walk.tagless ? 'accepted' : undefined
  return deliver(input, walk, eid, walk.channel, 0).declined ? 'declined' : 'accepted'
}

function visit(input: Input, walk: Walk, eid: number, tagged: boolean): void {
  const { world } = input
  const { reach, holders, closingTag } = walk
  // Read first, so that a listener that removes its entity is still held to its answer.
  const swallows = reach === 'first' || (reach === 'swallows' && !hasComponent(world, eid, Bubbles))
  const owed = closingTag && hasComponent(world, eid, closingTag)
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
  const { route } = walk
  const { world } = input
  const { tag } = walk.definition
  // A handler tag that is added during the walk does not count.
  const members = route.length > FEW ? input.members.get(tag) : undefined
  const tagged =
    route.length > 1 ? route.map((eid) => (members ? members.has(eid) : hasComponent(world, eid, tag))) : undefined
  // A veto also keeps a press from those that would only be clicked or dragged.
  const visitsAll = walk.tagless || walk.intercept || (walk.type === 'down' && membersOf(input, OnDownCapture).size)
  walk.channel = input.channels.get(tag)
  walk.logged = walk.intercept ? -1 : input.log.length
  walk.members = members
  input.walking++
  try {
    for (let i = 0; i < route.length && !walk.swallower && !walk.stopped; i++) {
      const isTagged = tagged ? tagged[i] : hasComponent(world, route[i], tag)
      if (isTagged || visitsAll) visit(input, walk, route[i], isTagged)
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
