import { queueTask } from '../dispatch/queue.js'
import { addSystem } from '../extend.js'
import { raycast } from '../systems/raycast.js'
import type { Input } from '../types.js'
import { createDirector, type Director } from './director.js'
import { createEdits, type Edits } from './edits.js'
import { createLifecycle } from './lifecycle.js'
import { isRunning, type Nodes } from './nodes.js'
import { saveNodes } from './saved-nodes.js'

/** The parts of a scene tree that need an input. */
export interface Connection {
  input: Input
  edits: Edits
  director: Director
}

export function connect(input: Input, nodes: Nodes): Connection {
  if (input.savedParts.has('nodes')) throw new Error('This input already has a scene tree.')
  addSystem(input, scenes, raycast)
  saveNodes(input, nodes)
  const lifecycle = createLifecycle(input, nodes)
  const edits = createEdits(input, nodes, lifecycle)
  const director = createDirector(input, nodes, lifecycle)

  // A node whose parent was remapped to 0 is loaded as a root, and only a scene can run without a parent.
  input.loadHooks.push(() => {
    for (const node of nodes.all()) {
      const isStray = !node.parent && isRunning(node) && !nodes.orphans.has(node) && !director.holds(node.entity)
      if (isStray) edits.orphan(node)
    }
  })

  function changeScene(): void {
    edits.detachOrphans()
    if (director.isBusy()) director.advance()
  }

  function scenes(): void {
    if (nodes.orphans.size) queueTask(input, edits.detachOrphans)
    // Queued from a task, so that it comes after the frame events.
    if (input.step.phase === 'end' && !input.disposeRequested) queueTask(input, () => queueTask(input, changeScene))
  }

  return { input, edits, director }
}
