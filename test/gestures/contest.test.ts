import {
  AlongX,
  AlongY,
  createActions,
  createGestures,
  Disabled,
  Dragging,
  HoldToDrag,
  OnClick,
  OnGestureLost,
  OnPan,
  OnPinch,
  Pickable,
  Pressed,
  shapes,
  withCamera,
} from 'bitecs-input'
import { describe, expect, test } from 'vitest'
import { createScene } from '../core/helpers.js'
import {
  BUTTON,
  createGestureScene,
  DRAG,
  decline,
  down,
  LARGE,
  land,
  lift,
  move,
  SCREEN,
  slide,
  tap,
  up,
} from './helpers.js'

describe('in a vertical list of draggable items', () => {
  function setUp(options?) {
    const scene = createGestureScene(options)
    const list = scene.box('list', SCREEN, [OnPan, AlongY, OnGestureLost])
    return {
      ...scene,
      list,
      item: scene.box('item', LARGE, [OnClick, ...DRAG, HoldToDrag, AlongX, OnGestureLost], list),
    }
  }

  test('a tap clicks', () => {
    const log = setUp().play(land(1, 50, 50), slide(1, 53, 54), lift(1, 53, 54))
    expect(log).toEqual(['click item', 'item loses drag to click', 'list loses pan to click'])
  })

  test('a vertical slide scrolls, wherever it goes next and however long it rests', () => {
    const { play, tick } = setUp()
    expect(play(land(1, 50, 50), slide(1, 54, 70))).toEqual(['pan start list', 'item loses drag to pan'])
    expect(tick(slide(1, 150, 70), 1000)).toEqual(['pan move list'])
    expect(tick(lift(1, 150, 70))).toEqual(['pan end list'])
  })

  test('a sideways slide drags', () => {
    const { play } = setUp()
    expect(play(land(1, 50, 50), slide(1, 70, 54))).toEqual(['dragstart item', 'drag item', 'list loses pan to drag'])
    expect(play(slide(1, 70, 500), lift(1, 70, 500))).toEqual(['drag item', 'dragend item'])
  })

  test('a hold drags, in any direction', () => {
    const { play, tick, has, item } = setUp()
    tick(land(1, 50, 50))
    expect(tick([], 500)).toEqual(['dragstart item', 'list loses pan to drag'])
    expect(has(item, Dragging)).toBe(true)
    expect(play(slide(1, 50, 150), lift(1, 50, 150))).toEqual(['drag item', 'dragend item'])
  })

  test('without an axis, only a hold drags', () => {
    const { play, untag, item } = setUp()
    untag(item, AlongX)
    expect(play(land(1, 50, 50), slide(1, 90, 50))).toEqual(['item loses drag', 'list loses pan'])
  })

  test('a mouse must hold too, unless it is excused', () => {
    expect(setUp().play(down(50, 50), move(50, 70))).toContain('pan start list')
    const { play } = setUp({ mouseMustHold: false })
    expect(play(down(50, 50), move(50, 70))).toContain('dragstart item')
    expect(play(land(1, 50, 50), slide(1, 50, 70))).toContain('pan start list')
  })

  test('a slide on a button cancels its press', () => {
    const { tick, box, list, has } = setUp()
    const button = box('button', [300, 0, 100, 100], BUTTON, list)
    tick(land(1, 350, 20))
    expect(has(button, Pressed)).toBe(true)
    expect(tick(slide(1, 350, 50))).toEqual(['pan start list', 'up button (gesture)'])
    expect(has(button, Pressed)).toBe(false)
    expect(tick(lift(1, 350, 50))).toEqual(['pan end list'])
  })

  test('an item that is disabled under the finger is told, and the list still scrolls', () => {
    const { tick, tag, item } = setUp()
    tick(land(1, 50, 50))
    tag(item, Disabled)
    expect(tick()).toEqual(['item loses drag'])
    expect(tick(slide(1, 50, 90), 1000)).toEqual(['pan start list'])
  })

  test('an entity that reuses the id of the pressed item is not dragged', () => {
    const { tick, remove, box, item, list } = setUp()
    tick(land(1, 50, 50))
    remove(item)
    expect(box('heir', LARGE, [...DRAG, HoldToDrag, OnGestureLost], list)).toBe(item)
    expect(tick([], 1000)).toEqual([])
  })

  test('one finger scrolls while another taps', () => {
    const { play } = setUp()
    play(land(1, 500, 500), slide(1, 500, 600))
    expect(play(tap(2, 50, 50))).toContain('click item')
    expect(play(slide(1, 500, 650))).toEqual(['pan move list'])
  })

  test('a second button may click, but cannot win the pointer as well', () => {
    const { play } = setUp()
    play(down(50, 50), move(50, 90))
    expect(play(down(50, 90, { button: 2 }))).toEqual(['item loses drag', 'list loses pan'])
    expect(play(move(150, 90), up(150, 90, { button: 2 }))).toEqual(['pan move list', 'click item'])
  })
})

