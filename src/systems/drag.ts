import { hasComponent } from 'bitecs'
import { checkNumber } from '../check.js'
import { DRAG_TAGS, OnDragEnd, OnDragEnter, OnDragExit, OnDrop } from '../components/handlers.js'
import { Bubbles } from '../components/tags.js'
import type { Cancelled } from '../dispatch/events.js'
import { opens, queueChanges, queueClosing, queueEvent, queueTask } from '../dispatch/queue.js'
import { takeOver } from '../dispatch/take-over.js'
import { survivor } from '../dispatch/walker.js'
import { heldButtons } from '../queries/devices.js'
import { within } from '../queries/hierarchy.js'
import { handles, scenePart } from '../queries/route.js'
import { markStale } from '../state/state-tags.js'
import type { Input } from '../types.js'

/** Why a started drag cannot go on, or false. */
function obstacle(input: Input, button: number): Cancelled {
  const { pointer, player } = input.step
  const [dragged] = input.Press[button].dragHolders[pointer]
  return dragged ? input.access.barrier(dragged, player) || (input.Pointer.locked[pointer] && 'locked') : 'removed'
}

function findTarget(input: Input): void {
  const { step } = input
  const { pointer, button, player } = step
  const Press = input.Press[button]
  Press.dragThreshold[pointer] = input.options.dragThreshold
  const draggable = Press.candidates[pointer].filter((eid) => handles(input, eid, DRAG_TAGS, player))
  if (!draggable.length) return
  const walk = queueEvent(input, 'dragready', draggable, 'first')
  walk.tagless = true
  walk.declined = Press.declined[pointer]
  walk.fields = (target) => {
    Press.dragThreshold[pointer] = input.options.dragThreshold
    const setDragThreshold = (cssPixels: number) => {
      if (input.step === step) Press.dragThreshold[pointer] = checkNumber('The drag threshold', cssPixels, 0)
    }
    return { dragged: target, setDragThreshold }
  }
  queueTask(input, () => {
    Press.dragTarget[pointer] = survivor(input, walk, walk.taker)
    step.used ||= walk.taker > 0
  })
}

/** The route under the pointer as it would be without the dragged entity and its descendants. */
function routeUnder(input: Input, dragged: number): number[] {
  const { step, Hits } = input
  const isDragged = within(input, dragged)
  const hits = Hits.entities[step.pointer]
  const others = hits.filter((eid) => !isDragged(eid))
  step.zonePicker = Hits.pickers[step.pointer][hits.indexOf(others[0])]
  return scenePart(input, others, step.player)
}

function updateZones(input: Input, button: number): number[] {
  const { world } = input
  const { pointer, player } = input.step
  const Press = input.Press[button]
  const route = routeUnder(input, Press.dragTarget[pointer])
  const zones: number[] = []
  for (const eid of route) {
    if (!handles(input, eid, [OnDrop, OnDragEnter, OnDragExit], player)) continue
    zones.push(eid)
    if (hasComponent(world, eid, OnDrop) && !hasComponent(world, eid, Bubbles)) break
  }
  const entering = queueChanges(input, Press.zones[pointer], zones, 'dragenter', 'dragexit', button)
  if (entering) entering.when = () => !obstacle(input, button)
  return route
}

/** Ends a drag once the walks before it are done, since their listeners may yet remove what it involves. */
function end(input: Input, button: number, cancelled: Cancelled): void {
  const { pointer } = input.step
  const Press = input.Press[button]
  queueTask(input, () => {
    const reason = cancelled || obstacle(input, button)
    queueClosing(input, Press.zones[pointer], 'dragexit', () => (Press.dropTarget[pointer] ? false : reason), button)
    queueClosing(input, Press.dragHolders[pointer], 'dragend', () => cancelled, button)
    queueTask(input, () => {
      Press.dragging[pointer] = false
      Press.dragTarget[pointer] = 0
      markStale(input)
    })
  })
}

function follow(input: Input, button: number): void {
  const { step, Pointer } = input
  const { pointer } = step
  const Press = input.Press[button]
  const target = Press.dragTarget[pointer]
  const releasing = step.button === button
  if (Press.dragging[pointer]) {
    const cancelled = obstacle(input, button)
    if (cancelled) {
      end(input, button, cancelled)
      return
    }
  } else {
    if (!target || Press.winner[pointer]) return
    if (Pointer.locked[pointer] || input.access.barrier(target, step.player)) {
      Press.dragTarget[pointer] = 0
      return
    }
    const travel = Math.hypot(Pointer.x[pointer] - Press.x[pointer], Pointer.y[pointer] - Press.y[pointer])
    if (releasing || !step.moved || travel < Press.dragThreshold[pointer] * Pointer.pixelRatio[pointer]) return
    Press.dragging[pointer] = true
    opens(queueEvent(input, 'dragstart', [target], 'all'), Press.dragHolders[pointer], OnDragEnd).button = button
    takeOver(input, pointer, button, 'drag', target)
  }
  if (releasing) return
  if (step.moved || Press.worldDx[pointer] || Press.worldDy[pointer]) {
    Object.assign(queueEvent(input, 'drag', [target], 'all'), { button, when: () => !obstacle(input, button) })
  }
  updateZones(input, button)
}

function release(input: Input): void {
  const { pointer, button } = input.step
  const Press = input.Press[button]
  if (!Press.dragging[pointer]) return
  const cancelled = input.step.cancelled || obstacle(input, button)
  if (!cancelled) {
    const drop = queueEvent(input, 'drop', updateZones(input, button), 'swallows')
    drop.when = () => !obstacle(input, button)
    queueTask(input, () => {
      Press.dropTarget[pointer] = survivor(input, drop, drop.taker)
    })
  }
  end(input, button, cancelled)
}

/** System 5. Starts a drag past its threshold, takes the press over, and queues drag, drop and the zones' events. */
export function drag(input: Input): void {
  const { pointer, phase } = input.step
  if (!pointer) return
  if (phase === 'move') for (const button of heldButtons(input, pointer)) follow(input, button)
  else if (phase === 'settle') findTarget(input)
  else if (phase === 'up') release(input)
}
