import { hasComponent } from 'bitecs'
import { offerDrag, startDrag } from '../dispatch/drags.js'
import { queueEvent, queueTask } from '../dispatch/queue.js'
import { takeOver } from '../dispatch/take-over.js'
import { hasTravelled } from '../queries/devices.js'
import { handles } from '../queries/route.js'
import { AlongX, AlongY, GESTURES, HoldToDrag } from './events.js'
import { addGrip, gripOf, type Lasting, letGo, start } from './grips.js'
import { buttonOf, changeBetween, NO_CHANGE, positionOf } from './motion.js'
import type { Contender, GestureState, Grip } from './state.js'

// A contest is decided inside bubble, because a contender may decline and the next must then be asked.

const TWO_FINGER: readonly Lasting[] = ['pinch', 'rotate']
const isTwoFinger = ({ gesture }: Contender) => gesture === 'pinch' || gesture === 'rotate'

export const pressOf = (state: GestureState, pointer: number) => state.input.Press[buttonOf(state, pointer)]
export const isPending = (state: GestureState, pointer: number) =>
  state.Contest.slot[pointer] > 0 && pressOf(state, pointer).winner[pointer] === 'pending'

/** Takes some contenders out of a contest, and tells them. */
export function dismiss(
  state: GestureState,
  pointer: number,
  winner: string,
  loses: (contender: Contender) => boolean,
): void {
  const { contenders } = state.Contest
  const losers = contenders[pointer].filter(loses)
  contenders[pointer] = contenders[pointer].filter((contender) => !losers.includes(contender))
  for (const { entity, gesture } of losers)
    queueEvent(state.input, 'gesturelost', [entity], 'all').fields = { gesture, winner, pointer }
}

/** Takes contenders that have started out of a contest, in silence. */
export function retire({ Contest }: GestureState, pointer: number, won: (contender: Contender) => boolean): void {
  Contest.contenders[pointer] = Contest.contenders[pointer].filter((contender) => !won(contender))
}

function giveToGrip(state: GestureState, pointer: number, grip: Grip, winner: Lasting): void {
  const onGrip = ({ entity }: Contender) => entity === grip.entity
  takeOver(state.input, pointer, buttonOf(state, pointer), winner, grip.entity)
  retire(state, pointer, (contender) => onGrip(contender) && !!grip[contender.gesture as Lasting]?.length)
  // A pan may yet become a pinch, when another finger lands.
  dismiss(state, pointer, winner, (contender) => !(winner === 'pan' && onGrip(contender) && isTwoFinger(contender)))
}

/** Tries to start gestures for some pointers, with the motion since they went down. */
function grab(state: GestureState, entity: number, pointers: number[], gestures: readonly Lasting[]): boolean {
  const grip = addGrip(state, entity, pointers)
  const pressed = pointers.map((each) => ({ x: pressOf(state, each).x[each], y: pressOf(state, each).y[each] }))
  const winner = start(
    state,
    grip,
    gestures,
    changeBetween(
      pressed,
      pointers.map((each) => positionOf(state, each)),
    ),
  )
  for (const pointer of pointers.slice()) {
    if (winner) giveToGrip(state, pointer, grip, winner)
    else {
      letGo(state, grip, pointer, false)
      retire(
        state,
        pointer,
        (contender) => contender.entity === entity && gestures.includes(contender.gesture as Lasting),
      )
    }
  }
  return !!winner
}

export function openContest(state: GestureState, button: number): void {
  const { input, Contest, tags, held } = state
  const { pointer, player } = input.step
  const Press = input.Press[button]
  const contenders = Press.candidates[pointer].flatMap((entity) =>
    GESTURES.filter((gesture) => handles(input, entity, tags[gesture], player))
      .filter((gesture) => gesture !== 'drag' || !Press.dragDeclined[pointer].includes(entity))
      .map((gesture) => ({ entity, gesture })),
  )
  if (!contenders.length) return
  Contest.slot[pointer] = button + 1
  Contest.contenders[pointer] = contenders
  Contest.trail[pointer] = [{ time: input.step.time, ...positionOf(state, pointer) }]
  Press.winner[pointer] = 'pending'

  // A finger that lands on something that other fingers already pan or pinch joins them.
  const isTouch = (each: number) => input.Pointer.kind[each] === 'touch'
  const joins = ({ entity, pointers, player: owner, pan, pinch, rotate, longpress }: Grip) =>
    owner === player &&
    pointers.some(isTouch) &&
    !longpress.length &&
    contenders.some(
      (each) =>
        each.entity === entity &&
        (isTwoFinger(each) || (each.gesture === 'pan' && pan.length + pinch.length + rotate.length > 0)),
    )
  const grip = isTouch(pointer) ? held.grips.find(joins) : undefined
  if (!grip) return
  grip.pointers.push(pointer)
  grip.pointer = pointer
  const winner = start(state, grip, TWO_FINGER, NO_CHANGE) ?? 'pan'
  for (const each of grip.pointers) giveToGrip(state, each, grip, winner)
}

