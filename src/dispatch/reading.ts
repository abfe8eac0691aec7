import type { Input } from '../types.js'
import type { PointerData } from './events.js'

/** A pointer's columns as they are in one pass, read once for all the events of that pass. */
export class Reading {
  pointer: number
  pointerId: number
  kind: PointerData['kind']
  buttons: number
  x: number
  y: number
  dx: number
  dy: number
  pressure: number
  tiltX: number
  tiltY: number
  radius: number
  modifiers: number

  constructor({ Pointer }: Input, pointer: number) {
    this.pointer = pointer
    this.pointerId = Pointer.id[pointer]
    this.kind = Pointer.kind[pointer]
    this.buttons = Pointer.buttons[pointer]
    this.x = Pointer.x[pointer]
    this.y = Pointer.y[pointer]
    this.dx = Pointer.dx[pointer]
    this.dy = Pointer.dy[pointer]
    this.pressure = Pointer.pressure[pointer]
    this.tiltX = Pointer.tiltX[pointer]
    this.tiltY = Pointer.tiltY[pointer]
    this.radius = Pointer.radius[pointer]
    this.modifiers = Pointer.modifiers[pointer]
  }
}

export function readingOf(input: Input, pointer: number): Reading {
  const { step } = input
  if (step.reading?.pointer !== pointer) step.reading = new Reading(input, pointer)
  return step.reading
}
