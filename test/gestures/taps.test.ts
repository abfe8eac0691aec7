import { OnClick, OnDoubleTap, OnGestureLost, OnLongPress } from 'bitecs-input'
import { describe, expect, test } from 'vitest'
import {
  BUTTON,
  cancel,
  click,
  createGestureScene,
  decline,
  down,
  finger,
  LARGE,
  land,
  lift,
  SMALL,
  slide,
  tap,
} from './helpers.js'

describe('a long press', () => {
  function setUp(options?) {
    const scene = createGestureScene(options)
    return { ...scene, tile: scene.box('tile', LARGE, [OnLongPress, OnClick, OnGestureLost]) }
  }

  test('starts after half a second with no further sample, follows the finger and replaces the click', () => {
    const { tick, last } = setUp()
    tick(land(1, 20, 30), 100)
    expect(tick([], 499)).toEqual([])
    expect(tick([], 50)).toEqual(['longpress start tile'])
    expect(last('longpress')).toMatchObject({ time: 600, x: 20, y: 30, kind: 'touch', pointerCount: 1 })
    expect(tick([], 2000)).toEqual([])
    expect(tick(slide(1, 300, 30))).toEqual(['longpress move tile'])
    expect(tick(lift(1, 300, 30))).toEqual(['longpress end tile'])
  })

  test('loses to the click of a quick tap', () => {
    const { tick } = setUp()
    expect(tick(tap(1, 20, 20))).toEqual(['click tile', 'tile loses longpress to click'])
    expect(tick([], 1000)).toEqual([])
  })

  test('allows a tremor, but not a slide', () => {
    const { tick, play } = setUp()
    play(land(1, 20, 20), slide(1, 25, 24))
    expect(tick([], 500)).toEqual(['longpress start tile'])
    expect(play(lift(1, 25, 24), land(1, 20, 20), slide(1, 40, 20))).toEqual([
      'longpress end tile',
      'tile loses longpress',
    ])
    expect(tick(slide(1, 20, 20), 1000)).toEqual([])
  })

  test('is found between two samples of one slow tick', () => {
    const { tick } = setUp({ holdTime: 200 })
    const log = tick([land(1, 20, 20, { time: 10 }), lift(1, 20, 20, { time: 300 })], 1000)
    expect(log).toEqual(['longpress start tile', 'longpress end tile'])
  })

  test('works with a mouse, and cancels the press of a button in front', () => {
    const { tick, box, tile } = setUp()
    box('button', SMALL, BUTTON, tile)
    tick(down(10, 10))
    expect(tick([], 500)).toEqual(['longpress start tile', 'up button (gesture)'])
  })

  test('that is declined goes to an ancestor', () => {
    const { tick, box, tile, input } = setUp()
    input.on(box('icon', SMALL, [OnGestureLost], tile), 'longpress', decline)
    tick(land(1, 10, 10))
    expect(tick([], 500)).toEqual(['longpress start icon', 'icon loses longpress', 'longpress start tile'])
  })

  test('that all decline leaves the click', () => {
    const { tick, tile, input } = setUp()
    input.on(tile, 'longpress', decline)
    tick(land(1, 10, 10))
    tick([], 600)
    expect(tick(lift(1, 10, 10))).toEqual(['click tile'])
  })

  test('does not start after a cancel', () => {
    const { tick, play } = setUp()
    expect(play(land(1, 10, 10), cancel(finger(1)))).toEqual(['tile loses longpress'])
    expect(tick([], 1000)).toEqual([])
  })
})

describe('a double tap', () => {
  function setUp(options?) {
    const scene = createGestureScene(options)
    return { ...scene, map: scene.box('map', LARGE, [OnDoubleTap, OnClick]) }
  }

  test('takes the place of the second click, and a third tap starts anew', () => {
    const { tick, last } = setUp()
    expect(tick(tap(1, 20, 20))).toEqual(['click map'])
    expect(tick(tap(2, 40, 30), 200)).toEqual(['doubletap map'])
    expect(last('doubletap')).toMatchObject({ x: 40, y: 30 })
    expect(tick(tap(3, 40, 30), 50)).toEqual(['click map'])
    expect(tick(tap(4, 40, 30), 50)).toEqual(['doubletap map'])
  })

  test.each([
    ['too late', tap(1, 20, 20), tap(1, 20, 20), 300],
    ['too far', tap(1, 20, 20), tap(1, 61, 20), 100],
    ['by another kind of pointer', tap(1, 20, 20), click(20, 20), 100],
    ['by another button', click(20, 20), click(20, 20, { button: 2 }), 100],
    ['after a slide', [land(1, 20, 20), slide(1, 50, 20), lift(1, 20, 20)], tap(1, 20, 20), 100],
  ])('is not made by a second tap %s', (_, first, second, gap) => {
    const { tick } = setUp()
    tick(first)
    expect(tick(second, gap)).toEqual(['click map'])
  })

  test('is not made by two fingers at once', () => {
    const { play } = setUp()
    expect(play(land(1, 20, 20), land(2, 40, 20), lift(1, 20, 20), lift(2, 40, 20))).not.toContain('doubletap map')
  })

  test('takes its limits from the options, in CSS pixels', () => {
    const { tick } = setUp({ doubleTapTime: 1000, doubleTapDistance: 50 })
    tick(tap(1, 20, 20, { pixelRatio: 2 }))
    expect(tick(tap(1, 115, 20, { pixelRatio: 2 }), 900)).toEqual(['doubletap map'])
  })

  test('leaves both clicks to a button in front', () => {
    const { play, box, map } = setUp()
    box('button', SMALL, [OnClick], map)
    expect(play(tap(1, 10, 10), tap(1, 10, 10))).toEqual(['click button', 'click button'])
  })

  test('that is declined leaves the click', () => {
    const { play, input, map } = setUp()
    input.on(map, 'doubletap', decline)
    expect(play(tap(1, 10, 10), tap(1, 10, 10))).toEqual(['click map', 'doubletap map', 'click map'])
  })

  test('is not inherited by an entity that reuses the id', () => {
    const { tick, remove, box, map } = setUp()
    tick(tap(1, 10, 10))
    remove(map)
    expect(box('heir', LARGE, [OnDoubleTap, OnClick])).toBe(map)
    expect(tick(tap(1, 10, 10))).toEqual(['click heir'])
  })
})
