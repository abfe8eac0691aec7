import { createWalk } from '../dispatch/queue.js'
import { runWalk, survivor } from '../dispatch/walker.js'
import { directionOf } from '../focus/direction.js'
import { allows, isPending, retire } from './contest.js'
import { describe, pointAt, velocityOf } from './motion.js'
import { buttonOf, type GestureState, pressOf } from './state.js'

type Instant = 'swipe' | 'doubletap'

const entitiesWith = ({ input, Contest }: GestureState, gesture: Instant) =>
  Contest.contenders[input.step.pointer].filter((each) => each.gesture === gesture).map((each) => each.entity)

/** Offers a gesture that is over as soon as it starts, and says whether an entity took it. */
function offer(state: GestureState, gesture: Instant, route: number[], fields?: object): boolean {
  const { input } = state
  const { pointer } = input.step
  const walk = createWalk(input, gesture, route, 'first')
  walk.fields = (target) => ({ ...describe(state, target, [pointer]), ...fields })
  const taker = survivor(input, walk, runWalk(input, walk).taker)
  retire(state, pointer, (each) => each.gesture === gesture && each.entity === taker)
  return walk.taker > 0
}

function finishSwipe(state: GestureState): boolean {
  const { input, options } = state
  const { pointer } = input.step
  const { x, y } = velocityOf(state, pointer)
  const route = entitiesWith(state, 'swipe').filter((entity) => allows(state, entity, x, y))
  const fast = Math.hypot(x, y) >= (options.swipeSpeed ?? 0.3) * input.Pointer.pixelRatio[pointer]
  return fast && offer(state, 'swipe', route, { direction: directionOf({ x, y }) })
}

/** Counts a release as a tap. If it is the second, a double tap takes the place of its click. */
function finishTap(state: GestureState): boolean {
  const { input, options, Taps } = state
  const { pointer, player, time } = input.step
  const Press = pressOf(state, pointer)
  const candidates = Press.candidates[pointer]
  const clickTarget = Press.clickTarget[pointer]
  // A button in front keeps all its clicks.
  const route = entitiesWith(state, 'doubletap').filter(
    (entity) => !clickTarget || candidates.indexOf(entity) <= candidates.indexOf(clickTarget),
  )
  const last = Taps.last[player]
  const by = input.Pointer.kind[pointer] + buttonOf(state, pointer)
  const tap = { entity: route[0] ?? 0, by, time: Press.time[pointer], released: time, ...pointAt(Press, pointer) }
  Taps.last[player] = tap
  const isSecond =
    tap.entity === last.entity &&
    by === last.by &&
    tap.time >= last.released &&
    tap.time - last.time < (options.doubleTapTime ?? 300) &&
    Math.hypot(tap.x - last.x, tap.y - last.y) <= (options.doubleTapDistance ?? 40) * input.Pointer.pixelRatio[pointer]
  if (!isSecond || !offer(state, 'doubletap', route)) return false
  tap.entity = Press.clickTarget[pointer] = 0
  return true
}

/** Sends the swipe or double tap that the step's release completes. Returns what won the press, or `''`. */
export function finishPress(state: GestureState): string {
  const { input } = state
  const { pointer, cancelled } = input.step
  const Press = pressOf(state, pointer)
  const winner = Press.winner[pointer]
  if (winner === 'swipe') return !cancelled && finishSwipe(state) ? winner : ''
  if (!isPending(state, pointer)) return winner
  if (cancelled) return ''
  if (finishTap(state)) return 'doubletap'
  return Press.clickTarget[pointer] && input.Hits.route[pointer].includes(Press.clickTarget[pointer]) ? 'click' : ''
}
