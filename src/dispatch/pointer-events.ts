import type { Point } from '../pickers/picker.js'
import { toWorld } from '../queries/hits.js'
import { pickerOn } from '../queries/route.js'
import { report } from '../state/errors.js'
import type { Input } from '../types.js'
import { Delivery, type PointerData, type PressData } from './events.js'
import { createWalk, type Walk } from './queue.js'
import { readingOf } from './reading.js'

function toLocal(input: Input, picker: number, eid: number, world: Point): Point {
  try {
    return (eid && input.views[picker]?.geometry.toLocal?.(eid, world.x, world.y)) || world
  } catch (error) {
    report(input, error)
    return world
  }
}

type Carrying<Base extends new (...args: never) => object, Data> = new (
  ...args: ConstructorParameters<Base>
) => InstanceType<Base> & Data

// Events are made by the thousand. Each field is written by name and on `this`, from which V8 sizes the object once.
class PointerDelivery extends (Delivery as Carrying<typeof Delivery, PointerData>) {
  constructor(input: Input, walk: Walk, target: number, picker: number) {
    super(walk, target)
    const { step } = input
    const reading = readingOf(input, walk.pointer)
    const world = (input.views[picker]?.camera && toWorld(input, picker, reading.x, reading.y)) ?? reading
    const local = toLocal(input, picker, target, world)
    const hit = input.Hits.top[walk.pointer]
    const { modifiers } = reading
    this.pointer = reading.pointer
    this.pointerId = reading.pointerId
    this.kind = reading.kind
    this.button = walk.button
    this.buttons = reading.buttons
    this.x = reading.x
    this.y = reading.y
    this.dx = reading.dx
    this.dy = reading.dy
    this.worldX = world.x
    this.worldY = world.y
    this.localX = local.x
    this.localY = local.y
    this.hit = hit
    this.detail = step.details?.get(target) ?? step.details?.get(hit)
    this.pressure = reading.pressure
    this.tiltX = reading.tiltX
    this.tiltY = reading.tiltY
    this.radius = reading.radius
    this.shiftKey = (modifiers & 1) > 0
    this.ctrlKey = (modifiers & 2) > 0
    this.altKey = (modifiers & 4) > 0
    this.metaKey = (modifiers & 8) > 0
  }
}

class PressDelivery extends (PointerDelivery as Carrying<typeof PointerDelivery, PressData>) {
  constructor(input: Input, walk: Walk, target: number) {
    const { pointer, type } = walk
    const Press = input.Press[walk.button]
    const atZone = type === 'dragenter' || type === 'dragexit' || type === 'drop'
    super(input, walk, target, atZone ? zonePicker(input, pointer, target) : pickerOn(Press, pointer, target))
    this.pressX = Press.x[pointer]
    this.pressY = Press.y[pointer]
    this.pressWorldX = Press.worldX[pointer]
    this.pressWorldY = Press.worldY[pointer]
    this.worldDx = Press.worldDx[pointer]
    this.worldDy = Press.worldDy[pointer]
    this.pressHit = Press.hit[pointer]
    this.pressTarget = Press.target[pointer]
    this.clickTarget = Press.clickTarget[pointer]
    this.clickCount = Press.clickCount[pointer]
    this.dragged = Press.dragTarget[pointer]
    this.dragging = Press.dragging[pointer] && type !== 'dragstart'
    this.dropTarget = Press.dropTarget[pointer]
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

/**
 * V8 gives each object a box of its own for a field that has only ever held numbers. Once the fields have held anything
 * else, the events of a step share their boxes, which makes them a third smaller.
 */
export function shareBoxes(input: Input): void {
  const walk = createWalk(input, 'move', [], 'all')
  const unset = { time: undefined, x: undefined, y: undefined, dx: undefined, dy: undefined }
  Object.assign(createEvent(input, walk, 0), unset, { worldX: undefined, worldY: undefined })
  Object.assign(walk, { time: undefined })
}
