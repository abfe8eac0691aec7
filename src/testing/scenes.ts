import { addComponent, addEntity, createWorld, type World } from 'bitecs'
import fc from 'fast-check'
import {
  AlongX,
  AlongY,
  AutoFocus,
  assignDevice,
  Bubbles,
  Clips,
  createActions,
  createFrames,
  createGestures,
  createInput,
  createSceneTree,
  createStickCursor,
  Disabled,
  type EventType,
  enableTouchGroups,
  Focusable,
  HoldToDrag,
  handlerTagOf,
  Inactive,
  indexedShapes,
  Late,
  Modal,
  OnDownCapture,
  OnGestureLost,
  OnUpCapture,
  Pickable,
  SeeThrough,
  SingleFinger,
  shapes,
  Unbounded,
} from '../index.js'
import type { Game } from './script.js'
import { chainOf } from './state-checks.js'

const TAGS = {
  Focusable,
  SeeThrough,
  Bubbles,
  Clips,
  Disabled,
  Inactive,
  Unbounded,
  Modal,
  AutoFocus,
  OnDownCapture,
  OnUpCapture,
  OnGestureLost,
  AlongX,
  AlongY,
  HoldToDrag,
  Late,
  SingleFinger,
}

/** Handlers come in sets, so that most entities see both ends of what they take part in. */
const COMMON_HANDLERS = [
  'enter exit move',
  'down pressmove up',
  'click',
  'dragready dragstart drag dragend',
  'dragenter dragexit drop',
  'focus blur navigate submit cancel',
  'keydown keyup',
]
const RARE_HANDLERS = [
  'scroll',
  'activate',
  'up',
  'down',
  'exit',
  'dragend',
  'focusupdate',
  'downoutside',
  'frame',
  'touches',
  'pan gesturelost',
  'pan pinch rotate',
  'longpress',
  'swipe doubletap',
]

/** One rectangle of a generated scene. */
export interface SceneEntity {
  /** x, y, width and height. */
  box: readonly [number, number, number, number]
  /** The index of an earlier entity, or -1. */
  parent: number
  depth: number
  /** A fixed priority, or 0. */
  priority: number
  pickable: boolean
  handlers: EventType[]
  tags: (keyof typeof TAGS)[]
}

/** A small game as plain data. With the tree picker, boxes are local to the parent. */
export interface Scene {
  picker: 'scan' | 'index' | 'tree'
  /** Adds gestures, touch groups, frames, actions, a second player and a stick cursor. */
  features: boolean
  entities: SceneEntity[]
}

const sometimes = <T>(odds: number, value: fc.Arbitrary<T>, otherwise: T) =>
  fc.oneof({ weight: odds - 1, arbitrary: fc.constant(otherwise) }, { weight: 1, arbitrary: value })

/** Scenes of nested, overlapping rectangles on a screen of 200 by 200, with every kind of tag. */
export function scenes(): fc.Arbitrary<Scene> {
  const coordinate = fc.nat(12).map((n) => n * 10)
  const length = fc.integer({ min: 1, max: 12 }).map((n) => n * 10)
  const names = Object.keys(TAGS) as (keyof typeof TAGS)[]
  const entity = fc.record({
    box: fc.tuple(coordinate, coordinate, length, length),
    parent: fc.integer({ min: -1, max: 7 }),
    depth: sometimes(4, fc.integer({ min: -1, max: 2 }), 0),
    priority: sometimes(12, fc.constantFrom(-2, -1, 1), 0),
    pickable: sometimes(8, fc.constant(false), true),
    handlers: fc
      .tuple(fc.subarray(COMMON_HANDLERS), fc.subarray(RARE_HANDLERS, { maxLength: 3 }))
      .map((sets) => [...new Set(sets.flat().flatMap((set) => set.split(' ')))] as EventType[]),
    tags: fc
      .tuple(fc.subarray(names.slice(0, 3)), sometimes(3, fc.subarray(names.slice(3), { maxLength: 2 }), []))
      .map((sets) => sets.flat()),
  })
  return fc.record({
    picker: fc.constantFrom('scan', 'index', 'tree'),
    features: fc.boolean(),
    entities: fc
      .array(entity, { minLength: 1, maxLength: 8, size: 'max' })
      .map((list) => list.map((each, i) => ({ ...each, parent: ((each.parent + 1) % (i + 1)) - 1 }))),
  })
}

/** The names of a generated game's own changes. `context` and `rebind` do nothing without features. */
export const SCENE_CHANGES = ['reparent', 'shift', 'context', 'rebind'] as const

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
  const input = createInput(world, {
    pickers: [picker],
    parentOf: tree?.parentOf ?? ((eid) => parents[eid]),
    maxPlayers: 2,
    maxCursors: 4,
    maxTouches: 3,
  })
  const root = tree ? addEntity(world) : 0
  tree?.replaceScene(root)

  const changes: NonNullable<Game['changes']> = {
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
    for (const tag of [...handlers.map(handlerTagOf), ...tags.map((name) => TAGS[name])]) addComponent(world, eid, tag)
    if (priority) input.setPriority(eid, priority)
    tree?.setLocalZ(eid, rest.depth)
    changes.reparent(eid, entities[parent] ?? root)
    entities.push(eid)
  }
  if (!scene.features) return { input, entities, position, size, changes: { ...changes, context() {}, rebind() {} } }

  createGestures(input)
  enableTouchGroups(input)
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
  return { input, entities, position, size, changes, actions }
}
