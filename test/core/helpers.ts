import { addComponent, addEntity, createWorld, removeComponent, removeEntity } from 'bitecs'
import {
  createInput,
  hitsAt,
  OnClick,
  OnDown,
  OnDrag,
  OnDragEnd,
  OnDragEnter,
  OnDragExit,
  OnDragStart,
  OnDrop,
  OnEnter,
  OnExit,
  OnUp,
  Pickable,
} from 'bitecs-input'
import { createStage } from '../support/stage.js'

export { click, down, finger, move, up } from '../support/stage.js'

export const HOVER = [OnEnter, OnExit]
export const BUTTON = [OnDown, OnUp, OnClick]
export const DRAG = [OnDragStart, OnDrag, OnDragEnd]
export const ZONE = [OnDragEnter, OnDragExit, OnDrop]

/** Three nested areas at the origin, and one apart from them. */
export const LARGE = [0, 0, 200, 200]
export const MEDIUM = [0, 0, 100, 100]
export const SMALL = [0, 0, 50, 50]
export const APART = [300, 0, 50, 50]

export const wheel = (x, y, more = {}) => ({ type: 'wheel', x, y, deltaY: 100, ...more })
export const cancel = (more = {}) => ({ type: 'pointercancel', kind: 'mouse', id: 0, ...more })
export const decline = (event) => event.decline()
export const stop = (event) => event.stop()

/** A stage with shorthands to change the scene and to look into the last tick. */
export function createScene(options = {}, shapeOptions = {}) {
  const stage = createStage(options, shapeOptions)
  const { world, input, names } = stage
  return {
    ...stage,
    tag: (eid, tag) => addComponent(world, eid, tag),
    untag: (eid, tag) => removeComponent(world, eid, tag),
    remove: (eid) => removeEntity(world, eid),
    eventsOf: (type) => input.events.filter((event) => event.type === type),
    namesAt: (x, y) => hitsAt(input, x, y).map((hit) => names.get(hit.entity)),
    /** Adds a listener outside the scene. */
    fixed(name, priority, tags) {
      const eid = stage.node(name, tags)
      input.setPriority(eid, priority)
      return eid
    },
  }
}

/** A world with no input yet, for tests that choose their own stores and pickers. */
export function createBareWorld(column = () => []) {
  const world = createWorld()
  const store = (...keys) => Object.fromEntries(keys.map((key) => [key, column()]))
  const position = store('x', 'y')
  const size = store('width', 'height')

  /** Gives an entity a store, with its columns' values in order. */
  function give(eid, component, ...values) {
    addComponent(world, eid, component)
    Object.values(component).forEach((each, i) => {
      each[eid] = values[i]
    })
    return eid
  }
  const place = (x, y, ...tags) => give(addEntity(world, Pickable, ...tags), position, x, y)
  const box = ([x, y, width, height], ...tags) => give(place(x, y, ...tags), size, width, height)

  function start(pickers, options = {}) {
    const input = createInput(world, { pickers, ...options })
    const at = (x, y) => hitsAt(input, x, y).map((hit) => hit.entity)
    const run = (...samples) => {
      for (const sample of samples.flat()) input.push(sample)
      input.update(input.now + 16)
      return input.events
    }
    return { input, at, run }
  }
  return { world, store, position, size, give, place, box, start }
}
