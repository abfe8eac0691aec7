import { Clips, Inactive, type Tag, Unclipped } from '../components/tags.js'
import { boundsOf } from '../pickers/bounds.js'
import type { Box, Geometry, ReportHit } from '../pickers/picker.js'
import { createCuts } from '../pickers/scan.js'
import type { ShapeOptions } from '../pickers/shape-options.js'
import { createShapeReader, isInside } from '../pickers/shape-reader.js'
import { Memo } from '../queries/hierarchy.js'
import { membersOf } from '../state/members.js'
import type { Input } from '../types.js'
import type { Node, Nodes } from './nodes.js'

/** For the scene tree's picker, the entity's area is the upright box around it and its active descendants. */
export const WrapsChildren: Tag = Object.freeze({})

/** The shapes of a scene tree. Positions are local to the parent, and the tree gives the order. */
export type ScenePickerOptions = Omit<ShapeOptions, 'space' | 'depth'>

function split(node: Node): NonNullable<Node['split']> {
  if (!node.split) {
    node.split = { leaves: [], branches: [] }
    for (const child of node.children) {
      if (child.children.size) node.split.branches.push(child)
      else node.split.leaves.push(child.entity)
    }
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
  const cuts = createCuts(options)
  const { pickables } = input
  const [clips, unclipped, inactive, wrappers] = [Clips, Unclipped, Inactive, WrapsChildren].map((tag) =>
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

  function pick(worldX: number, worldY: number, hit: ReportHit): void {
    const visit = (node: Node, x: number, y: number, clippedAbove: boolean) => {
      const eid = node.entity
      if (inactive.has(eid)) return
      const point = reader.inward(eid, x, y)
      const inside = reader.contains(eid, point)
      const clipped = clippedAbove && !unclipped.has(eid)
      if (!clipped && pickables.has(eid)) {
        const covers = wrappers.has(eid) ? isInside(boxAround(node), worldX, worldY) : inside && reader.owns(eid)
        if (covers) hit(eid, node.globalZ)
      }
      const hides = clipped || (!inside && clips.has(eid) && reader.hasShape(eid))
      if (!node.children.size || (hides && !unclipped.size)) return

      const { leaves, branches } = split(node)
      for (const branch of branches) visit(branch, point.x, point.y, hides)
      if (!leaves.length) return
      const box = { left: point.x, top: point.y, right: point.x, bottom: point.y }
      const kept: number[] = []
      for (const { cut } of cuts) cut(leaves, box, kept)
      for (const leaf of wrappers.size ? leaves : kept) visit(nodes.byEntity.get(leaf) as Node, point.x, point.y, hides)
    }
    for (const root of roots()) visit(root, worldX, worldY, false)
  }

  return {
    pick,
    clipAt: reader.clipAt,
    toLocal: reader.toLocal,
    depthOf: (eid) => nodes.byEntity.get(eid)?.globalZ,
    compare(a, b) {
      const first = nodes.byEntity.get(a)
      const second = nodes.byEntity.get(b)
      return first && second ? nodes.compare(first, second) : 0
    },
    outlineOf(eid) {
      const node = nodes.byEntity.get(eid)
      return node && (wrappers.has(eid) ? boxAround(node) : reader.outlineOf(eid))
    },
  }
}