describe('a drag across its axis', () => {
  function setUp() {
    const scene = createGestureScene()
    const page = scene.box('page', SCREEN, DRAG)
    const panel = scene.box('panel', SCREEN, DRAG, page)
    return { ...scene, panel, slider: scene.box('slider', LARGE, [...DRAG, AlongX], panel) }
  }

  test("yields to an ancestor's drag", () => {
    expect(setUp().play(down(50, 50), move(50, 90))).toEqual(['dragstart panel', 'drag panel'])
  })

  test('passes over an ancestor that declines', () => {
    const { play, input, panel } = setUp()
    input.on(panel, 'dragready', decline)
    expect(play(down(50, 50), move(50, 90))).toEqual(['dragready panel', 'dragstart page', 'drag page'])
  })

  test('keeps its own threshold, and does not lend it', () => {
    const { play, input, slider } = setUp()
    input.on(slider, 'dragready', (event) => event.setDragThreshold(0))
    expect(play(down(50, 50), move(50, 52))).toEqual(['dragready slider'])
    expect(play(move(54, 52))).toEqual(['dragstart slider', 'drag slider'])
  })
})

test('one finger holds a stick while another taps and pans the map behind it', () => {
  const { box, play } = createGestureScene()
  box('stick', LARGE, DRAG, box('map', SCREEN, [OnPan, OnPinch, OnClick]))
  play(land(1, 100, 100), slide(1, 140, 100))
  expect(play(land(2, 500, 500), slide(1, 150, 100), lift(2, 500, 500))).toEqual(['drag stick', 'click map'])
  expect(play(land(2, 500, 500), slide(2, 550, 500), slide(1, 160, 100))).toEqual(['pan start map', 'drag stick'])
})

test('stopping `down` keeps a press from every gesture', () => {
  const { box, play, input } = createGestureScene()
  input.on(box('stick', LARGE, [], box('map', SCREEN, [OnPan, OnPinch])), 'down', (event) => event.stop())
  expect(play(land(1, 100, 100), slide(1, 150, 100), land(2, 500, 500), slide(1, 190, 100))).toEqual(['down stick'])
})

test('a press on something that pans does not reach gameplay, but a click on what only pinches does', () => {
  const { box, tick, input } = createGestureScene()
  const actions = createActions(input, { fire: ['MouseLeft'] })
  box('world', SCREEN, [OnPinch])
  box('list', LARGE, [OnPan])
  tick([down(50, 50), up(50, 50)])
  expect(actions.pressed('fire')).toBe(false)
  tick([down(500, 50), up(500, 50)])
  expect(actions.pressed('fire')).toBe(true)
})

test('a gesture gives its place in the world through the camera of its entity', () => {
  const Box = { x: [], y: [], width: [], height: [] }
  const camera = { toWorld: (x, y) => ({ x: x / 2 + 10, y: y / 2 }) }
  const { node, play, last, input } = createGestureScene(
    {},
    { pickers: [withCamera(shapes({ position: Box, size: Box }), camera)] },
  )
  const map = node('map', [Box, Pickable, OnPan])
  Box.x[map] = Box.y[map] = 0
  Box.width[map] = Box.height[map] = 500
  play(down(100, 100), move(140, 100))
  expect(last('pan')).toMatchObject({ x: 140, dx: 40, worldX: 80, worldY: 50, player: input.players[0] })
})

test('bad options are refused by name', () => {
  const { input } = createScene()
  expect(() => createGestures(input, { holdTime: -1 })).toThrow(/holdTime.*-1/)
  expect(() => createGestures(input, { holdtime: 1 })).toThrow(/holdTime.*"holdtime"/)
})
