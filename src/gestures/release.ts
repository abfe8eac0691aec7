import { queueEvent } from '../dispatch/queue.js'
import { handles } from '../queries/route.js'
import { isPending, pressOf, retire } from './contest.js'
import { describe } from './motion.js'
import type { GestureState } from './state.js'

/** Queues the swipe that a release completes, if it has the press and is fast enough. */
export function finishSwipe(state: GestureState, pointer: number): void {
  const { input, settings } = state
  const [contender] = state.Contest.contenders[pointer]
  if (pressOf(state, pointer).winner[pointer] !== 'swipe' || !contender) return
  const data = describe(state, contender.entity, pointer, [pointer])
  const { velocityX: x, velocityY: y } = data
  if (Math.hypot(x, y) < settings.swipeSpeed * input.Pointer.pixelRatio[pointer]) return
  const direction = Math.abs(x) > Math.abs(y) ? (x < 0 ? 'left' : 'right') : y < 0 ? 'up' : 'down'
  queueEvent(input, 'swipe', [contender.entity], 'first').fields = { ...data, direction }
  retire(state, pointer, () => true)
}

/** Counts a release as a tap, and queues a double tap in place of its click if it is the second. */
export function finishTap(state: GestureState, pointer: number): void {
  const { input, settings, Taps, tags } = state
  const { player, cancelled } = input.step
  const Press = pressOf(state, pointer)
  const contender = state.Contest.contenders[pointer].find(
    ({ entity, gesture }) => gesture === 'doubletap' && handles(input, entity, tags.doubletap, player),
  )
  const candidates = Press.candidates[pointer]
  const clickAt = Press.clickTarget[pointer] ? candidates.indexOf(Press.clickTarget[pointer]) : Infinity
  // A button in front keeps all its clicks.
  const counts = contender && !cancelled && isPending(state, pointer) && candidates.indexOf(contender.entity) <= clickAt
  const tap = {
    entity: counts ? contender.entity : 0,
    kind: input.Pointer.kind[pointer],
    time: Press.time[pointer],
    x: Press.x[pointer],
    y: Press.y[pointer],
  }
  const last = Taps.last[player]
  Taps.last[player] = tap
  if (!tap.entity || tap.entity !== last.entity || tap.kind !== last.kind) return
  if (tap.time < last.time || tap.time - last.time >= settings.doubleTapTime) return
  if (Math.hypot(tap.x - last.x, tap.y - last.y) > settings.doubleTapDistance * input.Pointer.pixelRatio[pointer])
    return

  const walk = queueEvent(input, 'doubletap', [tap.entity], 'first')
  walk.fields = describe(state, tap.entity, pointer, [pointer])
  Press.winner[pointer] = 'doubletap'
  Press.clickTarget[pointer] = 0
  tap.entity = 0
  retire(state, pointer, (each) => each === contender)
}
