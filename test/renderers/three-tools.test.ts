import {
  createInput,
  entitiesIn,
  explain,
  Focusable,
  OnClick,
  OnDrag,
  OnDrop,
  Pickable,
  screenOutlinesOf,
} from 'bitecs-input'
import { createUser } from 'bitecs-input/testing'
import { surfaceOf, threeObjects } from 'bitecs-input/three'
import * as THREE from 'three'
import { expect, test } from 'vitest'
import { down, finger, move, up } from '../support/stage.js'
import { createThreeStage, cube, rounded } from './three-stage.js'

const FORWARD = { x: 0, y: 0, z: 1 }

function boxOf(input, eid) {
  const [{ left, top, right, bottom, matrix }] = screenOutlinesOf(input, eid)
  return [left + matrix.x, top + matrix.y, right + matrix.x, bottom + matrix.y].map(Math.round)
}

test('an outline is the projected box, placed by the viewport', () => {
  const { input, add } = createThreeStage({ viewport: { x: 100, y: 50, width: 400, height: 400 } })
  const sprite = new THREE.Sprite().translateX(5).rotateY(1)
  sprite.scale.set(4, 2, 1)
  expect(boxOf(input, add(cube(0, 0, -1)))).toEqual([280, 230, 320, 270])
  expect(boxOf(input, add(sprite))).toEqual([360, 230, 440, 270])
})

test('a floor that runs behind the camera has an outline below the horizon, and can be clicked', () => {
  const { input, add } = createThreeStage()
  const floor = add(new THREE.Mesh(new THREE.PlaneGeometry(60, 60)).translateY(-2).rotateX(-Math.PI / 2), [
    Pickable,
    OnClick,
  ])
  expect(boxOf(input, floor)).toEqual([0, 210, 400, 400])
  expect(createUser(input).click(floor)).toMatchObject([{ target: floor }])
})

test('a marquee takes what is drawn inside it', () => {
  const { input, objects, add } = createThreeStage()
  const inside = add(cube(-5, 5))
  add(cube(5, 5))
  add(cube(5, -5, 20))
  add(cube(-100, 100, -200))
  objects[add(cube(-5, 5))].visible = false
  expect(entitiesIn(input, { x: 0, y: 0, width: 200, height: 200 })).toEqual([inside])
})

test('arrow keys move focus by where objects are on the screen', () => {
  const { input, camera, add, draw } = createThreeStage()
  const [west, middle, east] = [-5, 0, 5].map((x) => add(cube(x), [Pickable, Focusable]))
  const rightOfMiddle = () => {
    input.focus(middle)
    createUser(input).press('ArrowRight')
    return input.focused()
  }
  expect(rightOfMiddle()).toBe(east)
  camera.position.z = -10
  camera.lookAt(0, 0, 0)
  draw()
  expect(rightOfMiddle()).toBe(west)
})

test('explain names the object that covers another', () => {
  const { input, add } = createThreeStage()
  const front = add(cube(0, 0, 4))
  const back = add(cube(), [Pickable, OnClick])
  expect(explain(input, { entity: back }).obstacles).toEqual([{ reason: 'covered', by: front }])
})

test('rayAt gives the ray through a screen point', () => {
  const { picker, draw } = createThreeStage({ viewport: { x: 100, y: 0, width: 400, height: 400 } })
  draw()
  const ray = picker.rayAt({ x: 400, y: 100 })
  expect(rounded(ray.intersectPlane(new THREE.Plane(new THREE.Vector3(0, 0, 1)), new THREE.Vector3()))).toEqual([
    5, 5, 0,
  ])
})

test("dragAlong keeps the grabbed point under the pointer, and gives a position in the parent's space", () => {
  const { input, picker, scene, add, screenOf, draw } = createThreeStage()
  const mesh = cube()
  scene.add(
    new THREE.Group()
      .translateX(-4)
      .rotateZ(Math.PI / 2)
      .add(mesh),
  )
  add(mesh, [Pickable, OnDrag])
  const undo = picker.dragAlong(input, OnDrag, FORWARD, (position) => {
    mesh.position.copy(position)
    draw()
  })
  const user = createUser(input)
  user.drag(screenOf(-3.5, 0.5, 1), screenOf(2.5, 3.5, 1))
  expect(rounded(mesh.getWorldPosition(new THREE.Vector3()))).toEqual([2, 3, 0])
  undo()
  user.drag(screenOf(2, 3, 1), screenOf(0, 0, 1))
  expect(rounded(mesh.getWorldPosition(new THREE.Vector3()))).toEqual([2, 3, 0])
})

