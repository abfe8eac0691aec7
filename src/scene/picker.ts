import { Clips, Inactive, type Tag, Unclipped } from '../components/tags.js'
import { boundsOf } from '../pickers/bounds.js'
import type { Box, Geometry, ReportHit } from '../pickers/picker.js'
import { boxAt, createScans, keepAll } from '../pickers/scan.js'
import type { ShapeOptions } from '../pickers/shape-options.js'
import { createShapeReader, isInside } from '../pickers/shape-reader.js'
import { Memo } from '../queries/hierarchy.js'
import { membersOf } from '../state/members.js'
import type { Input } from '../types.js'
import type { Node, Nodes } from './nodes.js'

/** For the scene tree's picker, the entity's area is the upright box around it and its active descendants. */
export const EnclosesChildren: Tag = Object.freeze({})

const MANY_CHILDREN = 8

/** The shapes of a scene tree. Positions are local to the parent, and the tree gives the order. */
export type ScenePickerOptions = Omit<ShapeOptions, 'space' | 'depth'>

const LEAF = { visited: [], scanned: [] }

/** Splits the children into those to visit and, where there are many, the leaves to scan. */
function split(node: Node): NonNullable<Node['split']> {
  const children = [...node.children].reverse()
  const scanned = (child: Node) => children.length > MANY_CHILDREN && !child.children.size
  node.split = !children.length
    ? LEAF
    : {
        visited: children.filter((child) => !scanned(child)),
        scanned: children.filter(scanned).map((child) => child.entity),
      }
  return node.split
}

export function createSceneGeometry(
  input: Input,
  nodes: Nodes,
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

  function boxAround(node: Node): Box {
    const known = boxes.at(input.epoch).get(node.entity)
    if (known) return known
    const outline = reader.outlineOf(node.entity)
    const box = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity }
    const children =
      outline && clips.has(node.entity) ? [] : [...node.children].filter(({ entity }) => !inactive.has(entity))
    for (const part of children.map(boxAround).concat(outline ? boundsOf(outline) : [])) {
      // This also leaves out a part with a NaN edge.
      if (!(part.left < part.right && part.top < part.bottom)) continue
      box.left = Math.min(box.left, part.left)
      box.top = Math.min(box.top, part.top)
      box.right = Math.max(box.right, part.right)
      box.bottom = Math.max(box.bottom, part.bottom)
    }
    boxes.at(input.epoch).set(node.entity, box)
    return box
  }

  // The nodes still to visit, each with the point in its parent's space and whether a clip hides it there.
  // A loop keeps those numbers unboxed, which recursion does not.
  const pending: Node[] = []
  const frames: number[] = []
  let top = 0
  function defer(node: Node, x: number, y: number, clipped: boolean): void {
    pending[top] = node
    frames[3 * top] = x
    frames[3 * top + 1] = y
    frames[3 * top++ + 2] = +clipped
  }

  function deferLeaves(leaves: number[], box: Box, clipped: boolean): void {
    // The box around a turned leaf reaches past its shape, where a scan would miss it.
    for (const { scan } of enclosers.size ? [{ scan: keepAll }] : scans) {
      for (
        let i = scan(leaves, 0, leaves.length, box);
        i < leaves.length;
        i = scan(leaves, i + 1, leaves.length, box)
      ) {
        defer(nodes.at[leaves[i]] as Node, box.left, box.top, clipped)
      }
    }
  }

  function pick(worldX: number, worldY: number, hit: ReportHit): void {
    const found: Node[] = []
    // A point filter may pick too, on top of what is pending here.
    const bottom = top
    for (const root of roots()) defer(root, worldX, worldY, false)
    try {
      while (top > bottom) {
        const node = pending[--top]
        const eid = node.entity
        const clipped = frames[3 * top + 2] > 0 && !unclipped.has(eid)
        const { x, y } = reader.inward(eid, frames[3 * top], frames[3 * top + 1])
        const inside = reader.contains(eid, x, y)
        const encloses = enclosers.size > 0 && enclosers.has(eid)
        const covers = encloses
          ? pickables.has(eid) && isInside(boxAround(node), worldX, worldY)
          : inside && reader.owns(eid)
        if (covers && !clipped) found.push(node)
        if (node.split === LEAF) continue
        const hides = clipped || (!inside && clips.has(eid) && reader.hasShape(eid))
        if ((hides && !unclipped.size) || inactive.has(eid)) continue
        const { visited, scanned } = node.split ?? split(node)
        for (let i = 0; i < visited.length; i++) defer(visited[i], x, y, hides)
        if (scanned.length) deferLeaves(scanned, boxAt(x, y), hides)
      }
    } finally {
      top = bottom
    }
    // They were found nearly as they are drawn, so this leaves little to sort.
    for (let i = found.length; i--; ) hit(found[i].entity, found[i].globalZ)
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
