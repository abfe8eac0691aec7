import { BUTTON_BITS } from '../components/pointer.js'
import { createStep, reuseStep, type Step } from '../components/step.js'
import { removeItem } from '../lists.js'
import { playerOf } from '../queries/devices.js'
import { MOVE, plan } from '../samples/plan.js'
import { markStale } from '../state/state-tags.js'
import type { Input } from '../types.js'

function nextStep(input: Input): Step {
  const { queue, planned, now, alarm } = input
  if (input.step.phase === 'end') return reuseStep(input.firstStep, now)
  while (!planned.length) {
    const sample = queue.peek(now)
    if (alarm <= (sample?.time ?? now)) {
      input.alarm = Infinity
      return createStep(['alarm'], alarm)
    }
    if (!sample) break
    if (plan(input, sample)) queue.next++
  }
  if (planned.length) return (planned.length > 1 ? planned.shift() : planned.pop()) as Step

  // The scene may have moved under a pointer that sent nothing.
  for (let i = 0; i < input.pointers.length; i++) {
    const pointer = input.pointers[i]
    if (input.steppedIn[pointer] === input.ticks) continue
    const step = createStep(MOVE, now)
    step.pointer = pointer
    return step
  }
  return reuseStep(input.lastStep, now)
}

function writePointer(input: Input, step: Step): void {
  const { Pointer } = input
  const { pointer, sample } = step
  if (step.phase === 'move') input.steppedIn[pointer] = input.ticks
  if (!Pointer.buttons[pointer]) Pointer.player[pointer] = playerOf(input, Pointer.device[pointer])
  step.player = Pointer.player[pointer]
  Pointer.dx[pointer] = Pointer.dy[pointer] = 0
  if (!sample || (step.cancelled && step.cancelled !== 'interrupted')) return

  const { type, locked } = sample
  const x = sample.x ?? Pointer.x[pointer]
  const y = sample.y ?? Pointer.y[pointer]
  const dx = locked ? sample.dx : x - Pointer.x[pointer]
  const dy = locked ? sample.dy : y - Pointer.y[pointer]
  step.moved ||= dx !== 0 || dy !== 0
  Pointer.x[pointer] = x
  Pointer.y[pointer] = y
  Pointer.dx[pointer] = dx
  Pointer.dy[pointer] = dy
  if (type === 'pointerleave' || type === 'pointercancel') {
    Pointer.outside[pointer] = true
    return
  }
  Pointer.modifiers[pointer] =
    (sample.shiftKey ? 1 : 0) | (sample.ctrlKey ? 2 : 0) | (sample.altKey ? 4 : 0) | (sample.metaKey ? 8 : 0)
  input.Player.lastDevice[step.player] = Pointer.device[pointer]
  if (sample.x === undefined) return
  Pointer.outside[pointer] = sample.outside
  Pointer.locked[pointer] = locked
  Pointer.pixelRatio[pointer] = sample.pixelRatio
  Pointer.pressure[pointer] = sample.pressure
  Pointer.tiltX[pointer] = sample.tiltX
  Pointer.tiltY[pointer] = sample.tiltY
  Pointer.radius[pointer] = sample.radius
}

function writePlayer({ Player }: Input, { phase, player, key, axis, sample, cancelled }: Step): void {
  if (key && phase === 'keyup') removeItem(Player.keys[player], key)
  else if (key) Player.keys[player].push(key)
  else if (axis) {
    axis.x = (!cancelled && sample?.x) || 0
    axis.y = (!cancelled && sample?.y) || 0
    removeItem(Player.axes[player], axis)
    if (axis.x || axis.y) Player.axes[player].push(axis)
    // A drifting stick must not switch the button glyphs.
    if (Math.hypot(axis.x, axis.y) >= 0.5) Player.lastDevice[player] = axis.device
  }
}

/** System 1. Moves on to the step's next phase or to the next step, and writes its sample to a pointer or a player. */
export function sample(input: Input): void {
  let { step } = input
  input.epoch++
  input.passes++
  step.reading = undefined
  const { phases } = step
  if (phases.length > 1 && step.phase !== phases[phases.length - 1]) step.phase = phases[phases.indexOf(step.phase) + 1]
  else {
    if (step.phase === 'leave') {
      removeItem(input.pointers, step.pointer)
      markStale(input)
    }
    step = input.step = nextStep(input)
    if (step.pointer) writePointer(input, step)
    else if (step.player) writePlayer(input, step)
  }
  if (step.phase === 'offer' || step.phase === 'up') {
    input.Pointer.buttons[step.pointer] ^= BUTTON_BITS[step.button]
    markStale(input)
  }
}
