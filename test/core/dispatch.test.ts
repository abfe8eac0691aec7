import {
  Bubbles,
  Clicked,
  canHandle,
  commonAncestor,
  defineEvent,
  Inactive,
  nearestHandler,
  OnClick,
  Paused,
} from 'bitecs-input'
import { expect, test, vi } from 'vitest'
import { APART, createScene, SMALL, stop } from './helpers.js'

const OnPing = defineEvent('ping')
defineEvent('pong')

function createChain() {
  const scene = createScene()
  const root = scene.node('root', [OnPing])
  const middle = scene.node('middle', [OnPing], root)
  return { ...scene, root, middle, leaf: scene.node('leaf', [], middle) }
}

test('a custom event must be made known, and its name always gives the same tag', () => {
  const { input, leaf } = createChain()
  expect(() => input.dispatch('pang', 1)).toThrow(/defineEvent.*"pang"/)
  expect(() => input.on(leaf, 'pang', () => {})).toThrow(/defineEvent.*"pang"/)
  expect(() => defineEvent('click')).toThrow(/not built in.*"click"/)
  expect(defineEvent('ping')).toBe(OnPing)
})

test('an event with a target goes to that entity alone, at once, and tells whether it was handled', () => {
  const { input, middle, leaf } = createChain()
  const heard = vi.fn()
  input.on(middle, 'ping', heard)
  expect([leaf, 0, middle].map((target) => input.dispatch('ping', { power: 3 }, { target }))).toEqual([0, 0, middle])
  expect(heard).toHaveBeenCalledExactlyOnceWith(expect.objectContaining({ target: middle, data: { power: 3 } }))
})

test("a climbing event goes to the nearest handler only, and shows in the next tick's log", () => {
  const { input, tick, middle, leaf } = createChain()
  expect(input.dispatch('ping', 1, { target: leaf, climb: true })).toBe(middle)
  expect(input.dispatch('pong', 1, { target: leaf, climb: true })).toBe(0)
  expect(input.events).toEqual([])
  expect([tick(), tick()]).toEqual([['ping middle'], []])
})

test('a built-in event can be sent from code', () => {
  const { input, tick, tag, has, leaf } = createChain()
  tag(leaf, OnClick)
  input.dispatch('click', { x: 7 }, { target: leaf })
  tick()
  expect(input.events).toMatchObject([{ type: 'click', target: leaf, x: 7, y: 0, button: 0 }])
  expect(has(leaf, Clicked)).toBe(true)
})

test('a handler is live only while its entity and all ancestors are active', () => {
  const { input, tag, root, middle } = createChain()
  tag(root, Inactive)
  expect(canHandle(input, middle, 'ping')).toBe(false)
  expect(input.dispatch('ping', 1, { target: middle, climb: true })).toBe(0)
})

test('a paused entity is passed over, and its descendants are not', () => {
  const { input, tick, tag, middle, leaf } = createChain()
  tag(middle, Paused)
  tag(leaf, OnPing)
  tag(leaf, Bubbles)
  input.dispatch('ping', 1, { target: leaf, climb: true })
  expect(tick()).toEqual(['ping leaf', 'ping root'])
})

test('a broadcast goes by priority and then front to back, and only stop ends it', () => {
  const { input, tick, box, fixed } = createScene()
  fixed('after', 1, [OnPing])
  const back = box('back', SMALL, [OnPing])
  box('front', APART, [OnPing])
  fixed('before', -1, [OnPing])
  input.dispatch('ping', 1)
  expect(tick()).toEqual(['ping before', 'ping front', 'ping back', 'ping after'])
  input.on(back, 'ping', stop)
  input.dispatch('ping', 1)
  expect(tick()).toEqual(['ping before', 'ping front', 'ping back'])
})

test('a nested event runs to its end at once, and stopping it does not stop the outer one', () => {
  const { input, tick, tag, root, middle } = createChain()
  tag(middle, Bubbles)
  input.on(middle, 'ping', () => input.dispatch('pong', 1))
  input.on(root, 'pong', stop)
  input.dispatch('ping', 1, { target: middle, climb: true })
  expect(tick()).toEqual(['ping middle', 'pong root', 'ping root'])
})

test('a listener that is added during a walk misses nested events too', () => {
  const { input, root, middle } = createChain()
  const late = vi.fn()
  input.on(middle, 'ping', () => {
    input.on(root, 'pong', late)
    input.dispatch('pong', 'nested')
  })
  input.dispatch('ping', 1)
  input.dispatch('pong', 'later')
  expect(late.mock.calls.map(([event]) => event.data)).toEqual(['later'])
})

test('canHandle and nearestHandler answer without delivering', () => {
  const { input, tick, middle, leaf } = createChain()
  expect([leaf, middle, 0].map((eid) => canHandle(input, eid, 'ping'))).toEqual([false, true, false])
  expect([leaf, middle, 0].map((eid) => nearestHandler(input, eid, 'ping'))).toEqual([middle, middle, 0])
  expect(nearestHandler(input, leaf, 'pong')).toBe(0)
  expect(tick()).toEqual([])
})

test('commonAncestor finds the nearest shared entity, as the tree is now', () => {
  const { input, node, parent, root, middle, leaf } = createChain()
  const cousin = node('cousin', [], root)
  expect([cousin, middle, leaf].map((eid) => commonAncestor(input, leaf, eid))).toEqual([root, middle, leaf])
  parent[cousin] = 0
  expect(commonAncestor(input, leaf, cousin)).toBe(0)
})
