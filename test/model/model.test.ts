import fc from 'fast-check'
import { expect, test } from 'vitest'
import { HANDLERS } from './reference/delivery.js'
import { script } from './scripts.js'
import { createTwins } from './twins.js'

const REASONS = ['interrupted', 'blur', 'drag', 'removed', 'inactive', 'disabled', 'paused']

test('events and state tags are those of the reference model, tick by tick', () => {
  const seen = new Set()
  const property = fc.property(script, ({ scene, ticks }) => {
    const twins = createTwins()
    scene.forEach(twins.add)
    for (const { changes, samples, elapsed } of ticks) {
      changes.forEach(twins.change)
      const { actual, expected } = twins.tick(samples, elapsed)
      expect(actual).toEqual(expected)
      for (const { type, cancelled } of twins.model.log) seen.add(type).add(`cancelled ${cancelled}`)
    }
  })
  fc.assert(property, { seed: 1, numRuns: 1000 })

  // The scripts must reach everything that the model knows.
  const known = [...Object.keys(HANDLERS), ...REASONS.map((reason) => `cancelled ${reason}`)]
  expect(known.filter((each) => !seen.has(each))).toEqual([])
}, 120_000)
