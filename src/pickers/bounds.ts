import { IDENTITY } from './matrix.js'
import type { Box, Outline, Point } from './picker.js'

/** The middle of an outline's box, in the world. */
export function centreOf({ left, top, right, bottom, matrix = IDENTITY }: Outline): Point {
  const u = (left + right) / 2
  const v = (top + bottom) / 2
  return { x: matrix.a * u + matrix.c * v + matrix.x, y: matrix.b * u + matrix.d * v + matrix.y }
}

/** The upright box around an outline's own box, in the world. */
export function boundsOf(outline: Outline): Box {
  const { a, b, c, d } = outline.matrix ?? IDENTITY
  const { x, y } = centreOf(outline)
  const width = outline.right - outline.left
  const height = outline.bottom - outline.top
  const halfWidth = (Math.abs(a) * width + Math.abs(c) * height) / 2
  const halfHeight = (Math.abs(b) * width + Math.abs(d) * height) / 2
  return { left: x - halfWidth, top: y - halfHeight, right: x + halfWidth, bottom: y + halfHeight }
}
