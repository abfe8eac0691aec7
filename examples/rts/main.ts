import { addEntity, createWorld, hasComponent } from 'bitecs'
import {
  createActions,
  createGestures,
  createInput,
  entitiesIn,
  HoldToDrag,
  Pickable,
  type Rectangle,
  shapes,
  Unbounded,
  withCamera,
} from 'bitecs-input'
import { attach } from 'bitecs-input/dom'
import { animate } from '../shared/draw.js'
import { createArmy, halt, march, Position, send, Unit } from './army.js'
import { pan, toScreen, toWorld, view, zoom } from './camera.js'
import { addWidget, Box, layOut, widgets } from './hud.js'
import { barPlace, buttonPlace, stickPlace } from './layout.js'
import { paintField, paintHud } from './paint.js'
import { addRebinding } from './rebinding.js'

const canvas = document.querySelector('canvas') as HTMLCanvasElement
const output = document.querySelector('output') as HTMLOutputElement
const say = (news: string) => output.replaceChildren(news)

const world = createWorld()
const units = createArmy(world)
// The ground is everywhere. As the units' parent, it gets the gestures that begin on one of them.
const ground = addEntity(world, Pickable, Unbounded, HoldToDrag)

const FIELD = 1
const input = createInput(world, {
  pickers: [
    shapes({ position: Box, size: Box }),
    withCamera(shapes({ position: Position, circle: Unit }), { toWorld }),
  ],
  parentOf: (eid) => (hasComponent(world, eid, Unit) ? ground : widgets.get(eid)?.parent),
})
createGestures(input, { holdTime: 350, mouseMustHold: false })
attach(input, canvas, { size: 'css' })

let selected: number[] = []
let marquee: Rectangle | undefined

function select(chosen: number[]) {
  selected = chosen
  say(`${chosen.length} selected.`)
}

function stop() {
  halt(selected)
  say(`${selected.length} halted.`)
}

// A drag is the marquee. A finger must hold first and other buttons decline it, so their slides are left to the pan.
input.on(ground, 'dragready', (event) => event.button === 0 || event.decline())
input.on(ground, 'dragstart', ({ x, y }) => (marquee = { x: x - 24, y: y - 24, width: 48, height: 48 }))
input.on(ground, 'drag', ({ pressWorldX, pressWorldY, x, y }) => {
  const corner = toScreen(pressWorldX, pressWorldY)
  marquee = { ...corner, width: x - corner.x, height: y - corner.y }
})
input.on(ground, 'dragend', ({ cancelled }) => {
  if (marquee && !cancelled) select(entitiesIn(input, marquee, { picker: FIELD }))
  marquee = undefined
})
input.on(ground, 'pan', ({ dx, dy }) => pan(dx, dy))
input.on(ground, 'pinch', ({ scale, x, y }) => zoom(scale, x, y))
input.on(ground, 'scroll', ({ deltaY, x, y }) => zoom(2 ** (-deltaY / 400), x, y))
input.on(ground, 'click', ({ worldX, worldY }) => {
  send(selected, { x: worldX, y: worldY })
  say(`${selected.length} sent to ${Math.round(worldX)}, ${Math.round(worldY)}.`)
})
// With troops in hand, a click on a unit is an order like any other.
input.on(Unit, 'click', (event) => (selected.length ? event.decline() : select([event.target])))

const context = 'field'
const actions = createActions(
  input,
  {
    look: { type: 'vector', context, bindings: [{ up: 'W', left: 'A', down: 'S', right: 'D' }, 'Screen:stick'] },
    selectAll: { context, bindings: ['KeyF'] },
    halt: { context, bindings: ['KeyH'] },
    zoomIn: { context, bindings: ['KeyE'] },
    zoomOut: { context, bindings: ['KeyQ'] },
  },
  { contexts: [context, 'menu'] },
)

const status = () => `${selected.length} selected\nZoom ${Math.round(view.zoom * 100)}%`
const bar = addWidget(input, { look: 'panel', place: barPlace, label: status })
const stick = actions.addScreenControl(addWidget(input, { look: 'stick', place: stickPlace }), 'stick')
const buttons = { Controls: () => openControls(), Halt: stop, Clear: () => select([]) }
for (const [i, [name, activate]] of Object.entries(buttons).entries()) {
  addWidget(input, { look: 'button', place: buttonPlace(i), parent: bar, label: () => name, activate })
}
// Added last, so that on a short screen it covers the bar.
const openControls = addRebinding(input, actions, say)

animate(canvas, ({ context, width, height, now, elapsed }) => {
  Object.assign(view, { width, height })
  layOut(width, height)
  march(units, elapsed)

  input.update(now)

  const look = actions.vector('look')
  pan(-look.x * elapsed * 0.6, -look.y * elapsed * 0.6)
  zoom(2 ** (((+actions.held('zoomIn') - +actions.held('zoomOut')) * elapsed) / 600))
  if (actions.pressed('selectAll')) select(units)
  if (actions.pressed('halt')) stop()

  paintField(context, units, selected, marquee)
  paintHud(context, world, stick.vector)
})
