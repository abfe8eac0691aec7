// A headless Phaser game with its loop stopped, fed below its DOM listeners. Only the top hit hears its events.
import { Game, GameObjects, Geom, HEADLESS, Input } from 'phaser'
import { HEIGHT, WIDTH } from '../scene.js'
import { trialOf } from '../trial.js'

function startScene(touches) {
  return new Promise((resolve) => {
    new Game({
      type: HEADLESS,
      width: WIDTH,
      height: HEIGHT,
      banner: false,
      audio: { noAudio: true },
      input: { activePointers: touches || 1 },
      scene: {
        create() {
          resolve(this)
        },
      },
    })
  })
}

function addZone(stage, { shape, x, y, width, height, rotation }, i) {
  const zone = new GameObjects.Zone(stage, x[i], y[i], width[i], height[i])
  zone.setOrigin(shape === 'rectangle' ? 0 : 0.5).setRotation(rotation[i])
  const radius = width[i] / 2
  return shape === 'circle'
    ? zone.setInteractive(new Geom.Circle(radius, radius, radius), Geom.Circle.Contains)
    : zone.setInteractive(new Geom.Rectangle(0, 0, width[i], height[i]), Geom.Rectangle.Contains)
}

/** Phaser's hit test knows nothing of clips. */
function containsUnclipped(area, x, y, node) {
  if (!Geom.Rectangle.Contains(area, x, y)) return false
  const parent = node.parentContainer
  return !parent || isInsideClips(parent, x + node.x, y + node.y)
}

function isInsideClips(node, x, y) {
  if (node.clips && !Geom.Rectangle.Contains(node.input.hitArea, x, y)) return false
  return !node.parentContainer || isInsideClips(node.parentContainer, x + node.x, y + node.y)
}

function addPanel(stage, { x, y, width, height, clips }, i) {
  const panel = new GameObjects.Container(stage, x[i], y[i])
  panel.clips = clips[i]
  return panel.setInteractive(new Geom.Rectangle(0, 0, width[i], height[i]), containsUnclipped)
}

export default trialOf(async (scene, { crossed, moved }, touches) => {
  const stage = await startScene(touches)
  const { game } = stage
  const camera = stage.cameras.main
  game.loop.stop()

  function onMove() {
    moved(this.sceneIndex, true)
  }
  const nodes = []
  for (let i = 0; i < scene.count; i++) {
    const node = (scene.nested ? addPanel : addZone)(stage, scene, i)
    node.sceneIndex = i
    node.on('pointerover', crossed).on('pointerout', crossed).on('pointermove', onMove)
    nodes[scene.parent[i]]?.add(node)
    nodes.push(node)
  }
  game.headlessStep(0, 0)
  camera.preRender()
  // The render list decides which hit is on top, and a headless game never fills it.
  for (const node of nodes) camera.addToRenderList(node)
  game.scale.canvasBounds.setTo(0, 0, WIDTH, HEIGHT)
  game.scale.displayScale.set(1, 1)

  const manager = game.input
  const fingers = manager.pointers.slice(1, 1 + touches)
  const event = { identifier: 0, pageX: -500, pageY: -500, timeStamp: 0 }
  for (const finger of fingers) finger.touchstart(event, event)

  return {
    place(movers) {
      for (const i of movers) nodes[i].setPosition(scene.x[i], scene.y[i])
    },
    move(id, x, y) {
      event.pageX = x
      event.pageY = y
      event.timeStamp++
      if (touches) fingers[id].touchmove(event, event)
      else manager.onMouseMove(event)
    },
    endFrame() {
      if (touches) manager.updateInputPlugins(Input.TOUCH_MOVE, fingers)
    },
  }
})
