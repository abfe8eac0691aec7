import type { World } from 'bitecs'
import { checkNumber, checkOptions, fail } from '../check.js'
import { nest } from '../dispatch/dispatch.js'
import { checkShapeOptions } from '../pickers/shape-options.js'
import { checkOpen } from '../state/errors.js'
import { checkEntity } from '../state/tracking.js'
import { type Connection, connect } from './connection.js'
import type { Request } from './director.js'
import { checkNoCycle } from './edits.js'
import { Layout } from './layout.js'
import { bySiblingOrder, flatten, isRunning, Nodes, sortedChildren } from './nodes.js'
import { createSceneGeometry } from './picker.js'
import type { SceneChangeOptions, SceneTree } from './tree-types.js'

/** Makes a scene tree. Give its `parentOf` and its `picker` to `createInput` before you attach anything. */
export function createSceneTree(world: World): SceneTree {
  const nodes = new Nodes()
  const layout = new Layout(nodes)
  let connection: Connection | undefined
  let drawn = { at: -1, entities: [] as number[] }
  const shownRoots = () => connection?.director.shownRoots() ?? []

  /** The connection, once the named arguments are known to be living entities. */
  function open(entities: Record<string, number>): Connection {
    if (!connection) {
      throw new Error('The scene tree has no input. Give its picker to createInput, or call connect(input).')
    }
    checkOpen(connection.input)
    for (const name in entities) checkEntity(connection.input, name, entities[name])
    return connection
  }

  function checkNoScene(name: string, eid: number): void {
    if (connection?.director.holds(eid)) fail(name, 'a node that is not a scene', eid)
  }

  function request(kind: Request['kind'], root: number, options: SceneChangeOptions = {}): void {
    const { edits, director } = open(kind === 'pop' ? {} : { root })
    checkOptions(`${kind}Scene`, options, { transition: 'number' })
    const stack = director.plannedStack()
    if (kind === 'pop') {
      if (!stack.length) throw new Error('There is no scene to pop.')
    } else if (stack.includes(root) || edits.nodeOf(root).parent || edits.nodeOf(root).leaving) {
      fail('root', 'a node with no parent that is not a scene yet', root)
    }
    director.request({ kind, to: root, duration: options.transition ?? 0 })
  }

  function setZ(key: 'localZ' | 'globalZ', node: number, z: number): void {
    const { edits } = open({ node })
    const checked = checkNumber('z', z)
    edits.nodeOf(node)[key] = checked
    nodes.version++
  }

  const tree: SceneTree = {
    parentOf: (eid) => nodes.at[eid]?.parent?.entity ?? 0,
    picker(options) {
      checkShapeOptions(options)
      for (const key of ['space', 'depth']) if (key in options) fail(key, 'left out, since the tree decides it', key)
      return {
        create(input) {
          tree.connect(input)
          return createSceneGeometry(input, nodes, layout, shownRoots, options)
        },
      }
    },
    connect(input) {
      if (input === connection?.input) return
      if (connection?.input.disposed === false) throw new Error('This scene tree is connected to another input.')
      if (input.world !== world) throw new Error('The scene tree and the input must be of the same world.')
      if (!input.options.parentOf) fail('parentOf', "the scene tree's", undefined)
      connection = connect(input, nodes)
    },

    attach(child, parent) {
      const { input, edits } = open({ child, parent })
      checkNoScene('child', child)
      checkNoCycle(nodes, child, parent)
      nest(input, 'mount', () => edits.attach(edits.nodeOf(child), edits.nodeOf(parent)))
    },
    detach(node, options = {}) {
      const { input, edits } = open({ node })
      checkOptions('detach', options, { cleanup: 'boolean' })
      checkNoScene('node', node)
      if (tree.parentOf(node)) nest(input, 'unmount', () => edits.detach(edits.nodeOf(node), options.cleanup ?? true))
    },
    destroy(node) {
      const { input, edits, director } = open({ node })
      checkNoScene('node', node)
      nest(input, 'unmount', () => edits.destroy(edits.nodeOf(node), director.holds))
    },
    setLocalZ: (node, z) => setZ('localZ', node, z),
    setGlobalZ: (node, z) => setZ('globalZ', node, z),

    childrenOf(eid) {
      const node = nodes.at[eid]
      return node ? sortedChildren(node).map((child) => child.entity) : []
    },
    drawOrder() {
      // Both counts only grow, so their sum changes whenever either does.
      const at = nodes.version + nodes.stageChanges
      if (drawn.at === at) return drawn.entities
      const shown = shownRoots()
        .sort(bySiblingOrder)
        .flatMap((root) => flatten(root, 'drawn').filter(isRunning))
      drawn = { at, entities: shown.sort((a, b) => a.globalZ - b.globalZ).map((node) => node.entity) }
      return drawn.entities
    },
    isRunning: (eid) => isRunning(nodes.at[eid]),

    replaceScene: (root, options) => request('replace', root, options),
    pushScene: (root, options) => request('push', root, options),
    popScene: (options) => request('pop', 0, options),
    get scene() {
      return connection?.director.scene() ?? 0
    },
    get transition() {
      return connection?.director.transition()
    },
  }
  return tree
}
