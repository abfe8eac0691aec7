import { addEntity, removeComponent, removeEntity } from 'bitecs'
import { hitsAt, OnClick, Pickable, shapes } from 'bitecs-input'
import { createUser } from 'bitecs-input/testing'
import { surfaceOf, threeObjects } from 'bitecs-input/three'
import * as THREE from 'three'
import { acceleratedRaycast, MeshBVH } from 'three-mesh-bvh'
import { expect, onTestFinished, test, vi } from 'vitest'
import { createThreeStage, cube, rounded } from './three-stage.js'

const shift = (x, y, z) => new THREE.Matrix4().makeTranslation(x, y, z)

test('hits come nearest first, and a click carries distance, point and world normal', () => {
  const { input, add, at } = createThreeStage()
  const near = add(cube(0, 0, 2).rotateY(Math.PI / 2))
  const far = add(cube(0, 0, -3))
  expect(at(200, 200)).toEqual([near, far])
  expect(at(20, 20)).toEqual([])

  input.on(near, 'click', () => {})
  const [click] = createUser(input).click({ x: 200, y: 200 })
  const { distance, point, normal, uv } = surfaceOf(click)
  expect(distance).toBeCloseTo(7)
  expect([point, normal, uv].map(rounded)).toEqual([
    [0, 0, 3],
    [0, 0, 1],
    [0.5, 0.5],
  ])
})

test('objects that are hidden, under a hidden parent or out of the scene are not hit', () => {
  const { scene, add, at } = createThreeStage()
  const mesh = cube()
  const group = new THREE.Group().add(mesh)
  scene.add(group)
  const eid = add(mesh)
  for (const object of [mesh, group, scene]) {
    object.visible = false
    expect(at(200, 200)).toEqual([])
    object.visible = true
    expect(at(200, 200)).toEqual([eid])
  }
  new THREE.Scene().add(group)
  expect(at(200, 200)).toEqual([])
})

test("an object must be on a layer of the camera, and of the game's raycaster", () => {
  const { camera, options, add, at } = createThreeStage()
  const mesh = cube()
  mesh.layers.set(3)
  const eid = add(mesh)
  expect(at(200, 200)).toEqual([])
  camera.layers.enable(3)
  expect(at(200, 200)).toEqual([eid])
  options.raycaster = new THREE.Raycaster()
  expect(at(200, 200)).toEqual([])
  options.raycaster.layers.enable(3)
  expect(at(200, 200)).toEqual([eid])
})

test("what lies outside the camera's near and far planes is not hit, even at the edge of the view", () => {
  const { camera, add, at, draw, screenOf } = createThreeStage()
  const wall = new THREE.Mesh(new THREE.PlaneGeometry(100, 100))
  const eid = add(wall)
  const { x, y } = screenOf(9, 9, 0)
  const hitsWith = (near, far) => {
    Object.assign(camera, { near, far }).updateProjectionMatrix()
    draw()
    return at(x, y)
  }
  expect([hitsWith(9.9, 10.1), hitsWith(10.1, 50), hitsWith(1, 9.9)]).toEqual([[eid], [], []])
})

test('an orthographic camera picks what it draws behind itself', () => {
  const { add, at } = createThreeStage({ camera: new THREE.OrthographicCamera(-10, 10, 10, -10, -50, 50) })
  const ahead = add(cube(5, 5, -5))
  const behind = add(cube(5, 5, 5))
  expect(at(300, 100)).toEqual([behind, ahead])
})

test('the camera, the viewport and the mapping are read live', () => {
  const { options, objects, scene, add, at, draw } = createThreeStage()
  const eid = add(cube())
  options.viewport = { x: 400, y: 100, width: 200, height: 200 }
  expect([at(200, 200), at(500, 200)]).toEqual([[], [eid]])

  options.camera = options.camera.clone().translateX(5)
  draw()
  expect([at(500, 200), at(450, 200)]).toEqual([[], [eid]])

  objects[eid] = cube(5, 0, 0)
  scene.add(objects[eid])
  draw()
  expect([at(500, 200), at(450, 200)]).toEqual([[eid], []])
})

