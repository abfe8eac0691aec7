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
  /** The entities whose parent or children have changed since the picker's links were laid out. */
  readonly relinked = new Set<number>()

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
    this.relinked.add(node.entity)
    for (const changed of [node.parent, parent]) {
      if (changed) this.relinked.add(changed.entity)
      // It may have turned from a leaf into a branch, or back.
      if (changed?.parent && changed.children.size < 2) this.relinked.add(changed.parent.entity)
    }
    node.parent = parent
    node.arrival = ++this.version
  }

  /** Negative if `first` is drawn after `second`, leaving global z aside. */
  compare(first: Node, second: Node): number {
    // The hits at one point are mostly a chain.
    if (first.parent === second) return first.localZ < 0 ? 1 : -1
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
    if (node.levelVersion === this.version) return node.level
    const stale: Node[] = []
    for (let link: Node | undefined = node; link && link.levelVersion !== this.version; link = link.parent)
      stale.push(link)
    for (const link of stale.reverse()) {
      link.level = link.parent ? link.parent.level + 1 : 0
      link.levelVersion = this.version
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

/**
 * A subtree with each node before its children, after them, or where it is drawn: after those with negative z.
 * It is a loop, so that no depth overflows the stack.
 */
export function flatten(root: Node, order: 'parentFirst' | 'childrenFirst' | 'drawn', childrenOf = sortedChildren) {
  const list: Node[] = []
  const pending = [root]
  /** For each of `pending`, whether its children are dealt with. */
  const opened = [false]
  for (let node = pending.pop(); node; node = pending.pop()) {
    if (opened.pop() || !node.children.size) {
      list.push(node)
      continue
    }
    const children = childrenOf(node)
    let turn = order === 'parentFirst' ? 0 : children.length
    while (order === 'drawn' && turn && children[turn - 1].localZ >= 0) turn--
    for (let i = children.length; i >= 0; i--) {
      pending.push(i === turn ? node : children[i > turn ? i - 1 : i])
      opened.push(i === turn)
    }
  }
  return list
}
