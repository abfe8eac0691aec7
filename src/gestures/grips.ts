import type { Cancelled } from '../dispatch/events.js'
import { closeHolders, createWalk, opens, type Walk } from '../dispatch/queue.js'
import { runWalk } from '../dispatch/walker.js'
import { removeItem } from '../lists.js'
import { type LastingGestureData, TAGS } from './events.js'
import { type Change, describe, NO_CHANGE } from './motion.js'
import { type GestureState, type Grip, LASTING, type Lasting } from './state.js'

// Everything here walks at once, so it runs inside bubble.

export function addGrip({ held, input }: GestureState, entity: number): Grip {
  const { player, pointer } = input.step
  const grip = { entity, player, pointers: [], pointer, until: 0, pan: [], pinch: [], rotate: [], longpress: [] }
  held.grips.push(grip)
  return grip
}

export const gripOf = ({ held }: GestureState, pointer: number) =>
  held.grips.find((grip) => grip.pointers.includes(pointer))

function send(state: GestureState, grip: Grip, walk: Walk, phase: LastingGestureData['phase'], change: Change): void {
  // V8 is slow to add fields after a spread.
  walk.fields = Object.assign(describe(state, grip.entity, grip.pointers), { phase }, change)
  runWalk(state.input, walk)
}

/** Starts those of the gestures that the entity takes and has not started, and returns the first that it holds. */
export function start(state: GestureState, grip: Grip, gestures: readonly Lasting[], change: Change) {
  // Always in one order, so that a listener can slide its view and then zoom it about the new middle.
  for (const gesture of LASTING) {
    if (grip[gesture].length || !gestures.includes(gesture)) continue
    const walk = createWalk(state.input, gesture, [grip.entity], 'first')
    send(state, grip, opens(walk, grip[gesture], TAGS[gesture][0], false), 'start', change)
  }
  return gestures.find((gesture) => grip[gesture].length)
}

export function move(state: GestureState, grip: Grip, change: Change): void {
  for (const gesture of LASTING) {
    if (grip[gesture][0]) send(state, grip, createWalk(state.input, gesture, [grip.entity], 'all'), 'move', change)
  }
}

/** Ends gestures. Without `cancelled`, ends only those whose entity was removed or takes no more events. */
export function end(
  state: GestureState,
  grip: Grip,
  cancelled?: Cancelled,
  gestures: readonly Lasting[] = LASTING,
): void {
  for (const gesture of gestures) {
    for (const walk of closeHolders(state.input, grip[gesture], gesture, grip.player, () => cancelled)) {
      send(state, grip, walk, 'end', NO_CHANGE)
    }
  }
}

/** Takes a pointer out of a grip. Pinch and rotate need two; the rest last as long as one does. */
export function letGo(state: GestureState, grip: Grip, pointer: number, cancelled: Cancelled): void {
  const staying = grip.pointers.length - 1
  if (staying < 2) end(state, grip, cancelled, staying > 0 ? ['pinch', 'rotate'] : LASTING)
  removeItem(grip.pointers, pointer)
  if (staying < 1) removeItem(state.held.grips, grip)
}
