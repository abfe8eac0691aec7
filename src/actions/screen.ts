import { checkType } from '../check.js'
import { centreOf } from '../pickers/bounds.js'
import type { Point } from '../pickers/picker.js'
import { toWorld } from '../queries/hits.js'
import { pickerOn } from '../queries/route.js'
import { track } from '../state/tracking.js'
import type { Input } from '../types.js'
import { readControl } from './controls.js'
import type { ScreenControl } from './types.js'

/** The name of each entity that is an on-screen control. */
export type ScreenControls = Map<number, { name: string }>

/** The entities that hold a pointer's primary press. */
export const claimsOf = ({ Pointer, Press }: Input, pointer: number): readonly number[] =>
  Pointer.buttons[pointer] & 1 ? Press[0].claims[pointer] : []

/** Where a primary press is on an entity, from -1 to 1 each way and within the unit circle. */
export function leanOf(input: Input, pointer: number, eid: number): Point {
  const picker = pickerOn(input.Press[0], pointer, eid)
  const outline = input.views[picker]?.geometry.outlineOf?.(eid)
  const point = toWorld(input, picker, input.Pointer.x[pointer], input.Pointer.y[pointer])
  if (!outline || !point) return { x: 0, y: 0 }
  const centre = centreOf(outline)
  const { a = 1, b = 0 } = outline.matrix ?? {}
  const radius = (Math.hypot(a, b) * Math.min(outline.right - outline.left, outline.bottom - outline.top)) / 2
  const reach = Math.max(radius, Math.hypot(point.x - centre.x, point.y - centre.y))
  return { x: (point.x - centre.x) / reach || 0, y: (point.y - centre.y) / reach || 0 }
}

export function addScreenControl(input: Input, controls: ScreenControls, eid: number, name: string): ScreenControl {
  const control = { name: readControl(`Screen:${checkType('name', name, 'string')}`) }
  // Stopping `down` keeps an ancestor's drag or pan from taking the finger.
  const stopListening = input.on(eid, 'down', (event) => event.stop())
  track(input, eid)
  controls.set(eid, control)
  // The entity may have gone, and another may have its id.
  const isCurrent = () => controls.get(eid) === control
  return {
    get vector() {
      const pointer = isCurrent() && input.pointers.find((each) => claimsOf(input, each).includes(eid))
      return pointer ? leanOf(input, pointer, eid) : { x: 0, y: 0 }
    },
    remove() {
      stopListening()
      if (isCurrent()) controls.delete(eid)
    },
  }
}
