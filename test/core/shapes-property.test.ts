import { addEntity, removeEntity } from 'bitecs'
import { Clips, shapes } from 'bitecs-input'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { createBareWorld } from './helpers.js'

const tenths = (min, max) => fc.integer({ min: min * 10, max: max * 10 }).map((n) => n / 10)
const several = (count, each) => fc.array(each, { minLength: count, maxLength: count })
const sometimes = (arbitrary) => fc.option(arbitrary, { freq: 2, nil: undefined })

const specs = fc.array(
  fc.record({
    kind: fc.constantFrom('size', 'circle', 'polygon'),
    position: several(2, tenths(-20, 20)),
    size: several(2, fc.oneof(tenths(1, 15), tenths(15, 50))),
    triangle: several(6, tenths(-40, 40)),
    anchor: sometimes(several(2, tenths(-2, 3))),
    scale: sometimes(several(2, fc.constantFrom(-2, -1, 0.5, 1, 3))),
    padding: sometimes(several(4, tenths(-15, 5))),
    rotation: tenths(-4, 4),
    depth: fc.nat(2),
    parent: fc.nat(12),
    clips: fc.nat(4).map((n) => n === 0),
  }),
  { minLength: 1, maxLength: 12, size: 'max' },
)
const features = fc.subarray(['anchor', 'rotation', 'scale', 'padding', 'depth', 'filter', 'local', 'typed'])
// The offsets keep points off the edges, where rounding would decide.
const points = several(20, several(2, fc.integer({ min: -50, max: 50 }))).map((list) =>
  list.map(([x, y]) => [x + Math.PI / 100, y + Math.E / 100]),
)

const filter = (_, x, y) => x + y < 30

/** The hit test, one entity at a time and with no shortcuts. */
function bruteForce(entities, uses, point) {
  function toOwnSpace(spec) {
    const [x, y] = uses('local') && spec.above ? toOwnSpace(spec.above) : point
    const [dx, dy] = [x - spec.position[0], y - spec.position[1]]
    const angle = Math.atan2(dy, dx) - (uses('rotation') ? spec.rotation : 0)
    const [scaleX, scaleY] = (uses('scale') && spec.scale) || [1, 1]
    return [(Math.hypot(dx, dy) * Math.cos(angle)) / scaleX, (Math.hypot(dx, dy) * Math.sin(angle)) / scaleY]
  }
  function contains(spec) {
    const [x, y] = toOwnSpace(spec)
    if (uses('filter') && !filter(0, x, y)) return false
    if (spec.kind === 'polygon') {
      const sides = [0, 2, 4].map((i) => {
        const [ax, ay, bx, by] = [0, 1, 2, 3].map((n) => spec.triangle[(i + n) % 6])
        return (bx - ax) * (y - ay) - (by - ay) * (x - ax)
      })
      return sides.every((side) => side > 0) || sides.every((side) => side < 0)
    }
    const round = spec.kind === 'circle'
    const [width, height] = round ? [spec.size[0] * 2, spec.size[0] * 2] : spec.size
    const [anchorX, anchorY] = round ? [0.5, 0.5] : (uses('anchor') && spec.anchor) || [0, 0]
    const [left, top, right, bottom] = (uses('padding') && spec.padding) || [0, 0, 0, 0]
    const u = (x + anchorX * width - left) / Math.max(0, width - left - right)
    const v = (y + anchorY * height - top) / Math.max(0, height - top - bottom)
    return round ? Math.hypot(u - 0.5, v - 0.5) <= 0.5 : u >= 0 && u < 1 && v >= 0 && v < 1
  }
  const isClipped = ({ above }) => !!above && ((above.clips && !contains(above)) || isClipped(above))
  const drawn = (above) => entities.filter((spec) => spec.above === above).flatMap((spec) => [spec, ...drawn(spec)])
  return drawn(undefined)
    .filter((spec) => contains(spec) && !isClipped(spec))
    .sort((a, b) => (uses('depth') ? a.depth - b.depth : 0))
    .reverse()
    .map((spec) => spec.eid)
}

test('shapes agrees with brute force for any mix of options, also once ids are reused', () => {
  let hits = 0
  const law = fc.property(features, several(2, specs), points, (used, generations, probes) => {
    const uses = (feature) => used.includes(feature)
    const column = uses('typed') ? () => new Float64Array(64) : () => []
    const { world, store, position, size, give, place, start } = createBareWorld(column)
    const stores = { position, size, circle: store('radius'), polygon: { points: [] } }
    const optional = {
      anchor: store('x', 'y'),
      scale: store('x', 'y'),
      padding: store('left', 'top', 'right', 'bottom'),
    }
    const [rotation, depth, parent] = [column(), column(), column()]
    const chosen = Object.entries({ ...optional, rotation, depth, filter }).filter(([name]) => uses(name))
    const picker = shapes({ ...stores, ...Object.fromEntries(chosen), space: uses('local') ? 'local' : 'world' })
    const { at } = start([picker], { parentOf: (eid) => parent[eid] })
    // A store that no entity has ever had counts for all, and an unset typed scale is 0.
    addEntity(world, optional.scale)

    for (const generation of generations) {
      const entities = []
      for (const spec of generation) {
        const eid = place(...spec.position, ...(spec.clips ? [Clips] : []))
        give(eid, stores[spec.kind], ...(spec.kind === 'polygon' ? [spec.triangle] : spec.size))
        for (const name in optional) if (spec[name]) give(eid, optional[name], ...spec[name])
        const above = entities[spec.parent]
        parent[eid] = above?.eid ?? 0
        rotation[eid] = spec.rotation
        depth[eid] = spec.depth
        entities.push({ ...spec, eid, above })
      }
      const expected = probes.map((point) => bruteForce(entities, uses, point))
      expect(probes.map(([x, y]) => at(x, y))).toEqual(expected)
      hits += expected.flat().length
      for (const { eid } of entities) removeEntity(world, eid)
    }
  })
  fc.assert(law, { seed: 1, numRuns: 200 })
  expect(hits).toBeGreaterThan(1000)
})
