import { addComponent, addEntity, createWorld, hasComponent, removeComponent, removeEntity } from 'bitecs'
import { Clips, createInput, hitsAt, indexedShapes, Pickable, shapes } from 'bitecs-input'
import fc from 'fast-check'
import { expect, test } from 'vitest'

const far = fc.constantFrom(0, 0, 0, -3e9, 1e13)
const near = fc.integer({ min: -40, max: 40 })
const length = fc.oneof(fc.integer({ min: 0, max: 70 }), fc.constantFrom(0.001, 16, 32, 1e7, 1e20, Number.NaN))
const geometry = fc.record({
  x: near,
  y: near,
  width: length,
  height: length,
  rotation: fc.constantFrom(0, 0.7, Math.PI / 2),
  scale: fc.constantFrom(1, 2, -0.5),
  parent: fc.nat(),
})
const edit = fc.record({
  verb: fc.constantFrom('add', 'add', 'move', 'move', 'remove', 'Pickable', 'Size', 'Circle', 'Clips'),
  nth: fc.nat(),
  geometry,
})

/** Two inputs on one world, the second with an index. */
function createPair(chosen, origin) {
  const world = createWorld()
  const Position = { x: [], y: [] }
  const Size = { width: [], height: [] }
  const Circle = { radius: [] }
  const rotation = []
  const scale = []
  const parents = []
  const all = { circle: Circle, rotation, scale: { x: scale, y: scale }, anchor: { x: 0.5, y: 1 }, space: 'local' }
  const options = { position: Position, size: Size, ...Object.fromEntries(chosen.map((name) => [name, all[name]])) }
  const index = indexedShapes(options)
  const inputs = [shapes(options), index].map((picker) =>
    createInput(world, { pickers: [picker], parentOf: (eid) => parents[eid] }),
  )
  const entities = []

  function write(eid, { x, y, width, height, parent, ...rest }) {
    // Only an older entity can be a parent, so there is no cycle.
    parents[eid] = entities[(parent % (entities.indexOf(eid) + 2)) - 2] ?? 0
    Position.x[eid] = x + (options.space && parents[eid] ? 0 : origin)
    Position.y[eid] = y
    Size.width[eid] = width
    Size.height[eid] = height
    Circle.radius[eid] = width
    rotation[eid] = rest.rotation
    scale[eid] = rest.scale
  }

  function apply({ verb, nth, geometry: values }) {
    const eid = entities[nth % entities.length]
    if (verb === 'add' || !eid) {
      entities.push(addEntity(world, Position, Size, Pickable))
      write(entities.at(-1), values)
    } else if (verb === 'move') {
      write(eid, values)
      index.moved(eid)
    } else if (verb === 'remove') {
      entities.splice(entities.indexOf(eid), 1)
      removeEntity(world, eid)
      for (const child of entities) if (parents[child] === eid) parents[child] = 0
    } else {
      const component = { Pickable, Size, Circle, Clips }[verb]
      ;(hasComponent(world, eid, component) ? removeComponent : addComponent)(world, eid, component)
    }
  }
  return { inputs, apply }
}

test('the index gives exactly the hits of the scan, at any size and however far out', () => {
  let hits = 0
  const options = fc.oneof(fc.constant([]), fc.subarray(['circle', 'rotation', 'scale', 'anchor', 'space']))
  const rounds = fc.array(fc.tuple(fc.array(edit, { maxLength: 8 }), fc.array(fc.tuple(near, near), { minLength: 6 })))
  fc.assert(
    fc.property(options, far, rounds, (chosen, origin, script) => {
      const { inputs, apply } = createPair(chosen, origin)
      for (const [edits, points] of script) {
        edits.forEach(apply)
        for (const [x, y] of points) {
          const [scanned, indexed] = inputs.map((input) => hitsAt(input, origin + x, y))
          expect(indexed).toEqual(scanned)
          hits += scanned.length
        }
      }
    }),
    { seed: 7, numRuns: 500 },
  )
  expect(hits).toBeGreaterThan(5000)
})

test('the index finds each of thousands of tiny sprites, and the backdrop behind them', () => {
  const world = createWorld()
  const Box = { x: [], y: [], width: [], height: [] }
  const input = createInput(world, { pickers: [indexedShapes({ position: Box, size: Box })] })
  const add = (x, y, side) => {
    const eid = addEntity(world, Box, Pickable)
    ;[Box.x[eid], Box.y[eid], Box.width[eid], Box.height[eid]] = [x, y, side, side]
    return eid
  }
  const backdrop = add(-1e9, -1e9, 2e9)
  const sprites = Array.from({ length: 3000 }, (_, i) => add((i % 60) * 3 - 90, Math.floor(i / 60) * 3 - 70, 2))
  const found = sprites.map((eid) => hitsAt(input, Box.x[eid] + 1, Box.y[eid] + 1).map((hit) => hit.entity))
  expect(found).toEqual(sprites.map((eid) => [eid, backdrop]))
})
