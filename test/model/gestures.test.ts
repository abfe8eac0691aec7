import { createGestures, OnLongPress, OnPan, OnPinch } from 'bitecs-input'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { cancel, createScene, down, finger, LARGE, move, up } from '../core/helpers.js'

const RUNS = { seed: 1, numRuns: 100 }

test('a pinch lasts while two fingers stay and a pan while one does, and each ends as its finger did', () => {
  const ways = fc.array(fc.constantFrom(false, 'interrupted'), { minLength: 2, maxLength: 5 })
  const departures = ways.chain((list) => fc.shuffledSubarray([...list.entries()], { minLength: list.length }))
  const property = fc.property(departures, (leaving) => {
    const { input, box, tick } = createScene()
    createGestures(input)
    box('map', LARGE, [OnPan, OnPinch])
    const ids = [...leaving.keys()]
    tick(ids.map((id) => down(id * 30, 5, finger(id))))
    tick(ids.map((id) => move(id * 30, 50, finger(id))))
    for (const [gone, [id, cancelled]] of leaving.entries()) {
      tick(cancelled ? cancel(finger(id)) : up(id * 30, 50, finger(id)))
      const ending = ['pan', 'pinch'][leaving.length - gone - 1]
      expect(input.events).toMatchObject(ending ? [{ type: ending, phase: 'end', cancelled }] : [])
    }
  })
  fc.assert(property, RUNS)
})

test('a long press starts in the first tick that reaches its time, with no further sample', () => {
  const gaps = fc.array(fc.integer({ min: 1, max: 40 }), { minLength: 10, maxLength: 20 })
  const property = fc.property(fc.integer({ min: 1, max: 200 }), gaps, (holdTime, elapsed) => {
    const { input, box, tick } = createScene()
    createGestures(input, { holdTime })
    box('item', LARGE, [OnLongPress])
    tick(down(5, 5, finger(1)), 0)
    for (const gap of elapsed) {
      const reaches = input.now < holdTime && input.now + gap >= holdTime
      tick([], gap)
      expect(input.events).toMatchObject(reaches ? [{ type: 'longpress', phase: 'start', time: holdTime }] : [])
    }
  })
  fc.assert(property, RUNS)
})
