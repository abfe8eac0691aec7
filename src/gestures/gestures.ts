import { checkOptions } from '../check.js'
import { createStep } from '../components/step.js'
import { queueTask, stays } from '../dispatch/queue.js'
import { addSystem } from '../extend.js'
import { routeAt } from '../queries/foresight.js'
import { firstHandler, withFixed } from '../queries/route.js'
import { MOVE } from '../samples/plan.js'
import { press } from '../systems/press.js'
import type { Input } from '../types.js'
import { decideByHold, decideByMotion, dismiss, holdDue, isPending, openContest, pressOf } from './contest.js'
import { addGrip, end, gripOf, LASTING, letGo, move, start } from './grips.js'
import { changeBetween, extendTrail, NO_CHANGE, positionOf } from './motion.js'
import { finishSwipe, finishTap } from './release.js'
import { createGestureState, type GestureOptions, type GestureState, type Grip } from './state.js'

/** A trackpad says nothing when a pinch ends, so it ends after this many milliseconds of silence. */
const TRACKPAD_PAUSE = 150

/** Runs after everything that the systems queue for this step. */
const afterOthers = (input: Input, task: () => void) => queueTask(input, () => queueTask(input, task))

const trackpadGrips = ({ held }: GestureState): Grip[] => held.grips.filter((grip) => !grip.pointers.length)

function setAlarm(state: GestureState, after: number): void {
  const { input } = state
  const times = [
    ...input.pointers.map((pointer) => holdDue(state, pointer)),
    ...trackpadGrips(state).map((grip) => grip.until),
  ]
  for (const time of times) if (time > after) input.alarm = Math.min(input.alarm, time)
}

function onAlarm(state: GestureState): void {
  const { input } = state
  const { time } = input.step
  for (const pointer of input.pointers) {
    // A hold is decided in a step of its own pointer, with fresh hits.
    if (holdDue(state, pointer) <= time) input.planned.push(Object.assign(createStep(MOVE, time), { pointer }))
  }
  for (const grip of trackpadGrips(state)) if (grip.until <= time) queueTask(input, () => letGo(state, grip, 0, false))
  setAlarm(state, time)
}

function onMove(state: GestureState): void {
  const { input } = state
  const { step, Pointer } = input
  const { pointer, moved } = step
  const releasing = step.button === state.Contest.slot[pointer] - 1
  if (moved || releasing) extendTrail(state, pointer)
  afterOthers(input, () => {
    const grip = gripOf(state, pointer)
    if (grip) {
      grip.pointer = pointer
      end(state, grip, LASTING, Pointer.locked[pointer] ? () => 'locked' : stays)
      const after = grip.pointers.map((each) => positionOf(state, each))
      const before = after.with(grip.pointers.indexOf(pointer), {
        x: Pointer.x[pointer] - Pointer.dx[pointer],
        y: Pointer.y[pointer] - Pointer.dy[pointer],
      })
      if (moved) move(state, grip, changeBetween(before, after))
    } else if (!isPending(state, pointer)) return
    else if (Pointer.locked[pointer]) dismiss(state, pointer, '', () => true)
    else if (holdDue(state, pointer) <= step.time && !releasing) decideByHold(state)
    else if (moved) decideByMotion(state, releasing)
  })
}

function onUp(state: GestureState): void {
  const { input, Contest } = state
  const { pointer, cancelled } = input.step
  const Press = pressOf(state, pointer)
  if (!cancelled) finishSwipe(state, pointer)
  finishTap(state, pointer)
  const clicks = !cancelled && Press.clickTarget[pointer] > 0
  const winner = Press.winner[pointer]
  dismiss(state, pointer, clicks ? 'click' : winner === 'pending' || winner === 'swipe' ? '' : winner, () => true)
  afterOthers(input, () => {
    const grip = gripOf(state, pointer)
    if (grip) letGo(state, grip, pointer, cancelled)
    Contest.slot[pointer] = 0
  })
}

function onTrackpadPinch(state: GestureState, scale: number): void {
  const { input } = state
  const { step } = input
  const { pointer, player } = step
  const target = firstHandler(input, withFixed(input, input.Hits.route[pointer]), state.tags.pinch, player)
  const going = trackpadGrips(state).find((grip) => grip.pointer === pointer)
  if (!going && !target) return
  const grip = going ?? addGrip(state, target, [])
  grip.until = step.time + TRACKPAD_PAUSE
  input.alarm = Math.min(input.alarm, grip.until)
  const change = { ...NO_CHANGE, scale }
  // The pinch is asked first, and the scroll goes ahead only if it is not taken.
  if (step.walk) {
    step.walk.when = () => {
      end(state, grip, LASTING, stays)
      if (grip.pinch.length) move(state, grip, change)
      else if (!start(state, grip, ['pinch'], change)) letGo(state, grip, 0, false)
      step.used = grip.pinch.length > 0
      return !step.used
    }
  }
}

/**
 * Adds long press, double tap, swipe, pan, pinch and rotate, and the `AlongX`, `AlongY` and `HoldToDrag` rules.
 * The drags and gestures on a press's route compete, and one of them wins the pointer.
 */
export function createGestures(input: Input, options: GestureOptions = {}): void {
  checkOptions('createGestures', options, {
    holdTime: 'number',
    mouseMustHold: 'boolean',
    doubleTapTime: 'number',
    doubleTapDistance: 'number',
    swipeSpeed: 'number',
  })
  const {
    holdTime = 500,
    mouseMustHold = true,
    doubleTapTime = 300,
    doubleTapDistance = 40,
    swipeSpeed = 0.3,
  } = options
  const state = createGestureState(input, { holdTime, mouseMustHold, doubleTapTime, doubleTapDistance, swipeSpeed })
  const { Contest, held } = state

  function gestures(): void {
    const { phase, pointer, button, sample, cancelled } = input.step
    const slot = Contest.slot[pointer]
    if (phase === 'begin') {
      if (held.grips.length || input.pointers.some((each) => Contest.slot[each])) setAlarm(state, -Infinity)
    } else if (phase === 'alarm') onAlarm(state)
    else if (phase === 'settle' && !slot) {
      afterOthers(input, () => {
        openContest(state, button)
        setAlarm(state, -Infinity)
      })
    } else if (phase === 'move' && slot) onMove(state)
    else if (phase === 'up' && button === slot - 1) onUp(state)
    else if (phase === 'scroll' && sample && sample.zoom !== 1) onTrackpadPinch(state, sample.zoom)

    if (!pointer || !held.grips.length) return
    for (const grip of trackpadGrips(state)) {
      if (grip.pointer !== pointer) continue
      queueTask(input, () => (phase === 'leave' ? letGo(state, grip, 0, cancelled) : end(state, grip, LASTING, stays)))
    }
  }
  addSystem(input, gestures, press)
  input.useHooks.push(
    ({ type, zoom, x = 0, y = 0, outside }, player) =>
      type === 'wheel' &&
      zoom !== 1 &&
      !outside &&
      firstHandler(input, withFixed(input, routeAt(input, x, y, player)), state.tags.pinch, player) > 0,
  )
}
