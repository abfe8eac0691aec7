import { getAllEntities, query } from 'bitecs'
import { Dragging, OnClick, OnDown, OnDrag, OnEnter, OnPressMove, OnUp, Pressed } from 'bitecs-input'
import { expect, test } from 'vitest'
import { APART, BUTTON, cancel, click, createScene, DRAG, down, finger, LARGE, move, SMALL, up } from './helpers.js'

test('each of five mouse buttons has its own press, while the others are held', () => {
  const { tick, box, input, has } = createScene()
  const item = box('item', SMALL, [...BUTTON, OnEnter])
  const buttons = [0, 1, 2, 3, 4]
  tick(buttons.map((button) => down(5, 5, { button })))
  expect(input.events).toMatchObject([
    { type: 'enter' },
    ...[1, 5, 7, 15, 31].map((held, button) => ({ type: 'down', button, buttons: held })),
  ])
  for (const button of buttons) {
    expect(has(item, Pressed)).toBe(true)
    tick(up(5, 5, { button }))
    expect(input.events).toMatchObject(['up', 'click'].map((type) => ({ type, button })))
  }
  expect(has(item, Pressed)).toBe(false)
})

test('a pen hovers, and reports pressure, tilt and radius', () => {
  const { tick, box, eventsOf } = createScene()
  box('paper', SMALL, [OnEnter, OnDown])
  const contact = { kind: 'pen', pressure: 0.7, tiltX: 30, tiltY: -15, radius: 2 }
  expect(tick(move(5, 5, { kind: 'pen' }))).toEqual(['enter paper'])
  tick(down(5, 5, contact))
  expect(eventsOf('down')).toMatchObject([contact])
})

test('a finger reports the primary button', () => {
  const { tick, box, input } = createScene()
  box('item', SMALL, [OnClick])
  tick(click(5, 5, { ...finger(77), button: 2 }))
  expect(input.events).toMatchObject([{ type: 'click', kind: 'touch', pointerId: 77, button: 0 }])
})

test('15 fingers, a mouse, a pen and a pointer from code all press at once, and make no entities', () => {
  const { tick, box, world } = createScene()
  const pointers = [...Array.from({ length: 15 }, (_, id) => finger(id)), {}, { kind: 'pen' }, { source: 'bot' }]
  for (const i of pointers.keys()) box(`key${i}`, [i * 10, 0, 10, 10], [OnClick])
  const entities = getAllEntities(world).length
  tick(pointers.map((pointer, i) => down(i * 10, 5, pointer)))
  expect(query(world, [Pressed])).toHaveLength(18)
  expect(getAllEntities(world)).toHaveLength(entities)
  expect(tick(pointers.map((pointer, i) => up(i * 10, 5, pointer)))).toEqual(pointers.map((_, i) => `click key${i}`))
})

test('one finger holds a joystick while another taps', () => {
  const { tick, box, has, eventsOf } = createScene()
  const stick = box('stick', SMALL, [OnUp, ...DRAG])
  box('fire', APART, [OnClick])
  tick([down(5, 5, finger(1)), move(30, 5, finger(1))])
  expect(tick([...click(310, 5, finger(2)), move(32, 5, finger(1))])).toEqual(['click fire', 'drag stick'])
  expect(eventsOf('drag')).toMatchObject([{ dx: 2, pointerId: 1 }])
  expect(has(stick, Dragging)).toBe(true)
})

test('cancelling one finger leaves the other alone', () => {
  const { tick, box } = createScene()
  box('item', SMALL, [OnUp, OnClick])
  tick([down(5, 5, finger(1)), down(6, 6, finger(2))])
  expect(tick([cancel(finger(1)), up(6, 6, finger(2))])).toEqual(['up item (interrupted)', 'up item', 'click item'])
})

test("a finger inherits nothing from its slot's last owner", () => {
  const { tick, box, eventsOf } = createScene()
  box('item', LARGE, [OnDown, OnDrag])
  tick([down(5, 5, { ...finger(1), pressure: 1 }), move(90, 90, finger(1)), up(90, 90, finger(1))])
  tick(down(20, 20, finger(2)))
  expect(eventsOf('down')).toMatchObject([{ dx: 0, dy: 0, pressure: 0, pressX: 20, dragging: false, dragged: 0 }])
})

test("position, buttons, hits, the hovered set and presses are components of the pointer's entity", () => {
  const { tick, box, node, input, world } = createScene()
  const { Pointer, Hits, Hover, Press } = input
  const back = box('back', SMALL)
  const panel = node('panel')
  const item = box('item', SMALL, BUTTON, panel)
  expect(query(world, [Pointer])).toHaveLength(0)
  tick([down(5, 6, { button: 2 }), move(7, 8)])
  const [mouse, ...others] = query(world, [Pointer, Hits, Hover, Press[2]])
  expect(others).toEqual([])
  expect([Pointer.kind[mouse], Pointer.x[mouse], Pointer.y[mouse], Pointer.buttons[mouse]]).toEqual(['mouse', 7, 8, 2])
  expect(Hits.entities[mouse]).toEqual([item, back])
  expect(Hover.entities[mouse]).toEqual([item, panel])
  expect([Press[2].x[mouse], Press[2].y[mouse], Press[2].target[mouse]]).toEqual([5, 6, item])
  expect(query(world, [Press[0]])).toHaveLength(0)
  tick(up(7, 8, { button: 2 }))
  expect(query(world, [Press[2]])).toHaveLength(0)
  tick({ type: 'pointerleave' })
  expect(query(world, [Pointer])).toHaveLength(0)
})

test("a pointer's components forget a removed entity at once", () => {
  const { tick, box, remove, input } = createScene()
  const { Hits, Hover, Press, pointers } = input
  const item = box('item', SMALL, [...BUTTON, ...DRAG])
  const mentions = () =>
    [Hits.top, Hits.entities, Hover.entities, Press[0].target, Press[0].claims, Press[0].dragTarget]
      .flatMap((column) => column[pointers[0]])
      .filter((eid) => eid === item)
  tick(down(5, 5))
  expect(mentions()).toHaveLength(6)
  remove(item)
  expect(mentions()).toEqual([])
})

test('an event carries modifiers, time, motion, positions and the state of its press', () => {
  const { tick, box, node, input, eventsOf } = createScene()
  const list = node('list', [OnDrag])
  const row = node('row', [OnClick], list)
  const grip = box('grip', [10, 20, 5, 5], [OnDown, OnPressMove], row)
  const next = box('next', [15, 20, 50, 50])
  const modifiers = { shiftKey: true, ctrlKey: false, altKey: true, metaKey: false }
  tick([down(12, 21), move(16, 24, { ...modifiers, time: 7 })])
  expect(eventsOf('pressmove')).toMatchObject([
    {
      ...modifiers,
      ...{ time: 7, pointer: input.pointers[0], cancelled: false, clickCount: 1, dragging: false },
      ...{ x: 16, y: 24, dx: 4, dy: 3, worldX: 16, worldY: 24, localX: 6, localY: 4, pressX: 12, pressY: 21 },
      ...{ hit: next, pressHit: grip, pressTarget: grip, clickTarget: row, dragged: list },
    },
  ])
})

test('cursors of different devices are apart, even with the same id', () => {
  const { tick, box } = createScene()
  box('item', SMALL, [OnClick])
  const [first, second] = [{ device: 'first' }, { device: 'second' }]
  expect(tick([down(5, 5, first), up(5, 5, second)])).toEqual([])
  expect(tick(up(5, 5, first))).toEqual(['click item'])
})
