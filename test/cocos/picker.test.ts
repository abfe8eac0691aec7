import { removeEntity } from 'bitecs'
import { Clips, hitsAt, Inactive, OnDown, Unclipped } from 'bitecs-input'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { down } from '../support/stage.js'
import { createScene } from './helpers.js'

const z = fc.constantFrom(0, 0, 0, -1, 1)
const rarely = fc.constantFrom(false, false, false, true)
const spec = fc.record({
  parent: fc.nat(),
  x: fc.integer({ min: -10, max: 10 }),
  y: fc.integer({ min: -10, max: 10 }),
  size: fc.integer({ min: 5, max: 40 }),
  angle: fc.constantFrom(0, 0, 0.4, -1),
  zoom: fc.constantFrom(1, 1, 2, 0.5),
  localZ: z,
  globalZ: z,
  clips: rarely,
  unclipped: rarely,
  inactive: fc.constantFrom(...Array(9).fill(false), true),
})
// Off the grid, so that no point lies on an edge.
const coordinate = fc.integer({ min: -10, max: 30 }).map((value) => value + 0.37)

/** The point in a node's own space, and whether anything above hides it there. */
function locate(node, point) {
  const above = node.above ? locate(node.above, point) : { ...point, hides: false }
  const [dx, dy, cos, sin] = [above.x - node.x, above.y - node.y, Math.cos(node.angle), Math.sin(node.angle)]
  const [x, y] = [(dx * cos + dy * sin) / node.zoom, (dy * cos - dx * sin) / node.zoom]
  const inside = x >= 0 && y >= 0 && x < node.size && y < node.size
  const clipped = above.hides && !node.unclipped
  const off = above.off || node.inactive
  return { x, y, off, hit: inside && !clipped && !off, hides: clipped || (node.clips && !inside) }
}

function paint(nodes, parent) {
  const children = nodes.filter((node) => node.above === parent).sort((a, b) => a.localZ - b.localZ)
  const side = (behind) => children.filter((node) => node.localZ < 0 === behind).flatMap((node) => paint(nodes, node))
  return [...side(true), ...(parent ? [parent] : []), ...side(false)]
}

test('the picker agrees with brute force and with the draw order, before and after a move', () => {
  const property = (specs, points, moved) => {
    const [rotation, zoom] = [[], []]
    const { input, tree, root, box } = createScene({}, { rotation, scale: { x: zoom, y: zoom } })
    const nodes = []
    for (const each of specs) {
      const above = nodes[each.parent % (nodes.length + 1)]
      const tags = [each.clips && Clips, each.unclipped && Unclipped, each.inactive && Inactive].filter(Boolean)
      const eid = box('box', [each.x, each.y, each.size, each.size], tags, above?.eid)
      rotation[eid] = each.angle
      zoom[eid] = each.zoom
      tree.setLocalZ(eid, each.localZ)
      tree.setGlobalZ(eid, each.globalZ)
      nodes.push({ ...each, eid, above })
    }
    const compare = () => {
      const drawn = paint(nodes).sort((a, b) => a.globalZ - b.globalZ)
      expect(tree.drawOrder().filter((eid) => eid !== root)).toEqual(drawn.map((node) => node.eid))
      for (const point of points) {
        const expected = drawn.filter((node) => locate(node, point).hit).map((node) => node.eid)
        expect(hitsAt(input, point.x, point.y).map((hit) => hit.entity)).toEqual(expected.reverse())
      }
    }
    compare()
    const at = moved % nodes.length
    const [node] = nodes.splice(at, 1)
    node.above = at ? nodes[(moved >> 8) % at] : undefined
    nodes.push(node)
    tree.attach(node.eid, node.above?.eid ?? root)
    compare()
  }
  const specs = fc.array(spec, { minLength: 1, maxLength: 25, size: 'max' })
  const points = fc.array(fc.record({ x: coordinate, y: coordinate }), { minLength: 8, maxLength: 8 })
  fc.assert(fc.property(specs, points, fc.nat(), property), { seed: 3, numRuns: 200 })
}, 60_000)

test('the picker follows every change of structure, as families grow large and small and ids are reused', () => {
  const verbs = fc.constantFrom('add', 'add', 'attach', 'detach', 'destroy', 'remove', 'show')
  const edit = fc.tuple(verbs, fc.nat(), fc.nat(2))
  const property = (edits) => {
    const { world, input, tree, root, box, tick, names } = createScene()
    const below = (eid) => tree.childrenOf(eid).flatMap((child) => [child, ...below(child)])
    const add = (covers, parent) =>
      box(covers ? 'covers' : 'misses', covers ? [0, 0, 10, 10] : [0, 0, 1, 1], [], parent)
    const expectHitsAmong = (shown) =>
      expect(hitsAt(input, 5, 5).map((hit) => hit.entity)).toEqual(
        shown.filter((eid) => names.get(eid) === 'covers').reverse(),
      )
    let living = Array.from({ length: 9 }, (_, i) => add(i % 2))
    for (const [verb, nth, parentAt] of edits) {
      const eid = living[nth % living.length]
      const parent = living[parentAt - 1] ?? root
      if (verb === 'add' || !eid) living.push(add(nth % 2, parent))
      else if (verb === 'detach') tree.detach(eid)
      else if (verb === 'attach') {
        if (parent !== eid && !below(eid).includes(parent)) tree.attach(eid, parent)
      } else if (verb === 'show') {
        tree.detach(eid)
        tree.pushScene(eid)
        tick()
        expectHitsAmong([eid, ...below(eid)])
        tree.popScene()
        tick()
      } else {
        const gone = verb === 'destroy' ? [eid, ...below(eid)] : [eid]
        if (verb === 'destroy') tree.destroy(eid)
        else removeEntity(world, eid)
        living = living.filter((each) => !gone.includes(each))
        tick()
      }
      expectHitsAmong(below(root))
    }
  }
  fc.assert(fc.property(fc.array(edit, { maxLength: 40, size: 'max' }), property), { seed: 3, numRuns: 200 })
})

test('an event carries the point in the space of its node', () => {
  const zoom = []
  const { input, box, tick } = createScene({}, { scale: { x: zoom, y: zoom } })
  const parent = box('parent', [100, 100, 50, 50])
  zoom[parent] = 2
  box('child', [10, 10, 20, 20], [OnDown], parent)
  tick(down(130, 140))
  expect(input.events).toMatchObject([{ localX: 5, localY: 10 }])
})

test('the picker does not look under a clip that the point is outside', () => {
  const asked = []
  const { input, box } = createScene({}, { filter: (eid) => asked.push(eid) > 0 })
  const child = box('child', [0, 0, 500, 500], [], box('clip', [0, 0, 10, 10], [Clips]))
  expect([hitsAt(input, 50, 50), asked]).toEqual([[], []])
  expect(hitsAt(input, 5, 5)[0].entity).toBe(child)
})
