import { addComponent } from 'bitecs'
import {
  assignDevice,
  Clicked,
  createActions,
  createGestures,
  Disabled,
  Focusable,
  OnClick,
  OnDrag,
  OnDragEnd,
  OnDrop,
  OnEnter,
  OnLongPress,
  OnPinch,
  OnRotate,
  OnScroll,
  OnSubmit,
} from 'bitecs-input'
import { createUser } from 'bitecs-input/testing'
import { expect, test } from 'vitest'
import { createStage } from '../support/stage.js'

function setUp(options) {
  const stage = createStage()
  return { ...stage, user: createUser(stage.input, options), said: (events) => events.map(stage.describe) }
}

test.each(['mouse', 'touch', 'pen'])('a %s click goes through the pipeline and leaves Clicked set', (kind) => {
  const { box, user, has, said } = setUp({ kind })
  const button = box('button', [10, 10, 50, 20], [OnEnter, OnClick])
  const events = user.click(button)
  expect(said(events)).toEqual(['enter button', 'click button'])
  expect([events[1].kind, has(button, Clicked)]).toEqual([kind, true])
})

test('a click finds the part of a button that shows', () => {
  const { box, user, said } = setUp()
  const button = box('button', [0, 0, 100, 100], [OnClick])
  box('cover', [0, 0, 85, 100])
  expect(said(user.click(button))).toEqual(['click button'])
})

test('an entity that cannot be reached gives the reason, and nothing is done', () => {
  const { input, world, box, user } = setUp()
  const button = box('button', [0, 0, 100, 100], [OnClick])
  const cover = box('cover', [0, 0, 100, 100])
  expect(() => user.click(button)).toThrow(
    `Entity ${button} would not get "click": it is covered (by entity ${cover}).`,
  )
  addComponent(world, cover, Disabled)
  expect(() => user.drag({ x: 0, y: 0 }, cover)).toThrow('it is Disabled')
  expect(() => user.hover(9999)).toThrow('must be a living entity; got 9999')
  expect(input.pointers).toEqual([])
})

test('a drag drops on its target, or ends at a point', () => {
  const { box, user, said } = setUp()
  const card = box('card', [0, 0, 50, 50], [OnDragEnd])
  const pile = box('pile', [200, 0, 50, 50], [OnDrop])
  expect(said(user.drag(card, pile))).toEqual(['drop pile', 'dragend card'])
  expect(user.drag(card, { x: 120, y: 90 })).toMatchObject([{ type: 'dragend', x: 120, y: 90 }])
})

test('a drag to a neighbour that is nearer than the threshold is still a drag', () => {
  const { box, user, said } = setUp()
  const card = box('card', [0, 0, 8, 8], [OnDragEnd])
  const pile = box('pile', [8, 0, 8, 8], [OnDrop])
  expect(said(user.drag(card, pile))).toEqual(['drop pile', 'dragend card'])
})

test('a drag can end on the slot that the dragged entity covers', () => {
  const { box, user, said } = setUp()
  const slot = box('slot', [0, 0, 50, 50], [OnDrop])
  const card = box('card', [0, 0, 50, 50], [OnDrag])
  expect(said(user.drag(card, slot))).toContain('drop slot')
})

test.each([2, 0.5, 1.2])('a pinch scales by %s and turns as asked', (scale) => {
  const { input, box, user } = setUp()
  createGestures(input)
  const events = user.pinch(box('map', [0, 0, 400, 400], [OnPinch, OnRotate]), scale, { rotation: 0.2 })
  const of = (type) => events.filter((event) => event.type === type)
  expect(of('pinch').reduce((product, event) => product * event.scale, 1)).toBeCloseTo(scale)
  expect(of('rotate').reduce((sum, event) => sum + event.rotation, 0)).toBeCloseTo(0.2)
})

test('a pinch whose fingers would land off the entity says so', () => {
  const { box, user } = setUp()
  expect(() => user.pinch(box('stamp', [0, 0, 20, 20], [OnPinch]), 1.1)).toThrow('the point is outside its shape')
})

test('a held click is a long press, and a scroll reaches its list', () => {
  const { input, box, user, said } = setUp({ kind: 'touch' })
  createGestures(input)
  const list = box('list', [0, 0, 50, 50], [OnLongPress, OnScroll])
  expect(said(user.click(list, { hold: 600 }))).toEqual(['longpress list', 'longpress list'])
  expect(user.scroll(list, 30)).toMatchObject([{ type: 'scroll', target: list, deltaY: 30 }])
})

test('keys and chords navigate, submit and fire actions', () => {
  const { input, box, user, said } = setUp()
  const actions = createActions(input, { save: ['Control+KeyS'] })
  const [first] = ['first', 'second'].map((name, i) => box(name, [0, i * 50, 50, 50], [Focusable, OnSubmit]))
  for (const chord of ['Tab', 'Tab', 'ShiftLeft+Tab']) user.press(chord)
  expect(input.focused()).toBe(first)
  expect(said(user.press('Enter'))).toEqual(['submit first'])
  user.press('ControlLeft+KeyS')
  expect(actions.pressed('save')).toBe(true)
})

test("waiting runs the game's own tick, a frame at a time", () => {
  const { input } = createStage()
  const times = []
  createUser(input, { tick: (now) => times.push(now) && input.update(now) }).wait(40)
  expect(times).toEqual([16, 32, 40])
})

test("a user with a device acts as that device's player", () => {
  const { input, box, user } = setUp({ device: 'guest' })
  assignDevice(input, 'guest', input.players[1])
  expect(user.click(box('button', [0, 0, 9, 9], [OnClick]))).toMatchObject([{ player: input.players[1] }])
})
