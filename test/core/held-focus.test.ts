import { query } from 'bitecs'
import { Disabled, Focused, Inactive, OnBlur, OnDown, OnEnter, OnFocus } from 'bitecs-input'
import { expect, test } from 'vitest'
import { APART, click, createScene, down, finger, MEDIUM, SMALL } from './helpers.js'

const FIELD = [OnFocus, OnBlur]

function createFocusedField() {
  const scene = createScene()
  const field = scene.box('field', MEDIUM, FIELD)
  scene.input.focus(field)
  scene.tick()
  return { ...scene, field }
}

test('focus moves with blur and then focus, to that entity and never its ancestors', () => {
  const { input, tick, node, world, field } = createFocusedField()
  expect(input.focus(field)).toBe(true)
  const next = node('next', FIELD)
  const child = node('child', [], next)
  input.focus(next)
  input.focus(child)
  expect(tick()).toEqual(['blur field', 'focus next', 'blur next'])
  expect([...query(world, [Focused])]).toEqual([child])
  input.focus(0)
  expect(input.focused()).toBe(0)
})

test.each([{}, finger(1), { button: 2 }])('a press elsewhere by %o gives enter, blur and then down', (pointer) => {
  const { input, tick, box } = createFocusedField()
  box('button', APART, [OnEnter, OnDown])
  expect(tick(down(310, 5, pointer))).toEqual(['enter button', 'blur field', 'down button'])
  expect(input.focused()).toBe(0)
})

test('a press on a child of the focused entity keeps focus, and one on empty space clears it', () => {
  const { tick, box, field } = createFocusedField()
  box('caret', SMALL, [], field)
  expect(tick(click(5, 5))).toEqual([])
  expect(tick(click(900, 900))).toEqual(['blur field'])
})

test('a focused entity that is deactivated loses focus', () => {
  const { input, tick, tag, field } = createFocusedField()
  tag(field, Inactive)
  expect(tick()).toEqual(['blur field (inactive)'])
  expect([input.focused(), input.focus(field)]).toEqual([0, false])
})

test('a reused id does not inherit focus', () => {
  const { input, tick, node, remove, has, field } = createFocusedField()
  remove(field)
  expect(node('heir', FIELD)).toBe(field)
  expect(input.focused()).toBe(0)
  expect(tick()).toEqual(['blur nobody (removed)'])
  expect(has(field, Focused)).toBe(false)
})

test("a focus listener may remove its entity's parent", () => {
  const { input, node, remove } = createScene()
  node('unrelated', [Disabled])
  const panel = node('panel')
  const field = node('field', [], panel)
  input.on(field, 'focus', () => remove(panel))
  expect(input.focus(field)).toBe(true)
})
