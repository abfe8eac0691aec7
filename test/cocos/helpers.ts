import { addComponent, addEntity, createWorld } from 'bitecs'
import {
  createInput,
  createSceneTree,
  createTouchGroups,
  createTouchIntake,
  OnCleanup,
  OnDown,
  OnMount,
  OnMounted,
  OnPressMove,
  OnUnmount,
  OnUnmounting,
  OnUp,
  Pickable,
} from 'bitecs-input'

export const PRESS = [OnDown, OnPressMove, OnUp]
export const NODE_EVENTS = [OnMount, OnMounted, OnUnmounting, OnUnmount, OnCleanup]
export const SQUARE = [0, 0, 100, 100]

/** A running scene tree with touch groups and an intake. Events are read as "type name" lines. */
export function createScene(options = {}, pickerOptions = {}) {
  const world = createWorld()
  const Box = { x: [], y: [], width: [], height: [] }
  const tree = createSceneTree(world)
  const picker = tree.picker({ position: Box, size: Box, ...pickerOptions })
  const input = createInput(world, { pickers: [picker], parentOf: tree.parentOf, ...options })
  createTouchGroups(input)
  const intake = createTouchIntake(input)
  const names = new Map([[0, 'nobody']])
  let now = 0

  /** Adds an entity with no shape, to the first scene unless told otherwise. With parent 0 it stays loose. */
  function node(name, tags = [], parent = root) {
    const eid = addEntity(world)
    names.set(eid, name)
    Box.x[eid] = Box.y[eid] = Box.width[eid] = Box.height[eid] = undefined
    for (const tag of tags) addComponent(world, eid, tag)
    if (parent) tree.attach(eid, parent)
    return eid
  }

  function box(name, [x, y, width, height], tags = [], parent = root) {
    const eid = node(name, [Pickable, ...tags], parent)
    Box.x[eid] = x
    Box.y[eid] = y
    Box.width[eid] = width
    Box.height[eid] = height
    return eid
  }

  function fixed(name, priority, tags = []) {
    const eid = node(name, tags, 0)
    input.setPriority(eid, priority)
    return eid
  }

  function describe({ type, phase, points, target, capturing, cancelled }) {
    const fingers = points ? ` ${[...points.keys()]}` : ''
    return `${capturing ? 'capture ' : ''}${phase ?? type} ${names.get(target)}${fingers}${cancelled ? ` (${cancelled})` : ''}`
  }

  /** Runs one tick, and returns all that was delivered since the last. */
  function tick(samples = [], elapsed = 16) {
    for (const sample of [samples].flat()) input.push(sample)
    now += elapsed
    input.update(now)
    return input.events.map(describe)
  }

  /** Runs one tick with a batch of fingers, given as `{ id: [x, y] }`. */
  function touch(phase, fingers) {
    const [xs, ys] = [0, 1].map((axis) => Object.values(fingers).map((point) => point[axis]))
    intake.push(phase, Object.keys(fingers), xs, ys)
    return tick()
  }

  const root = node('root', [], 0)
  tree.replaceScene(root)
  tick()
  return { world, Box, tree, input, intake, root, names, node, box, fixed, tick, touch }
}
