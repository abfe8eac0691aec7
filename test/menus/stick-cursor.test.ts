import { assignDevice, createStickCursor, OnActivate, OnDown, OnEnter, OnUp } from 'bitecs-input'
import { expect, test } from 'vitest'
import { createMenu, keydown, lean, move, pad, stroke } from './helpers.js'

const bounds = { x: 100, y: 0, width: 400, height: 200 }
const aim = (x, y, more = {}) => lean(x, y, { code: 'RightStick', ...more })

/** A cursor that has been moved from the middle onto a button. */
function createAimed(tags, options = {}) {
  const menu = createMenu()
  menu.item('button', [350, 80, 100, 40], tags)
  const cursor = createStickCursor(menu.input, { bounds, ...options })
  const stick = options.stick ? { code: options.stick } : {}
  menu.tick(aim(1, 0, stick))
  return { ...menu, cursor, arrival: menu.tick(aim(0, 0, stick), 100) }
}

test('the cursor starts in the middle, moves at its speed and keeps to its bounds', () => {
  const { input, tick } = createMenu()
  const cursor = createStickCursor(input, { bounds, speed: 1000 })
  const after = (elapsed) => tick([], elapsed) && [input.Pointer.x[cursor.pointer], input.Pointer.y[cursor.pointer]]
  tick(aim(0.5, -1))
  expect(cursor.pointer).toBe(0)
  expect([after(20), after(20)]).toEqual([
    [310, 80],
    [320, 60],
  ])
  expect(after(60_000), 'after a long pause').toEqual([370, 0])
})

test('it hovers, focuses and activates as a mouse does, apart from the real one', () => {
  const { input, tick, arrival, focused } = createAimed([OnEnter, OnActivate])
  expect(arrival).toEqual(['enter button'])
  expect(tick([move(0, 0), ...stroke('PadRightTrigger', pad(0))])).toEqual(['activate button'])
  expect([focused(), input.pointers.length]).toEqual(['button', 2])
})

test('its stick and button do not also navigate and submit', () => {
  const { tick, focused } = createAimed([OnActivate], { stick: 'LeftStick', button: 'PadSouth' })
  expect(focused()).toBe('nobody')
  expect(tick([...stroke('PadSouth', pad(0)), ...stroke('PadSouth', pad(0))])).toEqual(Array(2).fill('activate button'))
})

test('a disconnect cancels its press and takes it away', () => {
  const { tick, cursor } = createAimed([OnUp, OnActivate])
  tick(keydown('PadRightTrigger', pad(0)))
  expect([tick({ type: 'disconnect', ...pad(0) }), cursor.pointer]).toEqual([['up button (disconnect)'], 0])
})

test('a press by another device is cancelled when that device goes', () => {
  const { tick } = createAimed([OnDown, OnUp, OnActivate], { button: 'KeyZ' })
  expect(tick([keydown('KeyZ'), { type: 'blur', device: 'keyboard' }])).toEqual([
    'down button',
    'up button (interrupted)',
  ])
})

test('it answers only to its player, and goes when its pad is given to another', () => {
  const { input, tick, cursor, joinSecond } = createAimed([OnActivate])
  const second = joinSecond()
  expect(tick(stroke('PadRightTrigger', pad(1)))).toEqual([])
  assignDevice(input, 'pad0', second)
  tick(aim(1, 0, pad(2)))
  expect(cursor.pointer).toBe(0)
  tick()
  expect(input.Pointer.player[cursor.pointer]).toBe(input.players[0])
})

test('bad bounds are refused', () => {
  expect(() => createStickCursor(createMenu().input, { bounds: { x: 0, y: 0 } })).toThrow('bounds.width')
})
