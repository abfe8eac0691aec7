// The game. It depends only on its input's samples and times, which is all that a replay needs.
import { addEntity, createWorld, hasComponent } from 'bitecs'
import { createInput, Dragging, OnDragStart, Pickable, shapes } from 'bitecs-input'

export const SIZE = { width: 480, height: 360 }
export const COLORS = ['#6ee7c8', '#fcd34d', '#f9a8d4']

export const world = createWorld()
export const Disc = { x: [] as number[], y: [] as number[], radius: [] as number[], color: [] as number[] }
export const Bowl = { count: [] as number[] }
export const Marble = { home: [] as number[] }
export const input = createInput(world, { pickers: [shapes({ position: Disc, circle: Disc })] })

export const bowls = COLORS.map(() => addEntity(world, Disc, Bowl, Pickable))
export const marbles = Array.from({ length: 5 }, () => addEntity(world, Disc, Marble, Pickable, OnDragStart))
export const history: string[] = []

const ROW = 92
const recolor = (marble: number) => (Disc.color[marble] = (Disc.color[marble] + 1) % COLORS.length)

function place(eid: number, x: number, y: number, radius: number, color: number) {
  Disc.x[eid] = x
  Disc.y[eid] = y
  Disc.radius[eid] = radius
  Disc.color[eid] = color
}

/** Puts the world as it is at the start. */
export function resetWorld() {
  for (const [i, bowl] of bowls.entries()) {
    place(bowl, 100 + 140 * i, 256, 56, i)
    Bowl.count[bowl] = 0
  }
  for (const [i, marble] of marbles.entries()) {
    Marble.home[marble] = 72 + 84 * i
    place(marble, Marble.home[marble], ROW, 29, (2 * i + 1) % COLORS.length)
  }
  history.length = 0
}

for (const marble of marbles) {
  input.on(marble, 'click', () => recolor(marble))
  input.on(marble, 'drag', ({ x, y }) => place(marble, x, y, Disc.radius[marble], Disc.color[marble]))
}
for (const bowl of bowls) {
  input.on(bowl, 'drop', (event) => {
    if (Disc.color[event.dragged] !== Disc.color[bowl]) return event.decline()
    Bowl.count[bowl]++
    recolor(event.dragged)
  })
}

/** The game's own part of a tick, which follows the input's. */
export function simulate() {
  const glide = Math.min(1, input.elapsed / 90)
  for (const marble of marbles) {
    if (hasComponent(world, marble, Dragging)) continue
    Disc.x[marble] += (Marble.home[marble] - Disc.x[marble]) * glide
    Disc.y[marble] += (ROW - Disc.y[marble]) * glide
  }
  for (const { type, target, declined } of input.events) {
    const name = bowls.includes(target) ? `bowl ${bowls.indexOf(target) + 1}` : `marble ${marbles.indexOf(target) + 1}`
    if (type !== 'drag') history.unshift(`${type.padEnd(10)} ${name}${declined ? ', declined' : ''}`)
  }
  history.splice(18)
}
