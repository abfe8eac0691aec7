import { Clips, Inactive, type Tag, Unclipped } from '../components/tags.js'
import { boundsOf } from '../pickers/bounds.js'
import type { Box, Geometry, ReportHit } from '../pickers/picker.js'
import { boxAt, createScans, keepAll } from '../pickers/scan.js'
import type { ShapeOptions } from '../pickers/shape-options.js'
import { createShapeReader, isInside } from '../pickers/shape-reader.js'
import { Memo } from '../queries/hierarchy.js'
import { membersOf } from '../state/members.js'
import type { Input } from '../types.js'
import { flatten, type Node, type Nodes } from './nodes.js'

/** For the scene tree's picker, the entity's area is the upright box around it and its active descendants. */
export const EnclosesChildren: Tag = Object.freeze({})

const MANY_CHILDREN = 8

/** The shapes of a scene tree. Positions are local to the parent, and the tree gives the order. */
export type ScenePickerOptions = Omit<ShapeOptions, 'space' | 'depth'>

/**
 * The lists of siblings that are still to visit. Each has a frame of three numbers: the point in their parent's space,
 * and whether a clip hides it there. A loop keeps those numbers unboxed, which recursion does not.
 */
interface Stack {
  siblings: Node[][]
  frames: number[]
}

type Split = NonNullable<Node['split']>

const LEAF: Split = { visited: [], scanned: [] }

/** Splits the children into those to visit and, where there are many, the leaves to scan. */
function split(node: Node): Split {
  const children = [...node.children]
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

  function withLeavesAt({ visited, scanned }: Split, x: number, y: number): Node[] {
    const children = visited.slice()
    const box = boxAt(x, y)
    const { length } = scanned
    // The box around a turned leaf reaches past its shape, where a scan would miss it.
    for (const { scan } of enclosers.size ? [{ scan: keepAll }] : scans) {
      for (let i = scan(scanned, 0, length, box); i < length; i = scan(scanned, i + 1, length, box))
        children.push(nodes.at[scanned[i]] as Node)
    }
    return children
  }

  // A point filter may pick too, so a stack is taken from here while it is in use.
  const spareStacks: Stack[] = []

  function pick(worldX: number, worldY: number, hit: ReportHit): void {
    const found: Node[] = []
    const stack = spareStacks.pop() ?? { siblings: [], frames: [] }
    const { siblings, frames } = stack
    siblings[0] = roots()
    frames[0] = worldX
    frames[1] = worldY
    frames[2] = 0
    for (let top = 1; top > 0; ) {
      const visiting = siblings[--top]
      const parentX = frames[3 * top]
      const parentY = frames[3 * top + 1]
      const underClip = frames[3 * top + 2] > 0
      for (let i = 0; i < visiting.length; i++) {
        const node = visiting[i]
        const eid = node.entity
        const clipped = underClip && !unclipped.has(eid)
        const { x, y } = reader.inward(eid, parentX, parentY)
        const inside = reader.contains(eid, x, y)
        const covers =
          enclosers.size > 0 && enclosers.has(eid)
            ? pickables.has(eid) && isInside(boxAround(node), worldX, worldY)
            : inside && reader.owns(eid)
        if (covers && !clipped) found.push(node)
        const children = node.split ?? split(node)
        if (children === LEAF) continue
        const hides = clipped || (!inside && clips.has(eid) && reader.hasShape(eid))
        if ((hides && !unclipped.size) || (inactive.size > 0 && inactive.has(eid))) continue
        siblings[top] = children.scanned.length ? withLeavesAt(children, x, y) : children.visited
        frames[3 * top] = x
        frames[3 * top + 1] = y
        frames[3 * top++ + 2] = +hides
      }
    }
    spareStacks.push(stack)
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
