import type { Matrix, Point } from './picker.js'

export const IDENTITY: Matrix = { a: 1, b: 0, c: 0, d: 1, x: 0, y: 0 }

/** The matrix that applies `inner` and then `outer`. */
export function multiply(outer: Matrix, inner: Matrix): Matrix {
  return {
    a: outer.a * inner.a + outer.c * inner.b,
    b: outer.b * inner.a + outer.d * inner.b,
    c: outer.a * inner.c + outer.c * inner.d,
    d: outer.b * inner.c + outer.d * inner.d,
    x: outer.a * inner.x + outer.c * inner.y + outer.x,
    y: outer.b * inner.x + outer.d * inner.y + outer.y,
  }
}

/** The point that a matrix takes (u, v) to. */
export function apply({ a, b, c, d, x, y }: Matrix, u: number, v: number): Point {
  return { x: a * u + c * v + x, y: b * u + d * v + y }
}

/** The point that a matrix takes to (x, y). */
export function unapply({ a, b, c, d, x: originX, y: originY }: Matrix, x: number, y: number): Point {
  const u = x - originX
  const v = y - originY
  const determinant = a * d - b * c
  return { x: (d * u - c * v) / determinant, y: (a * v - b * u) / determinant }
}
