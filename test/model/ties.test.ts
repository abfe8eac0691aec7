import { Pickable } from 'bitecs-input'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { createScene, SMALL } from '../core/helpers.js'

const NAMES = ['a', 'b', 'c', 'd', 'e']

test('a load brings back the order of ties, in whatever order the world was restored', () => {
  const order = fc.shuffledSubarray(NAMES, { minLength: NAMES.length })
  const property = fc.property(order, order, (saved, restored) => {
    const [original, fresh] = [saved, restored].map((names) => {
      const scene = createScene()
      const entities = new Map(NAMES.map((name) => [name, scene.box(name, SMALL)]))
      for (const name of names) {
        scene.untag(entities.get(name), Pickable)
        scene.tag(entities.get(name), Pickable)
      }
      return scene
    })
    fresh.input.load(original.input.save())
    expect(fresh.namesAt(5, 5)).toEqual(saved.toReversed())
  })
  fc.assert(property, { seed: 1, numRuns: 30 })
})
