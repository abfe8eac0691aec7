import { fit } from '../state/members.js'
import type { Node, Nodes } from './nodes.js'

const MANY_CHILDREN = 8

/** A tree's structure as numbers, which a picker can follow without touching a node. */
export class Layout {
  /**
   * Two numbers for each entity. The first is twice its first child, plus 1 if it has leaves in `scanned`.
   * The second is its next sibling. Roots and scanned leaves are in no list.
   */
  private links = new Int32Array(64)
  /** For a node with many children, those that are leaves. They are quicker to scan than to visit. */
  readonly scanned = new Map<number, number[]>()
  private readonly nodes: Nodes

  constructor(nodes: Nodes) {
    this.nodes = nodes
  }

  /** The links, brought up to date. */
  read(): Int32Array {
    const { relinked, at } = this.nodes
    if (relinked.size === 0) return this.links
    this.links = fit(this.links, 2 * at.length)
    for (const eid of relinked) {
      const node = at[eid]
      this.scanned.delete(eid)
      if (node) this.layOut(node)
    }
    relinked.clear()
    return this.links
  }

  private layOut({ entity, parent, children }: Node): void {
    const { links } = this
    const leaves: number[] = []
    let first = 0
    for (const child of children) {
      const isScanned = children.size > MANY_CHILDREN && !child.children.size
      links[2 * child.entity + 1] = isScanned ? 0 : first
      if (isScanned) leaves.push(child.entity)
      else first = child.entity
    }
    links[2 * entity] = 2 * first + (leaves.length ? 1 : 0)
    if (!parent) links[2 * entity + 1] = 0
    if (leaves.length) this.scanned.set(entity, leaves)
  }
}
