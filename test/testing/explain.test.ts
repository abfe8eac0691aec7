import { addComponent, removeComponent } from 'bitecs'
import {
  Bubbles,
  Clips,
  Detached,
  Disabled,
  explain,
  Inactive,
  Modal,
  OnClick,
  OnDown,
  Paused,
  Pickable,
  SeeThrough,
  screenOutlinesOf,
  shapes,
  Unpickable,
  withCamera,
} from 'bitecs-input'
import { buildScene, createUser, runScript, scenes } from 'bitecs-input/testing'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { holds } from '../fuzz/play.js'
import { createStage } from '../support/stage.js'

function setUp(options) {
  const stage = createStage(options)
  const panel = stage.box('panel', [0, 0, 100, 100])
  const button = stage.box('button', [10, 10, 20, 20], [OnClick], panel)
  const tag = (eid, component) => {
    addComponent(stage.world, eid, component)
    return eid
  }
  return { ...stage, panel, button, tag }
}

test('for a point, it gives the hits, the route and the receivers, and delivers nothing', () => {
  const { input, box, node, panel, button, tick } = setUp()
  const glass = box('glass', [0, 0, 50, 50], [SeeThrough, Bubbles, OnClick])
  const spy = node('spy', [OnDown, Bubbles])
  input.setPriority(spy, -1)
  expect(explain(input, { x: 15, y: 15 })).toEqual({
    point: { x: 15, y: 15 },
    hits: [glass, button, panel],
    route: [spy, glass, button, panel],
    receivers: [glass, button],
    obstacles: [],
    text: `At (15, 15) the hits are ${glass}, ${button}, ${panel}, and the route is ${spy}, ${glass}, ${button}, ${panel}.\n"click" goes to ${glass}, ${button}.`,
  })
  expect(explain(input, { x: 15, y: 15, type: 'down' }).receivers).toEqual([spy])
  expect(tick()).toEqual([])
})

test('for an entity that would get the event, it gives a point', () => {
  const { input, button } = setUp()
  expect(explain(input, { entity: button })).toMatchObject({ point: { x: 20, y: 20 }, obstacles: [] })
})

/** Each arranges one obstacle, and returns the entity that is its cause, if there is one. */
const OBSTACLES = {
  off: ({ input }) => void Object.assign(input, { enabled: false }),
  inactive: ({ tag, panel }) => tag(panel, Inactive),
  detached: ({ tag, panel }) => tag(panel, Detached),
  disabled: ({ tag, panel }) => tag(panel, Disabled),
  paused: ({ tag, button }) => tag(button, Paused),
  unpickable: ({ tag, panel }) => tag(panel, Unpickable),
  modal: ({ box }) => box('dialog', [200, 0, 50, 50], [Modal]),
  'not-pickable': ({ world, button }) => removeComponent(world, button, Pickable),
  'no-shape': ({ world, button, Size }) => removeComponent(world, button, Size),
  'no-handler': ({ world, button }) => removeComponent(world, button, OnClick),
  covered: ({ box }) => box('cover', [0, 0, 50, 50]),
  swallowed: ({ box, button }) => box('icon', [10, 10, 20, 20], [OnClick], button),
  clipped({ tag, panel, button, Position }) {
    Position.x[button] = 150
    return tag(panel, Clips)
  },
}

test.each(Object.keys(OBSTACLES))('it names the obstacle "%s" and its cause', (reason) => {
  const stage = setUp()
  const by = OBSTACLES[reason](stage) ?? 0
  const { obstacles, text } = explain(stage.input, { entity: stage.button })
  expect(obstacles).toEqual([{ reason, by }])
  expect(text).toContain(`Entity ${stage.button} would not get "click": `)
})

test("it names a miss, and another player's entity", () => {
  const { input, button } = setUp({ ownerOf: () => input.players[1] })
  const ask = (x, player) => explain(input, { entity: button, x, y: 15, player }).obstacles.map(({ reason }) => reason)
  expect([ask(90, input.players[1]), ask(15), ask(15, input.players[1])]).toEqual([['missed'], ['owner'], []])
})

test('it finds an entity through a camera, and names one that is out of view', () => {
  const position = { x: [], y: [] }
  const size = { width: [], height: [] }
  const viewport = { x: 100, y: 0, width: 100, height: 100 }
  const camera = { viewport, toWorld: (x, y) => ({ x: x / 2, y: y / 2 }) }
  const { input, node } = createStage({ pickers: [withCamera(shapes({ position, size }), camera)] })
  const entity = node('ship', [position, size, Pickable, OnClick])
  position.x[entity] = position.y[entity] = size.width[entity] = size.height[entity] = 10
  expect(explain(input, { entity })).toMatchObject({ point: { x: 130, y: 30 }, obstacles: [] })
  expect(screenOutlinesOf(input, entity)).toMatchObject([{ picker: 0, matrix: { a: 2, d: 2, x: 120, y: 20 } }])
  position.x[entity] = 500
  expect(explain(input, { entity }).obstacles).toEqual([{ reason: 'out-of-view', by: 0 }])
})

test('it names a fixed-priority listener that takes the press, which keeps the click from the scene', () => {
  const { input, node, button } = setUp()
  const spy = node('spy', [OnDown])
  input.setPriority(spy, -1)
  expect(explain(input, { entity: button }).obstacles).toEqual([{ reason: 'swallowed', by: spy }])
})

test.each(['click', 'enter', 'down', 'scroll'])(
  'its receivers of "%s" are those that then get it',
  (type) => {
    const property = fc.property(scenes(), fc.nat(150), fc.nat(150), (scene, x, y) => {
      const { input, entities } = buildScene({ ...scene, features: false })
      const user = createUser(input)
      user.wait(32)
      const { receivers } = explain(input, { x, y, type })
      const unhindered = entities.filter((entity) => !explain(input, { entity, x, y, type }).obstacles.length)
      const events = type === 'scroll' ? user.scroll({ x, y }, 1) : user.click({ x, y })
      // A button with only `OnActivate` gets its click under that name.
      const delivered = events.filter((event) => event.type.replace('activate', 'click') === type && !event.capturing)
      expect(new Set(delivered.map(({ target }) => target))).toEqual(new Set(receivers))
      expect(new Set(unhindered)).toEqual(new Set(receivers))
    })
    holds(property, 200)
  },
  600_000,
)

test('a bad question is refused', () => {
  const { input, button } = setUp()
  expect(() => explain(input, {})).toThrow('about a point or an entity')
  expect(() => explain(input, { x: 1 })).toThrow('y must be a finite number')
  expect(() => explain(input, { entity: button, type: 'clik' })).toThrow('got "clik"')
  expect(() => explain(input, { entity: button, type: 'keydown' })).toThrow('one that follows a pointer')
})

test.each([0, 0.5, 1])('a shape of infinite size, anchored at %s, is found by explain and by scripts', (x) => {
  const { input, box } = createStage({}, { anchor: { x, y: 0 } })
  const ground = box('ground', [300, 300, Infinity, 20], [OnClick])
  expect(explain(input, { entity: ground }).obstacles).toEqual([])
  const script = [
    ['down', 'mouse', ground],
    ['up', 'mouse'],
  ]
  expect(runScript(() => ({ input }), script)).toMatchObject([{ type: 'click', target: ground }])
})
