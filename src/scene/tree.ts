import { addComponent, entityExists, removeComponent, removeEntity, type World } from 'bitecs'
import { checkNumber, checkOptions, fail } from '../check.js'
import { Detached } from '../components/tags.js'
import { nest } from '../dispatch/dispatch.js'
import { queueTask } from '../dispatch/queue.js'
import { addSystem } from '../extend.js'
import { checkShapeOptions } from '../pickers/shape-options.js'
import { checkOpen } from '../state/errors.js'
import { checkEntity, track } from '../state/tracking.js'
import { raycast } from '../systems/raycast.js'
import type { Input } from '../types.js'
import { createDirector, type Director } from './director.js'
import { createLifecycle, isRunning, type Lifecycle } from './lifecycle.js'
import { bySiblingOrder, flatten, type Node, Nodes, sortedChildren } from './nodes.js'
import { createSceneGeometry } from './picker.js'
import { saveNodes } from './saved-nodes.js'
import type { SceneChangeOptions, SceneTree } from './tree-types.js'

/** Makes a scene tree. Give its `parentOf` and its `picker` to `createInput` before you attach anything. */
export function createSceneTree(world: World): SceneTree {
  const nodes = new Nodes()
  /** The children of removed entities, which leave the scene at the next pass. */
  const orphans = new Set<Node>()
  let input: Input
  let lifecycle: Lifecycle
  let director: Director
  let drawn = { version: -1, roots: [] as Node[], entities: [] as number[] }

  function check(name: string, eid: number): void {
    if (!input) throw new Error('The scene tree has no input. Give its picker to createInput, or call connect(input).')
    checkOpen(input)
    checkEntity(input, name, eid)
  }

  function nodeOf(eid: number): Node {
    const known = nodes.byEntity.get(eid)
    if (known) return known
    track(input, eid)
    const node = nodes.add(eid)
    nodes.link(node, undefined)
    addComponent(world, eid, Detached)
    return node
  }
  const exists = (node: Node) => nodes.byEntity.get(node.entity) === node

  function shownRoots(): Node[] {
    const [change] = director?.state.playing ?? []
    const shown = change ? [change.from, change.to] : (director?.state.stack.slice(-1) ?? [])
    return shown.map((eid) => nodes.byEntity.get(eid)).filter((root): root is Node => !!root && root.stage !== 'out')
  }

  /** Returns false if a listener moved or removed the node meanwhile, which then has the last word. */
  function leave(node: Node, cleanup: boolean): boolean {
    const { arrival } = node
    const untouched = () => exists(node) && (node.arrival === arrival || orphans.has(node))
    if (node.stage !== 'out') lifecycle.startUnmount(node)
    if (node.stage !== 'out' && untouched()) lifecycle.unmount(node)
    if (cleanup && untouched()) lifecycle.cleanUp(node)
    if (!untouched()) return false
    orphans.delete(node)
    nodes.link(node, undefined)
    addComponent(world, node.entity, Detached)
    return true
  }

  function checkNoCycle(child: number, parent: number): void {
    if (child !== parent && !nodes.byEntity.get(child)?.children.size) return
    for (let above = parent; above; above = tree.parentOf(above)) {
      if (above === child)
        throw new Error(`Entity ${child} cannot be attached to ${parent}, which is in its own subtree.`)
    }
  }

  function checkNoScene(name: string, eid: number): void {
    if (director.holds(eid)) fail(name, 'a node that is not a scene', eid)
  }

  function request(kind: 'replace' | 'push' | 'pop', root: number, options: SceneChangeOptions = {}): void {
    check('root', kind === 'pop' ? input?.players[0] : root)
    checkOptions(`${kind}Scene`, options, { transition: 'number' })
    const stack = director.plannedStack()
    if (kind === 'pop' && !stack.length) throw new Error('There is no scene to pop.')
    if (root && (tree.parentOf(root) || stack.includes(root)))
      fail('root', 'a node with no parent that is not a scene yet', root)
    if (root) nodeOf(root)
    director.state.requests.push({ kind, to: root, duration: options.transition ?? 0 })
  }

  function setZ(key: 'localZ' | 'globalZ', eid: number, z: number): void {
    check('node', eid)
    const checked = checkNumber('z', z)
    nodeOf(eid)[key] = checked
    nodes.version++
  }

  function scenes(): void {
    if (orphans.size) queueTask(input, () => [...orphans].map((node) => orphans.has(node) && leave(node, true)))
    // Queued from a task, so that it comes after the frame events.
    if (input.step.phase === 'end' && !input.disposeRequested) {
      queueTask(input, () => director.isBusy() && queueTask(input, director.advance))
    }
  }

  const tree: SceneTree = {
    parentOf: (eid) => nodes.byEntity.get(eid)?.parent?.entity ?? 0,
    picker(options) {
      checkShapeOptions(options)
      for (const key of ['space', 'depth']) if (key in options) fail(key, 'left out, since the tree decides it', key)
      return {
        create(owner) {
          tree.connect(owner)
          return createSceneGeometry(owner, nodes, shownRoots, options)
        },
      }
    },
    connect(owner) {
      if (owner === input) return
      if (input && !input.disposed) throw new Error('This scene tree is already connected to another input.')
      if (owner.world !== world) throw new Error('The scene tree and the input must be of the same world.')
      if (!owner.options.parentOf) fail('parentOf', "the scene tree's", undefined)
      input = owner
      lifecycle = createLifecycle(input, nodes)
      saveNodes(input, nodes, orphans)
      director = createDirector(input, nodes, lifecycle)
      addSystem(input, scenes, raycast)
      input.removalHooks.push(({ entity }) => {
        const node = nodes.byEntity.get(entity)
        if (!node) return
        for (const child of node.children) {
          nodes.link(child, undefined)
          orphans.add(child)
        }
        nodes.link(node, undefined)
        nodes.byEntity.delete(entity)
        orphans.delete(node)
      })
      input.disposeHooks.push(() => {
        for (const eid of nodes.byEntity.keys()) if (entityExists(world, eid)) removeComponent(world, eid, Detached)
        nodes.byEntity.clear()
        orphans.clear()
      })
    },

    attach(child, parent) {
      check('child', child)
      check('parent', parent)
      checkNoScene('child', child)
      checkNoCycle(child, parent)
      nest(input, 'mount', () => {
        const above = nodeOf(parent)
        const node = nodeOf(child)
        const moves = node.parent !== above
        if (moves && node.stage !== 'out') {
          if (!leave(node, false) || !exists(above)) return
          checkNoCycle(child, parent)
        }
        orphans.delete(node)
        nodes.link(node, above)
        removeComponent(world, child, Detached)
        if (!moves || !isRunning(above)) return
        lifecycle.mount(node)
        // Under a parent that has yet to finish arriving, the child finishes with it.
        if (above.stage !== 'mount' && node.parent === above) lifecycle.finishMount(node)
      })
    },
    detach(eid, options = {}) {
      check('node', eid)
      checkOptions('detach', options, { cleanup: 'boolean' })
      checkNoScene('node', eid)
      const node = nodes.byEntity.get(eid)
      if (node?.parent) nest(input, 'unmount', () => leave(node, options.cleanup ?? true))
    },
    destroy(eid) {
      check('node', eid)
      checkNoScene('node', eid)
      const node = nodeOf(eid)
      nest(input, 'unmount', () => {
        if (!leave(node, true)) return
        for (const each of flatten(node, 'childrenFirst')) if (exists(each)) removeEntity(world, each.entity)
      })
    },
    setLocalZ: (eid, z) => setZ('localZ', eid, z),
    setGlobalZ: (eid, z) => setZ('globalZ', eid, z),
    childrenOf(eid) {
      const node = nodes.byEntity.get(eid)
      return node ? sortedChildren(node).map((child) => child.entity) : []
    },
    drawOrder() {
      const roots = shownRoots().sort(bySiblingOrder)
      if (
        drawn.version !== nodes.version ||
        roots.length !== drawn.roots.length ||
        roots.some((root, i) => root !== drawn.roots[i])
      ) {
        const list = roots.flatMap((root) => flatten(root, 'drawn')).sort((a, b) => a.globalZ - b.globalZ)
        drawn = { version: nodes.version, roots, entities: list.map((node) => node.entity) }
      }
      return drawn.entities
    },
    isRunning: (eid) => !['out', 'mountDue'].includes(nodes.byEntity.get(eid)?.stage ?? 'out'),

    replaceScene: (root, options) => request('replace', root, options),
    pushScene: (root, options) => request('push', root, options),
    popScene: (options) => request('pop', 0, options),
    get scene() {
      return director?.state.stack.at(-1) ?? 0
    },
    get transition() {
      const change = director?.state.playing[0]
      if (!change?.begun) return undefined
      return {
        from: change.from,
        to: change.to,
        progress: Math.min(1, Math.max(0, input.now - change.start) / change.duration),
      }
    },
  }
  return tree
}
