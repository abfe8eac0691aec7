import { Pickable } from '../components/tags.js'
import { membersOf, watchQuery } from '../state/members.js'
import type { Input } from '../types.js'
import type { Geometry, GeometryPicker } from './picker.js'
import { createScans } from './scan.js'
import { checkShapeOptions, type ShapeOptions } from './shape-options.js'
import { createShapeReader } from './shape-reader.js'

/** `candidatesAt` narrows the search to fewer than all pickable entities. */
export function createGeometry(
  input: Input,
  options: ShapeOptions,
  candidatesAt?: (x: number, y: number) => readonly number[],
): Geometry {
  const { depth, query = [] } = options
  const reader = createShapeReader(input, options)
  const searches = createScans(options).map(({ store, scan }) => {
    const holders = membersOf(input, store)
    const pickableHolders = watchQuery(input, [Pickable, store, ...query])
    return { scan, pickables: () => (holders.used ? pickableHolders : input.pickables).list() }
  })

  return {
    ...reader,
    pick(x, y, hit) {
      const box = { left: x, top: y, right: x, bottom: y }
      const candidates = candidatesAt?.(x, y)
      for (const { scan, pickables } of searches) {
        const entities = candidates ?? pickables()
        for (let i = scan(entities, 0, box); i < entities.length; i = scan(entities, i + 1, box)) {
          if (reader.isHit(entities[i], x, y)) hit(entities[i], depth?.[entities[i]])
        }
      }
    },
    near(entities, box) {
      const kept: number[] = []
      for (const { scan } of searches) {
        for (let i = scan(entities, 0, box); i < entities.length; i = scan(entities, i + 1, box)) kept.push(entities[i])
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
