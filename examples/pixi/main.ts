import { addEntity, createWorld, hasComponent } from 'bitecs'
import { createInput, Dragging, Hovered, OnDrag, OnDragEnd, OnDragStart, Pickable } from 'bitecs-input'
import { attach, attachCursor } from 'bitecs-input/dom'
import { pixiObjects } from 'bitecs-input/pixi'
import type { Container } from 'pixi.js'
import { air, animate, app, cards, hand, pile, restOf } from './scenery.js'

const canvas = document.querySelector('canvas') as HTMLCanvasElement
const output = document.querySelector('output') as HTMLOutputElement
const say = (news: string) => output.replaceChildren(news)

const world = createWorld()
const View: Container[] = []
const Card = {}
const has = (eid: number, component: object) => hasComponent(world, eid, component)

// Pixi's own tree gives the order, the masks and the parents.
const views = pixiObjects({ stage: app.stage, objectOf: (eid) => View[eid] })
const input = createInput(world, { pickers: [views], parentOf: views.parentOf })
attach(input, canvas, { size: 'css' })
attachCursor(input, canvas, (eid) => (has(eid, Dragging) ? 'grabbing' : has(eid, Card) ? 'grab' : undefined))

const heap = addEntity(world, Pickable)
View[heap] = pile
const deck = cards.map((card, i) => {
  const eid = addEntity(world, Card, Pickable, OnDragStart, OnDrag, OnDragEnd)
  View[eid] = hand.addChild(card)
  card.zIndex = i
  card.position.copyFrom(restOf(card, false))
  return eid
})

let plays = 0
function put(card: Container, place: Container) {
  if (card.parent !== place) place.reparentChild(card)
  card.zIndex = place === pile ? ++plays : cards.indexOf(card)
  say(`Card ${card.label} is ${place === pile ? 'on the pile' : 'in the hand'}.`)
}

input.on(Card, 'dragstart', ({ target }) => air.attach(View[target]))
input.on(Card, 'drag', (event) => View[event.target].parent?.toLocal(event, undefined, View[event.target].position))
input.on(Card, 'dragend', ({ target, dropTarget, cancelled }) => {
  air.detach(View[target])
  if (!dropTarget && !cancelled) put(View[target], hand)
})

// A card on the pile is the pile's child, so drops and clicks on it go up to the pile.
input.on(heap, 'drop', ({ dragged }) => put(View[dragged], pile))
input.on(heap, 'click', () => {
  const top = pile.children.findLast((child) => cards.includes(child))
  if (top) put(top, hand)
})

animate(canvas, (now, elapsed) => {
  input.update(now)

  const glide = 1 - Math.exp(-elapsed / 60)
  for (const eid of deck) {
    const card = View[eid]
    const rest = has(eid, Dragging) ? { x: card.x, y: card.y, rotation: 0 } : restOf(card, has(eid, Hovered))
    for (const key of ['x', 'y', 'rotation'] as const) card[key] += (rest[key] - card[key]) * glide
  }
})
