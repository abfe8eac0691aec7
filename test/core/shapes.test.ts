import { addEntity, Not, removeEntity } from 'bitecs'
import { hitsAt, indexedShapes, OnDown, Pickable, shapes } from 'bitecs-input'
import { describe, expect, test, vi } from 'vitest'
import { createBareWorld, down, SMALL } from './helpers.js'

/** Which of the points hit anything. */
const probe = (at, ...points) => points.map(([x, y]) => at(x, y).length > 0)

describe.each([
  ['plain', () => []],
  ['typed', () => new Float32Array(100)],
])('with %s columns', (_, column) => {
  function createShapes() {
    const bare = createBareWorld(column)
    const { position, size, start } = bare
    return { ...bare, pick: (options, inputOptions) => start([shapes({ position, size, ...options })], inputOptions) }
  }

  test('left and top edges are inside a rectangle, and right and bottom edges are not', () => {
    const { box, pick } = createShapes()
    box([10, 20, 30, 40])
    const { at } = pick()
    expect(probe(at, [10, 20], [39.9, 59.9])).toEqual([true, true])
    expect(probe(at, [9.9, 30], [20, 19.9], [40, 30], [20, 60])).toEqual([false, false, false, false])
  })

  test.each([shapes, indexedShapes])('a shape of infinite size is hit, up to its finite edges (%#)', (picker) => {
    function probeEndless(options, ...points) {
      const { box, position, size, start } = createShapes()
      box([10, 20, Infinity, Infinity])
      return probe(start([picker({ position, size, ...options })]).at, ...points)
    }
    expect(probeEndless({}, [10, 20], [10, 1e9], [1e9, 20], [9, 30])).toEqual([true, true, true, false])
    expect(probeEndless({ anchor: { x: 1, y: 1 } }, [9, 19], [-1e9, 0], [10, 0])).toEqual([true, true, false])
    expect(probeEndless({ circle: { radius: Array(100).fill(Infinity) } }, [10, 20], [-1e9, 0])).toEqual([true, true])
  })

  test('a raw write is seen at once', () => {
    const { box, pick, position, size } = createShapes()
    const { at } = pick()
    const eid = box(SMALL)
    expect(at(5, 5)).toEqual([eid])
    position.x[eid] = 100
    size.height[eid] = 500
    expect([at(5, 5), at(105, 400)]).toEqual([[], [eid]])
  })

  test('a NaN coordinate, or a size of 0 or less, is not hit', () => {
    const { box, pick } = createShapes()
    for (const i of SMALL.keys()) box(SMALL.with(i, Number.NaN))
    box([5, 5, 0, 0])
    box([10, 10, -20, -20])
    const sound = box(SMALL)
    expect(pick().at(5, 5)).toEqual([sound])
  })

  test('a circle is centred on its position', () => {
    const { place, give, store, pick } = createShapes()
    const circle = store('radius')
    give(place(50, 50), circle, 10)
    const { at } = pick({ size: undefined, circle })
    expect(probe(at, [41, 50], [57, 57], [58, 58], [50, 61])).toEqual([true, true, false, false])
  })

  test('a polygon may be concave, and wins over a circle, which wins over a rectangle', () => {
    const { box, give, store, pick } = createShapes()
    const [circle, polygon] = [store('radius'), { points: [] }]
    const { at } = pick({ circle, polygon })
    const eid = give(box([100, 100, 50, 50]), circle, 5)
    expect(probe(at, [98, 98], [140, 140])).toEqual([true, false])
    give(eid, polygon, [0, 0, 40, 0, 40, 10, 10, 10, 10, 40, 0, 40])
    expect(probe(at, [98, 98], [135, 105], [105, 135], [120, 120])).toEqual([false, true, true, false])
  })

  test('an anchor is a constant or a column', () => {
    const { box, give, store, pick } = createShapes()
    const anchor = store('x', 'y')
    give(box([100, 100, 20, 20]), anchor, 1, 0)
    expect(probe(pick({ anchor }).at, [80, 100], [100, 100], [90, 99])).toEqual([true, false, false])
    expect(probe(pick({ anchor: { x: 0.5, y: 0.5 } }).at, [90, 90], [110, 100])).toEqual([true, false])
  })

  test('an anchor may lie far outside its rectangle', () => {
    const { box, pick } = createShapes()
    box([0, 0, 10, 10])
    expect(probe(pick({ anchor: { x: -5, y: 0 } }).at, [55, 5], [5, 5])).toEqual([true, false])
  })

  test('rotation is clockwise about the position, and events carry the local point', () => {
    const { box, pick } = createShapes()
    const rotation = column()
    rotation[box([100, 100, 50, 10], OnDown)] = Math.PI / 2
    const { at, run } = pick({ rotation })
    expect(probe(at, [140, 105], [97, 140])).toEqual([false, true])
    expect(run(down(97, 140))).toMatchObject([{ localX: expect.closeTo(40), localY: expect.closeTo(3) }])
  })

  test('scale stretches and mirrors, and a scale of 0 is not hit', () => {
    const { box, give, store, pick } = createShapes()
    const scale = store('x', 'y')
    const eid = give(box([100, 100, 10, 10]), scale, -3, 2)
    const { at } = pick({ scale })
    expect(probe(at, [71, 119], [105, 105], [90, 121])).toEqual([true, false, false])
    give(eid, scale, 0, 1)
    expect(at(100, 105)).toEqual([])
  })

  test('positive padding shrinks the area, and negative padding grows it', () => {
    const { box, give, store, pick } = createShapes()
    const padding = store('left', 'top', 'right', 'bottom')
    give(box([100, 100, 20, 20]), padding, 5, -5, -30, 10)
    const { at } = pick({ padding })
    expect(probe(at, [105, 95], [149, 109])).toEqual([true, true])
    expect(probe(at, [104, 100], [110, 94], [150, 100], [110, 110])).toEqual([false, false, false, false])
  })

  test('a higher depth is in front', () => {
    const { box, pick } = createShapes()
    const depth = column()
    const [front, unset, back] = [box(SMALL), box(SMALL), box(SMALL)]
    depth[front] = 2
    depth[back] = -1
    expect(pick({ depth }).at(5, 5)).toEqual([front, unset, back])
  })

  test("the filter has the last word on points inside the shape, in the entity's own space", () => {
    const { box, pick } = createShapes()
    const eid = box([100, 100, 20, 20])
    const filter = vi.fn((_, x) => x < 10)
    expect(probe(pick({ filter }).at, [95, 105], [103, 104], [115, 105])).toEqual([false, true, false])
    expect(filter.mock.calls).toEqual([
      [eid, 3, 4],
      [eid, 15, 5],
    ])
  })

  test('local positions follow the position and scale of ancestors, through one that only groups', () => {
    const { box, place, give, store, pick, position, world } = createShapes()
    const [scale, parent] = [store('x', 'y'), column()]
    const root = give(place(100, 100), scale, 2, 2)
    const group = addEntity(world)
    parent[group] = root
    parent[box([10, 10, 5, 5])] = group
    const { at } = pick({ scale, space: 'local' }, { parentOf: (eid) => parent[eid] })
    expect(probe(at, [120, 120], [129, 129], [130, 125], [12, 12])).toEqual([true, true, false, false])
    position.x[root] = 0
    expect(probe(at, [120, 120], [20, 120])).toEqual([false, true])
  })

  test('a reused id inherits nothing from stores that it does not have', () => {
    const { box, place, give, store, pick, world } = createShapes()
    const [circle, scale] = [store('radius'), store('x', 'y')]
    const { at } = pick({ circle, scale })
    const eid = give(give(box(SMALL), circle, 500), scale, 9, 9)
    removeEntity(world, eid)
    expect(place(0, 0)).toBe(eid)
    expect(at(5, 5)).toEqual([])
    removeEntity(world, eid)
    expect(box(SMALL)).toBe(eid)
    expect(probe(at, [5, 5], [60, 60])).toEqual([true, false])
  })

  test('columns may be gathered from another component', () => {
    const { store, give, start, world } = createShapes()
    const Sprite = store('left', 'top', 'w', 'h')
    const eid = give(addEntity(world, Pickable), Sprite, 10, 10, 5, 5)
    const { at } = start([
      shapes({ position: { x: Sprite.left, y: Sprite.top }, size: { width: Sprite.w, height: Sprite.h } }),
    ])
    expect([at(12, 12), at(16, 12)]).toEqual([[eid], []])
  })

  test('query terms divide entities between pickers, whether they are made before or after the input', () => {
    const { box, start, position, size } = createShapes()
    const Hud = {}
    const early = [box(SMALL, Hud), box(SMALL)]
    const { input } = start([Hud, Not(Hud)].map((term) => shapes({ position, size, query: [term] })))
    const late = [box(SMALL, Hud), box(SMALL)]
    expect(hitsAt(input, 5, 5)).toMatchObject(
      [0, 1].flatMap((picker) => [late, early].map((pair) => ({ entity: pair[picker], picker }))),
    )
  })
})

test('an unset coordinate is not hit', () => {
  const { box, start, position, size } = createBareWorld()
  for (const i of SMALL.keys()) box(SMALL.with(i, undefined))
  const sound = box(SMALL)
  expect(start([shapes({ position, size })]).at(5, 5)).toEqual([sound])
  expect(start([shapes({ position, size, rotation: [] })]).at(5, 5)).toEqual([sound])
})
