import { addComponent, addEntity, removeComponent, removeEntity } from 'bitecs'
import { hitsAt, Inactive, OnClick, Pickable, withCamera } from 'bitecs-input'
import { expect, test, vi } from 'vitest'
import { click, createBareWorld } from './helpers.js'

function createPickables(count) {
  const { world, start } = createBareWorld()
  return { world, start, entities: Array.from({ length: count }, () => addEntity(world, Pickable, OnClick)) }
}

test('a picker is one function, whose detail comes back on hits and events', () => {
  const { start, entities } = createPickables(2)
  const { input, run } = start([(x, y, hit) => hit(entities[Math.floor(x / 10)], 3, { row: y })])
  expect(hitsAt(input, 15, 7)).toEqual([{ entity: entities[1], picker: 0, depth: 3, detail: { row: 7 } }])
  expect(run(click(5, 2))).toMatchObject([{ target: entities[0], detail: { row: 2 }, localX: 5 }])
})

test('hits are ordered by picker and then by depth, and an entity appears once', () => {
  const { start, entities } = createPickables(3)
  const [low, high, behind] = entities
  const reporting =
    (...hits) =>
    (_x, _y, hit) => {
      for (const [eid, depth] of hits) hit(eid, depth)
    }
  const { at } = start([reporting([low, -2], [high, -1], [low, -3]), reporting([behind, 99], [high, 100])])
  expect(at(0, 0)).toEqual([high, low, behind])
})

test('reports of entities that are gone, not Pickable or inactive are dropped', () => {
  const { world, start, entities } = createPickables(4)
  const [gone, plain, inactive, sound] = entities
  const { at } = start([
    (_x, _y, hit) => {
      for (const eid of [0, -1, 1e6, undefined, ...entities]) hit(eid)
    },
  ])
  removeEntity(world, gone)
  removeComponent(world, plain, Pickable)
  addComponent(world, inactive, Inactive)
  expect(at(0, 0)).toEqual([sound])
})

test('a picker function can be shown through a camera', () => {
  const pick = vi.fn()
  const { at } = createBareWorld().start([withCamera(pick, { viewport: { x: 10, y: 20, width: 5, height: 5 } })])
  at(0, 0)
  at(11, 22)
  expect(pick.mock.calls.map(([x, y]) => [x, y])).toEqual([[1, 2]])
})

test('pickers of one class stay apart, with or without a camera', () => {
  class Single {
    constructor(eid) {
      this.eid = eid
    }
    create() {
      return { pick: (_x, _y, hit) => hit(this.eid) }
    }
  }
  const { start, entities } = createPickables(3)
  const [first, second, third] = entities.map((eid) => new Single(eid))
  expect(start([first, second, withCamera(third, { toWorld: (x, y) => ({ x, y }) })]).at(0, 0)).toEqual(entities)
})

test('a picker that throws is reported, and the others still pick', () => {
  const { start, entities } = createPickables(1)
  const onError = vi.fn()
  const broken = () => {
    throw new Error('broken')
  }
  const { run } = start([broken, (_x, _y, hit) => hit(entities[0])], { onError })
  expect(run(click(0, 0))).toMatchObject([{ type: 'click', target: entities[0] }])
  expect(onError).toHaveBeenCalledWith(new Error('broken'))
})
