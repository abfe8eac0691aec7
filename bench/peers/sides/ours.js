import { addComponent, addEntity, createWorld } from 'bitecs'
import { Clips, createInput, Pickable } from 'bitecs-input'
import { trialOf } from '../trial.js'

const RESERVED_IDS = 64

function createSide(configure, scene, { crossed, moved }, touches) {
  const column = () => new Float32Array(scene.count + RESERVED_IDS)
  const Position = { x: column(), y: column() }
  const Size = { width: column(), height: column() }
  const Circle = { radius: column() }
  const rotation = column()
  const shapeOptions = {
    rectangle: { position: Position, size: Size },
    rotated: { position: Position, size: Size, rotation, anchor: { x: 0.5, y: 0.5 } },
    circle: { position: Position, circle: Circle },
  }[scene.shape]

  const world = createWorld()
  const setUp = configure(world, shapeOptions)
  const input = createInput(world, setUp.options)
  const entities = Array.from(scene.x, () => addEntity(world, Position, shapeOptions.size ?? Circle, Pickable))
  const [first] = entities
  const onMove = (event) => moved(event.target - first, event.target === event.hit)
  entities.forEach((eid, i) => {
    Position.x[eid] = scene.x[i]
    Position.y[eid] = scene.y[i]
    Size.width[eid] = scene.width[i]
    Size.height[eid] = scene.height[i]
    Circle.radius[eid] = scene.width[i] / 2
    rotation[eid] = scene.rotation[i]
    if (scene.clips[i]) addComponent(world, eid, Clips)
    input.on(eid, 'enter', crossed)
    input.on(eid, 'exit', crossed)
    input.on(eid, 'move', onMove)
  })
  setUp.arrange?.(entities, scene.parent)

  const kind = touches ? 'touch' : 'mouse'
  let now = 0
  for (let id = 0; id < touches; id++) input.push({ type: 'pointerdown', kind, id, x: -500, y: -500 })
  input.update(now)

  function refresh(movers) {
    for (let k = 0; k < movers.length; k++) setUp.moved(first + movers[k])
  }

  return {
    place(movers) {
      for (const i of movers) {
        Position.x[first + i] = scene.x[i]
        Position.y[first + i] = scene.y[i]
      }
    },
    refresh: setUp.moved && refresh,
    move: (id, x, y) => input.push({ type: 'pointermove', kind, id, x, y }),
    endFrame() {
      now += 1000 / 60
      input.update(now)
    },
  }
}

/**
 * Our side, for any picker. `configure(world, shapeOptions)` returns `createInput`'s options as `options`, and may
 * return `arrange(entities, parents)` to finish the scene and `moved(eid)` to tell an index.
 */
export const ourTrial = (configure) => trialOf((...given) => createSide(configure, ...given))
