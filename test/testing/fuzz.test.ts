import { entityExists } from 'bitecs'
import { OnClick } from 'bitecs-input'
import { createUser, FuzzError, fuzz, runScript, samples } from 'bitecs-input/testing'
import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { createStage } from '../support/stage.js'
import { createInventory } from './inventory.js'

function failureOf(setup, options) {
  try {
    fuzz(setup, { seed: 1, ...options })
  } catch (error) {
    return error
  }
}

describe('an inventory in which two fingers duplicate an item', { timeout: 120_000 }, () => {
  test('works with a mouse', () => {
    const { input, sword, slots, holders } = createInventory()
    const user = createUser(input)
    for (const slot of slots.toReversed()) {
      user.drag(sword, slot)
      expect([...holders]).toEqual([slot])
    }
  })

  test('is caught, with a short script that replays', () => {
    const error = failureOf(createInventory, { runs: 2000 })
    expect(error).toBeInstanceOf(FuzzError)
    expect(error.message).toContain('Invariant "there is one sword" is broken')
    expect(error.message).toContain('// sword')
    expect(error.script.length).toBeLessThanOrEqual(6)
    const printed = /runScript\(setup, (\[.*\])\)/s.exec(error.message)[1]
    expect(new Function(`return ${printed}`)()).toEqual(error.script)
    expect(() => runScript(createInventory, error.script)).toThrow('there is one sword')
    expect(
      runScript(() => createInventory({ fixed: true }), error.script).filter(({ type }) => type === 'drop'),
    ).toHaveLength(2)
  })

  test('passes once it is fixed', () => {
    expect(failureOf(() => createInventory({ fixed: true }))).toBeUndefined()
  })
})

function createButton(onClick = () => {}) {
  const stage = createStage()
  // Far outside the area of random points, so only aiming finds it.
  const button = stage.box('button', [5000, 5000, 4, 4], [OnClick])
  stage.input.on(button, 'click', onClick)
  return { input: stage.input, world: stage.world, button }
}

test("it aims at the game's entities, and reports what a listener throws", () => {
  const cause = new Error('No save slot.')
  const error = failureOf(() =>
    createButton(() => {
      throw cause
    }),
  )
  expect(error.cause).toBe(cause)
  expect(error.script.map(([verb]) => verb)).toEqual(['down', 'up'])
})

test('the seed in a failure finds that failure again, and another seed tries other scripts', () => {
  const setup = () => createButton(() => expect.fail('Clicked.'))
  const { message } = failureOf(setup, { seed: undefined, runs: 2000 })
  expect(failureOf(setup, { seed: Number(/Seed: (.*)/.exec(message)[1]), runs: 2000 }).message).toBe(message)

  function ticksOf(seed) {
    const times = []
    function setUpTimed() {
      const { input } = createButton()
      return { input, invariants: { noted: () => void times.push(input.now) } }
    }
    fuzz(setUpTimed, { seed, runs: 5 })
    return times
  }
  expect(ticksOf(1)).toEqual(ticksOf(1))
  expect(ticksOf(1)).not.toEqual(ticksOf(2))
})

test('it makes changes inside listeners', () => {
  function setup() {
    const { input, world, button } = createButton()
    const clickedIsThere = () => input.events.every(({ type }) => type !== 'click' || entityExists(world, button))
    return { input, invariants: { clickedIsThere } }
  }
  expect(failureOf(setup)).toBeUndefined()
  const { script } = failureOf(setup, { changes: ['remove'], events: ['click'] })
  expect(script.flat(2)).toContain('remove')
})

test("it makes the game's own changes, and runs the game's own tick", () => {
  function setup() {
    const { input } = createButton()
    let [poisoned, health] = [false, 2]
    const tick = (now) => {
      input.update(now)
      if (poisoned) health--
    }
    const poison = () => {
      poisoned = true
    }
    return { input, tick, changes: { poison }, invariants: { alive: () => expect(health).toBeGreaterThan(0) } }
  }
  const error = failureOf(setup, { changes: ['poison'] })
  expect(error.message).toContain('Invariant "alive" is broken: expected 0 to be greater than 0')
  expect(error.script).toEqual([['change', expect.anything(), expect.any(Number), 'poison']])
})

test('a throw that a script plants in a listener is no failure', () => {
  const script = [
    ['inside', 'click', ['throw']],
    ['down', 'mouse', { nth: 0 }],
    ['up', 'mouse'],
  ]
  expect(runScript(createButton, script)).toMatchObject([{ type: 'click' }])
})

test('mistakes in the call are thrown as they are', () => {
  expect(() => fuzz(() => ({}))).toThrow('What setup returns must be an object with an input')
  expect(() => fuzz(createButton, { run: 5 })).toThrow('got "run"')
  expect(() => fuzz(createButton, { runs: 0 })).toThrow('runs must be')
  expect(failureOf(createButton, { changes: ['explode'] })).toEqual(
    new TypeError('A change must be built in, or one of the game\'s changes; got "explode".'),
  )
  expect(() => runScript(createButton, [['jump']])).toThrow('A step must be one that scripts have; got "jump"')
})

test('the samples are all accepted, and cover every device', async () => {
  const { input } = createStage()
  const drawn = await fc.sample(samples(), { seed: 1, numRuns: 300 })
  expect(drawn.every(input.push)).toBe(true)
  expect(new Set(drawn.map(({ type }) => type)).size).toBe(12)
})
