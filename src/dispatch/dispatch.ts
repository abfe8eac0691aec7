import { checkObject, checkOptions, fail } from '../check.js'
import { definitionOf } from '../components/handlers.js'
import { chainOf } from '../queries/hierarchy.js'
import { broadcastRoute } from '../queries/route.js'
import { enter } from '../state/errors.js'
import { checkEntity } from '../state/tracking.js'
import type { Input } from '../types.js'
import type { BuiltInEvents, CustomEvents, EventType } from './events.js'
import { createWalk, type Reach, type Walk } from './queue.js'
import { runWalk } from './walker.js'

const NESTING_LIMIT = 64

/** Who gets a dispatched event. */
export interface DispatchOptions {
  /** Send the event to this entity alone. 0 is nobody. @default a broadcast */
  target?: number
  /** Offer it to the target and then its ancestors, until one swallows it. */
  climb?: boolean
}

/** A custom event's payload, or the fields to set on a built-in event. */
export type DispatchData<T extends EventType> = T extends keyof CustomEvents
  ? CustomEvents[T]
  : T extends keyof BuiltInEvents
    ? Partial<BuiltInEvents[T]> | undefined
    : never

/** Prepares a walk that code starts, and that belongs to no pointer or player. */
export function createCodeWalk(input: Input, type: EventType, route: readonly number[], reach: Reach): Walk {
  const walk = createWalk(input, type, route, reach)
  walk.player = walk.pointer = 0
  walk.button = Math.min(walk.button, 0)
  return walk
}

/** Runs a call that walks at once, however deep inside other walks it is. */
export function nest<T>(input: Input, type: string, work: () => T): T {
  // Once the limit is hit, every level refuses. Otherwise two listeners that each dispatch would take 2^64 walks.
  input.nestingRefused = input.nesting > 0 && (input.nestingRefused || input.nesting >= NESTING_LIMIT)
  if (input.nestingRefused) throw new RangeError(`Dispatch of "${type}" is nested more than ${NESTING_LIMIT} deep.`)
  return enter(input, () => {
    input.nesting++
    try {
      return work()
    } finally {
      input.nesting--
    }
  })
}

export function dispatch(input: Input, type: EventType, data: unknown, options?: DispatchOptions): number {
  const { tag, family } = definitionOf(type)
  if (options !== undefined) checkOptions('dispatch', options, { target: 'any', climb: 'boolean' })
  const { target, climb } = options ?? {}
  if (target !== undefined && target !== 0) checkEntity(input, 'target', target)
  if (target === undefined && (climb || (options && 'target' in options))) fail('target', 'an entity or 0', target)
  const fields = family === 'custom' ? { data } : { ...checkObject('The data of a built-in event', data ?? {}) }

  return nest(input, type, () => {
    const route = target === undefined ? broadcastRoute(input, tag) : climb ? chainOf(input, target) : [target]
    const walk = createCodeWalk(input, type, route, target === undefined ? 'stops' : 'swallows')
    walk.fields = fields
    return runWalk(input, walk).taker
  })
}
