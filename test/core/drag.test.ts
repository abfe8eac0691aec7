import {
  Bubbles,
  Disabled,
  Dragging,
  OnClick,
  OnDown,
  OnDrag,
  OnDragEnd,
  OnDragReady,
  OnDragStart,
  OnPressMove,
  OnUp,
  Pressed,
} from 'bitecs-input'
import { expect, test } from 'vitest'
import {
  APART,
  BUTTON,
  click,
  createScene,
  DRAG,
  decline,
  down,
  finger,
  LARGE,
  MEDIUM,
  move,
  SMALL,
  up,
} from './helpers.js'

function createItem(tags = DRAG, options = {}) {
  const scene = createScene(options)
  return { ...scene, item: scene.box('item', SMALL, tags) }
}

test('the nearest draggable at press time stays the target for the whole drag', () => {
  const { tick, box, item } = createItem()
  const handle = box('handle', SMALL, [], item)
  box('other', APART, DRAG, handle)
  expect(tick([down(5, 5), move(310, 5), up(310, 5)])).toEqual(['dragstart item', 'drag item', 'dragend item'])
})

test.each([
  ['dragstart', OnDragStart],
  ['drag', OnDrag],
  ['dragend', OnDragEnd],
])('a %s handler alone makes an entity draggable', (type, handler) => {
  const { tick } = createItem([handler])
  expect(tick([down(5, 5), move(30, 5), up(30, 5)])).toEqual([`${type} item`])
})

test('a drag starts at exactly 10 pixels from the press, and lasts when the pointer comes back', () => {
  const { tick, has, item } = createItem()
  expect(tick([down(5, 5), move(14.9, 5), move(5, 5), move(11, 12.9)])).toEqual([])
  expect(tick(move(11, 13))).toEqual(['dragstart item', 'drag item'])
  expect(tick(move(5, 5))).toEqual(['drag item'])
  expect(has(item, Dragging)).toBe(true)
  expect(tick(up(5, 5))).toEqual(['dragend item'])
  expect(has(item, Dragging)).toBe(false)
})

test('the threshold is an option, in CSS pixels', () => {
  const { tick } = createItem([OnDragStart], { dragThreshold: 20 })
  const dense = { pixelRatio: 2 }
  expect(tick([down(0, 0, dense), move(39, 0, dense)])).toEqual([])
  expect(tick(move(40, 0, dense))).toEqual(['dragstart item'])
})

test('dragready can waive the threshold for one press, which still needs motion', () => {
  const { tick, input, item } = createItem([OnDragStart])
  input.on(item, 'dragready', (event) => event.setDragThreshold(0), { once: true })
  expect([tick(down(5, 5)), tick(), tick(move(5.5, 5))]).toEqual([['dragready item'], [], ['dragstart item']])
  expect(tick([up(5, 5), down(5, 5), move(6, 5)])).toEqual([])
})

test('declining dragready passes the drag to an ancestor', () => {
  const { tick, input, node, parent, item } = createItem()
  parent[item] = node('list', [OnDragStart])
  input.on(item, 'dragready', decline)
  expect(tick([down(5, 5), move(30, 5)])).toEqual(['dragready item', 'dragstart list'])
})

test('a list takes over a finger that slides on its button, whose press is cancelled once', () => {
  const { tick, box, has } = createScene()
  const button = box('button', MEDIUM, BUTTON, box('list', LARGE, DRAG))
  tick(down(5, 5, finger(1)))
  expect(tick(move(5, 30, finger(1)))).toEqual(['dragstart list', 'up button (drag)', 'drag list'])
  expect(has(button, Pressed)).toBe(false)
  expect(tick(up(5, 30, finger(1)))).toEqual(['dragend list'])
})

test("a drag takes away only the press target's claim", () => {
  const { tick, box, fixed } = createScene()
  fixed('watcher', -1, [OnDown, OnUp, Bubbles])
  box('button', MEDIUM, BUTTON, box('list', LARGE, [OnDragStart]))
  tick(down(5, 5))
  expect(tick([move(5, 30), up(5, 30)])).toEqual(['dragstart list', 'up button (drag)', 'up watcher'])
})

