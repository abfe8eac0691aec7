import { OnDown, OnEnter, OnExit, OnMove, OnPressMove, OnUp } from 'bitecs-input'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { createScene, LARGE, SMALL } from './helpers.js'

const COLUMNS = ['kind', 'buttons', 'x', 'y', 'dx', 'dy', 'pressure', 'tiltX', 'tiltY', 'radius']
const TAGS = [OnEnter, OnExit, OnMove, OnDown, OnPressMove, OnUp]
const amount = fc.integer({ min: 0, max: 300 })
const sample = fc.record({
  type: fc.constantFrom('pointerdown', 'pointermove', 'pointerup'),
  kind: fc.constantFrom('mouse', 'pen', 'touch'),
  button: fc.nat(2),
  ...Object.fromEntries(['x', 'y', 'pressure', 'tiltX', 'tiltY', 'radius'].map((name) => [name, amount])),
})

test("every event carries its pointer's columns as they are at its delivery", () => {
  let deliveries = 0
  const property = (ticks) => {
    const { input, box, tick } = createScene()
    box('child', SMALL, TAGS, box('parent', LARGE, TAGS))
    const carried = []
    const stored = []
    input.deliveryHooks.push((event) => {
      carried.push(COLUMNS.map((name) => event[name]))
      stored.push(COLUMNS.map((name) => input.Pointer[name][event.pointer]))
    })
    for (const samples of ticks) tick(samples)
    expect(carried).toEqual(stored)
    deliveries += carried.length
  }
  fc.assert(fc.property(fc.array(fc.array(sample)), property), { seed: 5 })
  expect(deliveries).toBeGreaterThan(1000)
})