test('a Vector2 as the viewport is a size', () => {
  const { add, at } = createThreeStage({ viewport: new THREE.Vector2(400, 400) })
  const eid = add(cube())
  expect(at(200, 200)).toEqual([eid])
})

test("a moved object is hit where three's matrices have it", () => {
  const { objects, add, at, draw } = createThreeStage()
  const eid = add(cube())
  objects[eid].position.x = 5
  expect([at(200, 200), at(300, 200)]).toEqual([[eid], []])
  draw()
  expect([at(200, 200), at(300, 200)]).toEqual([[], [eid]])
})

test('a part of a model belongs to the nearest Pickable entity above it', () => {
  const { world, add, at, surfaceAt } = createThreeStage()
  const [hull, turret, hidden] = [cube(-5), cube(5), cube(0, 5)]
  hidden.visible = false
  const tank = add(new THREE.Group().add(hull, new THREE.Group().add(turret), hidden))
  const gun = add(turret)
  expect([at(100, 200), at(300, 200), at(200, 100)]).toEqual([[tank], [gun], []])
  expect(surfaceAt(100, 200).object).toBe(hull)
  removeComponent(world, gun, Pickable)
  expect(at(300, 200)).toEqual([tank])
})

test('parentOf follows the scene graph, so that a click goes up to a group', () => {
  const { world, input, picker, objects, add } = createThreeStage()
  const user = createUser(input)
  const [left, right] = [add(new THREE.Group(), [OnClick]), add(new THREE.Group(), [OnClick])]
  const mesh = cube()
  objects[left].add(new THREE.Group().add(mesh))
  const eid = add(mesh)
  const clicked = () => user.click({ x: 200, y: 200 }).map((event) => event.target)
  expect(clicked()).toEqual([left])
  objects[right].add(mesh)
  expect(clicked()).toEqual([right])
  removeEntity(world, right)
  expect(clicked()).toEqual([])
  expect(picker.parentOf(eid)).toBe(0)
})

test('each instance can be an entity, which is hit at once after setMatrixAt', () => {
  const { picker, add, at, surfaceAt } = createThreeStage()
  const mesh = new THREE.InstancedMesh(new THREE.BoxGeometry(2, 2, 2), new THREE.MeshBasicMaterial(), 2)
  mesh.setMatrixAt(0, shift(-5, 0, 0))
  mesh.computeBoundingSphere()
  const squad = add(new THREE.Group().add(mesh))
  const [first, second] = [0, 1].map((instance) => add(mesh, [Pickable], instance))
  expect([at(100, 200), at(200, 200)]).toEqual([[first], [second]])
  expect([first, second].map(picker.parentOf)).toEqual([squad, squad])

  mesh.setMatrixAt(1, shift(7, 0, 0).multiply(new THREE.Matrix4().makeRotationX(Math.PI / 2)))
  expect([at(200, 200), at(350, 200)]).toEqual([[], [second]])
  expect(surfaceAt(350, 200)).toMatchObject({ object: mesh, instance: 1 })
  expect(rounded(surfaceAt(350, 200).normal)).toEqual([0, 0, 1])
  mesh.count = 1
  expect(at(350, 200)).toEqual([])
})

test('a whole instanced mesh can be one entity, and its hit names the instance', () => {
  const { add, at, surfaceAt } = createThreeStage()
  const mesh = new THREE.InstancedMesh(new THREE.BoxGeometry(2, 2, 2), new THREE.MeshBasicMaterial(), 3)
  mesh.setMatrixAt(2, shift(0, 0, 4))
  const eid = add(mesh)
  expect(at(200, 200)).toEqual([eid])
  expect(surfaceAt(200, 200).instance).toBe(2)
})

