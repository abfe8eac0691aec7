import { addComponent, getWorldComponents, hasComponent, removeComponent } from 'bitecs'
import { checkOptions, checkType, fail } from '../check.js'
import { definitionOf } from '../components/handlers.js'
import type { Tag } from '../components/tags.js'
import { checkOpen, report } from '../state/errors.js'
import { membersOf } from '../state/members.js'
import { checkEntity, isSameEntity, trackUnstored } from '../state/tracking.js'
import type { Input } from '../types.js'
import { channelOf } from './channel.js'
import type { AnyEvent, EventType } from './events.js'

/** The options of `input.on`. */
export interface ListenerOptions {
  /** Hear `down`, `pressmove` or `up` on its way to the entity or a descendant, before the receiver does. */
  capture?: boolean
  /** Remove the listener just before its first call. */
  once?: boolean
  /** A name by which {@link removeListeners} can find it. */
  label?: string
}

/** Call it to remove the listener. Calling it again does nothing. */
export interface Subscription {
  (): void
  /** A disabled listener keeps its place in the order, and counts as no handler. */
  setEnabled(enabled: boolean): void
}

export interface Listener {
  /** Whether it may be called now: it is enabled, not removed, and not waiting for a walk to end. */
  live: boolean
  callback(event: AnyEvent): void
  next: Listener | undefined
  once: boolean
  /** Its entity, or 0 if it listens on a component. */
  entity: number
  target: number | object
  type: EventType
  tag: Tag
  label: string | undefined
  state: 'waiting' | 'added' | 'removed'
  enabled: boolean
  /** The handler tag was added for listeners, and goes with the last of them. */
  ownsTag: boolean
  since: number
  onRemoved: (() => void) | undefined
}

function find(first: Listener | undefined, test: (listener: Listener) => boolean): Listener | undefined {
  let listener = first
  while (listener && !test(listener)) listener = listener.next
  return listener
}

const isOrphan = (input: Input, { entity, since }: Listener) => entity > 0 && !isSameEntity(input, entity, since)

/** Keeps the handler tag on an entity for as long as it has a live listener. */
function refresh(input: Input, listener: Listener): void {
  const { entity, tag } = listener
  listener.live = listener.enabled && listener.state === 'added'
  if (!entity || isOrphan(input, listener)) return
  if (find(channelOf(input, tag).listeners[entity], (other) => other.live)) addComponent(input.world, entity, tag)
  else if (listener.ownsTag) removeComponent(input.world, entity, tag)
}

function activate(input: Input, listener: Listener): void {
  const { entity, tag } = listener
  if (listener.state !== 'waiting') return
  listener.state = 'added'
  listener.ownsTag =
    !hasComponent(input.world, entity, tag) || !!find(channelOf(input, tag).listeners[entity], (other) => other.ownsTag)
  refresh(input, listener)
}

/** Listeners that are added during a walk wait until the outermost one ends. */
export function activateListeners(input: Input): void {
  if (!input.waitingListeners.length) return
  for (const listener of input.waitingListeners.splice(0)) {
    try {
      activate(input, listener)
    } catch (error) {
      report(input, error)
    }
  }
}

export function removeListener(input: Input, listener: Listener): void {
  if (listener.state === 'removed' || isOrphan(input, listener)) return
  const { listeners } = channelOf(input, listener.tag)
  // It keeps its own link, since a delivery may be part-way along the list.
  const before = find(listeners[listener.entity], (other) => other.next === listener)
  if (before) before.next = listener.next
  else listeners[listener.entity] = listener.next
  listener.state = 'removed'
  refresh(input, listener)
  listener.onRemoved?.()
}

export function addListener(
  input: Input,
  target: number | object,
  type: EventType,
  callback: (event: never) => void,
  options?: ListenerOptions,
  onRemoved?: () => void,
): Subscription {
  checkOpen(input)
  // A component may be a bare column, but a list of living entities is a mistake.
  const isList = Array.isArray(target) && target.length > 0 && !getWorldComponents(input.world).includes(target)
  const entity =
    typeof target !== 'object' || !target || isList ? checkEntity(input, 'The target of a listener', target) : 0
  const definition = definitionOf(type)
  checkType('A listener', callback, 'function')
  if (options !== undefined) checkOptions('on', options, { capture: 'boolean', once: 'boolean', label: 'string' })
  const tag = options?.capture
    ? (definition.captureTag ?? fail('The event of a capture listener', 'down, pressmove or up', type))
    : definition.tag
  const { listeners } = channelOf(input, tag)
  const last = find(
    listeners[entity],
    (other) => !other.next || (other.callback === callback && other.target === target),
  )
  if (last?.callback === callback && last.target === target) {
    throw new Error(`This function already listens to "${type}" on that target.`)
  }

  trackUnstored(input, entity)
  // A broadcast goes in the order that entities began to listen, so that order is followed from the first.
  if (definition.family === 'custom' || definition.family === 'plain') membersOf(input, tag)
  const listener: Listener = {
    live: false,
    callback: callback as Listener['callback'],
    next: undefined,
    once: !!options?.once,
    entity,
    target,
    type,
    tag,
    label: options?.label,
    state: 'waiting',
    enabled: true,
    ownsTag: false,
    since: input.trackings,
    onRemoved,
  }
  if (last) last.next = listener
  else listeners[entity] = listener
  if (input.walking) input.waitingListeners.push(listener)
  else activate(input, listener)
  return subscriptionOf(input, listener)
}

function subscriptionOf(input: Input, listener: Listener): Subscription {
  const remove = () => removeListener(input, listener)
  remove.setEnabled = (enabled: boolean) => {
    listener.enabled = checkType('enabled', enabled, 'boolean')
    if (listener.state === 'added') refresh(input, listener)
  }
  return remove
}

/** The listeners of one entity, or all that there are. */
export function listenersOf(input: Input, entity?: number): Listener[] {
  const found: Listener[] = []
  for (const { listeners } of input.channels.values()) {
    for (const first of entity ? [listeners[entity]] : Object.values(listeners))
      find(first, (each) => !found.push(each))
  }
  return found
}
