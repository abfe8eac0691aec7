/** How far a node is on its way into or out of the running scene. A "due" stage means that its event is yet to be sent. */
export type Stage =
  'out' | 'mountDue' | 'mount' | 'mountedDue' | 'mounted' | 'unmountingDue' | 'unmounting' | 'unmountDue'

export interface Node {
  entity: number
  parent: Node | undefined
  children: Set<Node>
  localZ: number
  globalZ: number
  /** Higher for a node that was attached later. */
  arrival: number
  stage: Stage
  /** It is being detached, and no listener has moved or removed it since that began. */
  leaving: boolean
  /** It has had `cleanup`, and has not been attached or mounted since. */
  cleaned: boolean
  /** The children split for the picker, until they change. */
  split: { visited: Node[]; scanned: number[] } | undefined
  level: number
  levelVersion: number
}

/** The structure of a scene tree: parents, siblings and z. It sends no events. */
export class Nodes {
  /** By entity. */
  at: (Node | undefined)[] = []
  /** Changes whenever the structure or a z does. */
  version = 0
  /** Counts the node events sent. */
  stageChanges = 0
  /** The children of removed entities, which have yet to hear that they left the scene. */
  readonly orphans = new Set<Node>()

  all(): Node[] {
    return this.at.filter((node) => node !== undefined)
  }

  clear(): void {
    this.at = []
    this.orphans.clear()
    this.version++
  }

  add(entity: number): Node {
    const node: Node = {
      entity,
      parent: undefined,
      children: new Set(),
      localZ: 0,
      globalZ: 0,
      arrival: 0,
      stage: 'out',
      leaving: false,
      cleaned: false,
      split: undefined,
      level: 0,
      levelVersion: -1,
    }
    this.at[entity] = node
    return node
  }

  /** Makes a node the last child of a parent, or a root. */
  link(node: Node, parent: Node | undefined): void {
    node.parent?.children.delete(node)
    parent?.children.add(node)
    for (const changed of [node.parent, parent]) {
      if (changed) changed.split = undefined
      // It may have turned from a leaf into a branch, or back.
      if (changed?.parent && changed.children.size < 2) changed.parent.split = undefined
    }
    node.parent = parent
    node.arrival = ++this.version
  }

  /** Negative if `first` is drawn after `second`, leaving global z aside. */
  compare(first: Node, second: Node): number {
    let a = first
    let b = second
    const surplus = this.levelOf(a) - this.levelOf(b)
    if (surplus < 0) return -this.compare(b, a)
    for (let i = 0; i < surplus && a.parent; i++) {
      if (a.parent === b) return a.localZ < 0 ? 1 : -1
      a = a.parent
    }
    while (a.parent && b.parent && a.parent !== b.parent) {
      a = a.parent
      b = b.parent
    }
    return -bySiblingOrder(a, b)
  }

  private levelOf(node: Node): number {
    if (node.levelVersion !== this.version) {
      node.level = node.parent ? this.levelOf(node.parent) + 1 : 0
      node.levelVersion = this.version
    }
    return node.level
  }
}

/** Whether a node has had `mount` and not yet `unmount`. */
export const isRunning = (node: Node | undefined) => !!node && node.stage !== 'out' && node.stage !== 'mountDue'

export const bySiblingOrder = (a: Node, b: Node) => a.localZ - b.localZ || a.arrival - b.arrival

export function sortedChildren(node: Node): Node[] {
  return node.children.size ? [...node.children].sort(bySiblingOrder) : []
}

/** A subtree with each node before its children, after them, or where it is drawn: after those with negative z. */
export function flatten(root: Node, order: 'parentFirst' | 'childrenFirst' | 'drawn', list: Node[] = []): Node[] {
  let listed = false
  for (const child of sortedChildren(root)) {
    if (!listed && (order === 'parentFirst' || (order === 'drawn' && child.localZ >= 0))) listed = list.push(root) > 0
    flatten(child, order, list)
  }
  if (!listed) list.push(root)
  return list
}
