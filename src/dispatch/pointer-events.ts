import type { Point } from '../pickers/picker.js'
import { toWorld } from '../queries/hits.js'
import { pickerOn } from '../queries/route.js'
import { report } from '../state/errors.js'
import type { Input } from '../types.js'
import { Delivery, type PointerData, type PressData } from './events.js'
import type { Walk } from './queue.js'

function toLocal(input: Input, picker: number, eid: number, world: Point): Point {
  try {
    return (eid && input.views[picker]?.geometry.toLocal?.(eid, world.x, world.y)) || world
  } catch (error) {
    report(input, error)
    return world
  }
}

// Fields are written one by one because a copy by key is ten times slower, and events are made by the thousand.
class PointerDelivery extends Delivery {
  constructor(input: Input, walk: Walk, target: number, picker: number) {
    super(walk, target)
    const { Pointer, Hits } = input
    const { pointer } = walk
    const event = this as unknown as PointerData
    const x = Pointer.x[pointer]
    const y = Pointer.y[pointer]
    const world = toWorld(input, picker, x, y) ?? { x, y }
    const local = toLocal(input, picker, target, world)
    const modifiers = Pointer.modifiers[pointer]
    event.pointer = pointer
    event.pointerId = Pointer.id[pointer]
    event.kind = Pointer.kind[pointer]
    event.button = walk.button
    event.buttons = Pointer.buttons[pointer]
    event.x = x
    event.y = y
    event.dx = Pointer.dx[pointer]
    event.dy = Pointer.dy[pointer]
    event.worldX = world.x
    event.worldY = world.y
    event.localX = local.x
    event.localY = local.y
    event.hit = Hits.top[pointer]
    event.detail = input.step.details?.get(target) ?? input.step.details?.get(event.hit)
    event.pressure = Pointer.pressure[pointer]
    event.tiltX = Pointer.tiltX[pointer]
    event.tiltY = Pointer.tiltY[pointer]
    event.radius = Pointer.radius[pointer]
    event.shiftKey = (modifiers & 1) > 0
    event.ctrlKey = (modifiers & 2) > 0
    event.altKey = (modifiers & 4) > 0
    event.metaKey = (modifiers & 8) > 0
  }
}

class PressDelivery extends PointerDelivery {
  constructor(input: Input, walk: Walk, target: number) {
    const { pointer, type } = walk
    const Press = input.Press[walk.button]
    const atZone = type === 'dragenter' || type === 'dragexit' || type === 'drop'
    super(input, walk, target, atZone ? zonePicker(input, pointer, target) : pickerOn(Press, pointer, target))
    const event = this as unknown as PressData
    event.pressX = Press.x[pointer]
    event.pressY = Press.y[pointer]
    event.pressWorldX = Press.worldX[pointer]
    event.pressWorldY = Press.worldY[pointer]
    event.worldDx = Press.worldDx[pointer]
    event.worldDy = Press.worldDy[pointer]
    event.pressHit = Press.hit[pointer]
    event.pressTarget = Press.target[pointer]
    event.clickTarget = Press.clickTarget[pointer]
    event.clickCount = Press.clickCount[pointer]
    event.dragged = Press.dragTarget[pointer]
    event.dragging = Press.dragging[pointer] && type !== 'dragstart'
    event.dropTarget = Press.dropTarget[pointer]
  }
}

/** A drop zone is seen through its own camera, which is that of the first hit that is not being dragged. */
function zonePicker(input: Input, pointer: number, zone: number): number {
  const { entities, pickers, picker } = input.Hits
  const at = entities[pointer].indexOf(zone)
  return (at < 0 ? input.step.zonePicker : pickers[pointer][at]) ?? picker[pointer]
}

/** Builds one delivery of a walk from the stores as they are now, so that it names no entity that is gone. */
export function createEvent(input: Input, walk: Walk, target: number): Delivery {
  const { family } = walk.definition
  const event =
    family === 'pointer'
      ? new PointerDelivery(
          input,
          walk,
          target,
          (walk.type === 'exit' ? input.step.earlierPicker?.(target) : undefined) ??
            pickerOn(input.Hits, walk.pointer, target),
        )
      : family === 'press'
        ? new PressDelivery(input, walk, target)
        : new Delivery(walk, target)
  const { fields } = walk
  if (family === 'custom' && fields && 'data' in fields) {
    // Assigning by name is several times quicker, and a broadcast may have thousands of targets.
    ;(event as Delivery & { data: unknown }).data = fields.data
    return event
  }
  return fields ? Object.assign(event, typeof fields === 'function' ? fields(target) : fields) : event
}
