import { addComponent, addEntity, removeComponent, removeEntity } from 'bitecs'
import { checkOptions, checkType, fail } from '../check.js'
import { definitionOf, OnDown } from '../components/handlers.js'
import { Bubbles, Paused, Reserved } from '../components/tags.js'
import { subtreeOf, within } from '../queries/hierarchy.js'
import { checkOpen, enter } from '../state/errors.js'
import { checkEntity } from '../state/tracking.js'
import type { Input } from '../types.js'
import type { EventMap, EventType } from './events.js'
import { addListener, type ListenerOptions, listenersOf, removeListener, type Subscription } from './listeners.js'

/** The options of {@link listen}. */
export interface ListenOptions extends Omit<ListenerOptions, 'capture'> {
  /** Negative is before the scene and positive is after it. @default 1 */
  priority?: number
  /** Whether a `down`, `scroll` or `touches` that it accepts is hidden from later listeners. @default true */
  swallow?: boolean
}

/**
 * Listens at a fixed priority, through an entity that is made for the listener and goes with it.
 * To hear `pressmove` or `up`, that entity claims each press that reaches it, and never swallows one.
 */
export function listen<T extends EventType>(
  input: Input,
  type: T,
  listener: (event: EventMap[T]) => void,
  options: ListenOptions = {},
): Subscription {
  checkOpen(input)
  checkOptions('listen', options, { priority: 'any', swallow: 'boolean', once: 'boolean', label: 'string' })
  const { priority = 1, swallow = true, ...rest } = options
  if (priority === null) fail('priority', 'a whole number other than 0', priority)
  const eid = addEntity(input.world, Reserved)
  const followsPress = type === 'pressmove' || type === 'up'
  if (followsPress) addComponent(input.world, eid, OnDown)
  if (followsPress || !swallow) addComponent(input.world, eid, Bubbles)
  const removeHolder = () => removeEntity(input.world, eid)
  try {
    input.setPriority(eid, priority)
    return addListener(input, eid, type, listener, rest, removeHolder)
  } catch (error) {
    removeHolder()
    throw error
  }
}

/** Which listeners to remove. A listener must match all that is given. */
export interface ListenerFilter {
  /** Those on this entity. */
  entity?: number
  /** Those on this entity and its descendants. */
  subtree?: number
  type?: EventType
  label?: string
}

/** Removes listeners at once, waiting ones included, and returns how many. With no filter it removes them all. */
export function removeListeners(input: Input, filter: ListenerFilter = {}): number {
  checkOptions('removeListeners', filter, { entity: 'any', subtree: 'any', type: 'any', label: 'any' })
  const { entity = 0, subtree = 0, type, label } = filter
  // A key that is present but undefined is a mistake, and must not widen the filter to everything.
  for (const key of ['entity', 'subtree'] as const) if (key in filter) checkEntity(input, key, filter[key])
  if ('type' in filter) definitionOf(type as string)
  if ('label' in filter) checkType('label', label, 'string')
  return enter(input, () => {
    const inSubtree = within(input, subtree)
    const matching = listenersOf(input, entity).filter(
      (listener) =>
        (!subtree || inSubtree(listener.entity)) &&
        (!type || listener.type === type) &&
        (label === undefined || listener.label === label),
    )
    for (const listener of matching) removeListener(input, listener)
    return matching.length
  })
}

/**
 * Pauses or resumes an entity and the descendants that it has now; those added later are not paused.
 * Entities with a fixed priority are left alone. For one entity, add or remove the `Paused` tag.
 */
export function setSubtreePaused(input: Input, root: number, paused: boolean): void {
  checkEntity(input, 'root', root)
  const change = checkType('paused', paused, 'boolean') ? addComponent : removeComponent
  enter(input, () => {
    for (const eid of subtreeOf(input, root)) if (!input.priorities.has(eid)) change(input.world, eid, Paused)
  })
}
