import { Pointer, ScreenRayIntersector } from '@pmndrs/pointer-events'
import { addEntity, createWorld } from 'bitecs'
import { createInput, OnEnter, OnExit, OnMove, Pickable } from 'bitecs-input'
import { threeObjects } from 'bitecs-input/three'
import * as THREE from 'three'
import { acceleratedRaycast, MeshBVH } from 'three-mesh-bvh'
import { createRandom } from '../../harness/random.js'

const viewport = { width: 1920, height: 1080 }
const POINTS = 256
const toDevice = ({ x, y }, coordinates) => coordinates.set((2 * x) / viewport.width - 1, 1 - (2 * y) / viewport.height)

/** n turned shapes at many depths, which cover about half the view. `parts` lists each as `{ object, instance }`. */
function createScene(n, { geometry, instanced, grouped, bvh }) {
  const random = createRandom(20_240_229)
  const scene = new THREE.Scene()
  const camera = new THREE.PerspectiveCamera(60, viewport.width / viewport.height, 0.1, 1000)
  camera.updateMatrixWorld()
  if (bvh) {
    THREE.Mesh.prototype.raycast = acceleratedRaycast
    geometry.boundsTree = new MeshBVH(geometry)
  }
  const material = new THREE.MeshBasicMaterial()
  const crowd = instanced && new THREE.InstancedMesh(geometry, material, n)
  const parts = Array.from({ length: n }, (_, i) => {
    const part = () => new THREE.Mesh(geometry, material)
    const mesh = grouped ? new THREE.Group().add(part().translateX(-0.3), part().translateY(0.3), part()) : part()
    const depth = 40 + 20 * random()
    mesh.position.set((2 * random() - 1) * depth, (1.15 * random() - 0.575) * depth, -depth)
    mesh.rotation.set(6 * random(), 6 * random(), 0)
    mesh.scale.setScalar(50 / Math.sqrt(n))
    mesh.updateMatrix()
    if (crowd) crowd.setMatrixAt(i, mesh.matrix)
    return crowd ? { object: crowd, instance: i } : { object: mesh }
  })
  for (const object of new Set(parts.map((part) => part.object))) scene.add(object)
  scene.updateMatrixWorld()
  const points = Array.from({ length: POINTS }, () => ({ x: random() * viewport.width, y: random() * viewport.height }))
  return { scene, camera, parts, points }
}

const ownerOf = ({ object, instanceId }) => ({ object: object?.parent.isGroup ? object.parent : object, instanceId })

/** Each side returns a function that moves the mouse and gives the top hit's object and instance. */
function ours({ scene, camera, parts }, listener) {
  const world = createWorld()
  const objects = []
  const instances = []
  for (const { object, instance } of parts) {
    const eid = addEntity(world, Pickable, OnEnter, OnExit, OnMove)
    objects[eid] = object
    instances[eid] = instance
  }
  const objectOf = (eid) => objects[eid]
  const picker = threeObjects({ scene, camera, viewport, objectOf, instanceOf: (eid) => instances[eid] })
  const input = createInput(world, { pickers: [picker] })
  for (const type of ['enter', 'exit', 'move']) input.on(Pickable, type, listener)
  return ({ x, y }) => {
    input.push({ type: 'pointermove', x, y })
    input.update(input.now + 16)
    const top = input.Hits.top[input.pointers[0]]
    return { object: objects[top], instanceId: instances[top] }
  }
}

// Tuned: it skips DOM events, and listeners on the scene spare it a look at each object's own on every move.
function pmndrs({ scene, camera }, listener, { bvh }) {
  for (const object of [scene, ...scene.children])
    for (const type of ['pointerenter', 'pointerleave', 'pointermove']) object.addEventListener(type, listener)
  const intersector = new ScreenRayIntersector((event, coordinates) => toDevice(event, coordinates) && camera, {})
  intersector.raycaster.firstHitOnly = bvh
  const pointer = new Pointer(1, 'screen-mouse', undefined, intersector, () => camera)
  return ({ x, y }) => {
    pointer.move(scene, { x, y, timeStamp: 0 })
    const top = pointer.getIntersection()
    return top.object.isVoidObject ? {} : ownerOf(top)
  }
}

/** A job whose every top hit is compared with that of a plain Raycaster. */
const job = (side, describe) => (n) => {
  const kind = describe()
  const stage = createScene(n, kind)
  const raycaster = new THREE.Raycaster()
  const expected = stage.points.map((point) => {
    raycaster.setFromCamera(toDevice(point, new THREE.Vector2()), stage.camera)
    return ownerOf(raycaster.intersectObject(stage.scene)[0] ?? {})
  })
  let calls = 0
  let runs = 0
  let wrong = 0
  const move = side(stage, () => calls++, kind)
  return {
    run() {
      const i = runs++ % POINTS
      const { object, instanceId } = move(stage.points[i])
      if (object !== expected[i].object || instanceId !== expected[i].instanceId) wrong++
    },
    worked: () => calls > 0 && !wrong,
  }
}

const row = (id, title, sizes, describe) => ({
  id,
  title,
  sizes,
  ours: job(ours, describe),
  baseline: { name: '@pmndrs/pointer-events', create: job(pmndrs, describe) },
})

export default [
  row('three-meshes', 'A move over n three.js boxes', [100, 1000, 10_000], () => ({
    geometry: new THREE.BoxGeometry(),
  })),
  row('three-instances', 'The same, as instances of one mesh', [100, 1000, 10_000], () => ({
    geometry: new THREE.BoxGeometry(),
    instanced: true,
  })),
  row('three-models', 'The same, each a group of three boxes', [100, 1000, 10_000], () => ({
    geometry: new THREE.BoxGeometry(0.6, 0.6, 0.6),
    grouped: true,
  })),
  row('three-bvh', 'Knots of 16,384 triangles, with three-mesh-bvh', [100, 1000], () => ({
    geometry: new THREE.TorusKnotGeometry(0.45, 0.18, 256, 32),
    bvh: true,
  })),
]
