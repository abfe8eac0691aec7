// Pixi's event boundary, tuned: hit areas, no global move events, and one reused event that skips the DOM layer.
import { Circle, Container, EventBoundary, FederatedPointerEvent, Rectangle } from 'pixi.js'
import 'pixi.js/events'
import { trialOf } from '../trial.js'

const hitAreas = {
  rectangle: (width, height) => new Rectangle(0, 0, width, height),
  rotated: (width, height) => new Rectangle(-width / 2, -height / 2, width, height),
  circle: (width) => new Circle(0, 0, width / 2),
}

/** Stands in for the renderer's transform pass, which a game pays for anyway and so is not timed. */
function updateTransform(node) {
  node.updateLocalTransform()
  node.relativeGroupTransform.appendFrom(node.localTransform, node.parent.relativeGroupTransform)
}

export default trialOf((scene, { crossed, moved }, touches) => {
  // A stage that has been rendered is a render group.
  const stage = new Container({ isRenderGroup: true })
  const onMove = (event) => moved(event.currentTarget.sceneIndex, event.currentTarget === event.target)
  const nodes = []
  for (let i = 0; i < scene.count; i++) {
    // A hit area also clips descendants, so Pixi prunes at every level of the nested scene.
    const hitArea = hitAreas[scene.shape](scene.width[i], scene.height[i])
    const node = new Container({ hitArea, x: scene.x[i], y: scene.y[i], rotation: scene.rotation[i] })
    node.sceneIndex = i
    node.eventMode = 'static'
    node.on('pointerenter', crossed).on('pointerleave', crossed).on('pointermove', onMove)
    const parent = nodes[scene.parent[i]] ?? stage
    nodes.push(parent.addChild(node))
    updateTransform(node)
  }

  const boundary = new EventBoundary(stage)
  boundary.enableGlobalMoveEvents = false
  const event = new FederatedPointerEvent(boundary)
  event.type = 'pointermove'
  event.button = -1
  event.pointerType = touches ? 'touch' : 'mouse'

  return {
    // Pixi stops at its first hit, so a frame's cost depends on where the pointer lands.
    minRuns: 12,
    place(movers) {
      for (const i of movers) {
        nodes[i].position.set(scene.x[i], scene.y[i])
        updateTransform(nodes[i])
      }
    },
    move(id, x, y) {
      event.pointerId = id
      event.global.set(x, y)
      event.screen.set(x, y)
      boundary.mapEvent(event)
    },
  }
})
