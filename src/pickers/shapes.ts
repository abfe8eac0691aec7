import { Pickable } from '../components/tags.js'
import { membersOf, watchQuery } from '../state/members.js'
import type { Input } from '../types.js'
import type { Geometry, GeometryPicker } from './picker.js'
import { createCuts } from './scan.js'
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
  const searches = createCuts(options).map(({ store, cut }) => {
    const holders = membersOf(input, store)
    const pickableHolders = watchQuery(input, [Pickable, store, ...query])
    return { cut, pickables: () => (holders.used ? pickableHolders : input.pickables).list() }
  })

  return {
    ...reader,
    pick(x, y, hit) {
      const kept: number[] = []
      const box = { left: x, top: y, right: x, bottom: y }
      const candidates = candidatesAt?.(x, y)
      for (const { cut, pickables } of searches) cut(candidates ?? pickables(), box, kept)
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
