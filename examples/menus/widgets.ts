import { addComponent, addEntity, createWorld } from 'bitecs'
import {
  AutoFocus,
  Clips,
  Focusable,
  Inactive,
  NavigatesVertically,
  OnActivate,
  Pickable,
  type Rectangle,
  WrapsAround,
} from 'bitecs-input'

export const world = createWorld()
export const Box = { x: [] as number[], y: [] as number[], width: [] as number[], height: [] as number[] }
export const Widget = { label: [] as string[], parent: [] as number[] }

export const boxOf = (eid: number): Rectangle => ({
  x: Box.x[eid],
  y: Box.y[eid],
  width: Box.width[eid],
  height: Box.height[eid],
})

function add(label: string, parent: number, ...tags: object[]): number {
  const eid = addEntity(world, Box, Pickable, ...tags)
  Widget.label[eid] = label
  Widget.parent[eid] = parent
  return eid
}

const SHIPS = ['Amber', 'Cobalt', 'Jade', 'Onyx', 'Scarlet'].flatMap((colour) =>
  ['Comet', 'Falcon', 'Heron', 'Lynx', 'Manta', 'Wasp'].map((name) => `${colour} ${name}`),
)

/** One player's half of the screen. */
export function createMenu(name: string, hint: string, color: string) {
  const panel = add(name, 0)
  const slider = add('Volume', panel, Focusable, AutoFocus)
  const list = add('', panel, Clips)
  const rows = SHIPS.map((ship) => add(ship, list, Focusable, OnActivate, NavigatesVertically))
  const dialog = add('', panel, Inactive)
  const [launch, back] = ['Launch', 'Back'].map((label) => add(label, dialog, Focusable, OnActivate, WrapsAround))
  addComponent(world, back, AutoFocus)
  return { panel, slider, list, rows, dialog, launch, back, hint, color, volume: 50, scroll: 0 }
}

export type Menu = ReturnType<typeof createMenu>

const ROW = 38

function place(eid: number, x: number, y: number, width: number, height: number): void {
  Box.x[eid] = x
  Box.y[eid] = y
  Box.width[eid] = width
  Box.height[eid] = height
}

/** Puts the first or second menu side by side with the other, or above and below on a narrow screen. */
export function layOut(menu: Menu, seat: number, screenWidth: number, screenHeight: number): void {
  const wide = screenWidth > 600
  const [width, height] = wide ? [screenWidth / 2, screenHeight] : [screenWidth, screenHeight / 2]
  const [x, y] = wide ? [seat * width, 0] : [0, seat * height]
  place(menu.panel, x, y, width, height)
  place(menu.slider, x + 18, y + 46, width - 36, 40)
  place(menu.list, x + 18, y + 96, width - 36, height - 110)
  menu.scroll = Math.max(0, Math.min(menu.scroll, menu.rows.length * ROW - Box.height[menu.list]))
  for (const [i, row] of menu.rows.entries()) place(row, x + 20, y + 98 + i * ROW - menu.scroll, width - 50, ROW - 4)
  const [middleX, middleY] = [x + width / 2, y + height / 2]
  place(menu.dialog, middleX - 135, middleY - 65, 270, 130)
  place(menu.launch, middleX - 117, middleY + 5, 111, 42)
  place(menu.back, middleX + 6, middleY + 5, 111, 42)
}
