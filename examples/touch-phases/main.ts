import { addEntity, createWorld, hasComponent } from 'bitecs'
import {
  type AnyEvent,
  Bubbles,
  createInput,
  createSceneTree,
  createTouchGroups,
  LateGroup,
  OnDown,
  OnDownCapture,
  OnPressMove,
  OnPressMoveCapture,
  OnTouches,
  OnUp,
  OnUpCapture,
  Paused,
  Pickable,
  Pressed,
  SeeThrough,
  SingleFinger,
  Unbounded,
  Unpickable,
  withCamera,
} from 'bitecs-input'
import { attach } from 'bitecs-input/dom'
import { animate, drawBox, drawText } from '../shared/draw.js'
import { addToTrace, clearTrace, type Label, showSwitches } from './panels.js'

const canvas = document.querySelector('canvas') as HTMLCanvasElement
const world = createWorld()
const Box = { x: [] as number[], y: [] as number[], width: [] as number[], height: [] as number[] }

// The scene is 360 units wide, whatever the size of the canvas.
const zoom = () => canvas.clientWidth / 360
const camera = { toWorld: (x: number, y: number) => ({ x: x / zoom(), y: y / zoom() }) }
const tree = createSceneTree(world)
const input = createInput(world, {
  pickers: [withCamera(tree.picker({ position: Box, size: Box }), camera)],
  parentOf: tree.parentOf,
})
createTouchGroups(input)
attach(input, canvas, { size: 'css' })

const scene = addEntity(world)
tree.replaceScene(scene)

const PRESS = [OnDown, OnPressMove, OnUp]
const CAPTURE = [OnDownCapture, OnPressMoveCapture, OnUpCapture]
const boxes = new Map<number, Label>()

function addBox(name: string, color: string, parent: number, place: number[], ...tags: object[]) {
  const eid = addEntity(world, Box, Pickable, ...PRESS, ...tags)
  for (const [i, column] of Object.values(Box).entries()) column[eid] = place[i]
  tree.attach(eid, parent)
  boxes.set(eid, { name, color })
  return eid
}

addBox('behind', '#f9a8d4', scene, [170, 60, 174, 164])
const outer = addBox('outer', '#93b4ff', scene, [16, 16, 264, 186], ...CAPTURE)
const middle = addBox('middle', '#6ee7c8', outer, [24, 34, 224, 136], Bubbles)
addBox('inner', '#fcd34d', middle, [56, 34, 152, 86], Bubbles)

// These three tags are the demo's own. Each picks the answer that a box gives.
const [Declines, Vetoes, Stops] = [{}, {}, {}]
input.on(Declines, 'down', (event) => event.decline())
input.on(Vetoes, 'down', (event) => event.decline(), { capture: true })
input.on(Stops, 'down', (event) => event.stop())

showSwitches(world, boxes, [
  ['Pickable', 'can be hit', Pickable],
  ['Unpickable', 'nor can its children', Unpickable],
  ['Unbounded', 'is hit everywhere', Unbounded],
  ['SeeThrough', 'keeps hits behind it', SeeThrough],
  ['Bubbles', 'does not swallow', Bubbles],
  ['Paused', 'takes no events', Paused],
  ['OnDown', 'with moves and up', ...PRESS],
  ['OnDownCapture', 'sees events first', ...CAPTURE],
  ['SingleFinger', 'one press at a time', SingleFinger],
  ['OnTouches', 'all fingers at once', OnTouches],
  ['LateGroup', 'only the leftovers', LateGroup],
  ['declines', 'passes down on', Declines],
  ['vetoes', 'declines in capture', Vetoes],
  ['stops', 'ends the walk', Stops],
])

function describe(event: AnyEvent) {
  const { target, capturing, declined, stopped, cancelled } = event
  const name = boxes.get(target)?.name
  const notes = [declined && (capturing ? 'vetoes' : 'declines'), stopped && 'stops', cancelled].filter(Boolean)
  const line = capturing
    ? `${name} captures ${event.type} for ${boxes.get(capturing)?.name}`
    : `${name} gets ${event.type === 'touches' ? `${event.phase} [${[...event.points.keys()]}]` : event.type}`
  return [line, ...notes].join(', ')
}

const isHeld = () => input.pointers.some((pointer) => input.Pointer.buttons[pointer])
const originOf = (eid: number, axis: 'x' | 'y'): number =>
  eid === scene ? 0 : Box[axis][eid] + originOf(tree.parentOf(eid), axis)

animate(canvas, ({ context, now }) => {
  const wasHeld = isHeld()
  input.update(now)

  // The tick's log is the route, in order.
  if (!wasHeld && (isHeld() || input.events.length)) clearTrace()
  for (const event of input.events) {
    const isMove = event.type === 'pressmove' || (event.type === 'touches' && event.phase === 'moved')
    addToTrace(describe(event), boxes.get(event.target)?.color ?? '', event.capturing > 0, isMove)
  }

  context.scale(zoom(), zoom())
  for (const eid of tree.drawOrder()) {
    const label = boxes.get(eid)
    if (!label) continue
    const { name, color } = label
    const box = { x: originOf(eid, 'x'), y: originOf(eid, 'y'), width: Box.width[eid], height: Box.height[eid] }
    const pressed = hasComponent(world, eid, Pressed)
    if (!hasComponent(world, eid, SeeThrough)) drawBox(context, box, { fill: '#181d2ae0' })
    drawBox(context, box, { fill: color + (pressed ? '55' : '14'), stroke: color, lineWidth: pressed ? 3 : 1 })
    drawText(context, name, box.x + box.width - 10, box.y + 16, { color, size: 13, weight: 600, align: 'right' })
  }
})
