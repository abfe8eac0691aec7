import { queueTask } from '../dispatch/queue.js'
import type { Input } from '../types.js'
import { familyOf, isControl, MOUSE_BUTTONS, readChord } from './controls.js'
import { flagsOf, wheelDirections } from './feed.js'

export interface Capture {
  done(control: string | undefined): void
  /** The modifier key that went down last. Released alone, it is the answer. */
  modifier?: string
}

/** A stick must lean this far to be taken as meant. */
const DELIBERATE_LEAN = 0.6

function controlOf(input: Input, capture: Capture): string | undefined {
  const { step, Pointer } = input
  const { phase, key, axis, pointer, button, sample } = step
  if (key && phase === 'keyup') return !step.cancelled && key.code === capture.modifier ? key.code : undefined
  if (key && phase === 'keydown') {
    step.used = true
    if (!familyOf(key.code)) return key.code
    capture.modifier = key.code
  } else if (axis && phase === 'axis') {
    step.used = true
    // A trigger also arrives as a button, which serves both kinds of action.
    if (Math.hypot(axis.x, axis.y) >= DELIBERATE_LEAN && !axis.code.endsWith('Trigger')) return axis.code
  } else if (phase === 'scroll' && sample) return wheelDirections(sample)[0]
  else if (phase === 'settle' && Pointer.kind[pointer] !== 'touch' && !input.Press[button].target[pointer])
    return MOUSE_BUTTONS[button]
  return undefined
}

/** Gives the step to a player's capture, if it holds a control. It runs before navigate, and so before the menus. */
export function runCapture(input: Input, captures: Map<number, Capture>): void {
  const { step } = input
  const capture = captures.get(step.player)
  const control = capture && input.enabled && controlOf(input, capture)
  if (!control || !isControl(control)) return
  captures.delete(step.player)
  step.used = true
  if (step.walk && step.phase === 'scroll') step.walk.when = () => false
  const held = input.Player.keys[step.player].flatMap(({ code }) => familyOf(code) ?? [])
  const modifiers = familyOf(control) ? [] : [...flagsOf(step.sample), ...held]
  queueTask(input, () => capture.done(control === 'Escape' ? undefined : readChord([...modifiers, control].join('+'))))
}
