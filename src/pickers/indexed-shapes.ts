import { observe, onAdd, onRemove } from 'bitecs'
import { Pickable } from '../components/tags.js'
import { removeItem } from '../lists.js'
import { chainOf } from '../queries/hierarchy.js'
import { Members, membersOf } from '../state/members.js'
import { checkEntity } from '../state/tracking.js'
import type { Input } from '../types.js'
import { boundsOf } from './bounds.js'
import { Grid } from './grid.js'
import type { Geometry, GeometryPicker } from './picker.js'
import { checkShapeOptions, plainSizeOf, type ShapeOptions } from './shape-options.js'
import { createGeometry } from './shapes.js'

/** A picker that keeps an index, and so must be told of changes. */
export interface IndexedPicker extends GeometryPicker {
  /**
   * Says that an entity's position, size, rotation or other geometry was written, or that it has a new parent.
   * The columns are read at the next pick. Added and removed entities and components need no call, nor does depth.
   */
  moved(eid: number): void
}

/** Past this many waiting moves, checking every entity is the cheaper way to catch up. */
const backlogLimit = (pickables: Members) => 1024 + 2 * pickables.size

function createIndex(input: Input, options: ShapeOptions) {
  const { world, pickables } = input
  const { position, size, circle, polygon, anchor, rotation, scale, padding, query = [] } = options
  const plainSize = !(rotation || scale || options.space === 'local') && plainSizeOf(options)
  const stores = [position, size, circle, polygon, anchor, scale, padding].filter((store) => store !== undefined)
  const holders = stores.map((store) => membersOf(input, store))
  let grid = new Grid()
  /** In local space, the entities that others were placed through. */
  let ancestors = new Members()
  const backlog: number[] = []
  let waiting = 0
  let rebuild = true
  let storesInUse = 0
  /** Each entity's outline as it was filed. It is kept only once a test has asked for an audit. */
  let audited: Map<number, string> | undefined

  const describe = (eid: number) => JSON.stringify(geometry.outlineOf?.(eid)) ?? ''

  function file(eid: number): void {
    const outline = geometry.outlineOf?.(eid)
    if (options.space === 'local') for (const link of chainOf(input, eid).slice(1)) ancestors.add(link)
    if (!outline) {
      grid.remove(eid)
      return
    }
    const { left, top, right, bottom } = boundsOf(outline)
    // The margin covers rounding, since the exact test works in the entity's own space.
    const margin = 1e-9 * (Math.abs(left) + Math.abs(top) + Math.abs(right) + Math.abs(bottom))
    const extent = Math.max(right - left, bottom - top) + 2 * margin
    const endless = outline.right - outline.left + outline.bottom - outline.top === Infinity
    if (endless) grid.set(eid, 0, 0, Infinity)
    else grid.set(eid, left - margin, top - margin, extent)
  }

  function update(entities: readonly number[], count: number): void {
    const { x, y } = position
    for (let i = 0; i < count; i++) {
      const eid = entities[i]
      if (!pickables.has(eid)) grid.remove(eid)
      else if (plainSize) grid.set(eid, x[eid], y[eid], Math.max(plainSize.width[eid], plainSize.height[eid]))
      else file(eid)
    }
    if (audited) for (const eid of entities.slice(0, count)) audited.set(eid, describe(eid))
  }

  function catchUp(): void {
    // A store's first use as a component takes it from all other entities.
    let inUse = 0
    for (const members of holders) inUse += +members.used
    if (rebuild || inUse !== storesInUse) {
      grid = new Grid()
      ancestors = new Members()
      update(pickables.list(), pickables.size)
    } else if (waiting) update(backlog, waiting)
    storesInUse = inUse
    rebuild = false
    waiting = 0
  }

  function note(eid: number): void {
    if (waiting > backlogLimit(pickables) || ancestors.has(eid)) rebuild = true
    if (!rebuild) backlog[waiting++] = eid
  }

  for (const terms of [[Pickable], ...stores.map((store) => [store]), ...(query.length ? [query] : [])]) {
    input.disposeHooks.push(observe(world, onAdd(...terms), note), observe(world, onRemove(...terms), note))
  }
  input.removalHooks.push(({ entity }) => note(entity))
  // A world is restored by raw writes, and a load gives nodes other parents.
  input.loadHooks.push(() => {
    rebuild = true
  })

  const geometry: Geometry = {
    ...createGeometry(input, options, (x, y) => {
      catchUp()
      return grid.at(x, y)
    }),
    audit() {
      input.epoch++
      catchUp()
      const filed = audited
      audited = new Map(pickables.list().map((eid) => [eid, describe(eid)]))
      return pickables.list().filter((eid) => filed && filed.get(eid) !== audited?.get(eid))
    },
  }
  return {
    geometry,
    moved(eid: number): void {
      if (!pickables.has(eid)) checkEntity(input, 'eid', eid)
      note(eid)
    },
  }
}

/**
 * As {@link shapes}, with exactly its hits, but with an index in place of a scan. It pays when thousands of entities
 * mostly stand still. Call `moved` after each write to an entity's geometry.
 */
export function indexedShapes(options: ShapeOptions): IndexedPicker {
  checkShapeOptions(options)
  const indexes: ReturnType<typeof createIndex>[] = []
  return {
    create(input) {
      const index = createIndex(input, options)
      indexes.push(index)
      input.disposeHooks.push(() => removeItem(indexes, index))
      return index.geometry
    },
    moved(eid) {
      for (let i = 0; i < indexes.length; i++) indexes[i].moved(eid)
    },
  }
}
