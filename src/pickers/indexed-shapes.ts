import { removeItem } from '../lists.js'
import { chainOf } from '../queries/hierarchy.js'
import { Members, membersOf } from '../state/members.js'
import { checkEntity } from '../state/tracking.js'
import type { Input } from '../types.js'
import { boundsOf } from './bounds.js'
import { BATCH, Grid } from './grid.js'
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

const NOWHERE = { left: 0, top: 0, right: 0, bottom: 0 }

function createIndex(input: Input, options: ShapeOptions) {
  const { pickables } = input
  const { position, size, circle, polygon, anchor, rotation, scale, depth, padding } = options
  const local = options.space === 'local'
  const plainSize = !(rotation || scale || local) && plainSizeOf(options)
  const stores = [position, size, circle, polygon, anchor, scale, padding].filter((store) => store !== undefined)
  const holders = stores.map((store) => membersOf(input, store))
  const scanning = createGeometry(input, options)
  let grid = new Grid()
  const bounds = new Float64Array(3 * BATCH)
  /** In local space, the entities that others were placed through. */
  let ancestors = new Members()
  const backlog: number[] = []
  let waiting = 0
  let rebuild = true
  let storesInUse = 0
  /** Each entity's outline as it was filed. It is kept only once a test has asked for an audit. */
  let audited: Map<number, string> | undefined

  const describe = (eid: number) => JSON.stringify(geometry.outlineOf?.(eid)) ?? ''

  function setBounds(i: number, left: number, top: number, width: number, height: number): void {
    bounds[3 * i] = left
    bounds[3 * i + 1] = top
    bounds[3 * i + 2] = Math.max(width, height)
  }

  function measure(i: number, eid: number): void {
    const outline = geometry.outlineOf?.(eid)
    if (local) for (const link of chainOf(input, eid).slice(1)) ancestors.add(link)
    const { left, top, right, bottom } = boundsOf(outline ?? NOWHERE)
    // The margin covers rounding, since the exact test works in the entity's own space.
    const margin = 1e-9 * (Math.abs(left) + Math.abs(top) + Math.abs(right) + Math.abs(bottom))
    const endless = outline && outline.right - outline.left + outline.bottom - outline.top === Infinity
    if (endless) setBounds(i, 0, 0, Infinity, Infinity)
    else setBounds(i, left - margin, top - margin, right - left + 2 * margin, bottom - top + 2 * margin)
  }

  function update(entities: readonly number[], count: number): void {
    const { x, y } = position
    for (let from = 0; from < count; from += BATCH) {
      const length = Math.min(BATCH, count - from)
      for (let i = 0; i < length; i++) {
        const eid = entities[from + i]
        if (!pickables.has(eid)) setBounds(i, 0, 0, 0, 0)
        else if (plainSize) setBounds(i, x[eid], y[eid], plainSize.width[eid], plainSize.height[eid])
        else measure(i, eid)
      }
      grid.file(entities, from, length, bounds)
    }
    if (audited) for (const eid of entities.slice(0, count)) audited.set(eid, describe(eid))
  }

  function catchUp(): void {
    // A store's first use as a component takes it from all other entities.
    let inUse = 0
    for (const members of holders) inUse += members.used ? 1 : 0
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
    if (waiting > backlogLimit(pickables) || (local && ancestors.has(eid))) rebuild = true
    else backlog[waiting++] = eid
  }

  for (const members of new Set([pickables, ...holders, scanning.scope])) members?.followers.push(note)
  input.removalHooks.push(({ entity }) => note(entity))
  // A world is restored by raw writes, and a load gives nodes other parents.
  input.loadHooks.push(() => {
    rebuild = true
  })

  const geometry: Geometry = {
    ...scanning,
    pick(x, y, hit) {
      catchUp()
      const candidates = grid.at(x, y)
      for (let i = 0; i < candidates.length; i++)
        if (scanning.isHit(candidates[i], x, y)) hit(candidates[i], depth?.[candidates[i]])
    },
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
