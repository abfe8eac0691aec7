import { addEntity, createWorld, hasComponent } from 'bitecs'
import { createGestures, createInput, Hovered, Pickable, shapes, Unbounded, withCamera } from 'bitecs-input'
import { attach, attachCursor } from 'bitecs-input/dom'
import * as Phaser from 'phaser'
import { addSky, PLANETS, start } from './scenery.js'

const canvas = document.querySelector('canvas') as HTMLCanvasElement
const output = document.querySelector('output') as HTMLOutputElement

const world = createWorld()
const Planet = { x: [] as number[], y: [] as number[], radius: [] as number[] }

function create(this: Phaser.Scene) {
  const camera = this.cameras.main
  const fit = Math.min(canvas.width, canvas.height) / 520
  let angle = -0.2
  camera.setZoom(fit).setRotation(angle).centerOn(0, 0)

  // The sky is everywhere. As the planets' parent, it gets the gestures that begin on one of them.
  const sky = addEntity(world, Pickable, Unbounded)
  // This is the whole bridge: Phaser's camera takes each point to the world.
  const toWorld = (x: number, y: number) => camera.getWorldPoint(x, y)
  const input = createInput(world, {
    pickers: [withCamera(shapes({ position: Planet, circle: Planet }), { toWorld })],
    parentOf: (eid) => (hasComponent(world, eid, Planet) ? sky : 0),
  })
  createGestures(input)
  attach(input, canvas)
  attachCursor(input, canvas, (eid) => (eid === sky ? undefined : 'pointer'))

  let chosen = 0
  const planets = addSky(this).map((disc, i) => {
    const eid = addEntity(world, Planet, Pickable)
    Planet.x[eid] = disc.x
    Planet.y[eid] = disc.y
    Planet.radius[eid] = disc.radius
    input.on(eid, 'click', ({ worldX, worldY }) => {
      chosen = eid
      output.textContent = `${PLANETS[i].name}, at ${Math.round(worldX)}, ${Math.round(worldY)} in the world.`
    })
    return { eid, disc }
  })

  function turn(radians: number) {
    angle += radians
    camera.setRotation(angle)
  }
  const zoom = (factor: number) => camera.setZoom(Phaser.Math.Clamp(camera.zoom * factor, fit / 2, fit * 3))
  function pan(dx: number, dy: number) {
    const { x, y } = toWorld(0, 0).subtract(toWorld(dx, dy))
    camera.setScroll(camera.scrollX + x, camera.scrollY + y)
  }
  input.on(sky, 'pan', ({ button, dx, dy }) => (button === 2 ? turn((4 * dx) / canvas.width) : pan(dx, dy)))
  input.on(sky, 'rotate', ({ rotation }) => turn(rotation))
  input.on(sky, 'pinch', ({ scale }) => zoom(scale))
  input.on(sky, 'scroll', ({ deltaY }) => zoom(2 ** (-deltaY / 400)))

  this.events.on(Phaser.Scenes.Events.UPDATE, (now: number) => {
    input.update(now)
    for (const { eid, disc } of planets) {
      disc.setStrokeStyle(4, 0xffffff, eid === chosen ? 1 : hasComponent(world, eid, Hovered) ? 0.5 : 0)
    }
  })
  this.events.once(Phaser.Scenes.Events.SHUTDOWN, () => input.dispose())
}

start(canvas, { create })
