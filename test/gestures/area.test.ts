import { addEntity, createWorld } from 'bitecs'
import {
  Clips,
  createInput,
  Disabled,
  entitiesIn,
  hitsAt,
  Inactive,
  indexedShapes,
  Pickable,
  shapes,
  Unpickable,
  withCamera,
} from 'bitecs-input'
import fc from 'fast-check'
import { expect, test, vi } from 'vitest'
import { createScene } from '../core/helpers.js'

vi.setConfig({ testTimeout: 60_000 })

function setUp(options = {}) {
  const scene = createScene(options)
  const namesIn = (x, y, width, height, more?) =>
    entitiesIn(scene.input, { x, y, width, height }, more).map((eid) => scene.names.get(eid))
  return { ...scene, namesIn }
}

test('finds what is inside, what overlaps and what surrounds, but not what only touches', () => {
  const { box, namesIn } = setUp()
  box('inside', [20, 20, 5, 5])
  box('across', [0, 25, 100, 2])
  box('around', [0, 0, 100, 100])
  box('touching', [50, 10, 10, 10])
  box('apart', [70, 70, 5, 5])
  expect(namesIn(10, 10, 40, 40)).toEqual(['inside', 'across', 'around'])
  expect(namesIn(50, 50, -40, -40)).toEqual(['inside', 'across', 'around'])
  expect(namesIn(22, 22, 0, 0)).toEqual([])
})

test('leaves out what a pointer could not hit', () => {
  const { box, untag, namesIn, Position } = setUp()
  const area = [0, 0, 10, 10]
  box('child', area, [], box('hidden', area, [Inactive]))
  box('unpickable', area, [Unpickable])
  untag(box('untagged', area), Pickable)
  Position.x[box('lost', area)] = Number.NaN
  box('clipped', [20, 20, 10, 10], [], box('window', [200, 200, 10, 10], [Clips]))
  box('disabled', area, [Disabled])
  expect(namesIn(0, 0, 100, 100)).toEqual(['disabled'])
})

test('refuses a bad rectangle, and a picker that it cannot search', () => {
  const { namesIn } = setUp({ pickers: [() => {}] })
  expect(() => namesIn(0, 0, Number.NaN, 1)).toThrow(/rectangle\.width.*NaN/)
  expect(() => namesIn(0, 0, 1, 1, { picker: 1 })).toThrow(/picker.*0 to 0; got 1/)
  expect(() => namesIn(0, 0, 1, 1, { picker: 0 })).toThrow(/picker.*outlineOf/)
  expect(namesIn(0, 0, 1, 1)).toEqual([])
})

test('searches one picker or all, each in its viewport, and lists an entity once', () => {
  const world = createWorld()
  const Box = { x: [], y: [], width: [], height: [] }
  const eid = addEntity(world, Box, Pickable)
  for (const column of Object.values(Box)) column[eid] = 10
  const picker = shapes({ position: Box, size: Box })
  const input = createInput(world, {
    pickers: [0, 100].map((x) => withCamera(picker, { viewport: { x, y: 0, width: 100, height: 100 } })),
  })
  const found = (x, width, options?) => entitiesIn(input, { x, y: 0, width, height: 50 }, options)
  expect(found(0, 200)).toEqual([eid])
  expect(found(100, 50)).toEqual([eid])
  expect(found(100, 50, { picker: 0 })).toEqual([])
  expect(found(30, 70)).toEqual([])
})

const between = (min, max) => fc.integer({ min: min * 4, max: max * 4 }).map((n) => n / 4)
const stretch = fc.constantFrom(1, 1, 0.75, 1.5, -1)
const turn = fc.oneof(fc.constant(0), between(-3, 3))
const POLYGONS = [
  [0, 0, 24, 0, 0, 24],
  [-15, -15, 15, -15, 15, 15, 7, 15, 7, -7, -7, -7, -7, 15, -15, 15],
]
const shape = fc.record({
  kind: fc.constantFrom('rectangle', 'circle', 0, 1),
  x: between(-10, 70),
  y: between(-10, 70),
  width: between(6, 30),
  height: between(6, 30),
  rotation: turn,
  scaleX: stretch,
  scaleY: stretch,
})
const camera = fc.record({
  angle: turn,
  zoom: fc.constantFrom(1, 0.8, 2),
  flip: fc.constantFrom(1, -1),
  inset: fc.constantFrom(0, 12),
})
const rectangle = fc.record({ x: between(0, 40), y: between(0, 40), width: between(2, 24), height: between(2, 24) })

