import { takeOver } from '../dispatch/take-over.js'
import { hasTravelled } from '../queries/devices.js'
import { type Choice, dismiss, isPending, needsTwo, retire } from './contest.js'
import { addGrip, letGo, start } from './grips.js'
import { changeSince, NO_CHANGE, pointAt } from './motion.js'
import { buttonOf, type GestureState, type Grip, type Lasting, pressOf } from './state.js'

/** The fingers that pan or pinch an entity, if the step's pointer could join them. */
function gripToJoin({ input, held }: GestureState, entity: number): Grip | undefined {
  const { pointer, player } = input.step
  const { kind } = input.Pointer
  const areFingers = (grip: Grip) => kind[pointer] === 'touch' && kind[grip.pointers[0]] === 'touch'
  return held.grips.find(
    (grip) => grip.entity === entity && grip.player === player && areFingers(grip) && !grip.longpress.length,
  )
}

/** Offers an entity some lasting gestures. If it takes one, it wins the pointers; if not, those gestures are out. */
export function grab(state: GestureState, entity: number, pointers: number[], gestures: readonly Lasting[]): boolean {
  const { input } = state
  const joined = gestures[0] !== 'longpress' && gripToJoin(state, entity)
  const grip = joined || addGrip(state, entity)
  grip.pointers.push(...pointers)
  // The motion so far counts, unless it was made before the last finger landed or has been told already.
  const pressed = (each: number) => pointAt(pressOf(state, each), each)
  const change = joined || input.step.phase === 'settle' ? NO_CHANGE : changeSince(state, pointers, pressed)
  const winner = start(state, grip, gestures, change)

  const isOwn: Choice = (each) => each.entity === grip.entity
  for (const pointer of winner ? grip.pointers : pointers) {
    if (winner) {
      takeOver(input, pointer, buttonOf(state, pointer), winner, grip.entity)
      retire(state, pointer, (each) => isOwn(each) && grip[each.gesture as Lasting]?.length > 0)
      // A pan may yet become a pinch, when another finger lands.
      dismiss(state, pointer, (each) => !(winner === 'pan' && isOwn(each) && needsTwo(each)), winner)
    } else {
      letGo(state, grip, pointer, false)
      dismiss(state, pointer, (each) => isOwn(each) && gestures.includes(each.gesture as Lasting))
    }
  }
  return !!winner
}

/**
 * Fingers on something that takes a pinch or a rotation make one together, ahead of what each could do alone.
 * A finger that has only just landed waits, unless another is already on its way.
 */
export function pairUp(state: GestureState): boolean {
  const { input, Contest } = state
  const { pointer, player, phase } = input.step
  const isUnderWay = (each: number) =>
    phase !== 'settle' || hasTravelled(input, each, buttonOf(state, each), input.options.dragThreshold)
  return Contest.contenders[pointer].filter(needsTwo).some(({ entity }) => {
    const fingers = input.pointers.filter(
      (each) =>
        input.Pointer.player[each] === player &&
        isPending(state, each) &&
        Contest.contenders[each].some((other) => other.entity === entity && needsTwo(other)),
    )
    const ready = gripToJoin(state, entity) || (fingers.length > 1 && fingers.some(isUnderWay))
    return entity && ready && fingers.includes(pointer) && grab(state, entity, fingers, ['pinch', 'rotate', 'pan'])
  })
}
