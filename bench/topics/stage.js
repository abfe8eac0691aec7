import { addEntity, createWorld } from 'bitecs'
import { createInput, Pickable, shapes } from 'bitecs-input'
import { createRandom } from '../harness/random.js'

const SIDE = 1000
const RESERVED_IDS = 64

/** Position and size stores with room for `count` entities. `Column` is Array or a typed array's class. */
export function createStores(count, Column = Float32Array) {
  const column = () => new Column(count + RESERVED_IDS).fill(0)
  return { position: { x: column(), y: column() }, size: { width: column(), height: column() } }
}

/** A world with no input, and ways to fill its square view with rectangles. */
export function createScenery(count) {
  const world = createWorld()
  const stores = createStores(count)
  const random = createRandom(19_991_231)

  function add([x, y, width, height], components, { position, size } = stores) {
    const eid = addEntity(world, position, size, ...components)
    position.x[eid] = x
    position.y[eid] = y
    size.width[eid] = width
    size.height[eid] = height
    return eid
  }

  /** The box of one cell in a grid of `count` that fills the view. */
  function cell(i) {
    const columns = Math.ceil(Math.sqrt(count))
    const pitch = SIDE / columns
    return [(i % columns) * pitch, Math.floor(i / columns) * pitch, pitch, pitch]
  }

  const fill = (...tags) => Array.from({ length: count }, (_, i) => add(cell(i), [Pickable, ...tags]))
  return { world, stores, add, cell, fill, anywhere: () => random() * SIDE }
}

/** Scenery with an input. `configure(scenery)` gives options for `createInput`; the default is one `shapes` picker. */
export function createStage(count, configure) {
  const scenery = createScenery(count)
  const input = createInput(scenery.world, { pickers: [shapes(scenery.stores)], ...configure?.(scenery) })
  let now = 0

  function tick() {
    now += 1000 / 60
    input.update(now)
  }

  /** One tick in which the mouse jumps to a random point. */
  function jump() {
    input.push({ type: 'pointermove', x: scenery.anywhere(), y: scenery.anywhere() })
    tick()
  }

  return { ...scenery, input, tick, jump }
}

/** A job that has worked once a run has called `count`. `wire(count)` returns its `run`. */
export function countedJob(wire) {
  let calls = 0
  const run = wire(() => {
    calls++
  })
  const atSetUp = calls
  return { run, worked: () => calls > atSetUp }
}

/** A job in which the mouse jumps about a stage, and a listener hears an event from each entity that has `tag`. */
export function jumpingJob({ input, jump }, tag, type) {
  return countedJob((count) => {
    input.on(tag, type, count)
    return jump
  })
}
