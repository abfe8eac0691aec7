import { addEntity, createWorld } from 'bitecs'
import { createInput, OnEnter, OnExit, OnMove, Pickable } from 'bitecs-input'
import { pixiObjects } from 'bitecs-input/pixi'
import { createRandom } from '../../harness/random.js'

// Pixi reads this as it loads, and Node 20 has none.
globalThis.navigator ??= { userAgent: '' }
const { Container, EventBoundary, FederatedPointerEvent, Rectangle, Sprite, Texture } = await import('pixi.js')
await import('pixi.js/events')

const SIDE = 1000
const POINTS = 256
const LAYERS = 4

const sprite = (side) => new Sprite({ texture: Texture.WHITE, width: side, height: side })
const area = (side) => new Container({ hitArea: new Rectangle(0, 0, side, side) })

/** A square of four sprites, which belong to no entity themselves. */
function group(side) {
  const children = [0, 1, 2, 3].map((i) => {
    const part = sprite(side / 2)
    part.position.set(((i & 1) * side) / 2, ((i >> 1) * side) / 2)
    return part
  })
  return new Container({ children })
}

/** Stands in for the renderer's transform pass, which Pixi's own hit test relies on. */
function updateTransforms(parent) {
  for (const child of parent.children) {
    child.updateLocalTransform()
    child.relativeGroupTransform.appendFrom(child.localTransform, parent.relativeGroupTransform)
    updateTransforms(child)
  }
}

/** n squares in a few layers, which cover a passive backdrop about once. Each point knows the square on top of it. */
function createScene(n, createSquare) {
  const random = createRandom(20_130_222)
  const side = SIDE / Math.sqrt(n)
  const stage = new Container({ isRenderGroup: true })
  stage.addChild(sprite(2 * SIDE))
  const layers = Array.from({ length: LAYERS }, () => stage.addChild(new Container()))
  const squares = Array.from({ length: n }, (_, i) => {
    const square = createSquare(side)
    square.position.set(random() * SIDE, random() * SIDE)
    return layers[Math.floor((i * LAYERS) / n)].addChild(square)
  })
  updateTransforms(stage)
  const points = Array.from({ length: POINTS }, () => {
    const [x, y] = [random() * SIDE, random() * SIDE]
    const top = squares.findLast(
      (square) => x >= square.x && x < square.x + side && y >= square.y && y < square.y + side,
    )
    return { x, y, top }
  })
  return { stage, squares, points }
}

/** Each side returns a function that moves the mouse and gives the square on top. */
function ours({ stage, squares }, listener) {
  const world = createWorld()
  const objects = []
  for (const square of squares) objects[addEntity(world, Pickable, OnEnter, OnExit, OnMove)] = square
  const picker = pixiObjects({ stage, objectOf: (eid) => objects[eid] })
  const input = createInput(world, { pickers: [picker], parentOf: picker.parentOf })
  for (const type of ['enter', 'exit', 'move']) input.on(Pickable, type, listener)
  return ({ x, y }) => {
    input.push({ type: 'pointermove', x, y })
    input.update(input.now + 16)
    return objects[input.Hits.top[input.pointers[0]]]
  }
}

// Tuned as in the peers suite: no global move events, and one reused event that skips the DOM layer.
function pixi({ stage, squares }, listener) {
  let top
  for (const square of squares) {
    square.eventMode = 'static'
    square.on('pointerenter', listener).on('pointerleave', listener)
    square.on('pointermove', () => {
      top = square
      listener()
    })
  }
  const boundary = new EventBoundary(stage)
  boundary.enableGlobalMoveEvents = false
  const event = Object.assign(new FederatedPointerEvent(boundary), {
    type: 'pointermove',
    pointerType: 'mouse',
    pointerId: 1,
    button: -1,
  })
  return ({ x, y }) => {
    top = undefined
    event.global.set(x, y)
    event.screen.set(x, y)
    boundary.mapEvent(event)
    return top
  }
}

/** A job whose every top hit is compared with brute force. */
const job = (side, createSquare) => (n) => {
  const scene = createScene(n, createSquare)
  let calls = 0
  let runs = 0
  let wrong = 0
  const move = side(scene, () => calls++)
  return {
    // Pixi stops at its first hit, so a frame's cost depends on where the pointer lands.
    minRuns: 12,
    run() {
      const point = scene.points[runs++ % POINTS]
      if (move(point) !== point.top) wrong++
    },
    worked: () => calls > 0 && !wrong,
  }
}

const row = (id, title, createSquare) => ({
  id,
  title,
  sizes: [100, 1000, 10_000],
  ours: job(ours, createSquare),
  baseline: { name: "Pixi's own events", create: job(pixi, createSquare) },
})

export default [
  row('pixi-sprites', 'A move over n Pixi sprites', sprite),
  row('pixi-areas', 'The same, as containers with a hitArea', area),
  row('pixi-groups', 'The same, each a container of four sprites', group),
]
