import { addComponent, addEntity, createWorld, hasComponent, removeComponent } from 'bitecs'
import {
  AlongX,
  AlongY,
  Clips,
  createGestures,
  createInput,
  Dragging,
  HoldToDrag,
  Hovered,
  OnClick,
  OnDrag,
  OnDragEnd,
  OnDragExit,
  OnDragStart,
  OnDrop,
  OnPan,
  OnScroll,
  Pickable,
  type Rectangle,
  shapes,
  Unpickable,
} from 'bitecs-input'
import { attach, attachCursor } from 'bitecs-input/dom'
import { animate } from '../shared/draw.js'
import { KINDS, type Kind } from './items.js'
import { BAGS, listPlace, SLOTS_PER_BAG, scrollRange, slotPlace } from './layout.js'
import { paintItem, paintList, paintSlot } from './paint.js'

const canvas = document.querySelector('canvas') as HTMLCanvasElement
const output = document.querySelector('output') as HTMLOutputElement

const world = createWorld()
const Box = { x: [] as number[], y: [] as number[], width: [] as number[], height: [] as number[] }
const List = { name: [] as string[], scroll: [] as number[], speed: [] as number[] }
const Slot = { index: [] as number[], list: [] as number[] }
const Item = { kind: [] as Kind[], slot: [] as number[] }
const has = (eid: number, component: object) => hasComponent(world, eid, component)
const boxOf = (eid: number) => ({ x: Box.x[eid], y: Box.y[eid], width: Box.width[eid], height: Box.height[eid] })

// An item is a child of its slot, and a slot of its list. What one does not take goes on to the next.
const input = createInput(world, {
  pickers: [shapes({ position: Box, size: Box })],
  parentOf: (eid) => Item.slot[eid] ?? Slot.list[eid],
})
createGestures(input, { holdTime: 350, mouseMustHold: false })
attach(input, canvas, { size: 'css' })
attachCursor(input, canvas, (eid) => (has(eid, Dragging) ? 'grabbing' : has(eid, Item) ? 'grab' : undefined))

// Tags say which events an entity takes. They also settle who gets a finger: a vertical slide pans the list,
// a hold or a sideways slide drags the item, and a tap is left to click.
const lists = BAGS.map((name) => {
  const list = addEntity(world, Box, List, Pickable, Clips, OnScroll, OnPan, AlongY)
  List.name[list] = name
  List.scroll[list] = List.speed[list] = 0
  return list
})
const slots = Array.from({ length: BAGS.length * SLOTS_PER_BAG }, (_, index) => {
  const slot = addEntity(world, Box, Slot, Pickable, OnDrop, OnDragExit)
  Slot.index[slot] = index % SLOTS_PER_BAG
  Slot.list[slot] = lists[Math.floor(index / SLOTS_PER_BAG)]
  return slot
})
const items = KINDS.map((kind) => {
  const item = addEntity(world, Box, Item, Pickable, OnClick, OnDragStart, OnDrag, OnDragEnd, HoldToDrag, AlongX)
  Item.kind[item] = kind
  Item.slot[item] = slots[kind.start]
  return item
})

const itemIn = (slot: number) => items.find((item) => Item.slot[item] === slot)
const restingIn = (list: number) => items.filter((item) => Slot.list[Item.slot[item]] === list && !has(item, Dragging))
let picked = 0

function put(item: number, slot: number) {
  const other = itemIn(slot)
  if (other === item) return
  if (other) Item.slot[other] = Item.slot[item]
  Item.slot[item] = slot
  const swap = other ? `, swapped with ${Item.kind[other].name}` : ''
  output.textContent = `${Item.kind[item].name} to ${List.name[Slot.list[slot]]} ${Slot.index[slot] + 1}${swap}.`
}

function scroll(list: number, by: number) {
  const to = Math.max(0, Math.min(List.scroll[list] + by, scrollRange(boxOf(list))))
  for (const item of restingIn(list)) Box.y[item] -= to - List.scroll[list]
  List.scroll[list] = to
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
  picked = target
  output.textContent = `${Item.kind[target].name} picked.`
  const free = slots.find((slot) => Slot.list[slot] !== Slot.list[Item.slot[target]] && !itemIn(slot))
  if (button === 0 && clickCount === 2 && free) put(target, free)
})
input.on(List, 'scroll', ({ target, deltaY }) => scroll(target, deltaY))
input.on(List, 'pan', ({ target, phase, dy, velocityY }) => {
  scroll(target, -dy)
  List.speed[target] = phase === 'end' ? -velocityY : 0
})

animate(canvas, ({ context, width, height, now, elapsed }) => {
  const place = (eid: number, box: Rectangle, part = 1) => {
    for (const key of ['x', 'y', 'width', 'height'] as const) {
      Box[key][eid] = box[key] * part + (Box[key][eid] || box[key]) * (1 - part)
    }
  }
  for (const [i, list] of lists.entries()) {
    place(list, listPlace(i, width, height))
    List.speed[list] *= Math.exp(-elapsed / 250)
    scroll(list, List.speed[list] * elapsed)
  }
  for (const slot of slots)
    place(slot, slotPlace(Slot.index[slot], boxOf(Slot.list[slot]), List.scroll[Slot.list[slot]]))
  for (const item of lists.flatMap(restingIn)) place(item, boxOf(Item.slot[item]), 1 - Math.exp(-elapsed / 50))

  input.update(now)

  // Pointer state is components, so drawing only has to read.
  const targeted = input.pointers.flatMap((pointer) => input.Press[0].zones[pointer])
  const paint = (item: number) =>
    paintItem(context, boxOf(item), Item.kind[item], item === picked || has(item, Hovered), has(item, Dragging))
  for (const list of lists) {
    context.save()
    paintList(context, boxOf(list), List.name[list], List.scroll[list] / scrollRange(boxOf(list)))
    for (const slot of slots) if (Slot.list[slot] === list) paintSlot(context, boxOf(slot), targeted.includes(slot))
    restingIn(list).forEach(paint)
    context.restore()
  }
  items.filter((item) => has(item, Dragging)).forEach(paint)
})