/** Two undecided fingers on something that takes a pinch or a rotation make one, ahead of what each could do alone. */
function pairUp(state: GestureState, pointer: number): boolean {
  const { input, Contest } = state
  const { kind, player } = input.Pointer
  if (kind[pointer] !== 'touch') return false
  return Contest.contenders[pointer].filter(isTwoFinger).some((contender) => {
    const { entity } = contender
    const fingers = input.pointers.filter(
      (each) =>
        kind[each] === 'touch' &&
        player[each] === player[pointer] &&
        isPending(state, each) &&
        Contest.contenders[each].some((other) => other.entity === entity && isTwoFinger(other)),
    )
    return entity > 0 && fingers.length > 1 && grab(state, entity, fingers, [...TWO_FINGER, 'pan'])
  })
}

/** Asks contenders in turn until one takes the press. A drag's `dragready` may be declined, so it continues in a task. */
function ask(state: GestureState, asked: readonly Contender[]): void {
  const { input, Contest } = state
  const { pointer, player } = input.step
  const button = buttonOf(state, pointer)
  const Press = input.Press[button]
  for (const [i, contender] of asked.entries()) {
    const { entity, gesture } = contender
    if (!Contest.contenders[pointer].includes(contender) || !handles(input, entity, state.tags[gesture], player))
      continue
    if (gesture === 'drag' && Press.dragTarget[pointer] !== entity) {
      offerDrag(input, button, [entity])
      queueTask(input, () => {
        if (Press.dragTarget[pointer] !== contender.entity) retire(state, pointer, (each) => each === contender)
        ask(state, asked.slice(i))
      })
    } else if (gesture === 'drag') {
      startDrag(input, button)
      retire(state, pointer, (each) => each === contender)
      dismiss(state, pointer, gesture, () => true)
    } else if (gesture === 'swipe') {
      // It has the press to itself, and shows at the release whether it is fast enough.
      takeOver(input, pointer, button, gesture, entity)
      dismiss(state, pointer, gesture, (each) => each !== contender)
    } else if (!grab(state, entity, [pointer], [gesture as Lasting])) continue
    return
  }
}

function needsHold({ input, settings }: GestureState, pointer: number, { entity, gesture }: Contender): boolean {
  const excused = !settings.mouseMustHold && input.Pointer.kind[pointer] === 'mouse'
  return gesture === 'longpress' || (gesture === 'drag' && !excused && hasComponent(input.world, entity, HoldToDrag))
}

/** When a press will have been held long enough, or Infinity if no contender waits for that. */
export function holdDue(state: GestureState, pointer: number): number {
  const waits =
    isPending(state, pointer) && state.Contest.contenders[pointer].some((each) => needsHold(state, pointer, each))
  return waits ? pressOf(state, pointer).time[pointer] + state.settings.holdTime : Infinity
}

export function decideByHold(state: GestureState): void {
  const { pointer } = state.input.step
  const holding = state.Contest.contenders[pointer].filter((each) => needsHold(state, pointer, each))
  ask(state, holding)
  // Those that were not in a state to be asked have had their moment.
  queueTask(state.input, () =>
    queueTask(state.input, () => dismiss(state, pointer, '', (each) => holding.includes(each))),
  )
}

export function decideByMotion(state: GestureState, releasing: boolean): void {
  const { input, Contest } = state
  const { world, Pointer } = input
  const { pointer } = input.step
  const button = buttonOf(state, pointer)
  const Press = input.Press[button]
  const sideways = Math.abs(Pointer.x[pointer] - Press.x[pointer]) > Math.abs(Pointer.y[pointer] - Press.y[pointer])
  const applies = (contender: Contender) => {
    const { entity, gesture } = contender
    const [along, across] = (sideways ? [AlongX, AlongY] : [AlongY, AlongX]).map((tag) =>
      hasComponent(world, entity, tag),
    )
    if (gesture === 'drag' && hasComponent(world, entity, HoldToDrag))
      return along || !needsHold(state, pointer, contender)
    return (gesture === 'drag' || gesture === 'pan' || gesture === 'swipe') && (along || !across)
  }
  // The drag target may have asked for a threshold of its own, and the others wait for it.
  const first = Contest.contenders[pointer].find(applies)
  const ownThreshold = first?.gesture === 'drag' && first.entity === Press.dragTarget[pointer]
  if (!hasTravelled(input, pointer, button, ownThreshold ? Press.dragThreshold[pointer] : input.options.dragThreshold))
    return
  if (!releasing && pairUp(state, pointer)) return
  const asked = Contest.contenders[pointer].filter(applies)
  ask(state, releasing ? asked.filter(({ gesture }) => gesture === 'swipe') : asked)
  if (isPending(state, pointer) && !gripOf(state, pointer))
    dismiss(state, pointer, '', (each) => !asked.includes(each) && !isTwoFinger(each))
}
