import { removeComponent } from 'bitecs'
import { defineHandler } from '../components/handlers.js'
import type { Tag } from '../components/tags.js'
import { createCodeWalk } from '../dispatch/dispatch.js'
import { runWalk } from '../dispatch/walker.js'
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
export const OnMount: Tag = /* @__PURE__ */ defineHandler('mount', 'plain')
/** The node's arrival is complete, after any transition. Children hear it first. */
export const OnMounted: Tag = /* @__PURE__ */ defineHandler('mounted', 'plain')
/** The node is about to leave the running scene. Parents hear it first. */
export const OnUnmounting: Tag = /* @__PURE__ */ defineHandler('unmounting', 'plain')
/** The node has left the running scene. Children hear it first. */
export const OnUnmount: Tag = /* @__PURE__ */ defineHandler('unmount', 'plain')
/** The node should let go of its timers and the like. It loses `OnFrame`. Children hear it first. */
export const OnCleanup: Tag = /* @__PURE__ */ defineHandler('cleanup', 'plain')

/** Whether a child that is attached to a node at this stage enters the scene at once. */
export const isRunning = ({ stage }: Node) => stage === 'mount' || stage === 'mountedDue' || stage === 'mounted'

/**
 * Sends node events. Each pass marks its nodes as due, and then sends to those that still are,
 * so that each event comes exactly once whatever the listeners do to the tree meanwhile.
 */
export function createLifecycle(input: Input, nodes: Nodes) {
  // Naming the tags here keeps their event types in a bundle that uses the tree but imports no tag.
  const tags = { mount: OnMount, mounted: OnMounted, unmounting: OnUnmounting, unmount: OnUnmount, cleanup: OnCleanup }

  function send(type: keyof typeof tags, list: Node[], due: Stage, done: Stage): void {
    for (const node of list) node.stage = due
    const route = list.map((node) => node.entity)
    const walk = createCodeWalk(input, type, route, 'all')
    walk.forced = true
    walk.intercept = (eid) => {
      const node = nodes.byEntity.get(eid)
      if (node?.stage !== due) return 'declined'
      node.stage = done
      if (tags[type] === OnCleanup) removeComponent(input.world, eid, OnFrame)
      return undefined
    }
    runWalk(input, walk)
  }
  const at = (root: Node, order: 'parentFirst' | 'childrenFirst', ...stages: Stage[]) =>
    flatten(root, order).filter((node) => stages.includes(node.stage))

  function mount(root: Node): void {
    const { arrival } = root
    // A listener may attach a node to one whose turn has not come. The next round picks it up.
    for (let version = -1; version !== nodes.version && root.arrival === arrival; ) {
      if (version >= 0 && !isRunning(root)) return
      version = nodes.version
      send('mount', at(root, 'parentFirst', 'out'), 'mountDue', 'mount')
    }
  }

  function startUnmount(root: Node): void {
    for (const node of at(root, 'parentFirst', 'mountDue')) node.stage = 'out'
    send(
      'unmounting',
      at(root, 'parentFirst', 'mount', 'mountedDue', 'mounted', 'unmountingDue'),
      'unmountingDue',
      'unmounting',
    )
  }

  return {
    mount,
    finishMount: (root: Node) => send('mounted', at(root, 'childrenFirst', 'mount'), 'mountedDue', 'mounted'),
    startUnmount,
    unmount: (root: Node) =>
      send('unmount', at(root, 'childrenFirst', 'unmounting', 'unmountDue'), 'unmountDue', 'out'),
    cleanUp: (root: Node) => send('cleanup', at(root, 'childrenFirst', 'out'), 'out', 'out'),
  }
}

export type Lifecycle = ReturnType<typeof createLifecycle>
