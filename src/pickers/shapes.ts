import { endOfSiblings, readParent } from '../queries/links.js'
import { intersect, type Members, membersOf } from '../state/members.js'
import type { Input } from '../types.js'
import type { Geometry, GeometryPicker, ReportHit } from './picker.js'
import { boxAt, createScans, type Scan } from './scan.js'
import { checkShapeOptions, type ShapeOptions } from './shape-options.js'
import { createShapeReader, type ShapeReader } from './shape-reader.js'

/** If members fill this much of their range of ids, to scan the range is quicker than to follow their list. */
const DENSE = 0.9
/** The most entities in one call of a scan. V8 compiles a function that is called often better than one that loops long. */
const STRETCH = 1024

export function createGeometry(input: Input, options: ShapeOptions): Geometry & ShapeReader {
  const { depth } = options
  const local = options.space === 'local'
  const reader = createShapeReader(input, options)
  const searches = createScans(options).map(({ store, scan }) => {
    const holders = membersOf(input, store)
    const pickableHolders = intersect(input, [input.pickables, holders, ...(reader.scope ? [reader.scope] : [])])
    return { scan, pickables: () => (holders.used ? pickableHolders : input.pickables) }
  })

  function pickInWorld(scan: Scan, members: Members, x: number, y: number, hit: ReportHit): void {
    const isDense = members.size >= DENSE * (members.end - members.start)
    const entities = isDense ? undefined : members.list()
    const end = isDense ? members.end : members.size
    const box = boxAt(x, y)
    for (let from = isDense ? members.start : 0; from < end; from += STRETCH) {
      const to = Math.min(end, from + STRETCH)
      for (let i = scan(entities, from, to, box); i < to; i = scan(entities, i + 1, to, box)) {
        const eid = entities === undefined ? i : entities[i]
        if (members.has(eid) && reader.isHit(eid, x, y)) hit(eid, depth?.[eid])
      }
    }
  }

  function pickInParents(scan: Scan, members: Members, x: number, y: number, hit: ReportHit): void {
    const entities = members.list()
    for (let from = 0, to = 0; from < entities.length; from = to) {
      // Siblings tend to follow each other, and each run of them is scanned in its parent's space.
      const parent = readParent(input, entities[from])
      to = endOfSiblings(input, entities, from + 1, parent)
      const point = reader.pointUnder(parent, x, y)
      const box = boxAt(point.x, point.y)
      for (let i = scan(entities, from, to, box); i < to; i = scan(entities, i + 1, to, box))
        if (reader.isHit(entities[i], x, y)) hit(entities[i], depth?.[entities[i]])
    }
  }

  const pickAmong = local ? pickInParents : pickInWorld
  return {
    ...reader,
    pick(x, y, hit) {
      for (let i = 0; i < searches.length; i++) pickAmong(searches[i].scan, searches[i].pickables(), x, y, hit)
    },
    near(entities, box) {
      if (local) return entities
      const kept: number[] = []
      const { length } = entities
      for (const { scan } of searches) {
        for (let from = 0; from < length; from += STRETCH) {
          const to = Math.min(length, from + STRETCH)
          for (let i = scan(entities, from, to, box); i < to; i = scan(entities, i + 1, to, box)) kept.push(entities[i])
        }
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
