import { checkChoice, checkList, checkObject, checkOptions, checkType, fail } from '../check.js'
import { type ActionType, type Binding, partsOf, type Role, readBindings, readTuning, type Tuning } from './bindings.js'
import { familyOf, PLANES } from './controls.js'
import type { ActionDefinition, ActionObject, ActionOptions, ActionStore, Conflict } from './types.js'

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
  checkOptions(`action "${name}"`, definition, {
    type: 'any',
    bindings: 'any',
    context: 'any',
    carryOver: 'boolean',
    deadZone: 'any',
    invert: 'any',
    scale: 'any',
    hold: 'any',
    doubleTap: 'any',
  })
  const type = checkChoice<ActionType>('type', definition.type ?? 'button', ['button', 'axis', 'vector'])
  return {
    name,
    index,
    type,
    defaults: readBindings(name, type, definition.bindings),
    tuning: readTuning({ ...definition }),
    contexts: [definition.context ?? []].flat().map((context) => checkType('context', context, 'string')),
    carryOver: !!definition.carryOver,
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

/** One part of one binding, as found from the control that sets it off. */
export interface Trigger {
  action: Action
  binding: number
  role: Role
  /** The rest of its chord. */
  modifiers: string[]
  /** It reads one axis of a control that has two. */
  axis: '' | 'x' | 'y'
  tuning: Tuning
}

export const tuningOf = (action: Action, binding: Binding): Tuning =>
  typeof binding === 'string' ? action.tuning : { ...action.tuning, ...binding }

/** Files a player's bindings by control, so that a key costs the same however many there are. */
export function indexTriggers(actions: readonly Action[], bindings: readonly Binding[][]): Map<string, Trigger[]> {
  const triggers = new Map<string, Trigger[]>()
  for (const action of actions) {
    bindings[action.index].forEach((each, binding) => {
      for (const [role, chord] of partsOf(each)) {
        const modifiers = chord.split('+')
        const last = modifiers.pop() ?? ''
        const axis = !PLANES.includes(last.slice(0, -1)) ? '' : last.endsWith('X') ? 'x' : 'y'
        const control = axis ? last.slice(0, -1) : last
        const trigger: Trigger = { action, binding, role, modifiers, axis, tuning: tuningOf(action, each) }
        for (const name of familyOf(control) === control ? [`${control}Left`, `${control}Right`] : [control]) {
          triggers.set(name, [...(triggers.get(name) ?? []), trigger])
        }
      }
    })
  }
  return triggers
}

export function conflictsOf(
  action: Action,
  bindings: Binding[],
  actions: readonly Action[],
  all: readonly Binding[][],
): Conflict[] {
  const chordsOf = (list: Binding[]) => [...new Set(list.flatMap(partsOf).map(([, chord]) => chord))]
  // `Shift` takes in `ShiftLeft`, and `LeftStick` takes in `LeftStickX`.
  const covers = (a: string, b: string) => a === b || familyOf(b) === a || (PLANES.includes(a) && b.startsWith(a))
  const overlap = (first: string, second: string) => {
    const [a, b] = [first.split('+'), second.split('+')]
    return a.length === b.length && a.every((part, i) => covers(part, b[i]) || covers(b[i], part))
  }
  const meets = ({ contexts }: Action) =>
    !contexts.length || !action.contexts.length || contexts.some((context) => action.contexts.includes(context))
  return actions
    .filter((other) => other !== action && meets(other))
    .flatMap((other) =>
      chordsOf(bindings)
        .filter((chord) => chordsOf(all[other.index]).some((theirs) => overlap(chord, theirs)))
        .map((control) => ({ action: other.name, control })),
    )
}
