import type { Point } from '../pickers/picker.js'
import { type Binding, type BindingObject, ROLES, type Role, type Tuning } from './bindings.js'
import { DIRECTIONS, familyOf, planeOf } from './controls.js'
import type { Action } from './definitions.js'
import type { Conflict } from './types.js'

/** How far an axis must lean to press a button action. */
const PRESS_POINT = 0.5
/** It lets go a little further back, so that noise at the press point adds no edges. */
export const RELEASE_POINT = 0.375

/** One control or chord of one binding. */
export interface Trigger {
  action: Action
  /** Its place among the action's triggers, and its binding's among the action's bindings. */
  index: number
  binding: number
  role: Role
  chord: string
  /** The control that sets it off, and the rest of the chord. */
  control: string
  modifiers: string[]
  /** Which of the control's {@link DIRECTIONS} it reads. */
  directions: number
  tuning: Tuning
}

export function triggersOf(action: Action, bindings: readonly Binding[]): Trigger[] {
  let index = 0
  return bindings.flatMap((given, binding) => {
    const parts: BindingObject = typeof given === 'string' ? { control: given } : given
    const tuning = { ...action.tuning, ...parts }
    return (Object.keys(ROLES) as Role[]).flatMap((role) => {
      const chord = parts[role]
      if (!chord) return []
      const modifiers = chord.split('+')
      const last = modifiers.pop() as string
      const plane = planeOf(last)
      const directions = DIRECTIONS[plane ? last.slice(plane.length) : 'X']
      return { action, index: index++, binding, role, chord, control: plane ?? last, modifiers, directions, tuning }
    })
  })
}

/** Files triggers by control, so that a key costs the same however many bindings there are. */
export function indexTriggers(triggers: readonly Trigger[][]): Map<string, Trigger[]> {
  const byControl = new Map<string, Trigger[]>()
  for (const trigger of triggers.flat()) {
    const { control } = trigger
    for (const name of familyOf(control) === control ? [`${control}Left`, `${control}Right`] : [control]) {
      byControl.set(name, [...(byControl.get(name) ?? []), trigger])
    }
  }
  return byControl
}

/** How a control's reading pushes the action, before tuning. */
export function pushOf({ action, role, control, directions }: Trigger, reading: Point): Point {
  if (role === 'control' && action.type === 'vector') return reading
  const { x, y } = reading
  let amount = (directions & (x < 0 ? 1 : 2) ? x : 0) + (directions & (y < 0 ? 4 : 8) ? y : 0)
  const isOneWay = !(directions & (directions - 1))
  // One way of the wheel counts turns and not pixels, so that it can stand in for a key.
  if (isOneWay) amount = Math.abs(control === 'Wheel' ? Math.sign(amount) : amount)
  else if (control.startsWith('Screen:') && (action.type === 'button' || role !== 'control')) amount = 1
  return { x: ROLES[role][0] * amount, y: ROLES[role][1] * amount }
}

export const lengthOf = ({ x, y }: Point) => Math.sqrt(x * x + y * y)

/** How much of its travel beyond the dead zone a push has, from 0 to 1. */
export function travelOf(push: Point, { deadZone = 0 }: Tuning): number {
  return Math.max(0, Math.min(1, lengthOf(push)) - deadZone) / (1 - deadZone)
}

/** Whether a reading is far enough from rest to count. */
export function isActive(trigger: Trigger, reading: Point, point = PRESS_POINT): boolean {
  const travel = travelOf(pushOf(trigger, reading), trigger.tuning)
  return trigger.action.type === 'button' ? travel >= point : travel > 0
}

/** Whether `name` is a key, or the family of modifier keys that it is in. */
export const covers = (name: string, key: string) => name === key || name === familyOf(key)

function clash(a: Trigger, b: Trigger): boolean {
  const [ours, theirs] = [a, b].map(({ control, modifiers }) => [control, ...modifiers])
  const [here, there] = [a.action.contexts, b.action.contexts]
  return (
    a.action !== b.action &&
    (a.directions & b.directions) > 0 &&
    ours.length === theirs.length &&
    ours.every((key, i) => covers(key, theirs[i]) || covers(theirs[i], key)) &&
    (!here.length || !there.length || here.some((context) => there.includes(context)))
  )
}

/** The other actions that some triggers' controls set off too. `all` has a list for each action. */
export function conflictsOf(triggers: readonly Trigger[], all: readonly Trigger[][]): Conflict[] {
  return all.flatMap((others) => {
    const clashing = triggers.filter((trigger) => others.some((other) => clash(trigger, other)))
    return [...new Set(clashing.map(({ chord }) => chord))].map((control) => ({
      action: others[0].action.name,
      control,
    }))
  })
}
