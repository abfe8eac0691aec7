import type { Rectangle } from 'bitecs-input'

/** Where something goes on a canvas of some size. */
export type Place = (width: number, height: number) => Rectangle

export const barPlace: Place = (width) => ({ x: 0, y: 0, width, height: 56 })

/** Buttons are counted from the right. */
export const buttonPlace =
  (index: number): Place =>
  (width) => ({ x: width - 8 - (index + 1) * 80 + 6, y: 8, width: 74, height: 40 })

export const stickPlace: Place = (_, height) => ({ x: 16, y: height - 120, width: 104, height: 104 })

export const panelPlace: Place = (width, height) => {
  const fitted = Math.min(360, height - 8)
  return { x: width / 2 - 160, y: (height - fitted) / 2, width: 320, height: fitted }
}

export const rowPlace =
  (index: number): Place =>
  (width, height) => {
    const panel = panelPlace(width, height)
    const pitch = (panel.height - 66) / 6
    return { x: panel.x + 16, y: panel.y + 52 + index * pitch, width: panel.width - 32, height: pitch - 6 }
  }
