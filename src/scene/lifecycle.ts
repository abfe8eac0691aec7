import { removeComponent } from 'bitecs'
import { needs } from '../components/features.js'
import { defineHandler } from '../components/handlers.js'
import { Detached, type Tag } from '../components/tags.js'
import { createCodeWalk } from '../dispatch/dispatch.js'
import { runWalk } from '../dispatch/walker.js'
import { membersOf } from '../state/members.js'
import type { Input } from '../types.js'
import { OnFrame } from './frames.js'
import { flatten, type Node, type Nodes, type Stage } from './nodes.js'

declare module '../dispatch/events.js' {
  interface BuiltInEvents {
    mount: object
    mounted: object
    unmounting: object
    unmount: object
    cleanup: object
  }
}

/** The node is now in the running scene. Parents hear it first. */
export const OnMount: Tag = defineHandler('mount', 'plain')
/** The node's arrival is complete, after any transition. Children hear it first. */
export const OnMounted: Tag = defineHandler('mounted', 'plain')
/** The node is about to leave the running scene. Parents hear it first. */
export const OnUnmounting: Tag = defineHandler('unmounting', 'plain')
/** The node has left the running scene. Children hear it first. */
export const OnUnmount: Tag = defineHandler('unmount', 'plain')
/** The node should let go of its timers and the like. It loses `OnFrame`. Children hear it first. */
export const OnCleanup: Tag = defineHandler('cleanup', 'plain')

needs('a connected scene tree', 'nodes', { OnMount, OnMounted, OnUnmounting, OnUnmount, OnCleanup })

// Naming the tags here keeps their event types in a bundle that uses the tree but imports no tag.
const PASSES = {
  mount: { tag: OnMount, due: 'mountDue', done: 'mount' },
  mounted: { tag: OnMounted, due: 'mountedDue', done: 'mounted' },
  unmounting: { tag: OnUnmounting, due: 'unmountingDue', done: 'unmounting' },
  unmount: { tag: OnUnmount, due: 'unmountDue', done: 'out' },
  cleanup: { tag: OnCleanup, due: 'out', done: 'out' },
} as const

/** Whether a child that is attached to the node enters the scene at once. */
export const isStaying = ({ stage }: Node) => stage === 'mount' || stage === 'mountedDue' || stage === 'mounted'

/**
 * Sends node events. Each pass marks its nodes as due, and then sends to those that still are,
 * so that each event comes exactly once whatever the listeners do to the tree meanwhile.
 */
export function createLifecycle(input: Input, nodes: Nodes) {
  const { world } = input
  const detached = membersOf(input, Detached)

  function send(type: keyof typeof PASSES, list: Node[]): void {
    const { due, done } = PASSES[type]
    for (const node of list) node.stage = due
    const route = list.map((node) => node.entity)
    const walk = createCodeWalk(input, type, route, 'all')
    walk.forced = true
    walk.intercept = (eid) => {
      const node = nodes.at[eid]
      if (node?.stage !== due || (type === 'cleanup' && node.cleaned)) return 'declined'
      node.stage = done
      node.cleaned = type === 'cleanup'
      nodes.stageChanges++
      if (type === 'mount' && detached.has(eid)) removeComponent(world, eid, Detached)
      if (type === 'cleanup') removeComponent(world, eid, OnFrame)
      return undefined
    }
    runWalk(input, walk)
  }

  const at = (root: Node, order: 'parentFirst' | 'childrenFirst', ...stages: Stage[]) =>
    flatten(root, order).filter((node) => stages.includes(node.stage))

  function mount(root: Node): void {
    const { version } = nodes
    const due = at(root, 'parentFirst', 'out').filter((node) => {
      const { parent, leaving } = node
      const enters = !leaving && (node === root || parent?.stage === 'mountDue' || (!!parent && isStaying(parent)))
      if (enters) node.stage = 'mountDue'
      return enters
    })
    send('mount', due)
    // A listener may have attached a node to one whose turn had not come.
    if (nodes.version !== version && isStaying(root)) mount(root)
  }

  function startUnmount(root: Node): void {
    const all = flatten(root, 'parentFirst')
    for (const node of all) if (node.stage === 'mountDue') node.stage = 'out'
    const due = all.filter((node) => isStaying(node) || node.stage === 'unmountingDue')
    send('unmounting', due)
  }

  return {
    mount,
    finishMount: (root: Node) => send('mounted', at(root, 'childrenFirst', 'mount')),
    startUnmount,
    unmount: (root: Node) => send('unmount', at(root, 'childrenFirst', 'unmounting', 'unmountDue')),
    cleanUp: (root: Node) => send('cleanup', at(root, 'childrenFirst', 'out')),
  }
}

export type Lifecycle = ReturnType<typeof createLifecycle>
