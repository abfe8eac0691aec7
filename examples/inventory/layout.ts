import type { Rectangle } from 'bitecs-input'

export const BAGS = ['Backpack', 'Chest']
const COLUMNS = 4
const ROWS = 3
export const SLOTS_PER_BAG = COLUMNS * ROWS

const MARGIN = 14
const HEADING = 30

/** Where each slot goes: the bags stand side by side, or one above the other on a tall canvas. */
export function layOut(width: number, height: number): Rectangle[] {
  const [across, down] = width > height ? [2, 1] : [1, 2]
  const area = { width: width / across, height: (height - MARGIN) / down }
  const pitch = Math.min((area.width - 2 * MARGIN) / COLUMNS, (area.height - MARGIN - HEADING) / ROWS, 108)
  const size = pitch * 0.9
  return Array.from({ length: BAGS.length * SLOTS_PER_BAG }, (_, index) => {
    const bag = Math.floor(index / SLOTS_PER_BAG)
    const row = Math.floor(index / COLUMNS) % ROWS
    const left = (bag % across) * area.width + (area.width - COLUMNS * pitch + pitch - size) / 2
    const top = (bag % down) * area.height + (area.height - ROWS * pitch + HEADING + MARGIN) / 2
    return { x: left + (index % COLUMNS) * pitch, y: top + row * pitch, width: size, height: size }
  })
}
