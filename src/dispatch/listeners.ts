import { addComponent, getWorldComponents, hasComponent, removeComponent } from 'bitecs'
import { checkOptions, checkType, fail } from '../check.js'
import { definitionOf } from '../components/handlers.js'
import type { Tag } from '../components/tags.js'
import { checkOpen, report } from '../state/errors.js'
import { membersOf } from '../state/members.js'
import { checkEntity, track } from '../state/tracking.js'
import type { Input } from '../types.js'
import type { AnyEvent, EventType } from './events.js'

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
  target: number | object
  type: EventType
  tag: Tag
  callback(event: AnyEvent): void
  once: boolean
  label: string | undefined
  enabled: boolean
  /** The handler tag was added for listeners, and goes with the last of them. */
  ownsTag: boolean
  remove: Subscription
}

/** The set that a listener lives in: its entity's, or for a component listener, its event's. */
function homeOf(input: Input, { target, tag }: Listener): [Map<unknown, Set<Listener>>, unknown] {
  return typeof target === 'number' ? [input.entityListeners, target] : [input.componentListeners, tag]
}

function neighbours(input: Input, listener: Listener): Set<Listener> | undefined {
  const [sets, key] = homeOf(input, listener)
  return sets.get(key)
}

function some(listeners: Iterable<Listener> | undefined, test: (listener: Listener) => boolean): boolean {
  for (const listener of listeners ?? []) if (test(listener)) return true
  return false
}

/** Keeps the handler tag on an entity for as long as it has an enabled listener. */
function updateTag(input: Input, listener: Listener): void {
  const { target, tag } = listener
  if (typeof target !== 'number') return
  const wanted = some(neighbours(input, listener), (other) => other.tag === tag && other.enabled)
  if (wanted) addComponent(input.world, target, tag)
  else if (listener.ownsTag) removeComponent(input.world, target, tag)
}

function activate(input: Input, listener: Listener): void {
  const { target, tag } = listener
  const [sets, key] = homeOf(input, listener)
  const set = sets.get(key) ?? new Set()
  listener.ownsTag =
    typeof target === 'number' &&
    (!hasComponent(input.world, target, tag) || some(set, (other) => other.tag === tag && other.ownsTag))
  sets.set(key, set.add(listener))
  updateTag(input, listener)
}

/** Listeners that are added during a walk wait until the outermost one ends. */
export function activateListeners(input: Input): void {
  if (!input.waitingListeners.size) return
  for (const [target, listeners] of input.waitingListeners) {
    for (const listener of listeners) {
      listeners.delete(listener)
      try {
        activate(input, listener)
      } catch (error) {
        report(input, error)
      }
    }
    input.waitingListeners.delete(target)
  }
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
  if (typeof target !== 'object' || !target || isList) checkEntity(input, 'The target of a listener', target)
  const definition = definitionOf(type)
  checkType('A listener', callback, 'function')
  if (options !== undefined) checkOptions('on', options, { capture: 'boolean', once: 'boolean', label: 'string' })
  const tag = options?.capture
    ? (definition.captureTag ?? fail('The event of a capture listener', 'down, pressmove or up', type))
    : definition.tag

  const remove = () => {
    const [sets, key] = homeOf(input, listener)
    if (sets.get(key)?.delete(listener)) {
      if (!sets.get(key)?.size) sets.delete(key)
      updateTag(input, listener)
    } else if (!input.waitingListeners.get(target)?.delete(listener)) return
    onRemoved?.()
  }
  remove.setEnabled = (enabled: boolean) => {
    listener.enabled = checkType('enabled', enabled, 'boolean')
    if (neighbours(input, listener)?.has(listener)) updateTag(input, listener)
  }
  const listener: Listener = {
    target,
    type,
    tag,
    callback: callback as Listener['callback'],
    once: !!options?.once,
    label: options?.label,
    enabled: true,
    ownsTag: false,
    remove,
  }

  const waiting = input.waitingListeners.get(target)
  const isTwin = (other: Listener) => other.callback === callback && other.tag === tag && other.target === target
  if (some(neighbours(input, listener), isTwin) || some(waiting, isTwin)) {
    throw new Error(`This function already listens to "${type}" on that target.`)
  }
  if (typeof target === 'number') track(input, target)
  // A broadcast goes in the order that entities began to listen, so that order is followed from the first.
  if (definition.family === 'custom' || definition.family === 'plain') membersOf(input, tag)
  if (input.walking) input.waitingListeners.set(target, (waiting ?? new Set()).add(listener))
  else activate(input, listener)
  return remove
}

export function allListeners(input: Input): Listener[] {
  const { entityListeners, componentListeners, waitingListeners } = input
  const sets = [...entityListeners.values(), ...componentListeners.values(), ...waitingListeners.values()]
  return sets.flatMap((set) => [...set])
}

export function forgetListeners(input: Input, eid: number): void {
  input.entityListeners.delete(eid)
  input.waitingListeners.get(eid)?.clear()
}
