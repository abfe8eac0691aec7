import type { Cancelled } from '../dispatch/events.js'
import { closeHolders, createWalk, opens, type Verdict } from '../dispatch/queue.js'
import { runWalk } from '../dispatch/walker.js'
import { removeItem } from '../lists.js'
import { type Change, describe, NO_CHANGE } from './motion.js'
import type { GestureState, Grip } from './state.js'

// Everything here walks at once, so it runs inside bubble.

export const LASTING = ['pan', 'pinch', 'rotate', 'longpress'] as const

export type Lasting = (typeof LASTING)[number]

export function addGrip({ held, input }: GestureState, entity: number, pointers: number[]): Grip {
  const { player, pointer } = input.step
  const grip = { entity, player, pointers, until: 0, pointer, pan: [], pinch: [], rotate: [], longpress: [] }
  held.grips.push(grip)
  return grip
}

export const gripOf = ({ held }: GestureState, pointer: number) =>
  held.grips.find((grip) => grip.pointers.includes(pointer))

function fieldsOf(state: GestureState, grip: Grip, phase: 'start' | 'move' | 'end', change: Change): object {
  return { ...describe(state, grip.entity, grip.pointer, grip.pointers), phase, ...change }
}

/** Starts those of the gestures that the entity takes and has not started, and returns the first that it holds. */
export function start(
  state: GestureState,
  grip: Grip,
  gestures: readonly Lasting[],
  change: Change,
): Lasting | undefined {
  const { input } = state
  for (const gesture of gestures) {
    if (grip[gesture].length) continue
    const walk = opens(createWalk(input, gesture, [grip.entity], 'first'), grip[gesture], state.tags[gesture][0], false)
    walk.fields = fieldsOf(state, grip, 'start', change)
    runWalk(input, walk)
  }
  return gestures.find((gesture) => grip[gesture].length)
}

export function move(state: GestureState, grip: Grip, change: Change): void {
  for (const gesture of LASTING) {
    if (!grip[gesture][0]) continue
    const walk = createWalk(state.input, gesture, grip[gesture].slice(), 'all')
    walk.fields = fieldsOf(state, grip, 'move', change)
    runWalk(state.input, walk)
  }
}

/** Ends the gestures that the verdict says, and any whose entity was removed or takes no more events. */
export function end(state: GestureState, grip: Grip, gestures: readonly Lasting[], verdict: Verdict): void {
  for (const gesture of gestures) {
    for (const walk of closeHolders(state.input, grip[gesture], gesture, grip.player, verdict)) {
      walk.fields = fieldsOf(state, grip, 'end', NO_CHANGE)
      runWalk(state.input, walk)
    }
  }
}

/** Takes a pointer out of a grip. Pinch and rotate need two; the rest last as long as one does. */
export function letGo(state: GestureState, grip: Grip, pointer: number, cancelled: Cancelled): void {
  const staying = grip.pointers.filter((each) => each !== pointer).length
  if (staying < 2) end(state, grip, staying ? ['pinch', 'rotate'] : LASTING, () => cancelled)
  removeItem(grip.pointers, pointer)
  if (staying) grip.pointer = grip.pointers[0]
  else removeItem(state.held.grips, grip)
}
