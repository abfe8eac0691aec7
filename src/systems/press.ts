import { hasComponent } from 'bitecs'
import { handlerTagsOf, OnClick, OnDown, OnPressMove, OnUp } from '../components/handlers.js'
import { type PressStore, pressFields } from '../components/pointer.js'
import { Bubbles } from '../components/tags.js'
import { queueActivation } from '../dispatch/activation.js'
import { opens, queueClosing, queueEvent, stays } from '../dispatch/queue.js'
import { survivor } from '../dispatch/walker.js'
import { positionsIn } from '../lists.js'
import { continuedRun } from '../queries/click-count.js'
import { heldButtons } from '../queries/devices.js'
import { toWorld } from '../queries/hits.js'
import { cutBehind, firstHandler, handles, withFixed } from '../queries/route.js'
import { markStale } from '../state/state-tags.js'
import { resetRow } from '../state/store.js'
import type { Input } from '../types.js'

function clickHandler(input: Input, route: readonly number[]): number {
  const { button, player } = input.step
  return firstHandler(input, route, button ? [OnClick] : handlerTagsOf('click'), player)
}

/** The part of a route that is still in the press: not behind its swallower, and not among those that declined. */
function inPress(input: Input, Press: PressStore, route: readonly number[]): number[] {
  const { pointer } = input.step
  const declinedAt = positionsIn(Press.declined[pointer])
  const inFront = cutBehind(input, route, Press.swallower[pointer])
  return inFront.filter((eid) => eid && declinedAt(eid) < 0 && !input.priorities.has(eid))
}

/** The entity that a press is counted on, if all that have not yet answered `down` accept it. */
function expectedTarget(input: Input, Press: PressStore, offered: readonly number[]): number {
  const { pointer, player } = input.step
  const declinedAt = positionsIn(Press.declined[pointer])
  const claims = offered.filter((eid) => declinedAt(eid) < 0 && handles(input, eid, [OnDown], player))
  const candidates = inPress(input, Press, Press.route[pointer])
  return (
    claims.find((eid) => !hasComponent(input.world, eid, Bubbles)) ||
    clickHandler(input, candidates) ||
    firstHandler(input, candidates, [OnUp, OnPressMove], player) ||
    claims[0]
  )
}

function offer(input: Input, Press: PressStore): void {
  const { step, Pointer, Hits } = input
  const { pointer } = step
  const route = Hits.route[pointer]
  resetRow(Press, pressFields, pointer)
  Press.x[pointer] = Pointer.x[pointer]
  Press.y[pointer] = Pointer.y[pointer]
  Press.worldX[pointer] = Press.lastWorldX[pointer] = Pointer.worldX[pointer]
  Press.worldY[pointer] = Press.lastWorldY[pointer] = Pointer.worldY[pointer]
  Press.time[pointer] = step.time
  Press.hit[pointer] = Hits.top[pointer]
  Press.route[pointer] = route.slice()
  Press.routePickers[pointer] = Hits.routePickers[pointer].slice()
  Press.picker[pointer] = Hits.picker[pointer]
  Press.clickCount[pointer] = 1

  const modal = input.access.modalOf(step.player)
  step.used = modal > 0
  if (modal && !route.length) queueEvent(input, 'downoutside', [modal], 'all')
  step.clickHandler = clickHandler(input, route)
  const run = continuedRun(input, step.clickHandler)
  step.walk = opens(queueEvent(input, 'down', withFixed(input, route), 'swallows'), Press.claims[pointer], OnUp, false)
  step.walk.declined = Press.declined[pointer]
  if (!run?.target) return
  // Who takes this press is not known yet, so it carries the count that holds if nobody else declines.
  const offered = step.walk.route
  let declines = -1
  let clickCount = 1
  step.walk.fields = () => {
    if (declines !== Press.declined[pointer].length) {
      declines = Press.declined[pointer].length
      clickCount = expectedTarget(input, Press, offered) === run.target ? run.count + 1 : 1
    }
    return { clickCount }
  }
}

