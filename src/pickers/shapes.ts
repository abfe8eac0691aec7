import { Pickable } from '../components/tags.js'
import { membersOf, watchQuery } from '../state/members.js'
import type { Input } from '../types.js'
import type { Box, Geometry, GeometryPicker } from './picker.js'
import { scanReaches, scanRectangles } from './scan.js'
import { checkShapeOptions, type ShapeOptions } from './shape-options.js'
import { createShapeReader } from './shape-reader.js'

/** A little over 1, so that rounding in the first cut never loses a point on an edge. */
const SLACK = 1.000001

function createGeometry(input: Input, options: ShapeOptions): Geometry {
  const { position, size, circle, polygon, anchor, rotation, scale, depth, padding, query = [] } = options
  const reader = createShapeReader(input, options)
  const upright = !(anchor || rotation || scale || padding)

  const searches = [size, circle, polygon].flatMap((store) => {
    if (!store) return []
    const holders = membersOf(input, store)
    const pickableHolders = watchQuery(input, [Pickable, store, ...query])
    const cut = (entities: readonly number[], box: Box, kept: number[]) => {
      if (options.space === 'local' || store === polygon) for (const eid of entities) kept.push(eid)
      else if (store === circle) scanReaches(entities, options, circle.radius, circle.radius, SLACK / 2, box, kept)
      else if (size && upright) scanRectangles(entities, position, size, box, kept)
      else if (size) scanReaches(entities, options, size.width, size.height, SLACK, box, kept)
    }
    return { cut, pickables: () => (holders.used ? pickableHolders : input.pickables).list() }
  })

  return {
    ...reader,
    pick(x, y, hit) {
      const kept: number[] = []
      const box = { left: x, top: y, right: x, bottom: y }
      for (const { cut, pickables } of searches) cut(pickables(), box, kept)
      for (const eid of kept) if (reader.isHit(eid, x, y)) hit(eid, depth?.[eid])
    },
    near(entities, box) {
      const kept: number[] = []
      for (const { cut } of searches) cut(entities, box, kept)
      return kept
    },
  }
}

/** Picks rectangles, circles and polygons straight from your columns, so that a raw write is never stale. */
export function shapes(options: ShapeOptions): GeometryPicker {
  checkShapeOptions(options)
  return { create: (input) => createGeometry(input, options) }
}
