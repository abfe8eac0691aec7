import { observe, onAdd, query } from 'bitecs'
import { Clicked, Dragging, Hovered, OnClick, OnDown, Pressed } from 'bitecs-input'
import { expect, test, vi } from 'vitest'
import { BUTTON, click, createScene, decline, down, finger, HOVER, move, SMALL, up } from './helpers.js'

test('tags, the log, listeners and the bus all tell of one click', () => {
  const { tick, box, input, world } = createScene()
  const button = box('button', SMALL)
  const [heard, announced] = [[], []]
  input.on(button, 'click', (event) => heard.push(event))
  input.bus.on('click', (event) => announced.push(event))
  tick(click(5, 6))
  expect(input.events).toMatchObject([{ type: 'click', target: button, x: 5, y: 6, button: 0, cancelled: false }])
  expect([heard, announced]).toEqual([input.events, input.events])
  expect([...query(world, [Clicked])]).toEqual([button])
  expect(tick()).toEqual([])
  expect(query(world, [Clicked])).toHaveLength(0)
})

test('a one-tick tag is set again by a click in the next tick', () => {
  const { tick, box, has } = createScene()
  const button = box('button', SMALL, [OnClick])
  tick(click(5, 5))
  tick(click(5, 5))
  expect(has(button, Clicked)).toBe(true)
})

test('a one-tick tag does not land on the next owner of the id', () => {
  const { tick, box, input, remove, world } = createScene()
  const button = box('button', SMALL, [OnClick])
  input.on(button, 'exit', () => {
    remove(button)
    box('heir', SMALL, [OnClick])
  })
  expect(tick(click(5, 5, finger(1)))).toContain('click heir')
  expect(query(world, [Clicked])).toHaveLength(0)
})

test('state tags are up to date when listeners run', () => {
  const { tick, box, input, has } = createScene()
  const item = box('item', SMALL)
  const seen = []
  for (const [type, tag] of Object.entries({ enter: Hovered, dragstart: Dragging, up: Pressed, exit: Hovered })) {
    input.on(item, type, () => seen.push(has(item, tag)))
  }
  tick([down(5, 5, finger(1)), move(30, 5, finger(1)), up(30, 5, finger(1))])
  expect(seen).toEqual([true, true, false, false])
})

test('the bus is fed after the tick, and its answers decide nothing', () => {
  const { tick, box, input } = createScene()
  const button = box('button', SMALL, [OnDown])
  const order = []
  input.on(button, 'click', () => order.push('listener'))
  input.bus.on('down', decline)
  input.bus.on('*', (type) => order.push(type))
  tick(click(5, 5))
  expect(order).toEqual(['listener', 'down', 'click'])
  expect(input.events[0].declined).toBe(false)
})

test('a bus handler or a tag observer that throws is reported, and later events still arrive', () => {
  const errors = []
  const { tick, box, input, world } = createScene({ onError: (error) => errors.push(error.message) })
  box('button', SMALL, BUTTON)
  const breaking = (message) => () => {
    throw new Error(message)
  }
  const heard = vi.fn()
  observe(world, onAdd(Hovered), breaking('observer'))
  input.bus.on('down', breaking('bus'))
  input.bus.on('click', heard)
  tick(click(5, 5))
  expect(errors).toEqual(['observer', 'bus'])
  expect(heard).toHaveBeenCalledOnce()
})

test('an entity that a tag observer removes gets no events, and the tick goes on', () => {
  // bitECS itself throws when an observer removes the entity that is gaining a component.
  const { tick, box, world, remove } = createScene({ onError: () => {} })
  box('behind', SMALL, [OnClick])
  const bubble = box('bubble', SMALL, [...HOVER, ...BUTTON])
  observe(world, onAdd(Hovered), (eid) => eid === bubble && remove(eid))
  expect(tick([move(5, 5), ...click(5, 5)])).toEqual(['click behind'])
})