function settle(input: Input, Press: PressStore): void {
  const { step, Player } = input
  const { pointer, player, walk } = step
  if (!walk) return
  const claims = Press.claims[pointer]
  const swallower = survivor(input, walk, walk.swallower)
  Press.swallower[pointer] = swallower
  // Nobody inherits from an entity that a `down` listener removed or disabled.
  const isLost = (eid: number) => eid > 0 && (!survivor(input, walk, eid) || !!input.access.barrier(eid, player))
  const blocked = walk.stopped || isLost(walk.swallower) || input.priorities.of(swallower) < 0
  const candidates = blocked ? [] : inPress(input, Press, Press.route[pointer])
  const clickTarget = isLost(step.clickHandler) ? 0 : clickHandler(input, candidates)
  const target = walk.swallower
    ? swallower
    : clickTarget || firstHandler(input, candidates, [OnUp, OnPressMove], player)
  // One with `OnDown` that has no claim was never sent `down`, as a group is not, so it is owed no `up`.
  if (target && !walk.swallower && !claims.includes(target) && !hasComponent(input.world, target, OnDown))
    claims.push(target)

  const counted = target || claims[0] || 0
  const firstClickHandler = survivor(input, walk, step.clickHandler)
  const run = continuedRun(input, firstClickHandler)
  const count = counted && run?.target === counted ? run.count + 1 : 1
  const kind = input.Pointer.kind[pointer]
  Player.lastPresses[player] = [
    ...Player.lastPresses[player].filter((last) => last.kind !== kind),
    {
      kind,
      button: step.button,
      time: step.time,
      count,
      target: counted,
      clickTarget: firstClickHandler,
    },
  ]
  Press.candidates[pointer] = candidates
  Press.clickTarget[pointer] = clickTarget
  Press.target[pointer] = target
  Press.clickCount[pointer] = count
  const top = Press.hit[pointer]
  step.used ||=
    walk.stopped || walk.swallower > 0 || target > 0 || (top > 0 && input.access.barrier(top, 0) === 'disabled')
  markStale(input)
}

function follow(input: Input, button: number): void {
  const { step, Pointer } = input
  const { pointer } = step
  const Press = input.Press[button]
  const claims = Press.claims[pointer]
  const world = toWorld(input, Press.picker[pointer], Pointer.x[pointer], Pointer.y[pointer])
  Press.worldDx[pointer] = world ? world.x - Press.lastWorldX[pointer] : 0
  Press.worldDy[pointer] = world ? world.y - Press.lastWorldY[pointer] : 0
  if (world) {
    Press.lastWorldX[pointer] = world.x
    Press.lastWorldY[pointer] = world.y
  }

  if (queueClosing(input, claims, 'up', stays, button)) markStale(input)
  if (Press.clickTarget[pointer] && input.access.barrier(Press.clickTarget[pointer], step.player)) {
    Press.clickTarget[pointer] = 0
    markStale(input)
  }
  if (step.moved && step.button !== button && claims.length) {
    queueEvent(input, 'pressmove', claims.slice(), 'stops').button = button
  }
}

function release(input: Input, Press: PressStore): void {
  const { pointer, button, player, cancelled } = input.step
  if (cancelled) Press.worldDx[pointer] = Press.worldDy[pointer] = 0
  queueClosing(input, Press.claims[pointer], 'up', () => cancelled, button)
  const clickTarget = Press.clickTarget[pointer]
  if (cancelled || !clickTarget) return
  const released = inPress(input, Press, input.Hits.route[pointer])
  if (clickHandler(input, released) !== clickTarget) return
  const pressedAt = positionsIn(Press.candidates[pointer])
  const route = released.filter((eid) => pressedAt(eid) >= 0)
  const walk = button ? queueEvent(input, 'click', route, 'swallows') : queueActivation(input, 'click', route)
  // If an `up` listener removes or disables the button, its parent does not inherit the click.
  walk.when = () =>
    Press.clickTarget[pointer] > 0 &&
    !input.access.barrier(clickTarget, player) &&
    clickHandler(input, route) === clickTarget
}

/** System 4. Queues down, pressmove, up and click, and keeps each press's claims and click count. */
export function press(input: Input): void {
  const { pointer, phase, button } = input.step
  if (!pointer) return
  if (phase === 'move') for (const held of heldButtons(input, pointer)) follow(input, held)
  else if (phase === 'offer') offer(input, input.Press[button])
  else if (phase === 'settle') settle(input, input.Press[button])
  else if (phase === 'up') release(input, input.Press[button])
}
