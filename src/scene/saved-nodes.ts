import { addComponent, removeComponent } from 'bitecs'
import { Detached } from '../components/tags.js'
import { choiceField, entityField, flagField, listField, numberField, recordField } from '../state/fields.js'
import { addSavedPart } from '../state/store.js'
import { track } from '../state/tracking.js'
import type { Input } from '../types.js'
import { flatten, type Node, type Nodes, type Stage } from './nodes.js'

const nodeField = recordField({
  entity: entityField,
  parent: entityField,
  localZ: numberField,
  globalZ: numberField,
  stage: choiceField<Stage>(['out', 'mount', 'mounted', 'unmounting']),
  cleaned: flagField,
})

const inAttachmentOrder = (root: Node) => flatten(root, 'parentFirst', (node) => [...node.children])

/** Makes the tree's structure part of the input's saved state. Loading it sends no node events. */
export function saveNodes(input: Input, nodes: Nodes): void {
  const { world } = input
  const { orphans } = nodes
  addSavedPart(input, 'nodes', {
    field: listField(nodeField),
    get() {
      const roots = nodes.all().filter((node) => !node.parent)
      const list = roots.sort((a, b) => a.arrival - b.arrival).flatMap(inAttachmentOrder)
      // A node that waits to be told that its parent is gone is saved as its own parent.
      return list.map((node) => ({ ...node, parent: orphans.has(node) ? node.entity : (node.parent?.entity ?? 0) }))
    },
    set(saved) {
      for (const { entity } of nodes.all()) removeComponent(world, entity, Detached)
      nodes.clear()
      for (const { entity, parent, ...rest } of saved) {
        if (!entity || nodes.at[entity]) continue
        // Parents come before their children, so no list can make a cycle.
        const above = nodes.at[parent]
        const node = Object.assign(nodes.add(entity), rest)
        track(input, entity)
        nodes.link(node, above)
        if (parent && !above) orphans.add(node)
        const isOutside = orphans.has(node) || (node.stage === 'out' && above?.stage !== 'out')
        if (isOutside) addComponent(world, entity, Detached)
        else removeComponent(world, entity, Detached)
      }
    },
  })
}
