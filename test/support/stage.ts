import { addComponent, addEntity, createWorld, hasComponent } from 'bitecs'
import { createInput, Pickable, shapes } from 'bitecs-input'

/** A world of named rectangles, with shorthands to drive it and to read what happened as "type name" lines. */
export function createStage(options = {}, shapeOptions = {}) {
  const world = createWorld()
  const Position = { x: [], y: [] }
  const Size = { width: [], height: [] }
  const depth = []
  const parent = []
  const names = new Map([[0, 'nobody']])
  const picker = shapes({ position: Position, size: Size, depth, ...shapeOptions })
  const input = createInput(world, { pickers: [picker], parentOf: (eid) => parent[eid], ...options })
  let now = 0

  /** Adds an entity with no shape. */
  function node(name, tags = [], parentEid = 0) {
    const eid = addEntity(world)
    parent[eid] = parentEid
    depth[eid] = 0
    names.set(eid, name)
    for (const tag of tags) addComponent(world, eid, tag)
    return eid
  }

  /** Adds a pickable rectangle. Later ones are in front. */
  function box(name, [x, y, width, height], tags = [], parentEid = 0) {
    const eid = node(name, [Position, Size, Pickable, ...tags], parentEid)
    Position.x[eid] = x
    Position.y[eid] = y
    Size.width[eid] = width
    Size.height[eid] = height
    return eid
  }

  const describe = ({ type, target, capturing, cancelled }) =>
    `${capturing ? 'capture ' : ''}${type} ${names.get(target)}${cancelled ? ` (${cancelled})` : ''}`

  /** Pushes the samples, runs one tick `elapsed` later, and returns its log. */
  function tick(samples = [], elapsed = 16) {
    for (const sample of [samples].flat()) input.push(sample)
    now += elapsed
    input.update(now)
    return input.events.map(describe)
  }

  const has = (eid, tag) => hasComponent(world, eid, tag)
  return { world, input, Position, Size, depth, parent, names, node, box, tick, describe, has }
}

export const move = (x, y, more = {}) => ({ type: 'pointermove', kind: 'mouse', id: 0, x, y, ...more })
export const down = (x, y, more = {}) => ({ ...move(x, y), type: 'pointerdown', button: 0, ...more })
export const up = (x, y, more = {}) => ({ ...move(x, y), type: 'pointerup', button: 0, ...more })
export const click = (x, y, more = {}) => [down(x, y, more), up(x, y, more)]
export const finger = (id) => ({ kind: 'touch', id })
export const keydown = (code, more = {}) => ({ type: 'keydown', code, ...more })
export const keyup = (code, more = {}) => ({ type: 'keyup', code, ...more })
export const stroke = (code, more = {}) => [keydown(code, more), keyup(code, more)]
