import { checkChoice, checkList, checkNumber, checkObject, fail, show } from '../check.js'
import { lookUp, PLANES, readChord, simplify, spellingsOf } from './controls.js'

/** A button is on or off, an axis is a number, and a vector has x and y. */
export type ActionType = 'button' | 'axis' | 'vector'

/** How a binding's controls are read. On an action, these are the defaults for all its bindings. */
export interface Tuning {
  /** A stick or trigger reads as 0 up to here, and from 0 to 1 beyond. @default 0 */
  deadZone?: number
  /** Turns round both axes, or one. */
  invert?: boolean | 'x' | 'y'
  /** @default 1 */
  scale?: number
  /** Counts only once it has been down this many milliseconds. */
  hold?: number
  /** Counts only if it also went down less than this many milliseconds before. */
  doubleTap?: number
}

/** A control or chord with tuning, or buttons that make up an axis (`negative`, `positive`) or a vector. */
export interface BindingObject extends Tuning {
  control?: string
  negative?: string
  positive?: string
  up?: string
  down?: string
  left?: string
  right?: string
}

/** A control such as `'Space'` or `'LeftStick'`, a chord such as `'Control+KeyS'`, or an object. */
export type Binding = string | BindingObject

/** The parts that a binding can have, each with the way that it pushes the action. */
export const ROLES = {
  control: [1, 0],
  negative: [-1, 0],
  positive: [1, 0],
  up: [0, -1],
  down: [0, 1],
  left: [-1, 0],
  right: [1, 0],
}

export type Role = keyof typeof ROLES

export const TUNING_KEYS = ['deadZone', 'invert', 'scale', 'hold', 'doubleTap']
const ROLES_OF = {
  button: ['control'],
  axis: ['control', 'negative', 'positive'],
  vector: ['control', 'up', 'down', 'left', 'right'],
}

/** Copies an object with its keys spelt properly. In errors, `name` is the object and `what` is one of its keys. */
export function readKeys(name: string, what: string, value: unknown, keys: readonly string[]): Record<string, unknown> {
  if (Array.isArray(value)) fail(name, 'an object', value)
  const spellings = spellingsOf(keys)
  const read = new Map<string, unknown>()
  for (const [given, each] of Object.entries(checkObject(name, value))) {
    const key = keys.includes(given) ? given : lookUp(what, given, spellings)
    if (read.has(key)) throw new RangeError(`The ${what} "${key}" is given twice, once as ${show(given)}.`)
    if (each !== undefined) read.set(key, each)
  }
  return Object.fromEntries(read)
}

export function readTuning(given: Record<string, unknown>): Tuning {
  const tuning: Record<string, unknown> = {}
  for (const key of TUNING_KEYS) {
    const value = given[key]
    if (value === undefined) continue
    if (key !== 'invert') tuning[key] = key === 'scale' ? checkNumber(key, value) : checkNumber(key, value, 0)
    else tuning[key] = checkChoice(key, typeof value === 'string' ? simplify(value) : value, [true, false, 'x', 'y'])
  }
  if ((tuning.deadZone as number) >= 1) fail('deadZone', 'less than 1', tuning.deadZone)
  return tuning
}

function readBinding(type: ActionType, given: unknown): Binding {
  if (!given || !/string|object/.test(typeof given)) fail('A binding', 'the name of a control, or an object', given)
  const parts =
    typeof given === 'string'
      ? { control: given }
      : readKeys('A binding', 'binding key', given, [...Object.keys(ROLES), ...TUNING_KEYS])
  const roles = Object.keys(ROLES).filter((role) => role in parts)
  for (const role of roles) checkChoice(`A binding key for the type ${type}`, role, ROLES_OF[type])
  if (!roles.length || ('control' in parts && roles.length > 1))
    fail('A binding', 'either one control or a set of directions', given)

  const binding: Record<string, unknown> = {}
  for (const role of roles) {
    const chord = readChord(parts[role])
    const trigger = chord.split('+').at(-1) ?? ''
    const needsPlane = type === 'vector' && role === 'control'
    if (needsPlane !== PLANES.includes(trigger) && !trigger.startsWith('Screen:')) {
      fail(
        `"${role}" for the type ${type}`,
        needsPlane ? 'a stick, Wheel or MouseMotion' : 'a button, or one axis or direction',
        chord,
      )
    }
    binding[role] = chord
  }
  Object.assign(binding, readTuning(parts))
  return Object.keys(binding).length === 1 && binding.control ? (binding.control as string) : binding
}

/** Checks an action's bindings, and returns them with every name spelt properly. */
export function readBindings(action: string, type: ActionType, given: unknown): Binding[] {
  try {
    return Array.from(checkList('The bindings', given), (binding) => readBinding(type, binding))
  } catch (error) {
    ;(error as Error).message = `Action "${action}": ${(error as Error).message}`
    throw error
  }
}
