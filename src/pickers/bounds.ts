import { apply, IDENTITY } from './matrix.js'
import type { Box, Outline, Point } from './picker.js'

/** The middle of an outline's box, in the world. */
export function centreOf({ left, top, right, bottom, matrix = IDENTITY }: Outline): Point {
  return apply(matrix, (left + right) / 2, (top + bottom) / 2)
}

/** The least of `factor` times a value between two edges. A factor of 0 gives 0, even with an infinite edge. */
const least = (factor: number, from: number, to: number) => (factor === 0 ? 0 : factor * (factor > 0 ? from : to))

/** The upright box around an outline's own box, in the world. */
export function boundsOf({ left, top, right, bottom, matrix = IDENTITY }: Outline): Box {
  const { a, b, c, d, x, y } = matrix
  return {
    left: x + least(a, left, right) + least(c, top, bottom),
    top: y + least(b, left, right) + least(d, top, bottom),
    right: x - least(-a, left, right) - least(-c, top, bottom),
    bottom: y - least(-b, left, right) - least(-d, top, bottom),
  }
}
