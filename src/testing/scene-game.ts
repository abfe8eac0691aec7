import { addComponent, addEntity, createWorld, type World } from 'bitecs'
import { featureTags } from '../components/features.js'
import {
  assignDevice,
  createActions,
  createFrames,
  createGestures,
  createInput,
  createSceneTree,
  createStickCursor,
  createTouchGroups,
  handlerTagOf,
  indexedShapes,
  Pickable,
  shapes,
  withCamera,
} from '../index.js'
import { type Scene, TAGS } from './scenes.js'
import type { Game } from './script.js'
import { chainOf } from './state-checks.js'

/** The names of a generated game's own changes. Without features, only the first two do anything. */
export const SCENE_CHANGES = ['reparent', 'shift', 'context', 'rebind', 'own', 'pan', 'detach', 'scene'] as const

/** A generated scene as a running game. */
export interface SceneGame extends Game {
  /** The entity of each of the scene's. */
  entities: number[]
  /** The components that hold their boxes. */
  position: { x: number[]; y: number[] }
  size: { width: number[]; height: number[] }
}

/** Builds a scene in a world, by default a new one. */
export function buildScene(scene: Scene, world: World = createWorld()): SceneGame {
  const position = { x: [] as number[], y: [] as number[] }
  const size = { width: [] as number[], height: [] as number[] }
  const depth: number[] = []
  const parents: number[] = []
  const tree = scene.picker === 'tree' ? createSceneTree(world) : undefined
  const index = indexedShapes({ position, size, depth })
  const picker =
    tree?.picker({ position, size }) ?? (scene.picker === 'index' ? index : shapes({ position, size, depth }))
  const owners: number[] = []
  let pan = 0
  const camera = { toWorld: (x: number, y: number) => ({ x: x + pan, y }) }
  const input = createInput(world, {
    pickers: [scene.features ? withCamera(picker, camera) : picker],
    ownerOf: scene.features ? (eid) => owners[eid] : undefined,
    parentOf: tree?.parentOf ?? ((eid) => parents[eid]),
    maxPlayers: 2,
    maxCursors: 4,
    maxTouches: 3,
  })
  const root = tree ? addEntity(world) : 0
  tree?.replaceScene(root)

  const changes: NonNullable<Game['changes']> = {
    ...Object.fromEntries(SCENE_CHANGES.map((name) => [name, () => {}])),
    reparent(eid, parent) {
      if (chainOf(input, parent).includes(eid) || eid === root) return
      if (tree) tree.attach(eid, parent)
      else parents[eid] = parent
    },
    shift(eid, other) {
      position.x[eid] = (position.x[other] ?? 0) + 5
      position.y[eid] = position.y[other] ?? 0
      index.moved(eid)
    },
  }
  const entities: number[] = []
  for (const { box, parent, priority, pickable, handlers, tags, ...rest } of scene.entities) {
    const eid = addEntity(world, position, size, ...(pickable ? [Pickable] : []))
    ;[position.x[eid], position.y[eid], size.width[eid], size.height[eid]] = box
    depth[eid] = rest.depth
    for (const tag of [...handlers.map(handlerTagOf), ...tags.map((name) => TAGS[name])])
      if (scene.features || !featureTags.has(tag)) addComponent(world, eid, tag)
    if (priority) input.setPriority(eid, priority)
    tree?.setLocalZ(eid, rest.depth)
    changes.reparent(eid, entities[parent] ?? root)
    entities.push(eid)
  }
  if (!scene.features) return { input, entities, position, size, changes }

  createGestures(input)
  createTouchGroups(input)
  createFrames(input)
  assignDevice(input, 'pad1', input.players[1])
  createStickCursor(input, { bounds: { x: 0, y: 0, width: 200, height: 200 }, button: 'PadEast' })
  const actions = createActions(input, {
    fire: ['MouseLeft', 'Touch', 'Space', 'PadSouth', 'WheelDown'],
    save: ['Control+KeyS'],
    charge: {
      bindings: [
        { control: 'KeyW', hold: 200 },
        { control: 'KeyS', doubleTap: 300 },
      ],
      context: 'foot',
    },
    move: {
      type: 'vector',
      bindings: [{ up: 'KeyW', down: 'KeyS' }, 'LeftStick', 'MouseMotion'],
      context: 'foot',
      carryOver: true,
    },
    honk: { bindings: ['KeyW'], context: 'car' },
  })
  changes.context = () => (actions.context() === 'car' ? actions.popContext() : actions.pushContext('car'))
  changes.rebind = () => actions.rebind('fire', actions.bindings('fire').length > 1 ? ['KeyW'] : ['Space', 'MouseLeft'])
  changes.own = (eid) => {
    owners[eid] = input.players[input.players.indexOf(owners[eid]) + 1]
  }
  changes.pan = () => {
    pan = 15 - pan
  }
  if (tree) {
    const menu = addEntity(world)
    changes.detach = (eid) => eid !== root && tree.detach(eid, { cleanup: false })
    changes.scene = () => {
      // Both are asked for at once, so the menu covers the game and then fades out over it.
      tree.pushScene(menu)
      tree.popScene({ transition: 50 })
    }
  }
  return { input, entities, position, size, changes, actions }
}
