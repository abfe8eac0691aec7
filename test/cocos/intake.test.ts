import { createTouchIntake, fitDesign, OnTouches } from 'bitecs-input'
import { expect, test } from 'vitest'
import { createScene, PRESS } from './helpers.js'

const AT = [5, 5]

function setUp(tags = [OnTouches], options = {}) {
  const scene = createScene(options)
  scene.fixed('all', 1, tags)
  return scene
}

test('any value is an id, and a new touch takes the lowest free slot', () => {
  const { intake, tick } = setUp()
  const [first, second, third] = [{}, 2n ** 60n, 'third']
  intake.push('began', [first, second, third], new Float32Array(3), new Float32Array(3))
  intake.push('ended', [second], [0], [0])
  intake.push('cancelled', [first], [0], [0])
  intake.push('began', [7, 8, 9], [0, 0, 0], [0, 0, 0])
  expect(tick()).toEqual(['began all 0,1,2', 'removed all 1', 'cancelled all 0 (interrupted)', 'added all 0,1,3'])
})

test('fifteen touches fit in one batch, and a sixteenth is ignored for its whole life', () => {
  const { input, touch } = setUp()
  const fingers = Object.fromEntries(Array.from({ length: 16 }, (_, id) => [id, AT]))
  touch('began', fingers)
  expect(input.events.map((event) => event.points.size)).toEqual([15])
  touch('ended', { 0: AT })
  expect([touch('moved', { 15: [9, 9] }), touch('began', { 15: AT })]).toEqual([[], []])
  touch('ended', fingers)
  expect(input.events.map((event) => [event.phase, event.points.size])).toEqual([['ended', 14]])
})

test('a repeated began and an unknown id are ignored, and the rest of the batch is delivered whole', () => {
  const { intake, tick, touch } = setUp()
  touch('began', { a: AT })
  expect(touch('began', { b: AT, a: AT, c: AT })).toEqual(['added all 1,2'])
  expect(touch('moved', { a: [6, 6], unknown: AT, b: [6, 6] })).toEqual(['moved all 0,1'])
  expect([touch('ended', { unknown: AT }), touch('began', {})]).toEqual([[], []])
  intake.push('began', ['d', 'd', 'e'], [0, 0, 0], [0, 0, 0])
  expect(tick()).toEqual(['added all 3,4'])
})

test('batches wait for the tick and are replayed in order, with nothing merged', () => {
  const { input, intake, tick } = setUp(PRESS)
  const phases = ['began', 'moved', 'moved', 'ended', 'began', 'ended']
  for (const [x, phase] of phases.entries()) intake.push(phase, [1], [x], [0])
  expect(input.events).toEqual([])
  expect(tick()).toEqual(['down all', 'pressmove all', 'pressmove all', 'up all', 'down all', 'up all'])
})

test('a touch carries its start, its change and its force, and its end updates its position', () => {
  const { input, intake, tick } = setUp(PRESS)
  intake.push('began', [1], [10], [20])
  intake.push('moved', [1], [13], [24], { forces: [0.5] })
  intake.push('cancelled', [1], [14], [26])
  tick()
  expect(input.events).toMatchObject([
    { x: 10, y: 20, dx: 0, dy: 0, pressX: 10, pressY: 20, pressure: 0 },
    { x: 13, y: 24, dx: 3, dy: 4, pressX: 10, pressY: 20, pressure: 0.5 },
    { x: 14, y: 26, dx: 1, dy: 2, pressX: 10, pressY: 20 },
  ])
})

test('points go through the content scale and the viewport, and are not clamped', () => {
  const { input, intake, touch } = setUp(PRESS)
  intake.contentScale = 2
  intake.viewport = fitDesign('show-all', { width: 1600, height: 800 }, { width: 200, height: 200 })
  touch('began', { a: [400, 100], b: [0, 0] })
  expect(input.events).toMatchObject([
    { x: 100, y: 50 },
    { x: -100, y: 0 },
  ])
})

test.each([
  ['stretch', { scaleX: 4, scaleY: 2, x: 0, y: 0, width: 200, height: 200 }],
  ['show-all', { scaleX: 2, scaleY: 2, x: 200, y: 0, width: 200, height: 200 }],
  ['no-border', { scaleX: 4, scaleY: 4, x: 0, y: -200, width: 200, height: 200 }],
  ['fixed-width', { scaleX: 4, scaleY: 4, x: 0, y: 0, width: 200, height: 100 }],
  ['fixed-height', { scaleX: 2, scaleY: 2, x: 0, y: 0, width: 400, height: 200 }],
])('%s fits a square design to a wide screen', (policy, viewport) => {
  expect(fitDesign(policy, { width: 800, height: 400 }, { width: 200, height: 200 })).toEqual(viewport)
})

test('a bad batch is refused whole, and takes no slot', () => {
  const { input, intake, touch } = setUp()
  const size = { width: 1, height: 1 }
  expect(() => intake.push('down', [1], [0], [0])).toThrow(/phase must be one of began/)
  expect(() => intake.push('began', [1, 2], [0], [0, 0])).toThrow(/xs.length/)
  expect(() => intake.push('began', [1, 2], [0, 0], [0, Number.NaN])).toThrow(/ys\[1\]/)
  intake.viewport = { ...fitDesign('stretch', size, size), scaleX: -1 }
  expect(() => intake.push('began', [1], [0], [0])).toThrow(/viewport.scaleX/)
  intake.viewport = undefined
  expect(() => createTouchIntake(input, { contentScale: 0 })).toThrow(/contentScale/)
  expect(() => fitDesign('fill', size, size)).toThrow(/policy/)
  expect(() => fitDesign('stretch', size, { width: 1, height: 0 })).toThrow(/design.height/)
  expect(touch('began', { a: AT })).toEqual(['began all 0'])
})

test('switching the source off cancels its fingers', () => {
  const { intake, tick, touch } = setUp()
  touch('began', { a: AT })
  intake.source.enabled = false
  expect([tick(), touch('ended', { a: AT })]).toEqual([['cancelled all 0 (disconnect)'], []])
})
