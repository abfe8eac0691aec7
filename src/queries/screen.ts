import { apply, IDENTITY, multiply, unapply } from '../pickers/matrix.js'
import type { Matrix, Outline, Point } from '../pickers/picker.js'
import { enter } from '../state/errors.js'
import { checkEntity } from '../state/tracking.js'
import type { Input } from '../types.js'
import { toWorld } from './hits.js'

/** Far enough apart that rounding in a camera does not tilt the result. */
const PROBE = 256

/** From a picker's world to the screen. A camera gives only the other way, so it is probed at three points. */
function screenMatrix(input: Input, picker: number): Matrix | undefined {
  const origin = toWorld(input, picker, 0, 0)
  const across = toWorld(input, picker, PROBE, 0)
  const down = toWorld(input, picker, 0, PROBE)
  if (!origin || !across || !down) return undefined
  const axes = {
    a: (across.x - origin.x) / PROBE,
    b: (across.y - origin.y) / PROBE,
    c: (down.x - origin.x) / PROBE,
    d: (down.y - origin.y) / PROBE,
    x: 0,
    y: 0,
  }
  const { x: a, y: b } = unapply(axes, 1, 0)
  const { x: c, y: d } = unapply(axes, 0, 1)
  return { a, b, c, d, ...unapply(axes, -origin.x, -origin.y) }
}

/** An outline whose matrix leads to the screen. */
export interface ScreenOutline extends Outline {
  matrix: Matrix
  /** The index of the picker that shows it. */
  picker: number
}

/** An entity's hit area on the screen, once for each picker that knows it. Cameras are taken to be affine. */
export function screenOutlinesOf(input: Input, eid: number): ScreenOutline[] {
  checkEntity(input, 'eid', eid)
  return enter(input, () =>
    input.views.flatMap(({ geometry }, picker) => {
      const outline = geometry.outlineOf?.(eid)
      const toScreen = outline && screenMatrix(input, picker)
      return toScreen ? { ...outline, picker, matrix: multiply(toScreen, outline.matrix ?? IDENTITY) } : []
    }),
  )
}

/** An infinite side has no middle, so this much of it is aimed at: from its finite end, or else around the origin. */
const STRETCH = 200

function between(from: number, to: number, share: number): number {
  const start = from === -Infinity ? (to === Infinity ? STRETCH / 2 : to) - STRETCH : from
  return start + share * (to === Infinity ? STRETCH : to - start)
}

/** The screen point at some shares of the way across and down an outline's box, if it has one. */
export function pointOn(outline: ScreenOutline, across: number, down: number): Point | undefined {
  const u = between(outline.left, outline.right, across)
  const v = between(outline.top, outline.bottom, down)
  const point = apply(outline.matrix, u, v)
  return Number.isFinite(point.x + point.y) ? point : undefined
}
