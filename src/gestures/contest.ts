import { hasComponent } from 'bitecs'
import { isWidget } from '../dispatch/drags.js'
import { queueEvent } from '../dispatch/queue.js'
import { heldButtons } from '../queries/devices.js'
import { handles } from '../queries/route.js'
import { AlongX, AlongY, GESTURES, HoldToDrag, OnGestureLost, TAGS } from './events.js'
import { extendTrail } from './motion.js'
import { type Contender, type GestureState, pressOf } from './state.js'

/** Picks out some of a contest's contenders. */
export type Choice = (contender: Contender) => boolean

export const everyone: Choice = () => true

export const needsTwo: Choice = ({ gesture }) => gesture === 'pinch' || gesture === 'rotate'

export const isPending = (state: GestureState, pointer: number) =>
  state.Contest.slot[pointer] > 0 && pressOf(state, pointer).winner[pointer] === 'pending'

/** Whether an entity's `AlongX` and `AlongY` allow a motion. `otherwise` is the answer if it has neither. */
export function allows({ input }: GestureState, entity: number, dx: number, dy: number, otherwise = true): boolean {
  const [along, across] = Math.abs(dx) > Math.abs(dy) ? [AlongX, AlongY] : [AlongY, AlongX]
  return hasComponent(input.world, entity, along) || (otherwise && !hasComponent(input.world, entity, across))
}

/** Takes contenders out of a contest in silence, as for those that have started. */
export function retire({ Contest }: GestureState, pointer: number, leaves: Choice): void {
  Contest.contenders[pointer] = Contest.contenders[pointer].filter((contender) => !leaves(contender))
}

function tellLost({ input }: GestureState, pointer: number, { entity, gesture }: Contender, winner: string): void {
  const walk = queueEvent(input, 'gesturelost', [entity], 'all')
  walk.forced = true
  walk.fields = { gesture, winner, pointer }
}

/** Takes contenders out of a contest, and tells them that they lost. */
export function dismiss(state: GestureState, pointer: number, loses: Choice, winner = ''): void {
  const Press = pressOf(state, pointer)
  const { dragTarget } = Press
  for (const contender of state.Contest.contenders[pointer].filter(loses)) {
    if (contender.gesture === 'drag' && dragTarget[pointer] === contender.entity) dragTarget[pointer] = 0
    tellLost(state, pointer, contender, winner)
  }
  retire(state, pointer, loses)
  if (isPending(state, pointer) && !state.Contest.contenders[pointer].length) Press.winner[pointer] = ''
}

/** Dismisses the contenders that can no longer take the step's pointer. */
export function dismissUnable(state: GestureState): void {
  const { input } = state
  const { pointer, player } = input.step
  const isUnable: Choice = ({ entity, gesture }) => !handles(input, entity, TAGS[gesture], player)
  dismiss(state, pointer, input.Pointer.locked[pointer] ? everyone : isUnable)
}

/** Enters the drags and gestures on the route of the step's press into a contest, and says whether one opened. */
export function openContest(state: GestureState): boolean {
  const { input, Contest } = state
  const { step } = input
  const { pointer, player, button } = step
  const Press = input.Press[button]
  const isTouch = input.Pointer.kind[pointer] === 'touch'
  const contenders = Press.candidates[pointer]
    .flatMap((entity) => GESTURES.map((gesture) => ({ entity, gesture })))
    .filter(({ entity, gesture }) => handles(input, entity, TAGS[gesture], player))
    .filter((each) =>
      each.gesture === 'drag' ? !Press.dragDeclined[pointer].includes(each.entity) : isTouch || !needsTwo(each),
    )
  const isPlainDrag: Choice = ({ entity, gesture }) =>
    gesture === 'drag' &&
    ![AlongX, AlongY, HoldToDrag, OnGestureLost].some((tag) => hasComponent(input.world, entity, tag))
  // Plain drags are left to the drag system, so that adding gestures changes nothing for them.
  if (!Contest.slot[pointer] && contenders.every(isPlainDrag)) return false

  step.used ||= contenders.some(({ entity }) => isWidget(input, entity))
  // A pointer has one winner, so a further button can only click.
  const mayDrag = (held: number) => held !== button && input.Press[held].dragTarget[pointer]
  if (Contest.slot[pointer] || heldButtons(input, pointer).some(mayDrag)) {
    Press.dragTarget[pointer] = 0
    for (const contender of contenders) tellLost(state, pointer, contender, '')
    return false
  }
  Press.winner[pointer] = 'pending'
  Contest.slot[pointer] = button + 1
  Contest.contenders[pointer] = contenders
  Contest.trail[pointer] = []
  extendTrail(state, pointer)
  return true
}
