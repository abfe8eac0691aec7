import { OnClick, OnDown, SeeThrough } from 'bitecs-input'
import { expect, test } from 'vitest'
import { APART, BUTTON, click, createScene, DRAG, down, finger, HOVER, move, SMALL, up } from './helpers.js'

test('quick taps between two ticks each give down, up and click, in order', () => {
  const { tick, box } = createScene()
  box('button', SMALL, BUTTON)
  const tap = ['down button', 'up button', 'click button']
  expect(tick([...click(5, 5), ...click(5, 5)])).toEqual([...tap, ...tap])
})

test('each press and release is tested at its own position', () => {
  const { tick, box } = createScene()
  box('first', SMALL, BUTTON)
  box('second', APART, BUTTON)
  expect(tick([move(310, 5), ...click(5, 5), move(310, 5)])).toEqual(['down first', 'up first', 'click first'])
})

test('a sample sees what the listeners of an earlier one in the tick did', () => {
  const { tick, box, input } = createScene()
  input.on(box('opener', SMALL), 'click', () => box('menu', SMALL, [OnClick]))
  expect(tick([...click(5, 5), ...click(5, 5)])).toEqual(['click opener', 'click menu'])
})

test('in a fixed-step loop, exactly one step sees each edge', () => {
  const { tick, box } = createScene()
  box('button', SMALL, BUTTON)
  const samples = [down(5, 5, { time: 20 }), up(5, 5, { time: 31 })]
  expect([tick(samples, 10), tick([], 10), tick([], 10), tick([], 10), tick([], 10)]).toEqual([
    [],
    ['down button'],
    [],
    ['up button', 'click button'],
    [],
  ])
})

test('devices share one queue in arrival order, whatever their timestamps', () => {
  const { tick, box, input } = createScene()
  box('button', SMALL, [OnDown])
  tick([down(5, 5, { ...finger(1), time: 9 }), down(5, 5, { time: 3 }), down(5, 5, { kind: 'pen' })])
  expect(input.events).toMatchObject([
    { kind: 'touch', time: 9 },
    { kind: 'mouse', time: 3 },
    { kind: 'pen', time: 16 },
  ])
})

test('the same records give the same events on the same ticks, whatever the entity ids', () => {
  const records = JSON.stringify(
    [down(5, 5), move(30, 5), down(6, 6, finger(4)), up(30, 5), up(6, 6, finger(4))].map((sample, i) => ({
      ...sample,
      time: i * 12,
    })),
  )
  function play(spareIds) {
    const { tick, box, node, remove } = createScene()
    for (const eid of Array.from({ length: spareIds }, () => node('spare'))) remove(eid)
    for (const name of ['back', 'middle', 'front']) box(name, SMALL, [...BUTTON, ...DRAG, ...HOVER, SeeThrough])
    return [tick(JSON.parse(records)), tick(), tick()]
  }
  expect(play(0)[2]).toContain('click front')
  expect(play(3)).toEqual(play(0))
})

test('a sample is copied when it is pushed', () => {
  const { tick, box, input } = createScene()
  box('button', SMALL, [OnDown])
  const sample = down(5, 5)
  input.push(sample)
  sample.x = 900
  expect(tick()).toEqual(['down button'])
})
