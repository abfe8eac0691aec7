import { hasComponent } from 'bitecs'
import { offerDrag, startDrag } from '../dispatch/drags.js'
import { queueTask } from '../dispatch/queue.js'
import { takeOver } from '../dispatch/take-over.js'
import { hasTravelled } from '../queries/devices.js'
import { allows, type Choice, dismiss, dismissUnable, everyone, isPending, needsTwo, retire } from './contest.js'
import { HoldToDrag } from './events.js'
import { grab, pairUp } from './grab.js'
import { buttonOf, type Contender, type GestureState, type Lasting, pressOf } from './state.js'

// A contest is decided inside bubble, because a contender may decline and the next must then be asked.

/** Offers the step's press to each contender that `applies`, in turn. If none takes it, the `spent` ones lose too. */
function ask(state: GestureState, applies: Choice, spent: Choice): void {
  const { input } = state
  const { pointer } = input.step
  const button = buttonOf(state, pointer)
  const Press = input.Press[button]
  dismissUnable(state)
  const contender = state.Contest.contenders[pointer].find(applies)
  if (!contender) {
    dismiss(state, pointer, spent)
    return
  }
  const { entity, gesture } = contender
  const isAsked: Choice = (each) => each === contender

  if (gesture === 'swipe') {
    // Swipes keep the press to themselves, and learn at the release whether it is fast enough.
    takeOver(input, pointer, button, gesture, entity)
    dismiss(state, pointer, (each) => each.gesture !== gesture || !applies(each), gesture)
  } else if (gesture !== 'drag') grab(state, entity, [pointer], [gesture as Lasting])
  else if (Press.dragDeclined[pointer].includes(entity)) dismiss(state, pointer, isAsked)
  else if (Press.dragTarget[pointer] !== entity) offerDrag(input, button, [entity])
  else {
    startDrag(input, button)
    queueTask(input, () => {
      if (Press.dragHolders[pointer].length) retire(state, pointer, isAsked)
      dismiss(state, pointer, everyone, gesture)
    })
  }
  if (isPending(state, pointer)) queueTask(input, () => ask(state, applies, spent))
}

function needsHold({ input, options }: GestureState, pointer: number, { entity, gesture }: Contender): boolean {
  const excused = options.mouseMustHold === false && input.Pointer.kind[pointer] === 'mouse'
  return gesture === 'longpress' || (gesture === 'drag' && !excused && hasComponent(input.world, entity, HoldToDrag))
}

/** When a press will have been held long enough, or Infinity if no contender waits for that. */
export function holdDue(state: GestureState, pointer: number): number {
  const waits =
    isPending(state, pointer) && state.Contest.contenders[pointer].some((each) => needsHold(state, pointer, each))
  return waits ? pressOf(state, pointer).time[pointer] + (state.options.holdTime ?? 500) : Infinity
}

export function decideByHold(state: GestureState): void {
  const isHeld: Choice = (each) => needsHold(state, state.input.step.pointer, each)
  if (!pairUp(state)) ask(state, isHeld, isHeld)
}

/** Once the press has travelled, asks those that its direction suits. A release is too late for all but a swipe. */
export function decideByMotion(state: GestureState, releasing: boolean): void {
  const { input } = state
  const { pointer } = input.step
  const button = buttonOf(state, pointer)
  const Press = input.Press[button]
  const dx = input.Pointer.x[pointer] - Press.x[pointer]
  const dy = input.Pointer.y[pointer] - Press.y[pointer]
  const applies: Choice = (each) => {
    const { entity, gesture } = each
    if (gesture !== 'swipe' && (releasing || (gesture !== 'drag' && gesture !== 'pan'))) return false
    if (gesture !== 'drag' || !hasComponent(input.world, entity, HoldToDrag)) return allows(state, entity, dx, dy)
    return !needsHold(state, pointer, each) || allows(state, entity, dx, dy, false)
  }
  // The drag target may have asked for a threshold of its own, and the others wait for it.
  const first = state.Contest.contenders[pointer].find(applies)
  const ownThreshold = first?.gesture === 'drag' && first.entity === Press.dragTarget[pointer]
  const threshold = ownThreshold ? Press.dragThreshold[pointer] : input.options.dragThreshold
  if (hasTravelled(input, pointer, button, threshold) && (releasing || !pairUp(state))) {
    ask(state, applies, (each) => !needsTwo(each))
  }
}
