import { query } from 'bitecs'
import {
  createSource,
  Dragging,
  Focusable,
  Focused,
  Hovered,
  OnBlur,
  OnDown,
  OnDragEnd,
  OnExit,
  OnUp,
  Pressed,
} from 'bitecs-input'
import { expect, test } from 'vitest'
import { APART, BUTTON, click, createScene, DRAG, down, finger, HOVER, move, SMALL, up } from './helpers.js'

test('all sources feed one queue, each with pointers of its own, from the very first tick', () => {
  const { tick, box, input } = createScene()
  box('first', SMALL, BUTTON)
  box('second', APART, BUTTON)
  const [pad, bot] = ['pad', 'bot'].map((name) => createSource(input, name))
  pad.push(down(5, 5))
  bot.push(down(310, 5))
  pad.push(up(5, 5))
  expect(tick()).toEqual(['down first', 'down second', 'up first', 'click first'])
})

test('disabling a source cancels what it holds and nothing else, and drops its samples', () => {
  const { tick, box, input } = createScene()
  box('item', SMALL, [OnUp, OnDragEnd, OnExit])
  box('other', APART, BUTTON)
  const bot = createSource(input, 'bot')
  bot.push(down(5, 5))
  bot.push(move(30, 5))
  tick(down(310, 5))
  bot.enabled = false
  expect(bot.push(down(310, 5))).toBe(false)
  expect(tick()).toEqual(['up item (disconnect)', 'dragend item (disconnect)', 'exit item (disconnect)'])
  expect(tick(up(310, 5))).toEqual(['up other', 'click other'])
  bot.enabled = true
  expect(bot.push(down(310, 5))).toBe(true)
  expect(tick()).toEqual(['down other'])
})

test('what a poll hook pushes is in that same tick', () => {
  const { tick, box, input } = createScene()
  box('item', SMALL, [OnDown])
  input.pollHooks.push(() => input.push(down(5, 5)))
  expect(tick()).toEqual(['down item'])
})

test('the device that was used last is reported', () => {
  const { tick, input } = createScene()
  const lastDevice = (sample) => {
    tick(sample)
    return input.Player.lastDevice[input.players[0]]
  }
  const samples = [move(1, 1), click(5, 5, finger(1)), [], move(2, 2, { device: 'wand' })]
  expect(samples.map(lastDevice)).toEqual(['mouse', 'touch', 'touch', 'wand'])
})

test('blur cancels every press and finger, keeps mouse hover and focus, and later samples work', () => {
  const { tick, box, input, has } = createScene()
  const button = box('button', SMALL, [...BUTTON, OnExit, Focusable])
  box('other', APART, [...BUTTON, OnExit])
  tick([down(5, 5), down(5, 5, { button: 2 }), down(310, 5, finger(1))])
  input.focus(button)
  expect(tick({ type: 'blur' })).toEqual([
    'up button (blur)',
    'up button (blur)',
    'up other (blur)',
    'exit other (blur)',
  ])
  expect([Hovered, Focused, Pressed].map((tag) => has(button, tag))).toEqual([true, true, false])
  expect(tick([up(5, 5), ...click(5, 5)])).toEqual(['down button', 'up button', 'click button'])
})

test('switching the input off closes everything, and a press does not survive it', () => {
  const { tick, box, input, world } = createScene()
  const item = box('item', SMALL, [...BUTTON, ...DRAG, ...HOVER, OnBlur])
  tick([down(5, 5), move(30, 5)])
  input.focus(item)
  input.enabled = false
  expect(tick().sort()).toEqual(['blur item (off)', 'dragend item (off)', 'exit item (off)', 'up item (off)'])
  expect([Hovered, Pressed, Dragging, Focused].flatMap((tag) => [...query(world, [tag])])).toEqual([])
  expect(tick(click(5, 5, finger(1)))).toEqual([])
  input.enabled = true
  expect(tick([move(40, 5), up(40, 5)])).toEqual(['enter item'])
})
