import { addComponent, entityExists, removeComponent, removeEntity } from 'bitecs'
import { Detached } from '../components/tags.js'
import { track } from '../state/tracking.js'
import type { Input } from '../types.js'
import { isStaying, type Lifecycle } from './lifecycle.js'
import { flatten, type Node, type Nodes } from './nodes.js'

/** Refuses to put a node under itself. */
export function checkNoCycle(nodes: Nodes, child: number, parent: number): void {
  const node = nodes.at[child]
  let above = node?.children.size ? nodes.at[parent] : undefined
  while (above && above !== node) above = above.parent
  if (above || child === parent) {
    throw new Error(`Entity ${child} cannot be attached to ${parent}, which is in its own subtree.`)
  }
}

/** Changes the tree's structure, with the node events that go with each change. */
export function createEdits(input: Input, nodes: Nodes, lifecycle: Lifecycle) {
  const { world } = input
  const exists = (node: Node) => nodes.at[node.entity] === node

  function link(node: Node, parent: Node | undefined): void {
    nodes.orphans.delete(node)
    nodes.link(node, parent)
    input.epoch++
    // The tag stays until `mount`, unless the node is inside a branch whose root has it.
    if (parent?.stage === 'out') removeComponent(world, node.entity, Detached)
    else if (!parent || node.stage === 'out') addComponent(world, node.entity, Detached)
  }

  /** Takes out a node whose parent is gone. */
  function orphan(node: Node): void {
    link(node, undefined)
    nodes.orphans.add(node)
  }

  function nodeOf(eid: number): Node {
    const known = nodes.at[eid]
    if (known) return known
    track(input, eid)
    const node = nodes.add(eid)
    link(node, undefined)
    return node
  }

  /** Returns false if a listener moved or removed the node meanwhile, which then has the last word. */
  function detach(node: Node, cleanup: boolean): boolean {
    node.leaving = true
    if (node.stage !== 'out') lifecycle.startUnmount(node)
    if (node.leaving && node.stage !== 'out') lifecycle.unmount(node)
    if (node.leaving && cleanup) lifecycle.cleanUp(node)
    if (!node.leaving) return false
    node.leaving = false
    link(node, undefined)
    return true
  }

  function attach(node: Node, parent: Node): void {
    const moves = node.parent !== parent || node.leaving
    if (moves && (node.stage !== 'out' || node.leaving)) {
      if (!detach(node, false) || !exists(parent)) return
      checkNoCycle(nodes, node.entity, parent.entity)
    }
    link(node, parent)
    if (!moves) return
    if (node.cleaned) for (const each of flatten(node, 'parentFirst')) each.cleaned = false
    if (!isStaying(parent)) return
    lifecycle.mount(node)
    // Under a parent that has yet to finish arriving, the child finishes with it.
    if (node.parent && node.parent.stage !== 'mount') lifecycle.finishMount(node)
  }

  /** `isWanted` is asked after the node events, whose listeners may have found a new use for the node. */
  function destroy(node: Node, isWanted: (eid: number) => boolean): void {
    detach(node, true)
    if (!exists(node) || node.parent || isWanted(node.entity)) return
    for (const each of flatten(node, 'childrenFirst')) if (exists(each)) removeEntity(world, each.entity)
  }

  input.removalHooks.push(({ entity }) => {
    const node = nodes.at[entity]
    if (!node) return
    // No listener may run inside a removal, so the children hear of it at the next pass.
    for (const child of node.children) orphan(child)
    node.leaving = false
    nodes.link(node, undefined)
    nodes.at[entity] = undefined
    nodes.orphans.delete(node)
  })
  input.disposeHooks.push(() => {
    for (const { entity: eid } of nodes.all()) if (entityExists(world, eid)) removeComponent(world, eid, Detached)
    nodes.clear()
  })

  return {
    nodeOf,
    attach,
    detach,
    destroy,
    orphan,
    detachOrphans(): void {
      for (const node of nodes.orphans) detach(node, true)
    },
  }
}

export type Edits = ReturnType<typeof createEdits>
