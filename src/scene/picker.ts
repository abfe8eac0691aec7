import { Clips, Inactive, type Tag, Unclipped } from '../components/tags.js'
import { boundsOf } from '../pickers/bounds.js'
import type { Box, Geometry, Point, ReportHit } from '../pickers/picker.js'
import { createScans, keepAll } from '../pickers/scan.js'
import type { ShapeOptions } from '../pickers/shape-options.js'
import { createShapeReader, isInside } from '../pickers/shape-reader.js'
import { Memo } from '../queries/hierarchy.js'
import { membersOf } from '../state/members.js'
import type { Input } from '../types.js'
import type { Node, Nodes } from './nodes.js'

/** For the scene tree's picker, the entity's area is the upright box around it and its active descendants. */
export const WrapsChildren: Tag = Object.freeze({})

/** The world point that is being picked, and where its hits go. */
type Ray = Point & { hit: ReportHit }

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

  /** Visits children first, so that hits come nearly in order. */
  function visit(node: Node, outerX: number, outerY: number, clippedAbove: boolean, ray: Ray): void {
    const eid = node.entity
    const { x, y } = reader.inward(eid, outerX, outerY)
    const inside = reader.contains(eid, x, y)
    const clipped = clippedAbove && !unclipped.has(eid)
    const hides = clipped || (!inside && clips.has(eid) && reader.hasShape(eid))
    if (node.split !== LEAF && (!hides || unclipped.size) && !inactive.has(eid)) {
      const { visited, scanned } = node.split ?? split(node)
      for (let i = 0; i < visited.length; i++) visit(visited[i], x, y, hides, ray)
      if (scanned.length) visitLeaves(scanned, { left: x, top: y, right: x, bottom: y }, hides, ray)
    }
    if (clipped) return
    const wraps = wrappers.size > 0 && wrappers.has(eid)
    if (wraps ? pickables.has(eid) && isInside(boxAround(node), ray.x, ray.y) : inside && reader.owns(eid))
      ray.hit(eid, node.globalZ)
  }

  function visitLeaves(leaves: number[], box: Box, clipped: boolean, ray: Ray): void {
    // The box around a turned leaf reaches past its shape, where a scan would miss it.
    for (const { scan } of wrappers.size ? [{ scan: keepAll }] : scans) {
      for (let i = scan(leaves, 0, box); i < leaves.length; i = scan(leaves, i + 1, box)) {
        visit(nodes.at[leaves[i]] as Node, box.left, box.top, clipped, ray)
      }
    }
  }

  return {
    pick(x, y, hit) {
      for (const root of roots()) visit(root, x, y, false, { x, y, hit })
    },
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
      return node && (wrappers.has(eid) ? boxAround(node) : reader.outlineOf(eid))
    },
  }
}