test('two fingers drag two instances, each by its own grip', () => {
  const { input, picker, add, screenOf } = createThreeStage()
  const mesh = new THREE.InstancedMesh(new THREE.BoxGeometry(2, 2, 2), new THREE.MeshBasicMaterial(), 2).translateY(1)
  mesh.setMatrixAt(1, new THREE.Matrix4().makeTranslation(5, 0, 0))
  const [first, second] = [0, 1].map((instance) => add(mesh, [Pickable, OnDrag], instance))
  const positions = {}
  picker.dragAlong(input, OnDrag, FORWARD, (position, { target }) =>
    Object.assign(positions, { [target]: rounded(position) }),
  )
  const touch = (make, id, ...point) => input.push({ ...make(0, 0, finger(id)), ...screenOf(...point) })
  touch(down, 1, 0.5, 1, 1)
  touch(down, 2, 4.5, 1, 1)
  touch(move, 1, 0.5, 5, 1)
  touch(move, 2, 4.5, -3, 1)
  input.update(16)
  expect(positions).toEqual({ [first]: [0, 4, 0], [second]: [5, -4, 0] })
})

test('a second drag from the same point takes a new grip', () => {
  const { input, picker, objects, add, draw } = createThreeStage()
  const eid = add(cube(), [Pickable, OnDrag])
  picker.dragAlong(input, eid, FORWARD, (position) => objects[eid].position.copy(position))
  const ends = [0, 0.5].map((start) => {
    objects[eid].position.x = start
    draw()
    createUser(input).drag({ x: 200, y: 200 }, { x: 300, y: 200 })
    return rounded(objects[eid].position)[0]
  })
  expect(ends).toEqual([4.5, 5])
})

test('a drag that is saved goes on with its grip, in a fresh game or after a later drag', () => {
  function createGame() {
    const { input, picker, objects, add, draw } = createThreeStage()
    const eid = add(cube(), [Pickable, OnDrag])
    const { position } = objects[eid]
    const beforeListening = input.save()
    picker.dragAlong(input, eid, FORWARD, (to) => position.copy(to) && draw())
    input.load(beforeListening)
    function play(...samples) {
      for (const sample of samples) input.push(sample)
      input.update(input.now + 16)
      return position.toArray()
    }
    return { input, position, draw, play }
  }
  const game = createGame()
  const midway = game.play(down(205, 200), move(250, 200))
  const state = JSON.stringify(game.input.save())
  const end = game.play(move(300, 220), up(300, 220))
  game.play(down(290, 215), move(100, 100))
  for (const { input, position, draw, play } of [game, createGame()]) {
    position.fromArray(midway)
    draw()
    input.load(state)
    expect(play(move(300, 220), up(300, 220))).toEqual(end)
  }
})

test('two planes on one drag each keep their own grip', () => {
  const { input, picker, add } = createThreeStage()
  const eid = add(cube(0, -5), [Pickable, OnDrag])
  const positions = []
  for (const normal of [FORWARD, { x: 0, y: 1, z: 0 }])
    picker.dragAlong(input, eid, normal, (position) => positions.push(rounded(position)))
  for (const sample of [down(200, 310), move(200, 260)]) input.push(sample)
  input.update(16)
  expect([positions[0][2], positions[1][1]]).toEqual([0, -5])
})

test('a drag above the horizon leaves the object where it was', () => {
  const { input, picker, add } = createThreeStage()
  const eid = add(cube(0, -5), [Pickable, OnDrag])
  const heights = []
  picker.dragAlong(input, eid, { x: 0, y: 2, z: 0 }, (position) => heights.push(rounded(position)[1]))
  for (const sample of [down(200, 310), move(200, 260), move(200, 100), up(200, 100)]) input.push(sample)
  input.update(16)
  expect(heights).toEqual([-5])
})

test('a drop carries the surface of the zone, not of the dragged object', () => {
  const { input, picker, objects, add, draw, screenOf } = createThreeStage()
  const piece = add(cube(-5), [Pickable, OnDrag])
  add(cube(5, 0, -3), [Pickable, OnDrop])
  picker.dragAlong(input, piece, FORWARD, (position) => objects[piece].position.copy(position) && draw())
  const drop = createUser(input)
    .drag(piece, screenOf(5, 0, -2))
    .find(({ type }) => type === 'drop')
  expect(rounded(surfaceOf(drop).point)).toEqual([5, 0, -2])
})

test('in split screen, each view picks and drags through its own camera', () => {
  const { world, options, camera, objects, add, input: unused } = createThreeStage()
  unused.dispose()
  const eid = add(cube(), [Pickable, OnDrag])
  const behind = camera.clone().translateZ(-20).rotateY(Math.PI)
  behind.updateMatrixWorld()
  const viewport = { x: 400, y: 0, width: 400, height: 400 }
  const pickers = [threeObjects(options), threeObjects({ ...options, camera: behind, viewport })]
  const input = createInput(world, { pickers })
  for (const picker of pickers)
    picker.dragAlong(input, eid, FORWARD, (position) => objects[eid].position.copy(position))
  const user = createUser(input)
  user.drag({ x: 200, y: 200 }, { x: 300, y: 200 })
  expect(rounded(objects[eid].position)).toEqual([4.5, 0, 0])
  user.drag({ x: 600, y: 200 }, { x: 700, y: 200 })
  expect(rounded(objects[eid].position)).toEqual([-4.5, 0, 0])
})

test('dragAlong refuses a normal with no direction', () => {
  const { input, picker } = createThreeStage()
  expect(() => picker.dragAlong(input, OnDrag, { x: 0, y: 0, z: 0 }, () => {})).toThrow(/length of normal must be more/)
})
