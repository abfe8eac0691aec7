import { checkType } from '../check.js'
import { queueTask } from '../dispatch/queue.js'
import { directionOf } from '../focus/direction.js'
import type { Point } from '../pickers/picker.js'
import type { Input } from '../types.js'
import { familyOf, isControl, MOUSE_BUTTONS, PLANES, readChord, readControl } from './controls.js'
import { flagsOf, turnOf } from './feed.js'
import { lengthOf } from './triggers.js'

interface Capture {
  done(control: string | undefined): void
  /** The modifier key that went down last. Released alone, it is the answer. */
  modifier?: string
}

/** The capture that each player has under way. */
export type Captures = Map<number, Capture>

/** A stick must lean this far to be taken as meant. */
const DELIBERATE_LEAN = 0.6

/** The direction of a two-axis control that a reading points in, such as `WheelUp`. */
const towards = (plane: string, reading: Point) => readControl(plane + directionOf(reading))

function controlOf({ step, Pointer, Press }: Input, capture: Capture): string | false | undefined {
  const { phase, key, axis, pointer, button, sample } = step
  if (key && phase === 'keyup') return !step.cancelled && key.code === capture.modifier && key.code
  if (key && phase === 'keydown' && !step.used) {
    step.used = true
    if (!familyOf(key.code)) return key.code
    capture.modifier = key.code
  } else if (axis && phase === 'axis') {
    step.used = true
    // A trigger also arrives as a button, which serves every type of action.
    if (lengthOf(axis) < DELIBERATE_LEAN || axis.code.endsWith('Trigger')) return false
    return PLANES.includes(axis.code) ? towards(axis.code, axis) : axis.code
  } else if (phase === 'scroll' && sample) return lengthOf(turnOf(sample)) > 0 && towards('Wheel', turnOf(sample))
  return (
    phase === 'settle' && Pointer.kind[pointer] !== 'touch' && !Press[button].target[pointer] && MOUSE_BUTTONS[button]
  )
}

/** Gives the step to a player's capture, if it holds a control. It runs before drags, gestures and menus start. */
export function runCapture(input: Input, captures: Captures): void {
  const { step } = input
  const capture = captures.get(step.player)
  const control = capture && input.enabled && controlOf(input, capture)
  if (!control || !isControl(control)) return
  captures.delete(step.player)
  step.used = true
  if (step.walk && step.phase === 'scroll') step.walk.when = () => false
  // With no candidates, the press can start no drag or gesture, and gives no focus.
  if (step.phase === 'settle') input.Press[step.button].candidates[step.pointer] = []
  const held = input.Player.keys[step.player].flatMap(({ code }) => familyOf(code) ?? [])
  const modifiers = familyOf(control) ? [] : [...flagsOf(step.sample), ...held]
  queueTask(input, () => capture.done(control === 'Escape' ? undefined : readChord([...modifiers, control].join('+'))))
}

/** Starts a capture in place of any that the player has, and returns its undo. */
export function startCapture(captures: Captures, player: number, done: Capture['done']): () => void {
  checkType('done', done, 'function')
  const capture = { done }
  const earlier = captures.get(player)
  captures.set(player, capture)
  earlier?.done(undefined)
  return () => {
    if (captures.get(player) === capture) captures.delete(player)
  }
}
