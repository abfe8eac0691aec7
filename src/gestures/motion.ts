import type { Point } from '../pickers/picker.js'
import { toWorld } from '../queries/hits.js'
import { pickerOn } from '../queries/route.js'
import type { GestureData } from './events.js'
import type { GestureState } from './state.js'

/** Velocity is taken over this many milliseconds, so that a pause before the release reads as none. */
const VELOCITY_WINDOW = 100

export const buttonOf = ({ Contest }: GestureState, pointer: number) => Math.max(0, Contest.slot[pointer] - 1)

export function extendTrail({ input, Contest }: GestureState, pointer: number): void {
  const { time } = input.step
  const trail = Contest.trail[pointer]
  // Samples that share a time tell nothing of speed, so the last stands for them all.
  if (trail.length > 1 && trail.at(-1)?.time === time) trail.pop()
  trail.push({ time, x: input.Pointer.x[pointer], y: input.Pointer.y[pointer] })
  while (trail.length > 2 && !(trail[0].time >= time - VELOCITY_WINDOW && trail[0].time <= time)) trail.shift()
}

function velocityOf({ input, Contest }: GestureState, pointer: number): Point {
  const [first] = Contest.trail[pointer]
  const last = Contest.trail[pointer].at(-1)
  const span = first && last && input.step.time - last.time <= VELOCITY_WINDOW ? last.time - first.time : 0
  return last && span > 0 ? { x: (last.x - first.x) / span, y: (last.y - first.y) / span } : { x: 0, y: 0 }
}

function middleOf(points: readonly Point[]): Point {
  const sum = points.reduce((total, { x, y }) => ({ x: total.x + x, y: total.y + y }), { x: 0, y: 0 })
  return { x: sum.x / points.length, y: sum.y / points.length }
}

export const positionOf = ({ input: { Pointer } }: GestureState, pointer: number): Point => ({
  x: Pointer.x[pointer],
  y: Pointer.y[pointer],
})

/** Describes some pointers on an entity. With none, it describes the trackpad's `pointer`. */
export function describe(
  state: GestureState,
  entity: number,
  pointer: number,
  pointers: readonly number[],
): GestureData {
  const { input } = state
  const button = buttonOf(state, pointer)
  const { x, y } = middleOf((pointers.length ? pointers : [pointer]).map((each) => positionOf(state, each)))
  const velocity = pointers.length ? middleOf(pointers.map((each) => velocityOf(state, each))) : { x: 0, y: 0 }
  const world = toWorld(input, pickerOn(pointers.length ? input.Press[button] : input.Hits, pointer, entity), x, y) ?? {
    x,
    y,
  }
  const kind = input.Pointer.kind[pointer]
  return {
    pointer,
    kind,
    button,
    pointerCount: pointers.length,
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

/** How a set of points slid, spread and turned. Both lists hold the same pointers, so one landing or lifting is no jump. */
export function changeBetween(before: readonly Point[], after: readonly Point[]): Change {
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
  const spread = spreadBefore > 0 && spreadAfter > 0
  return {
    dx: to.x - from.x,
    dy: to.y - from.y,
    scale: spread ? spreadAfter / spreadBefore : 1,
    rotation: spread ? Math.atan2(cross, dot) : 0,
  }
}