test('each instance of a batched mesh can be an entity', () => {
  const { input, add, at } = createThreeStage()
  const mesh = new THREE.BatchedMesh(2, 100, 100, new THREE.MeshBasicMaterial())
  const geometry = mesh.addGeometry(new THREE.BoxGeometry(2, 2, 2))
  const [left, right] = [-5, 5].map((x) => {
    const instance = mesh.addInstance(geometry)
    mesh.setMatrixAt(instance, shift(x, 0, 0))
    return add(mesh, [Pickable, OnClick], instance)
  })
  expect([at(100, 200), at(300, 200)]).toEqual([[left], [right]])
  expect(createUser(input).click(right)).toMatchObject([{ target: right }])
  mesh.setVisibleAt(0, false)
  expect(at(100, 200)).toEqual([])
})

test('sprites, lines and objects with a raycast of their own are asked', () => {
  const { add, at, surfaceAt } = createThreeStage()
  const sprite = add(new THREE.Sprite())
  const ends = [new THREE.Vector3(5, -9, 0), new THREE.Vector3(5, 9, 0)]
  const line = add(new THREE.Line(new THREE.BufferGeometry().setFromPoints(ends)))
  expect([at(200, 200), at(310, 200)]).toEqual([[sprite], [line]])
  expect(rounded(surfaceAt(200, 200).normal)).toEqual([0, 0, 1])

  const sky = cube(50, 50, 0)
  sky.raycast = ({ ray }, found) => found.push({ distance: 90, point: ray.at(90, new THREE.Vector3()), object: sky })
  const everywhere = add(sky)
  expect(at(10, 390)).toEqual([everywhere])
})

test('with three-mesh-bvh, meshes and instances are searched through their trees, with equal results', () => {
  const { add, surfaceAt } = createThreeStage()
  const geometry = new THREE.TorusKnotGeometry(2, 0.8)
  add(new THREE.Mesh(geometry).translateX(-5))
  add(new THREE.InstancedMesh(geometry, new THREE.MeshBasicMaterial(), 1).translateX(5), [Pickable], 0)
  const read = () => [100, 300].map((x) => [surfaceAt(x + 25, 200).point, surfaceAt(x + 25, 200).normal].map(rounded))
  const plain = read()

  const { raycast } = THREE.Mesh.prototype
  onTestFinished(() => void Object.assign(THREE.Mesh.prototype, { raycast }))
  THREE.Mesh.prototype.raycast = acceleratedRaycast
  geometry.boundsTree = new MeshBVH(geometry)
  const search = vi.spyOn(geometry.boundsTree, 'raycastFirst')
  expect(read()).toEqual(plain)
  expect(search.mock.calls.length).toBeGreaterThanOrEqual(4)
})

test('a 2D picker in front covers the scene, and its hits have no surface', () => {
  const Box = { x: [], y: [], width: [], height: [] }
  const { world, input, add } = createThreeStage({}, [shapes({ position: Box, size: Box })])
  const mesh = add(cube(), [Pickable, OnClick])
  const button = addEntity(world, Box, Pickable, OnClick)
  for (const [key, value] of Object.entries({ x: 0, y: 0, width: 200, height: 400 })) Box[key][button] = value
  const user = createUser(input)
  expect(user.click({ x: 195, y: 200 })).toMatchObject([{ target: button }])
  expect(user.click({ x: 205, y: 200 })).toMatchObject([{ target: mesh }])
  expect(hitsAt(input, 195, 200).map((hit) => !!surfaceOf(hit))).toEqual([false, true])
})

test.each([
  [{ scene: {} }, /scene must be a three.js Scene/],
  [{ camera: undefined }, /camera must be an object/],
  [{ camera: new THREE.Camera() }, /camera must be a PerspectiveCamera or/],
  [{ viewport: { width: 10 } }, /viewport.height must be a finite number/],
  [{ objectOf: [] }, /objectOf must be a function/],
  [{ raycaster: {} }, /raycaster must be a three.js Raycaster/],
  [{ objects: [] }, /got "objects"/],
])('a bad option is refused by name: %#', (bad, message) => {
  expect(() => threeObjects({ ...createThreeStage().options, ...bad })).toThrow(message)
})
