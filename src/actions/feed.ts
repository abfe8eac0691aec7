import type { Step } from '../components/step.js'
import { centreOf } from '../pickers/bounds.js'
import type { Point } from '../pickers/picker.js'
import { toWorld } from '../queries/hits.js'
import { pickerOn } from '../queries/route.js'
import type { Modifiers } from '../samples/sample.js'
import type { Input } from '../types.js'
import { MODIFIERS, MOUSE_BUTTONS } from './controls.js'
import type { Seat } from './seat.js'

// Turns finished steps into changes of controls. What the interface took never becomes one.

const DOWN = { x: 1, y: 0 }

export const flagsOf = (sample: Modifiers | undefined): string[] =>
  sample ? MODIFIERS.filter((_, i) => [sample.ctrlKey, sample.altKey, sample.shiftKey, sample.metaKey][i]) : []

/** The wheel's direction along each axis that it turned on. */
export function wheelDirections({ deltaX, deltaY }: { deltaX: number; deltaY: number }): string[] {
  return [
    ...(deltaY ? [deltaY < 0 ? 'WheelUp' : 'WheelDown'] : []),
    ...(deltaX ? [deltaX < 0 ? 'WheelLeft' : 'WheelRight'] : []),
  ]
}

/** Where a primary press is on an entity, from -1 to 1 each way and within the unit circle. */
export function leanOf(input: Input, pointer: number, eid: number): Point {
  const [Press] = input.Press
  const picker = pickerOn(Press, pointer, eid)
  const outline = input.views[picker]?.geometry.outlineOf?.(eid)
  const point = toWorld(input, picker, input.Pointer.x[pointer], input.Pointer.y[pointer])
  if (!outline || !point) return { x: 0, y: 0 }
  const centre = centreOf(outline)
  const { a = 1, b = 0 } = outline.matrix ?? {}
  const radius = (Math.hypot(a, b) * Math.min(outline.right - outline.left, outline.bottom - outline.top)) / 2
  const reach = Math.max(radius, Math.hypot(point.x - centre.x, point.y - centre.y))
  return { x: (point.x - centre.x) / reach || 0, y: (point.y - centre.y) / reach || 0 }
}

function feedScreenControls(input: Input, seat: Seat, screenControls: ReadonlyMap<number, string>, slot: string): void {
  const { pointer, time } = input.step
  const claims = input.Pointer.buttons[pointer] & 1 ? input.Press[0].claims[pointer] : []
  const eid = claims.find((claim) => screenControls.has(claim))
  const name = eid && screenControls.get(eid)
  const id = `screen ${slot}`
  if (eid && name) seat.press(id, name, leanOf(input, pointer, eid), seat.match(name, []), time)
  else seat.release(id)
}

function feedPointer(input: Input, seat: Seat, screenControls: ReadonlyMap<number, string>, switched: boolean): void {
  const { step, Pointer } = input
  const { pointer, phase, button, sample, time, used } = step
  const pressing = Pointer.buttons[pointer] > 0 || phase === 'up'
  // The pool's index, since saved state holds no entity id inside a string.
  const slot = pressing ? `${input.pointerPool.indexOf(pointer)}` : ''
  if (phase === 'up') seat.release(`pointer ${slot} ${button}`)
  else if (phase === 'settle' && !used) {
    const name = Pointer.kind[pointer] === 'touch' ? 'Touch' : MOUSE_BUTTONS[button]
    seat.press(`pointer ${slot} ${button}`, name, DOWN, switched ? [] : seat.match(name, flagsOf(sample)), time)
  } else if (phase === 'scroll' && sample && !used && !step.walk?.taker && !input.access.modalOf(step.player)) {
    seat.pulse('Wheel', { x: sample.deltaX, y: sample.deltaY }, flagsOf(sample), time)
    for (const name of wheelDirections(sample)) seat.pulse(name, DOWN, flagsOf(sample), time)
  } else if (phase === 'move' && sample?.locked && step.moved) {
    seat.pulse('MouseMotion', { x: sample.dx, y: sample.dy }, flagsOf(sample), time)
  }
  if (!pressing) return
  input.Press.forEach(({ winner }, each) => {
    if (winner[pointer] && winner[pointer] !== 'pending' && phase === 'move') seat.release(`pointer ${slot} ${each}`)
  })
  if (phase !== 'offer') feedScreenControls(input, seat, screenControls, slot)
}

const idOf = ({ source, device, code }: NonNullable<Step['axis'] | Step['key']>) =>
  JSON.stringify([source, device, code])

/** `switched` says that a listener of this very step changed the context or bindings, so its control sets nothing off. */
export function feed(input: Input, seat: Seat, screenControls: ReadonlyMap<number, string>, switched: boolean): void {
  const { step } = input
  const { phase, key, axis, sample, time, used, player } = step
  if (step.pointer) feedPointer(input, seat, screenControls, switched)
  else if (key && phase === 'keyup') seat.release(idOf(key))
  else if (key && phase === 'submit' && !used) {
    seat.press(idOf(key), key.code, DOWN, switched ? [] : seat.match(key.code, flagsOf(sample)), time)
  } else if (axis && phase === step.phases.at(-1)) {
    const steersMenu = axis.steers && input.navigates && input.Player.focused[player] > 0
    if (used || steersMenu || !(axis.x || axis.y)) seat.release(idOf(axis))
    else seat.press(idOf(axis), axis.code, axis, seat.match(axis.code, []), time)
  }
}
