import { addComponent, addEntity, createWorld } from 'bitecs'
import { createInput, hitsAt, Pickable } from 'bitecs-input'
import { surfaceOf, threeObjects } from 'bitecs-input/three'
import { BoxGeometry, Mesh, PerspectiveCamera, Scene, Vector3 } from 'three'

/** A scene seen from (0, 0, 10) on a 400 by 400 viewport. At z = 0, a world unit is 20 pixels. */
export function createThreeStage(overrides = {}, inFront = []) {
  const world = createWorld()
  const scene = new Scene()
  const camera = new PerspectiveCamera(90, 1, 0.1, 100)
  camera.position.z = 10
  const objects = []
  const instances = []
  const options = {
    scene,
    camera,
    viewport: { width: 400, height: 400 },
    objectOf: (eid) => objects[eid],
    instanceOf: (eid) => instances[eid],
    ...overrides,
  }
  const picker = threeObjects(options)
  const input = createInput(world, { pickers: [...inFront, picker], parentOf: picker.parentOf })

  /** What a renderer does to the matrices when it draws. */
  function draw() {
    scene.updateMatrixWorld()
    options.camera.updateMatrixWorld()
  }

  function add(object, tags = [Pickable], instance = undefined) {
    const eid = addEntity(world)
    for (const tag of tags) addComponent(world, eid, tag)
    objects[eid] = object
    instances[eid] = instance
    if (!object.parent) scene.add(object)
    draw()
    return eid
  }

  function screenOf(x, y, z) {
    const point = new Vector3(x, y, z).project(options.camera)
    const { x: left = 0, y: top = 0, width, height } = options.viewport
    return { x: left + ((1 + point.x) * width) / 2, y: top + ((1 - point.y) * height) / 2 }
  }

  const at = (x, y) => hitsAt(input, x, y).map((hit) => hit.entity)
  const surfaceAt = (x, y) => surfaceOf(hitsAt(input, x, y)[0])
  return { world, scene, camera, objects, options, picker, input, draw, add, screenOf, at, surfaceAt }
}

/** A cube whose side is 2. */
export function cube(x = 0, y = 0, z = 0) {
  const mesh = new Mesh(new BoxGeometry(2, 2, 2))
  mesh.position.set(x, y, z)
  return mesh
}

/** A vector's parts, rounded so that they can be compared. */
export const rounded = (vector) => vector.toArray().map((value) => Math.round(value * 1e4) / 1e4 + 0)
