import { addComponent, removeComponent } from 'bitecs'
import { assignDevice, createInput, Inactive, Modal, type PointerData, shapes } from 'bitecs-input'
import { attach, attachGamepads } from 'bitecs-input/dom'
import { animate } from '../shared/draw.js'
import { paintMenu, TRACK } from './paint.js'
import { Box, createMenu, layOut, Widget, world } from './widgets.js'

const canvas = document.querySelector('canvas') as HTMLCanvasElement
const output = document.querySelector('output') as HTMLOutputElement

const menus = [
  createMenu('Player 1', 'WASD · Space · Q', '#6ee7c8'),
  createMenu('Player 2', 'Arrows · Enter · Esc', '#f9a8d4'),
]
const columns = menus.map(({ slider, rows }) => [slider, ...rows])
const owners: number[] = []
const input = createInput(world, {
  pickers: [shapes({ position: Box, size: Box })],
  parentOf: (eid) => Widget.parent[eid],
  ownerOf: (eid) => owners[eid],
  maxPlayers: 2,
  navigation: {
    keys: {
      up: ['KeyW', 'ArrowUp', 'PadUp'],
      down: ['KeyS', 'ArrowDown', 'PadDown'],
      left: ['KeyA', 'ArrowLeft', 'PadLeft'],
      right: ['KeyD', 'ArrowRight', 'PadRight'],
      cancel: ['KeyQ', 'Escape', 'PadEast'],
    },
    // Rows that have scrolled away lie behind the slider, so up and down follow the menu's order, not its geometry.
    linkOf(eid, direction) {
      const column = columns.find((each) => each.includes(eid))
      if (!column || (direction !== 'up' && direction !== 'down')) return undefined
      return column[column.indexOf(eid) + (direction === 'up' ? -1 : 1)] ?? 0
    },
  },
})

// The right of the keyboard is a device of its own. A device that is given to nobody is the first player's.
attach(input, canvas, { size: 'css', deviceOf: (code) => (/^Arrow|Enter|Escape/.test(code) ? 'arrows' : undefined) })
assignDevice(input, 'arrows', input.players[1])

// Pads go to the players in turn.
let pads = 0
attachGamepads(input, {
  onConnect(device) {
    const seat = pads++ % menus.length
    assignDevice(input, device, input.players[seat])
    output.textContent = `Player ${seat + 1} has a pad.`
  },
})

// The mouse and fingers act for the player whose half they press or scroll in.
for (const type of ['pointermove', 'pointerdown'] as const) {
  const handOver = ({ offsetX, offsetY, pointerType }: PointerEvent) => {
    const { panel } = menus[1]
    assignDevice(input, pointerType, input.players[Number(offsetX >= Box.x[panel] && offsetY >= Box.y[panel])])
  }
  canvas.addEventListener(type, handOver)
}

for (const [seat, menu] of menus.entries()) {
  const { panel, slider, list, rows, dialog, launch, back } = menu
  const say = (text: string) => output.replaceChildren(`${Widget.label[panel]}: ${text}.`)
  owners[panel] = input.players[seat]

  // A slider keeps left and right for itself.
  function setVolume(volume: number) {
    menu.volume = Math.round(Math.max(0, Math.min(100, volume)))
    say(`volume ${menu.volume}`)
  }
  const slide = ({ localX }: PointerData) =>
    setVolume((100 * (localX - TRACK.left)) / (Box.width[slider] - TRACK.left - TRACK.right))
  input.on(slider, 'down', slide)
  input.on(slider, 'pressmove', slide)
  input.on(slider, 'navigate', (event) => {
    if (event.direction !== 'left' && event.direction !== 'right') return
    setVolume(menu.volume + (event.direction === 'left' ? -5 : 5))
    event.stop()
  })

  // A list scrolls to keep the focused row in view.
  input.on(list, 'focuswithin', ({ to, cause }) => {
    const above = Box.y[to] - Box.y[list] - 2
    const below = above + Box.height[to] + 4 - Box.height[list]
    if (cause === 'navigation') menu.scroll += Math.min(above, Math.max(below, 0))
    layOut(menu, seat, canvas.clientWidth, canvas.clientHeight)
  })
  input.on(list, 'scroll', ({ deltaY }) => (menu.scroll += deltaY))
  input.on(list, 'drag', ({ dy }) => (menu.scroll -= dy))

  // Adding Modal moves its owner's focus in, and removing it gives the focus back.
  for (const row of rows) {
    input.on(row, 'activate', () => {
      Widget.label[dialog] = Widget.label[row]
      removeComponent(world, dialog, Inactive)
      addComponent(world, dialog, Modal)
      say(`fly the ${Widget.label[row]}, or go back`)
    })
  }
  const close = (outcome: string) => () => {
    removeComponent(world, dialog, Modal)
    addComponent(world, dialog, Inactive)
    say(`${outcome} the ${Widget.label[dialog]}`)
  }
  input.on(launch, 'activate', close('launched'))
  input.on(back, 'activate', close('left'))
  input.on(dialog, 'cancel', close('left'))
  input.on(dialog, 'downoutside', close('left'))
}

animate(canvas, ({ context, width, height, now }) => {
  for (const [seat, menu] of menus.entries()) layOut(menu, seat, width, height)
  input.update(now)
  for (const [seat, menu] of menus.entries()) paintMenu(context, input, menu, input.players[seat])
})
