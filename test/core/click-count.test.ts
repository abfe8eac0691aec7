import { OnClick, OnDown } from 'bitecs-input'
import { expect, test } from 'vitest'
import { APART, BUTTON, click, createScene, down, finger, SMALL, up } from './helpers.js'

/** Clicks each `[time, x, sample fields]` in one tick, and returns the counts that `type` carried. */
function counts({ tick, eventsOf }, presses, type = 'click') {
  tick(
    presses.flatMap(([time, x = 5, more]) => click(x, 5, { time, ...more })),
    10_000,
  )
  return eventsOf(type).map((event) => event.clickCount)
}

function createButtons() {
  const scene = createScene()
  scene.box('first', SMALL, BUTTON)
  scene.box('second', APART, BUTTON)
  return scene
}

test.each(['down', 'up', 'click'])('%s carries a count with no cap and no distance test', (type) => {
  const presses = [5, 45, 5, 45, 5].map((x, i) => [i * 200, x])
  expect(counts(createButtons(), presses, type)).toEqual([1, 2, 3, 4, 5])
})

test('exactly 300 ms is too late', () => {
  expect(counts(createButtons(), [[0], [299], [599]])).toEqual([1, 2, 1])
})

test('the time runs from press to press', () => {
  const { tick, eventsOf } = createButtons()
  tick([down(5, 5, { time: 0 }), up(5, 5, { time: 290 }), ...click(5, 5, { time: 310 })], 1000)
  expect(eventsOf('click').map((event) => event.clickCount)).toEqual([1, 1])
})

test('a press on empty space or on another entity breaks the run', () => {
  expect(counts(createButtons(), [[0], [10, 200], [20]])).toEqual([1, 1])
  expect(counts(createButtons(), [[0], [10, 310], [20]])).toEqual([1, 1, 1])
})

test('taps count across fingers, and apart from the mouse', () => {
  const presses = [[0, 5, finger(1)], [10], [20, 5, finger(2)], [30]]
  expect(counts(createButtons(), presses)).toEqual([1, 1, 2, 2])
})

test('another button starts a run of its own', () => {
  expect(counts(createButtons(), [[0], [10, 5, { button: 2 }], [20, 5, { button: 2 }]])).toEqual([1, 1, 2])
})

test('the count restarts when the click target differs under one press target', () => {
  const scene = createScene()
  const list = scene.node('list', [OnDown])
  scene.box('first', SMALL, [OnClick], list)
  scene.box('second', APART, [OnClick], list)
  expect(counts(scene, [[0], [10, 310], [20, 310]])).toEqual([1, 1, 2])
})

test('an entity with a reused id does not continue the run', () => {
  const { tick, box, remove, eventsOf } = createScene()
  const first = box('first', SMALL, BUTTON)
  tick(click(5, 5))
  remove(first)
  expect(box('heir', SMALL, BUTTON)).toBe(first)
  tick(click(5, 5))
  expect([...eventsOf('down'), ...eventsOf('click')].map((event) => event.clickCount)).toEqual([1, 1])
})
