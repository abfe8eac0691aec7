import { Pickable } from '../components/tags.js'
import { readParent } from '../queries/links.js'
import { membersOf, watchQuery } from '../state/members.js'
import type { Input } from '../types.js'
import type { Geometry, GeometryPicker } from './picker.js'
import { boxAt, createScans } from './scan.js'
import { checkShapeOptions, type ShapeOptions } from './shape-options.js'
import { createShapeReader, type ShapeReader } from './shape-reader.js'

export function createGeometry(input: Input, options: ShapeOptions): Geometry & ShapeReader {
  const { depth, query = [] } = options
  const local = options.space === 'local'
  const reader = createShapeReader(input, options)
  const searches = createScans(options).map(({ store, scan }) => {
    const holders = membersOf(input, store)
    const pickableHolders = watchQuery(input, [Pickable, store, ...query])
    return { scan, pickables: () => (holders.used ? pickableHolders : input.pickables).list() }
  })

  return {
    ...reader,
    pick(x, y, hit) {
      for (const { scan, pickables } of searches) {
        const entities = pickables()
        for (let from = 0, to = 0; from < entities.length; from = to) {
          // Siblings tend to follow each other, and each run of them is scanned in its parent's space.
          const parent = local ? readParent(input, entities[from]) : 0
          to = local ? from + 1 : entities.length
          while (to < entities.length && readParent(input, entities[to]) === parent) to++
          const point = parent ? reader.pointUnder(parent, x, y) : undefined
          const box = boxAt(point ? point.x : x, point ? point.y : y)
          for (let i = scan(entities, from, to, box); i < to; i = scan(entities, i + 1, to, box)) {
            if (reader.isHit(entities[i], x, y)) hit(entities[i], depth?.[entities[i]])
          }
        }
      }
    },
    near(entities, box) {
      if (local) return entities
      const kept: number[] = []
      const { length } = entities
      for (const { scan } of searches) {
        for (let i = scan(entities, 0, length, box); i < length; i = scan(entities, i + 1, length, box))
          kept.push(entities[i])
      }
      return kept
    },
  }
}

/** Picks rectangles, circles and polygons straight from your columns, so that a raw write is never stale. */
export function shapes(options: ShapeOptions): GeometryPicker {
  checkShapeOptions(options)
  return { create: (input) => createGeometry(input, options) }
}
