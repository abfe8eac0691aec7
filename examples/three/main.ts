import { addEntity, createWorld, hasComponent } from 'bitecs'
import { createInput, Dragging, Hovered, OnClick, OnDrag, OnDragEnd, Pickable, shapes } from 'bitecs-input'
import { attach, attachCursor } from 'bitecs-input/dom'
import { surfaceOf, threeObjects } from 'bitecs-input/three'
import { Color, type Object3D, Vector2, Vector3 } from 'three'
import { addSwatch, animate, camera, floor, PAINTS, pieces, SIDE, scene } from './scenery.js'

const canvas = document.querySelector('canvas') as HTMLCanvasElement
const output = document.querySelector('output') as HTMLOutputElement
const say = (news: string) => output.replaceChildren(news)

const world = createWorld()
const Model: Object3D[] = []
const Piece = {}
const Tile = { instance: [] as number[], color: [] as string[] }
const Swatch = { x: [] as number[], y: [] as number[], radius: [] as number[] }
const has = (eid: number, component: object) => hasComponent(world, eid, component)

const viewport = new Vector2()
const models = threeObjects({
  scene,
  camera,
  viewport,
  objectOf: (eid) => Model[eid],
  instanceOf: (eid) => Tile.instance[eid],
})
// Earlier pickers are in front, so the bar covers the scene.
const input = createInput(world, { pickers: [shapes({ position: Swatch, circle: Swatch }), models] })
attach(input, canvas, { size: 'css' })
attachCursor(input, canvas, (eid) => (has(eid, Dragging) ? 'grabbing' : has(eid, Piece) ? 'grab' : 'pointer'))

// One entity for each mesh, one for each instance of the floor, and one for each swatch.
const movers = pieces.map((mesh) => {
  const eid = addEntity(world, Piece, Pickable, OnDrag, OnDragEnd)
  Model[eid] = mesh
  return { eid, mesh }
})
const tiles = Array.from({ length: floor.count }, (_, instance) => {
  const eid = addEntity(world, Tile, Pickable, OnClick)
  Model[eid] = floor
  Tile.instance[eid] = instance
  Tile.color[eid] = PAINTS.slate
  return eid
})
const swatches = Object.entries(PAINTS).map(([name, color]) => {
  const swatch = { eid: addEntity(world, Swatch, Pickable), name, color, ...addSwatch(color) }
  input.on(swatch.eid, 'click', () => {
    paint = swatch
    say(`The paint is ${name}.`)
  })
  return swatch
})
let paint = swatches[0]

const EDGE = SIDE / 2 - 0.6
models.dragAlong(input, Piece, new Vector3(0, 1, 0), (position, { target }) => {
  Model[target].position.copy(position).clampScalar(-EDGE, EDGE)
})
input.on(Piece, 'dragend', ({ target }) => {
  const { name, position } = Model[target]
  say(`${name} moved to ${position.x.toFixed(1)}, ${position.z.toFixed(1)}.`)
})
input.on(Tile, 'click', (event) => {
  Tile.color[event.target] = paint.color
  const distance = surfaceOf(event)?.distance.toFixed(1)
  say(`Tile ${Tile.instance[event.target]} is ${paint.name}, ${distance} units away.`)
})

const color = new Color()
animate(canvas, viewport, (now) => {
  for (const [i, { eid }] of swatches.entries()) {
    Swatch.x[eid] = viewport.width / 2 + (i - 1.5) * 58
    Swatch.y[eid] = viewport.height - 40
    Swatch.radius[eid] = 22
  }

  input.update(now)

  for (const { eid, mesh } of movers) mesh.material.emissiveIntensity = has(eid, Hovered) ? 0.3 : 0
  for (const eid of tiles) {
    floor.setColorAt(Tile.instance[eid], color.set(Tile.color[eid]).multiplyScalar(has(eid, Hovered) ? 1.7 : 1))
  }
  if (floor.instanceColor) floor.instanceColor.needsUpdate = true
  for (const { eid, disc, ring } of swatches) {
    disc.position.set(Swatch.x[eid], Swatch.y[eid], 0)
    disc.scale.setScalar(has(eid, Hovered) ? 20 : 18)
    ring.visible = eid === paint.eid
  }
})
