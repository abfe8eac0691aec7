// Runs in the page. Tests reach these names as globals, and call `tick` themselves.
import * as bitecs from 'bitecs'
import * as core from 'bitecs-input'
import * as dom from 'bitecs-input/dom'

const world = bitecs.createWorld()
const Position = { x: [], y: [] }
const Size = { width: [], height: [] }
const input = core.createInput(world, {
  pickers: [core.shapes({ position: Position, size: Size })],
  parentOf: (eid) => parents[eid],
})
const parents = []
const names = []
const samples = []
const prevented = []
let now = 0

const { push } = input
input.push = (sample) => {
  samples.push(sample)
  return push(sample)
}

/** Adds a named rectangle that listens for the given events. */
function box(name, [x, y, width, height], types, parent = 0) {
  const eid = bitecs.addEntity(world, Position, Size, core.Pickable)
  Position.x[eid] = x
  Position.y[eid] = y
  Size.width[eid] = width
  Size.height[eid] = height
  names[eid] = name
  parents[eid] = parent
  for (const type of types) input.on(eid, type, () => {})
  return eid
}

/** Runs an update, and describes each event as "type target [code] [reason]". */
function tick() {
  now += 16
  input.update(now)
  return input.events.map((event) =>
    [event.type, names[event.target], event.code, event.cancelled].filter(Boolean).join(' '),
  )
}

for (const type of ['keydown', 'wheel', 'contextmenu']) {
  // The answer is final only once every listener has run.
  addEventListener(type, (event) => prevented.push(event), { capture: true, passive: true })
}

/** Hides or shows the page, which a headless browser never does by itself. */
function setHidden(hidden) {
  Object.defineProperty(document, 'hidden', { value: hidden, configurable: true })
  document.dispatchEvent(new Event('visibilitychange'))
}

Object.assign(window, {
  bitecs,
  core,
  dom,
  world,
  input,
  names,
  samples,
  box,
  tick,
  setHidden,
  canvas: document.querySelector('canvas'),
  takePrevented: () => prevented.splice(0).map((event) => event.defaultPrevented),
})
