import { addComponent, addEntity, createWorld, hasComponent, removeComponent } from 'bitecs'
import {
  createInput,
  Dragging,
  Hovered,
  OnClick,
  OnDrag,
  OnDragEnd,
  OnDragExit,
  OnDragStart,
  OnDrop,
  Pickable,
  shapes,
  Unpickable,
} from 'bitecs-input'
import { attach, attachCursor } from 'bitecs-input/dom'
import { animate } from '../shared/draw.js'
import { KINDS, type Kind } from './items.js'
import { BAGS, layOut, SLOTS_PER_BAG } from './layout.js'
import { paintHeading, paintItem, paintSlot } from './paint.js'

const canvas = document.querySelector('canvas') as HTMLCanvasElement
const output = document.querySelector('output') as HTMLOutputElement

const world = createWorld()
const Box = { x: [] as number[], y: [] as number[], width: [] as number[], height: [] as number[] }
const Slot = { index: [] as number[] }
const Item = { kind: [] as Kind[], slot: [] as number[] }
const has = (eid: number, component: object) => hasComponent(world, eid, component)

// An item is a child of its slot, so a drop on the item goes on to the slot.
const input = createInput(world, { pickers: [shapes({ position: Box, size: Box })], parentOf: (eid) => Item.slot[eid] })
attach(input, canvas, { size: 'css' })
attachCursor(input, canvas, (eid) => (has(eid, Dragging) ? 'grabbing' : has(eid, Item) ? 'grab' : undefined))

// Tags say which events an entity takes.
const slots = Array.from({ length: BAGS.length * SLOTS_PER_BAG }, (_, index) => {
  const slot = addEntity(world, Box, Slot, Pickable, OnDrop, OnDragExit)
  Slot.index[slot] = index
  return slot
})
const items = KINDS.map((kind) => {
  const item = addEntity(world, Box, Item, Pickable, OnClick, OnDragStart, OnDrag, OnDragEnd)
  Item.kind[item] = kind
  Item.slot[item] = slots[kind.start]
  return item
})

const itemIn = (slot: number) => items.find((item) => Item.slot[item] === slot)
const bagOf = (slot: number) => BAGS[Math.floor(Slot.index[slot] / SLOTS_PER_BAG)]

function put(item: number, slot: number) {
  const other = itemIn(slot)
  if (other === item) return
  if (other) Item.slot[other] = Item.slot[item]
  Item.slot[item] = slot
  const swap = other ? `, swapped with ${Item.kind[other].name}` : ''
  output.textContent = `${Item.kind[item].name} to ${bagOf(slot)} ${(Slot.index[slot] % SLOTS_PER_BAG) + 1}${swap}.`
}

// A listener on a component hears every entity that has it. Each finger has a drag of its own.
// An item in the air is unpickable, so that other fingers reach what is under it.
input.on(Item, 'dragstart', ({ target }) => addComponent(world, target, Unpickable))
input.on(Item, 'dragend', ({ target }) => removeComponent(world, target, Unpickable))
input.on(Item, 'drag', ({ target, x, y }) => {
  Box.x[target] = x - Box.width[target] / 2
  Box.y[target] = y - Box.height[target] / 2
})
input.on(Slot, 'drop', ({ target, dragged }) => put(dragged, target))
input.on(Item, 'click', ({ target, button, clickCount }) => {
  const free = slots.find((slot) => bagOf(slot) !== bagOf(Item.slot[target]) && !itemIn(slot))
  if (button === 0 && clickCount === 2 && free) put(target, free)
})

const boxOf = (eid: number) => ({ x: Box.x[eid], y: Box.y[eid], width: Box.width[eid], height: Box.height[eid] })

animate(canvas, ({ context, width, height, now, elapsed }) => {
  const places = layOut(width, height)
  const glide = 1 - Math.exp(-elapsed / 50)
  for (const key of ['x', 'y', 'width', 'height'] as const) {
    const column = Box[key]
    for (const slot of slots) column[slot] = places[Slot.index[slot]][key]
    for (const item of items) {
      const home = column[Item.slot[item]]
      column[item] ??= home
      if (!has(item, Dragging)) column[item] += (home - column[item]) * glide
    }
  }

  input.update(now)

  // Pointer state is components, so drawing only has to read.
  const targeted = input.pointers.flatMap((pointer) => input.Press[0].zones[pointer])
  for (const [bag, name] of BAGS.entries()) paintHeading(context, name, places[bag * SLOTS_PER_BAG])
  for (const slot of slots) paintSlot(context, boxOf(slot), targeted.includes(slot))
  for (const item of items.toSorted((a, b) => +has(a, Dragging) - +has(b, Dragging))) {
    paintItem(context, boxOf(item), Item.kind[item], has(item, Hovered), has(item, Dragging))
  }
})
