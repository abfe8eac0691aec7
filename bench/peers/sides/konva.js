// Konva with automatic drawing off: only its hit canvas is drawn, and only when something has moved.
import Konva from 'konva'
import { HEIGHT, WIDTH } from '../scene.js'
import { trialOf } from '../trial.js'

const shapes = {
  rectangle: (width, height) => new Konva.Rect({ width, height }),
  rotated: (width, height) => new Konva.Rect({ width, height, offsetX: width / 2, offsetY: height / 2 }),
  circle: (width) => new Konva.Circle({ radius: width / 2 }),
}

export default trialOf((scene, { crossed, moved }, touches) => {
  Konva.autoDrawEnabled = false
  Konva.angleDeg = false
  const container = document.body.appendChild(document.createElement('div'))
  const stage = new Konva.Stage({ container, width: WIDTH, height: HEIGHT })
  const layer = new Konva.Layer()
  stage.add(layer)

  const onMove = ({ target, currentTarget }) =>
    moved(currentTarget.sceneIndex, currentTarget.sceneIndex === target.sceneIndex)
  const branches = new Set(scene.parent)
  const nodes = []
  for (let i = 0; i < scene.count; i++) {
    const shape = shapes[scene.shape](scene.width[i], scene.height[i])
    shape.setAttrs({ fill: 'black', strokeEnabled: false, perfectDrawEnabled: false })
    const node = branches.has(i) ? new Konva.Group().add(shape) : shape
    node.setAttrs({ x: scene.x[i], y: scene.y[i], rotation: scene.rotation[i] })
    if (scene.clips[i]) node.clip({ x: 0, y: 0, width: scene.width[i], height: scene.height[i] })
    shape.sceneIndex = node.sceneIndex = i
    node.on('pointerenter pointerleave', crossed).on('pointermove', onMove)
    const parent = nodes[scene.parent[i]] ?? layer
    parent.add(node)
    nodes.push(node)
  }
  layer.drawHit()

  const event = { type: 'pointermove', pointerType: touches ? 'touch' : 'mouse', pointerId: 0, clientX: 0, clientY: 0 }
  return {
    place(movers) {
      for (const i of movers) nodes[i].position({ x: scene.x[i], y: scene.y[i] })
    },
    refresh: () => layer.drawHit(),
    move(id, x, y) {
      event.pointerId = id + 1
      event.clientX = x
      event.clientY = y
      stage._pointermove(event)
    },
  }
})
