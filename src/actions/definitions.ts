import { checkChoice, checkList, checkObject, checkOptions, checkType, fail } from '../check.js'
import { type ActionType, type Binding, readBindings, readTuning, TUNING_KEYS, type Tuning } from './bindings.js'
import type { ActionDefinition, ActionObject, ActionOptions, ActionStore } from './types.js'

/** An action's index takes one byte of a packet. */
const ACTION_LIMIT = 256

export interface Action {
  name: string
  index: number
  type: ActionType
  defaults: Binding[]
  tuning: Tuning
  /** Empty for an action that works in all. */
  contexts: string[]
  carryOver: boolean
  store: ActionStore
}

function readAction(name: string, index: number, given: ActionDefinition): Action {
  const definition = (Array.isArray(given) ? { bindings: given } : given) as ActionObject
  for (const key in checkObject(`Action "${name}"`, definition)) {
    checkChoice(`An option of action "${name}"`, key, ['type', 'bindings', 'context', 'carryOver', ...TUNING_KEYS])
  }
  const type = checkChoice<ActionType>('type', definition.type ?? 'button', ['button', 'axis', 'vector'])
  return {
    name,
    index,
    type,
    defaults: readBindings(name, type, definition.bindings),
    tuning: readTuning({ ...definition }),
    contexts: [definition.context ?? []].flat().map((context) => checkType('context', context, 'string')),
    carryOver: checkType('carryOver', definition.carryOver ?? false, 'boolean'),
    store: { held: [], presses: [], releases: [], x: [], y: [] },
  }
}

export function readDefinitions(definitions: Record<string, ActionDefinition>, options: ActionOptions) {
  checkOptions('createActions', options, { contexts: 'any' })
  const entries = Object.entries(checkObject('The actions', definitions) as typeof definitions)
  if (!entries.length || entries.length > ACTION_LIMIT)
    fail('The number of actions', `from 1 to ${ACTION_LIMIT}`, entries.length)
  const actions = entries.map(([name, definition], index) => readAction(name, index, definition))
  const named = [...new Set(actions.flatMap((action) => action.contexts))]
  const contexts = checkList('contexts', options.contexts ?? named).map((name) =>
    checkType('A context', name, 'string'),
  )
  for (const context of named) checkChoice('context', context, contexts)
  return { actions, contexts }
}
