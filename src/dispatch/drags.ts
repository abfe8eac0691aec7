import { hasComponent } from 'bitecs'
import { checkNumber } from '../check.js'
import { OnDragEnd, OnDragEnter, OnDragExit, OnDrop } from '../components/handlers.js'
import { Bubbles, Unbounded } from '../components/tags.js'
import { positionsIn } from '../lists.js'
import { hasTravelled } from '../queries/devices.js'
import { within } from '../queries/hierarchy.js'
import { handles, scenePart } from '../queries/route.js'
import { markStale } from '../state/state-tags.js'
import type { Input } from '../types.js'
import type { Cancelled } from './events.js'
import { opens, queueChanges, queueClosing, queueEvent, queueTask } from './queue.js'
import { takeOver } from './take-over.js'
import { survivor } from './walker.js'

/** Why a started drag cannot go on, or false. */
function obstacle(input: Input, button: number): Cancelled {
  const { pointer, player } = input.step
  const [dragged] = input.Press[button].dragHolders[pointer]
  return dragged ? input.access.barrier(dragged, player) || (input.Pointer.locked[pointer] && 'locked') : 'removed'
}

/** Keeps an event from further zones once a listener has removed or disabled what is dragged. */
const whileDragging = (input: Input, button: number) => () => (obstacle(input, button) ? 'declined' : undefined)

/** A widget takes a press from gameplay as soon as it could drag or gesture. A backdrop must win the press first. */
export const isWidget = (input: Input, eid: number) => !hasComponent(input.world, eid, Unbounded)

/** Offers `dragready` along some draggable entities. The first that accepts becomes the press's drag target. */
export function offerDrag(input: Input, button: number, draggable: readonly number[]): void {
  const { step } = input
  const { pointer } = step
  const Press = input.Press[button]
  Press.dragThreshold[pointer] = input.options.dragThreshold
  if (!draggable.length) return
  const walk = queueEvent(input, 'dragready', draggable, 'first')
  walk.tagless = true
  walk.button = button
  walk.declined = Press.dragDeclined[pointer]
  walk.fields = (target) => {
    Press.dragThreshold[pointer] = input.options.dragThreshold
    const setDragThreshold = (cssPixels: number) => {
      if (input.step === step) Press.dragThreshold[pointer] = checkNumber('The drag threshold', cssPixels, 0)
    }
    return { dragged: target, setDragThreshold }
  }
  queueTask(input, () => {
    Press.dragTarget[pointer] = survivor(input, walk, walk.taker)
    step.used ||= walk.taker > 0 && isWidget(input, walk.taker)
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
  if (entering) entering.intercept = whileDragging(input, button)
  // Zones are listed as they were entered, and must exit innermost first.
  const positionOf = positionsIn(zones)
  if (zones.length > 1) queueTask(input, () => Press.zones[pointer].sort((a, b) => positionOf(a) - positionOf(b)))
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

/** Starts the drag of a press that has passed its threshold, or carries on one that has started. */
export function followDrag(input: Input, button: number): void {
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
    if (releasing || !step.moved || !hasTravelled(input, pointer, button, Press.dragThreshold[pointer])) return
    startDrag(input, button)
    return
  }
  if (!releasing) carry(input, button)
}

/** Starts dragging the press's drag target, which takes the press over. */
export function startDrag(input: Input, button: number): void {
  const { pointer } = input.step
  const Press = input.Press[button]
  const target = Press.dragTarget[pointer]
  Press.dragging[pointer] = true
  opens(queueEvent(input, 'dragstart', [target], 'all'), Press.dragHolders[pointer], OnDragEnd).button = button
  // An earlier listener of this step may have removed or disabled the target.
  queueTask(input, () => Press.dragHolders[pointer].length || end(input, button, false))
  takeOver(input, pointer, button, 'drag', target)
  carry(input, button)
}

function carry(input: Input, button: number): void {
  const { step } = input
  const { pointer } = step
  const Press = input.Press[button]
  const target = Press.dragTarget[pointer]
  if (step.moved || Press.worldDx[pointer] || Press.worldDy[pointer]) {
    Object.assign(queueEvent(input, 'drag', [target], 'all'), { button, when: () => !obstacle(input, button) })
  }
  updateZones(input, button)
}

export function releaseDrag(input: Input): void {
  const { pointer, button } = input.step
  const Press = input.Press[button]
  if (!Press.dragging[pointer]) return
  const cancelled = input.step.cancelled || obstacle(input, button)
  if (!cancelled) {
    const drop = queueEvent(input, 'drop', updateZones(input, button), 'swallows')
    drop.intercept = whileDragging(input, button)
    queueTask(input, () => {
      Press.dropTarget[pointer] = survivor(input, drop, drop.taker)
    })
  }
  end(input, button, cancelled)
}
