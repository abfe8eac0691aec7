import { Clips, Inactive, type Tag, Unclipped } from '../components/tags.js'
import { boundsOf } from '../pickers/bounds.js'
import type { Box, Geometry, ReportHit } from '../pickers/picker.js'
import { boxAt, createScans, keepAll } from '../pickers/scan.js'
import type { ShapeOptions } from '../pickers/shape-options.js'
import { createShapeReader, isInside } from '../pickers/shape-reader.js'
import { Memo } from '../queries/hierarchy.js'
import { fit, membersOf } from '../state/members.js'
import type { Input } from '../types.js'
import type { Layout } from './layout.js'
import { flatten, type Node, type Nodes } from './nodes.js'

/** For the scene tree's picker, the entity's area is the upright box around it and its active descendants. */
export const EnclosesChildren: Tag = Object.freeze({})

/** The shapes of a scene tree. Positions are local to the parent, and the tree gives the order. */
export type ScenePickerOptions = Omit<ShapeOptions, 'space' | 'depth'>

/** The lists of siblings that a pick is to visit. A loop over these keeps its numbers unboxed, which recursion does not. */
class Frontier {
  size = 0
  /** For each list, twice its first entity, plus 1 if a clip hides the point there. */
  lists = new Int32Array(64)
  /** For each list, the point in its parent's space. */
  points = new Float64Array(128)

  push(first: number, x: number, y: number, hidden: boolean): void {
    const at = this.size++
    if (at === this.lists.length) this.grow()
    this.lists[at] = (first << 1) | (hidden ? 1 : 0)
    this.points[at << 1] = x
    this.points[(at << 1) | 1] = y
  }

  private grow(): void {
    this.lists = fit(this.lists, this.lists.length)
    this.points = fit(this.points, this.points.length)
  }
}

export function createSceneGeometry(
  input: Input,
  nodes: Nodes,
  layout: Layout,
  roots: () => Node[],
  options: ScenePickerOptions,
): Geometry {
  const reader = createShapeReader(input, { ...options, space: 'local' })
  const scans = createScans(options)
  const { pickables } = input
  const [clips, unclipped, inactive, enclosers] = [Clips, Unclipped, Inactive, EnclosesChildren].map((tag) =>
    membersOf(input, tag),
  )
  const boxes = new Memo<Box>()

  const partsOf = ({ entity, children }: Node) =>
    clips.has(entity) && reader.outlineOf(entity) ? [] : [...children].filter((child) => !inactive.has(child.entity))

  function boxAround(root: Node): Box {
    const known = boxes.at(input.epoch)
    const unknownParts = (node: Node) => partsOf(node).filter(({ entity }) => !known.has(entity))
    if (!known.has(root.entity))
      for (const node of flatten(root, 'childrenFirst', unknownParts)) known.set(node.entity, enclose(node, known))
    return known.get(root.entity) as Box
  }

  function enclose(node: Node, known: Map<number, Box>): Box {
    const outline = reader.outlineOf(node.entity)
    const box = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity }
    const parts = partsOf(node).map(({ entity }) => known.get(entity) as Box)
    for (const part of parts.concat(outline ? boundsOf(outline) : [])) {
      // This also leaves out a part with a NaN edge.
      if (!(part.left < part.right && part.top < part.bottom)) continue
      box.left = Math.min(box.left, part.left)
      box.top = Math.min(box.top, part.top)
      box.right = Math.max(box.right, part.right)
      box.bottom = Math.max(box.bottom, part.bottom)
    }
    return box
  }

  function pushLeavesAt(frontier: Frontier, parent: number, x: number, y: number, hidden: boolean): void {
    const leaves = layout.scanned.get(parent) ?? []
    const box = boxAt(x, y)
    const { length } = leaves
    // The box around a turned leaf reaches past its shape, where a scan would miss it.
    for (const { scan } of enclosers.size ? [{ scan: keepAll }] : scans) {
      for (let i = scan(leaves, 0, length, box); i < length; i = scan(leaves, i + 1, length, box))
        frontier.push(leaves[i], x, y, hidden)
    }
  }

  /** The entities at a point, each after its ancestors. */
  function search(frontier: Frontier, worldX: number, worldY: number): number[] {
    const links = layout.read()
    const found: number[] = []
    const escapes = unclipped.size > 0
    const encloses = enclosers.size > 0
    const sleeps = inactive.size > 0
    while (frontier.size > 0) {
      const top = --frontier.size
      const parentX = frontier.points[top << 1]
      const parentY = frontier.points[(top << 1) | 1]
      const list = frontier.lists[top]
      for (let eid = list >> 1; eid !== 0; eid = links[(eid << 1) | 1]) {
        const clipped = (list & 1) === 1 && !unclipped.has(eid)
        const { x, y } = reader.inward(eid, parentX, parentY)
        const inside = reader.contains(eid, x, y)
        const covers =
          encloses && enclosers.has(eid)
            ? pickables.has(eid) && isInside(boxAround(nodes.at[eid] as Node), worldX, worldY)
            : inside
        if (covers && !clipped) found.push(eid)
        const children = links[eid << 1]
        if (children === 0) continue
        const hides = clipped || (!inside && clips.has(eid) && reader.hasShape(eid))
        if ((hides && !escapes) || (sleeps && inactive.has(eid))) continue
        frontier.push(children >> 1, x, y, hides)
        if ((children & 1) === 1) pushLeavesAt(frontier, eid, x, y, hides)
      }
    }
    return found
  }

  // A point filter may pick too, so a frontier is taken from here while it is in use.
  const spares: Frontier[] = []

  function pick(x: number, y: number, hit: ReportHit): void {
    const frontier = spares.pop() ?? new Frontier()
    for (const root of roots()) frontier.push(root.entity, x, y, false)
    const found = search(frontier, x, y)
    spares.push(frontier)
    // Deepest first is nearly front to back, so this leaves little to sort.
    for (let i = found.length; i-- > 0; ) {
      const eid = found[i]
      if (reader.owns(eid) || enclosers.has(eid)) hit(eid, nodes.at[eid]?.globalZ)
    }
  }

  return {
    pick,
    clipAt: reader.clipAt,
    toLocal: reader.toLocal,
    depthOf: (eid) => nodes.at[eid]?.globalZ,
    compare(a, b) {
      const first = nodes.at[a]
      const second = nodes.at[b]
      return first && second ? nodes.compare(first, second) : 0
    },
    outlineOf(eid) {
      const node = nodes.at[eid]
      return node && (enclosers.has(eid) ? boxAround(node) : reader.outlineOf(eid))
    },
  }
}
