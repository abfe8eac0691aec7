import { addEntity, createWorld, query } from 'bitecs'
import { Clicked, createInput, OnClick, Pickable, shapes } from 'bitecs-input'
import { attach } from 'bitecs-input/dom'

const world = createWorld()
const Position = { x: [], y: [] }
const Size = { width: [], height: [] }
const input = createInput(world, { pickers: [shapes({ position: Position, size: Size })] })
attach(input, document.querySelector('canvas'))

const button = addEntity(world, Position, Size, Pickable, OnClick)
Position.x[button] = 20
Position.y[button] = 20
Size.width[button] = 120
Size.height[button] = 40

requestAnimationFrame(function frame(now) {
  input.update(now)
  for (const eid of query(world, [Clicked])) console.log('clicked', eid)
  requestAnimationFrame(frame)
})
