import type { Rectangle } from 'bitecs-input'

export const BAGS = ['Backpack', 'Chest']
const COLUMNS = 4
const ROWS = 8
export const SLOTS_PER_BAG = COLUMNS * ROWS

const MARGIN = 14
const HEADING = 38
const SCROLL_BAR = 4

/** The lists stand side by side, or one above the other on a tall canvas. */
export function listPlace(index: number, canvasWidth: number, canvasHeight: number): Rectangle {
  const [across, down] = canvasWidth > canvasHeight ? [2, 1] : [1, 2]
  const area = { width: canvasWidth / across, height: (canvasHeight - MARGIN) / down }
  const width = Math.min(area.width - 2 * MARGIN, 440)
  return {
    x: (index % across) * area.width + (area.width - width) / 2,
    y: (index % down) * area.height + HEADING,
    width,
    height: area.height - HEADING,
  }
}

const pitchIn = (list: Rectangle) => (list.width - SCROLL_BAR) / COLUMNS

export const scrollRange = (list: Rectangle) => Math.max(1, (ROWS - 0.1) * pitchIn(list) - list.height)

export function slotPlace(index: number, list: Rectangle, scroll: number): Rectangle {
  const pitch = pitchIn(list)
  const [column, row] = [index % COLUMNS, Math.floor(index / COLUMNS)]
  return { x: list.x + column * pitch, y: list.y + row * pitch - scroll, width: pitch * 0.9, height: pitch * 0.9 }
}
