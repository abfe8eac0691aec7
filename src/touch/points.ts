import { toWorld } from '../queries/hits.js'
import type { Input } from '../types.js'

/** One finger in a `touches` event. */
export interface TouchPoint {
  /** The id in the finger's samples. A mouse or pen counts as a finger whose id is -1 minus its own. */
  id: number
  x: number
  y: number
  previousX: number
  previousY: number
  startX: number
  startY: number
  /** Through the camera of the finger's press. */
  worldX: number
  worldY: number
}

/** A finger that has just landed, seen through the camera of the step's press. */
export function landedPoint(input: Input, id: number, x: number, y: number, pointer = input.step.pointer): TouchPoint {
  const inWorld = toWorld(input, input.Press[0].picker[pointer], x, y) ?? { x, y }
  return { id, x, y, previousX: x, previousY: y, startX: x, startY: y, worldX: inWorld.x, worldY: inWorld.y }
}

/** A finger that is down, by default the step's own. */
export function currentPoint(input: Input, pointer = input.step.pointer): TouchPoint {
  const { Pointer } = input
  const { phase } = input.step
  const [Press] = input.Press
  const id = Pointer.kind[pointer] === 'touch' ? Pointer.id[pointer] : -1 - Pointer.id[pointer]
  const point = landedPoint(input, id, Pointer.x[pointer], Pointer.y[pointer], pointer)
  if (pointer === input.step.pointer && (phase === 'offer' || phase === 'settle')) return point
  point.previousX -= Pointer.dx[pointer]
  point.previousY -= Pointer.dy[pointer]
  point.startX = Press.x[pointer]
  point.startY = Press.y[pointer]
  return point
}

export const byId = (points: readonly TouchPoint[]) => new Map(points.map((point) => [point.id, point]))
