import type { Point } from '../pickers/picker.js'
import { toWorld } from '../queries/hits.js'
import { pickerOn } from '../queries/route.js'
import type { GestureData } from './events.js'
import { buttonOf, type GestureState } from './state.js'

/** Velocity is taken over this many milliseconds, so that a pause before the release reads as none. */
const VELOCITY_WINDOW = 100

const STILL: Point = { x: 0, y: 0 }

export const pointAt = ({ x, y }: { x: number[]; y: number[] }, pointer: number): Point => ({
  x: x[pointer],
  y: y[pointer],
})

function middleOf(points: readonly Point[]): Point {
  const mean = (axis: 'x' | 'y') => points.reduce((sum, point) => sum + point[axis], 0) / points.length
  return { x: mean('x'), y: mean('y') }
}

export function extendTrail({ input, Contest }: GestureState, pointer: number): void {
  const { time } = input.step
  const trail = Contest.trail[pointer]
  // Samples that share a time tell nothing of speed, so the last stands for them all.
  if (trail.length > 1 && trail.at(-1)?.time === time) trail.pop()
  trail.push({ time, ...pointAt(input.Pointer, pointer) })
  while (trail.length > 2 && Math.abs(time - trail[0].time) > VELOCITY_WINDOW) trail.shift()
}

export function velocityOf({ input, Contest }: GestureState, pointer: number): Point {
  const trail = Contest.trail[pointer]
  const [first] = trail
  const last = trail[trail.length - 1]
  const span = last.time - first.time
  const moving = span > 0 && input.step.time - last.time <= VELOCITY_WINDOW
  return moving ? { x: (last.x - first.x) / span, y: (last.y - first.y) / span } : STILL
}

/** Describes some pointers on an entity, in the step of one of them. With none, it describes a trackpad. */
export function describe(state: GestureState, entity: number, pointers: readonly number[]): GestureData {
  const { input } = state
  const { pointer } = input.step
  const pointerCount = pointers.length
  const button = pointerCount ? buttonOf(state, pointer) : -1
  const { x, y } = middleOf((pointerCount ? pointers : [pointer]).map((each) => pointAt(input.Pointer, each)))
  const velocity = pointerCount ? middleOf(pointers.map((each) => velocityOf(state, each))) : STILL
  const world = toWorld(input, pickerOn(input.Press[button] ?? input.Hits, pointer, entity), x, y) ?? { x, y }
  return {
    pointer,
    kind: input.Pointer.kind[pointer],
    button,
    pointerCount,
    x,
    y,
    worldX: world.x,
    worldY: world.y,
    velocityX: velocity.x,
    velocityY: velocity.y,
  }
}

export const NO_CHANGE = { dx: 0, dy: 0, scale: 1, rotation: 0 }

export type Change = typeof NO_CHANGE

/** How some pointers slid, spread and turned. The same ones are compared, so one landing or lifting is no jump. */
export function changeSince(
  { input }: GestureState,
  pointers: readonly number[],
  earlier: (pointer: number) => Point,
): Change {
  const before = pointers.map(earlier)
  const after = pointers.map((each) => pointAt(input.Pointer, each))
  const from = middleOf(before)
  const to = middleOf(after)
  let spreadBefore = 0
  let spreadAfter = 0
  let cross = 0
  let dot = 0
  before.forEach((point, i) => {
    const [ax, ay, bx, by] = [point.x - from.x, point.y - from.y, after[i].x - to.x, after[i].y - to.y]
    spreadBefore += Math.hypot(ax, ay)
    spreadAfter += Math.hypot(bx, by)
    cross += ax * by - ay * bx
    dot += ax * bx + ay * by
  })
  return {
    dx: to.x - from.x,
    dy: to.y - from.y,
    scale: spreadBefore && spreadAfter ? spreadAfter / spreadBefore : 1,
    rotation: Math.atan2(cross, dot),
  }
}
