import {
  Bubbles,
  OnClick,
  OnDown,
  OnDrag,
  OnDragEnd,
  OnDrop,
  OnExit,
  SeeThrough,
  shapes,
  Unbounded,
  withCamera,
} from 'bitecs-input'
import { expect, test } from 'vitest'
import { click, createBareWorld, down, HOVER, move, SMALL, up } from './helpers.js'

/** A HUD over a world that is panned to x = 1000 and zoomed in twice. */
function createHudOverWorld() {
  const { position, size, box, start } = createBareWorld()
  const [Hud, Ground] = [{}, {}]
  const camera = {
    x: 1000,
    toWorld(x, y) {
      return { x: this.x + x / 2, y: y / 2 }
    },
  }
  const layer = (term) => shapes({ position, size, query: [term] })
  return {
    ...start([layer(Hud), withCamera(layer(Ground), camera)]),
    camera,
    onHud: (area, ...tags) => box(area, Hud, ...tags),
    onGround: (area, ...tags) => box(area, Ground, ...tags),
  }
}

/** Two viewports side by side, which show one world from x = 0 and from x = 1000. */
function createSplitScreen() {
  const { position, size, box, start } = createBareWorld()
  const viewports = [0, 100].map((x) => ({ x, y: 10, width: 100, height: 100 }))
  const picker = shapes({ position, size })
  const pickers = viewports.map((viewport, i) =>
    withCamera(picker, { viewport, toWorld: (x, y) => ({ x: x + i * 1000, y }) }),
  )
  return { ...start(pickers), box, viewports }
}

test('a HUD is in front of a panned and zoomed world, and each has its own coordinates', () => {
  const { onHud, onGround, run } = createHudOverWorld()
  const button = onHud([10, 10, 20, 20], OnClick)
  const field = onGround([1005, 5, 50, 50], OnClick)
  expect(run(click(20, 20), click(60, 40))).toMatchObject([
    { target: button, x: 20, worldX: 20, localX: 10 },
    { target: field, x: 60, y: 40, worldX: 1030, worldY: 20, localX: 25, localY: 15 },
  ])
})

test('hover and world position follow a camera that moves under a still pointer', () => {
  const { onGround, run, camera, input } = createHudOverWorld()
  const field = onGround([2000, 0, 50, 50], ...HOVER)
  expect(run(move(20, 20))).toEqual([])
  expect(input.Pointer.worldX[input.pointers[0]]).toBe(1010)
  camera.x = 2000
  expect(run()).toMatchObject([{ type: 'enter', target: field, worldX: 2010 }])
  expect(input.Pointer.worldX[input.pointers[0]]).toBe(2010)
})

test('a drag follows a camera that moves under a still pointer, and its threshold is on the screen', () => {
  const { onGround, run, camera } = createHudOverWorld()
  onGround([1000, 0, 50, 50], OnDrag)
  expect(run(down(20, 20), move(30, 20))).toMatchObject([{ dx: 10, worldDx: 5, pressWorldX: 1010 }])
  camera.x += 7
  expect(run()).toMatchObject([{ type: 'drag', dx: 0, worldDx: 7, worldX: 1022 }])
  expect(run()).toEqual([])
})

test('a drag keeps the camera of its press, and a zone has its own', () => {
  const { onHud, onGround, run } = createHudOverWorld()
  onHud([0, 0, 300, 50], OnDragEnd)
  onGround([1100, 0, 50, 50], OnDrop)
  expect(run(down(5, 5), move(210, 20), up(210, 20))).toMatchObject([
    { type: 'drop', worldX: 1105, localX: 5 },
    { type: 'dragend', worldX: 210 },
  ])
})

test('an exit onto the HUD still sees through the camera of the entity that was left', () => {
  const { onHud, onGround, run } = createHudOverWorld()
  onHud([20, 0, 20, 20])
  onGround([1000, 0, 50, 50], OnExit)
  expect(run(move(2, 2), move(30, 2))).toMatchObject([{ type: 'exit', worldX: 1015, localX: 15 }])
})

test('a see-through HUD and the world behind it each get their own coordinates', () => {
  const { onHud, onGround, run } = createHudOverWorld()
  onHud(SMALL, OnDown, SeeThrough, Bubbles)
  onGround([1000, 0, 50, 50], OnDown)
  expect(run(down(20, 20)).map((event) => event.worldX)).toEqual([20, 1010])
})

test('a split screen uses only the camera whose viewport holds the point, offset once', () => {
  const { box, at, run } = createSplitScreen()
  const near = box([-500, -500, 1000, 1000])
  const far = box([1000, 0, 50, 50], OnDown)
  expect([at(99, 15), at(100, 10), at(160, 15), at(5, 9), at(5, 110)]).toEqual([[near], [far], [], [], []])
  expect(run(down(105, 15))).toMatchObject([{ target: far, x: 105, worldX: 1005, worldY: 5 }])
})

test('a viewport is read live', () => {
  const { box, at, viewports } = createSplitScreen()
  const far = box([1000, 0, 50, 50])
  viewports[1].x = 400
  expect([at(105, 15), at(405, 15)]).toEqual([[], [far]])
})

test('an unbounded backdrop is behind the scene in both halves of a split screen', () => {
  const { box, run } = createSplitScreen()
  const backdrop = box([0, 0, 0, 0], Unbounded, OnDown)
  const far = box([1000, 0, 50, 50], OnDown)
  expect(run(click(105, 15), click(170, 15))).toMatchObject([{ target: far }, { target: backdrop, worldX: 1070 }])
})

test('a camera with no finite answer hits nothing', () => {
  const { onGround, at, camera } = createHudOverWorld()
  const field = onGround([1000, 0, 50, 50])
  expect(at(5, 5)).toEqual([field])
  camera.x = Number.NaN
  expect(at(5, 5)).toEqual([])
})
