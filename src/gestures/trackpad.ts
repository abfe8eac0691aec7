import { addGrip, end, letGo, move, start } from './grips.js'
import { NO_CHANGE } from './motion.js'
import type { GestureState } from './state.js'

/** A trackpad says nothing when a pinch ends, so it ends after this many milliseconds of silence. */
const TRACKPAD_PAUSE = 150

export const trackpadGripOf = ({ held }: GestureState, pointer: number) =>
  held.grips.find((grip) => grip.pointer === pointer && !grip.pointers.length)

/** Ends the trackpad pinch of the step's pointer, if it is over. */
export function checkTrackpad(state: GestureState): void {
  const { pointer, phase, time, cancelled } = state.input.step
  const grip = trackpadGripOf(state, pointer)
  if (!grip) return
  end(state, grip)
  if (!grip.pinch.length || grip.until <= time || phase === 'leave') letGo(state, grip, pointer, cancelled)
}

/** Carries on the pointer's pinch, or offers one along its route. Says whether an entity has it. */
export function pinchTrackpad(state: GestureState, scale: number): boolean {
  const { input } = state
  const { pointer, time } = input.step
  const change = { ...NO_CHANGE, scale }
  let grip = trackpadGripOf(state, pointer)
  if (grip) move(state, grip, change)
  for (const entity of input.Hits.route[pointer]) {
    if (grip) break
    const offered = addGrip(state, entity)
    if (start(state, offered, ['pinch'], change)) grip = offered
    else letGo(state, offered, pointer, false)
  }
  if (!grip) return false
  grip.until = time + TRACKPAD_PAUSE
  input.alarm = Math.min(input.alarm, grip.until)
  return true
}
