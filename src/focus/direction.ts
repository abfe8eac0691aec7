import type { Point } from '../pickers/picker.js'

/** The way that a vector mostly points. An exact diagonal is vertical. */
export const directionOf = ({ x, y }: Point) =>
  Math.abs(x) > Math.abs(y) ? (x < 0 ? 'left' : 'right') : y < 0 ? 'up' : 'down'
