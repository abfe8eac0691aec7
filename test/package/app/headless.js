// The quick start with samples in place of a canvas. It runs in Node, and in a Worker of Node or of a browser.
import { addEntity, createWorld, query } from 'bitecs'
import { Clicked, createInput, OnClick, Pickable, shapes } from 'bitecs-input'

const world = createWorld()
const Position = { x: [], y: [] }
const Size = { width: [], height: [] }
const input = createInput(world, { pickers: [shapes({ position: Position, size: Size })] })

const button = addEntity(world, Position, Size, Pickable, OnClick)
Position.x[button] = Position.y[button] = 20
Size.width[button] = 120
Size.height[button] = 40

for (const x of [200, 80]) {
  for (const type of ['pointerdown', 'pointerup']) input.push({ type, kind: 'mouse', button: 0, x, y: 40 })
  input.update(input.now + 16)
  for (const eid of query(world, [Clicked])) console.log(`clicked ${eid === button ? 'the button' : eid} at ${x}`)
}
