import type { Rectangle } from 'bitecs-input'

/** Where something goes on a canvas of some size. */
export type Place = (width: number, height: number) => Rectangle

export const barPlace: Place = (width) => ({ x: 0, y: 0, width, height: 56 })

/** Buttons are counted from the right. */
export const buttonPlace =
  (index: number): Place =>
  (width) => ({ x: width - 8 - (index + 1) * 80 + 6, y: 8, width: 74, height: 40 })

export const stickPlace: Place = (_, height) => ({ x: 16, y: height - 120, width: 104, height: 104 })

export const panelPlace: Place = (width, height) => ({
  x: width / 2 - 160,
  y: height / 2 - 180,
  width: 320,
  height: 360,
})

export const rowPlace =
  (index: number): Place =>
  (width, height) => {
    const panel = panelPlace(width, height)
    return { x: panel.x + 16, y: panel.y + 52 + index * 49, width: panel.width - 32, height: 43 }
  }
