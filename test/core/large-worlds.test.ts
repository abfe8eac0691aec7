import {
  addComponent,
  addEntity,
  createRelation,
  hasComponent,
  removeComponent,
  removeEntity,
  resetWorld,
} from 'bitecs'
import {
  createInput,
  Disabled,
  defineEvent,
  hitsAt,
  indexedShapes,
  OnClick,
  Pickable,
  parentFrom,
  shapes,
} from 'bitecs-input'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { click, createBareWorld, SMALL } from './helpers.js'

const clicked = (events) => events.filter(({ type }) => type === 'click').map(({ target }) => target)

test('a handler tag works wherever the world keeps its bit, and from the moment it is first used', () => {
  for (let others = 0; others < 64; others++) {
    const { world, position, size, box, start } = createBareWorld()
    const { run } = start([shapes({ position, size })])
    const button = box(SMALL)
    expect(clicked(run(click(5, 5)))).toEqual([])
    addEntity(world, ...Array.from({ length: others }, () => ({})))
    addComponent(world, button, OnClick)
    expect(clicked(run(click(5, 5))), `after ${others} other components`).toEqual([button])
    removeComponent(world, button, OnClick)
    expect(clicked(run(click(5, 5)))).toEqual([])
  }
})

test('any number of pickers and broadcast types keep their members apart', () => {
  const { world, store, give, start } = createBareWorld()
  const layers = Array.from({ length: 40 }, () => store('x', 'y', 'width', 'height'))
  const { input, at } = start(layers.map((layer) => shapes({ position: layer, size: layer })))
  const entities = layers.map((layer, i) => {
    const eid = give(addEntity(world, Pickable), layer, i * 10, 0, 10, 10)
    defineEvent(`call ${i}`)
    input.on(eid, `call ${i}`, () => {})
    return eid
  })
  expect(layers.map((_, i) => at(i * 10 + 5, 5))).toEqual(entities.map((eid) => [eid]))
  expect(layers.map((_, i) => input.dispatch(`call ${i}`))).toEqual(entities)
  addComponent(world, entities[39], Disabled)
  expect(input.dispatch('call 39')).toBe(0)
})

test('among ids that mostly follow each other, only pickable ones are hit or shown to the filter', () => {
  const verb = fc.constantFrom('add', 'remove', 'Pickable', 'size')
  const property = (edits) => {
    const { world, position, size, box, start } = createBareWorld()
    const asked = []
    const { at } = start([shapes({ position, size, filter: (eid) => asked.push(eid) > 0 })])
    const entities = Array.from({ length: 40 }, () => box(SMALL))
    for (const [kind, nth] of edits) {
      const eid = entities[nth % entities.length]
      const component = kind === 'size' ? size : Pickable
      if (kind === 'add') entities.push(box(SMALL))
      else if (kind === 'remove') removeEntity(world, entities.splice(entities.indexOf(eid), 1)[0])
      else (hasComponent(world, eid, component) ? removeComponent : addComponent)(world, eid, component)
      const expected = entities.filter((each) => hasComponent(world, each, Pickable) && hasComponent(world, each, size))
      expect(at(5, 5).sort()).toEqual(expected.sort())
      expect(asked.splice(0).sort()).toEqual(expected)
    }
  }
  fc.assert(fc.property(fc.array(fc.tuple(verb, fc.nat()), { maxLength: 30, size: 'max' }), property), { seed: 5 })
})

test.each([1, 2])('thousands of shapes at one point are each hit once, with ids %i apart', (spacing) => {
  const { world, position, size, box, start } = createBareWorld()
  const { at } = start([shapes({ position, size })])
  const entities = Array.from({ length: 2500 }, () => {
    for (let i = 1; i < spacing; i++) addEntity(world)
    return box(SMALL)
  })
  expect(at(5, 5)).toEqual(entities.toReversed())
})

test('the index agrees with the scan at every corner, as hundreds of shapes move and change size in one tick', () => {
  const place = fc.double({ min: -300, max: 300, noNaN: true })
  const length = fc.oneof(fc.double({ min: 0.01, max: 90, noNaN: true }), fc.constantFrom(4, 16, 64, 0))
  const boxes = fc.array(fc.tuple(place, place, length, length), { minLength: 300, maxLength: 300 })
  let hits = 0
  const property = (rounds) => {
    const { position, size, give, box, start } = createBareWorld()
    const index = indexedShapes({ position, size })
    const [scanned, indexed] = [shapes({ position, size }), index].map((picker) => start([picker]).at)
    const entities = rounds[0].map((each) => box(each))
    for (const round of rounds) {
      round.forEach(([x, y, width, height], i) => {
        index.moved(give(give(entities[i], position, x, y), size, width, height))
      })
      for (const [x, y, width, height] of round) {
        for (const point of [
          [x, y],
          [x + width * (1 - 1e-12), y + height * (1 - 1e-12)],
        ]) {
          const expected = scanned(...point)
          expect(indexed(...point)).toEqual(expected)
          hits += expected.length
        }
      }
    }
  }
  fc.assert(fc.property(fc.tuple(boxes, boxes, boxes), property), { seed: 5, numRuns: 4 })
  expect(hits).toBeGreaterThan(5000)
})

test('a parentOf from a relation is still right once its world has been reset and built again', () => {
  const { world, position, size, box } = createBareWorld()
  const ChildOf = createRelation()
  const parentOf = parentFrom(world, ChildOf)
  for (const linked of [0, 1]) {
    const input = createInput(world, { pickers: [shapes({ position, size })], parentOf })
    const parent = addEntity(world)
    const children = [box(SMALL), box(SMALL)]
    addComponent(world, children[linked], ChildOf(parent))
    expect(children.map(parentOf)).toEqual(linked ? [0, parent] : [parent, 0])
    expect(hitsAt(input, 5, 5)).toHaveLength(2)
    input.dispose()
    resetWorld(world)
  }
})