function build(list, { angle, zoom, flip, inset }, pick, margin = 0) {
  const world = createWorld()
  const [position, scale] = [0, 1].map(() => ({ x: [], y: [] }))
  const [size, circle, polygon] = [{ width: [], height: [] }, { radius: [] }, { points: [] }]
  const rotation = []
  for (const each of list) {
    const eid = addEntity(world, Pickable, position, { rectangle: size, circle }[each.kind] ?? polygon)
    position.x[eid] = each.x
    position.y[eid] = each.y
    rotation[eid] = each.rotation
    scale.x[eid] = each.scaleX
    scale.y[eid] = each.scaleY
    if (each.kind === 'circle') circle.radius[eid] = each.width / 2
    else if (each.kind !== 'rectangle') polygon.points[eid] = POLYGONS[each.kind]
    else [size.width[eid], size.height[eid]] = [each.width, each.height]
  }
  const [cos, sin] = [Math.cos(angle) / zoom, Math.sin(angle) / zoom]
  const view = withCamera(pick({ position, size, circle, polygon, rotation, scale }), {
    viewport: { x: inset - margin, y: inset - margin, width: 200, height: 200 },
    toWorld(x, y) {
      const [u, v] = [x - margin - 30, y - margin - 30]
      return { x: 30 + u * cos - v * sin, y: 30 + flip * (u * sin + v * cos) }
    },
  })
  return createInput(world, { pickers: [view] })
}

/** Everything that a pointer hits on a fine grid over the rectangle, grown by a margin. */
function hitsOver(input, { x, y, width, height }, margin) {
  const found = new Set()
  for (let u = 0.01 - margin; u < width + margin; u += 0.5) {
    for (let v = 0.01 - margin; v < height + margin; v += 0.5)
      for (const hit of hitsAt(input, x + u, y + v)) found.add(hit.entity)
  }
  return found
}

test('agrees with hits at every point, for turned and scaled shapes of each kind through any camera', () => {
  const totals = { found: 0, missed: 0 }
  fc.assert(
    fc.property(
      fc.array(shape, { minLength: 8, maxLength: 12 }),
      camera,
      rectangle,
      fc.constantFrom(shapes, indexedShapes),
      (list, view, area, pick) => {
        const input = build(list, view, pick)
        const found = entitiesIn(input, area)
        expect(found).toEqual(expect.arrayContaining([...hitsOver(input, area, 0)]))
        // The grid can miss the tip of a corner, so this way round it gets a margin, on the viewport too.
        const loose = build(list, view, pick, 2)
        expect([...hitsOver(loose, area, 2)]).toEqual(expect.arrayContaining(found))
        totals.found += found.length
        totals.missed += list.length - found.length
      },
    ),
    { seed: 5, numRuns: 80 },
  )
  expect(Math.min(totals.found, totals.missed)).toBeGreaterThan(50)
})

test('finds a shape of infinite size wherever it reaches, and nowhere else', () => {
  const { box, namesIn } = setUp()
  box('floor', [10, 100, Infinity, Infinity])
  box('lane', [10, 20, Infinity, 5])
  expect(namesIn(5000, 0, 50, 500)).toEqual(['floor', 'lane'])
  expect(namesIn(5000, 30, 50, 50)).toEqual([])
  expect(namesIn(0, 0, 5, 500)).toEqual([])
})

test('finds a turned beam of infinite length that only passes through', () => {
  const rotation = []
  const { input, box } = createScene({}, { rotation })
  const beam = box('beam', [0, 0, Infinity, 2])
  rotation[beam] = Math.PI / 4
  expect(entitiesIn(input, { x: 490, y: 400, width: 20, height: 200 })).toEqual([beam])
  expect(entitiesIn(input, { x: 490, y: 100, width: 20, height: 200 })).toEqual([])
})
