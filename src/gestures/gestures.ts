import { checkOptions } from '../check.js'
import { createStep } from '../components/step.js'
import { queueTask } from '../dispatch/queue.js'
import { addSystem } from '../extend.js'
import { routeAt } from '../queries/foresight.js'
import { firstHandler } from '../queries/route.js'
import { MOVE } from '../samples/plan.js'
import { press } from '../systems/press.js'
import { checkIdle } from '../tick.js'
import type { Input } from '../types.js'
import { dismiss, dismissUnable, everyone, isPending, openContest } from './contest.js'
import { decideByHold, decideByMotion, holdDue } from './decide.js'
import { TAGS } from './events.js'
import { pairUp } from './grab.js'
import { end, gripOf, letGo, move } from './grips.js'
import { changeSince, extendTrail } from './motion.js'
import { finishPress } from './release.js'
import { buttonOf, createGestureState, type GestureOptions, type GestureState } from './state.js'
import { checkTrackpad, pinchTrackpad, trackpadGripOf } from './trackpad.js'

/** Runs after everything that the systems queue for this step. */
const afterOthers = (input: Input, task: () => void) => queueTask(input, () => queueTask(input, task))

/** Gives a pointer a step of its own when its hold is due or its trackpad pinch has gone quiet. */
function watchClock(state: GestureState): void {
  const { input } = state
  const { phase, time } = input.step
  for (const pointer of input.pointers) {
    for (const due of [holdDue(state, pointer), trackpadGripOf(state, pointer)?.until ?? Infinity]) {
      if (phase === 'alarm' && due <= time) input.planned.push({ ...createStep(MOVE, time), pointer })
      else input.alarm = Math.min(input.alarm, due)
    }
  }
}

function followPress(state: GestureState): void {
  const { step, Pointer } = state.input
  const { pointer, moved } = step
  const releasing = step.button === buttonOf(state, pointer)
  const grip = gripOf(state, pointer)
  if (moved || releasing) extendTrail(state, pointer)
  dismissUnable(state)
  if (grip) {
    // Only the step's pointer has moved.
    const earlier = (each: number) => ({
      x: Pointer.x[each] - (each === pointer ? Pointer.dx[each] : 0),
      y: Pointer.y[each] - (each === pointer ? Pointer.dy[each] : 0),
    })
    end(state, grip, Pointer.locked[pointer] ? 'locked' : undefined)
    if (moved) move(state, grip, changeSince(state, grip.pointers, earlier))
  } else if (holdDue(state, pointer) <= step.time && !releasing) decideByHold(state)
  else if (moved && isPending(state, pointer)) decideByMotion(state, releasing)
}

function closeContest(state: GestureState): void {
  const { input } = state
  const { pointer, cancelled } = input.step
  // This comes before the click, which a double tap revokes.
  const winner = finishPress(state)
  input.step.used ||= winner === 'doubletap'
  queueTask(input, () => {
    const grip = gripOf(state, pointer)
    if (grip) letGo(state, grip, pointer, cancelled)
    dismiss(state, pointer, everyone, winner)
    state.Contest.slot[pointer] = 0
  })
}

function recognise(state: GestureState): void {
  const { input, Contest } = state
  const { step } = input
  const { phase, pointer, sample, walk } = step
  if (phase === 'settle') {
    afterOthers(input, () => {
      if (!openContest(state)) return
      dismissUnable(state)
      pairUp(state)
      watchClock(state)
    })
  } else if (phase === 'move' && Contest.slot[pointer]) afterOthers(input, () => followPress(state))
  else if (phase === 'up' && step.button === buttonOf(state, pointer)) queueTask(input, () => closeContest(state))
  else if (phase === 'scroll' && walk && sample && sample.zoom !== 1) {
    // The scroll goes ahead only if nothing takes the pinch.
    walk.when = () => {
      step.used = pinchTrackpad(state, sample.zoom)
      return !step.used
    }
  }
  if (state.held.grips.length && trackpadGripOf(state, pointer)) queueTask(input, () => checkTrackpad(state))
}

/**
 * Adds long press, double tap, swipe, pan, pinch and rotate, and the `AlongX`, `AlongY` and `HoldToDrag` rules.
 * The drags and gestures on a press's route compete, and one entity wins the pointer. Call it once for an input.
 */
export function createGestures(input: Input, options: GestureOptions = {}): void {
  checkIdle(input, 'createGestures')
  checkOptions('createGestures', options, {
    holdTime: 'number',
    mouseMustHold: 'boolean',
    doubleTapTime: 'number',
    doubleTapDistance: 'number',
    swipeSpeed: 'number',
  })
  if (input.savedParts.has('gestures')) throw new Error('This input already has gestures.')
  const state = createGestureState(input, { ...options })
  const isContested = (pointer: number) => state.Contest.slot[pointer] > 0

  function gestures(): void {
    const { phase, pointer } = input.step
    if (pointer) recognise(state)
    else if (phase !== 'end' && (state.held.grips.length || input.pointers.some(isContested))) watchClock(state)
  }
  addSystem(input, gestures, press)
  input.useHooks.push(
    ({ type, zoom, x = 0, y = 0, outside }, player) =>
      type === 'wheel' &&
      zoom !== 1 &&
      !outside &&
      firstHandler(input, routeAt(input, x, y, player), TAGS.pinch, player) > 0,
  )
}