test("each drag carries its own sample's motion, and the release gives none", () => {
  const { tick, eventsOf } = createItem()
  tick([down(5, 5), move(10, 5), move(20, 5), move(20, 5), move(23, 9), up(40, 40)])
  expect(eventsOf('drag')).toMatchObject([
    { x: 20, dx: 10, dy: 0 },
    { x: 23, dx: 3, dy: 4 },
  ])
  expect(eventsOf('dragend')).toMatchObject([{ x: 40, y: 40, pressX: 5, pressY: 5 }])
})

test('a slight move is only a click, and a far one only a drag', () => {
  const { tick } = createItem([OnUp, OnClick, ...DRAG])
  expect(tick([down(5, 5), move(9, 5), up(9, 5)])).toEqual(['up item', 'click item'])
  expect(tick([down(5, 5), move(30, 5), up(30, 5)])).toEqual(['dragstart item', 'drag item', 'up item', 'dragend item'])
})

test('dragging is false up to dragstart and true through dragend', () => {
  const { tick, input } = createItem([OnDragReady, OnUp, ...DRAG])
  tick([down(5, 5), move(30, 5), up(30, 5)])
  expect(input.events.map((event) => `${event.type} ${event.dragging}`)).toEqual([
    'dragready false',
    'dragstart false',
    'drag true',
    'up true',
    'dragend true',
  ])
})

test.each([1, 2, 3, 4])('button %i drags, apart from the primary one', (button) => {
  const { tick, input } = createItem()
  tick([down(5, 5, { button }), move(30, 5), ...click(30, 5), up(30, 5, { button })])
  expect(input.events).toMatchObject(['dragstart', 'drag', 'dragend'].map((type) => ({ type, button })))
})

test('a drag goes on under something that covers the canvas', () => {
  const { tick } = createItem()
  tick([down(5, 5), move(30, 5)])
  expect(tick([{ type: 'pointerleave' }, move(40, 5, { outside: true })])).toEqual(['drag item'])
  expect(tick(up(40, 5, { outside: true }))).toEqual(['dragend item'])
})

test('an entity that is removed before the threshold hands its drag to nobody', () => {
  const { tick, box, node, parent, remove, item } = createItem()
  const list = node('list', DRAG)
  parent[item] = list
  tick(down(5, 5))
  remove(item)
  expect(box('heir', SMALL, DRAG, list)).toBe(item)
  expect(tick([move(30, 5), up(30, 5)])).toEqual([])
})

test('a dragstart listener that removes its entity gets no drag', () => {
  const { tick, input, remove, item } = createItem()
  input.on(item, 'dragstart', () => remove(item))
  expect(tick([down(5, 5), move(30, 5), move(40, 5), up(40, 5)])).toEqual([
    'dragstart item',
    'dragend nobody (removed)',
  ])
})

test('a locked pointer reports its deltas, picks where it stays, and does not drag', () => {
  const { tick, eventsOf } = createItem([...DRAG, ...BUTTON, OnPressMove])
  const locked = { locked: true }
  const log = tick([down(25, 25, locked), move(25, 25, { ...locked, dx: 80, dy: -3 }), up(25, 25, locked)])
  expect(log).toEqual(['down item', 'pressmove item', 'up item', 'click item'])
  expect(eventsOf('pressmove')).toMatchObject([{ x: 25, y: 25, dx: 80, dy: -3 }])
})

test('locking the pointer cancels its drag', () => {
  const { tick } = createItem()
  tick([down(5, 5), move(30, 5)])
  expect(tick(move(25, 25, { locked: true }))).toEqual(['dragend item (locked)'])
})

test('an entity that is disabled just before its dragstart is never Dragging', () => {
  const { tick, input, tag, has, item } = createItem()
  input.on(item, 'move', () => tag(item, Disabled))
  expect(tick([down(5, 5), move(30, 5)])).toEqual(['move item'])
  expect(has(item, Dragging)).toBe(false)
})
