import { Disabled, OnClick, OnDoubleTap, OnLongPress, OnPan, OnPinch, OnRotate, OnScroll, wouldUse } from 'bitecs-input'
import { describe, expect, test } from 'vitest'
import {
  cancel,
  createGestureScene,
  DRAG,
  decline,
  down,
  finger,
  LARGE,
  land,
  lift,
  move,
  SCREEN,
  slide,
  up,
  zoom,
} from './helpers.js'

function setUp(tags) {
  const scene = createGestureScene()
  const map = scene.box('map', SCREEN, tags)
  const heard = []
  scene.input.bus.on('*', (_, event) => heard.push(event))
  const all = (type, key) => heard.filter((event) => event.type === type).map((event) => event[key])
  const sum = (type, key) => all(type, key).reduce((a, b) => a + b, 0)
  return { ...scene, map, sum, scale: () => all('pinch', 'scale').reduce((a, b) => a * b, 1) }
}

describe('a pan', () => {
  test('starts at the drag threshold, and its changes add up to the whole motion', () => {
    const { tick, sum, last } = setUp([OnPan, OnClick])
    expect(tick([down(100, 100), move(105, 100)])).toEqual([])
    expect(tick(move(112, 105))).toEqual(['pan start map'])
    expect(tick(move(150, 90))).toEqual(['pan move map'])
    expect(tick()).toEqual([])
    expect(tick(up(164, 84))).toEqual(['pan move map', 'pan end map'])
    expect([sum('pan', 'dx'), sum('pan', 'dy')]).toEqual([64, -16])
    expect(last('pan')).toMatchObject({ velocityX: 64 / 64, velocityY: -16 / 64, kind: 'mouse', button: 0 })
  })

  test('by two fingers is one pan, of their middle', () => {
    const { play, sum } = setUp([OnPan])
    const log = play(land(1, 100, 100), land(2, 200, 100), slide(1, 100, 120), slide(2, 200, 120))
    log.push(...play(slide(1, 100, 160), slide(2, 200, 160), lift(1, 100, 160), lift(2, 200, 160)))
    expect(log.filter((line) => line !== 'pan move map')).toEqual(['pan start map', 'pan end map'])
    expect(sum('pan', 'dy')).toBe(60)
  })

  test.each([
    ['interrupted', ({ tick }) => tick(cancel())],
    ['blur', ({ tick }) => tick({ type: 'blur' })],
    ['locked', ({ tick }) => tick(move(0, 0, { locked: true, dx: 5 }))],
    ['disabled', ({ tick, tag, map }) => tag(map, Disabled) ?? tick()],
    ['removed', ({ remove, map }) => remove(map)],
    ['off', ({ input }) => Object.assign(input, { enabled: false })],
  ])('ends once when it is cut short: %s', (reason, cut) => {
    const scene = setUp([OnPan])
    scene.play(down(100, 100), move(150, 100))
    const ends = []
    scene.input.bus.on('pan', ({ phase, cancelled }) => ends.push([phase, cancelled]))
    cut(scene)
    scene.play(move(170, 100), up(170, 100))
    expect(ends).toEqual([['end', reason]])
  })

  test('ends when the input is disposed', () => {
    const { play, input } = setUp([OnPan])
    play(land(1, 100, 100), slide(1, 150, 100))
    input.dispose()
    expect(input.events).toMatchObject([{ type: 'pan', phase: 'end', cancelled: 'disposed' }])
  })
})

describe('two fingers', () => {
  test('pinch by the ratio of their distances, about their middle', () => {
    const { play, scale, last } = setUp([OnPinch])
    expect(play(land(1, 400, 500), land(2, 500, 500))).toEqual([])
    expect(play(slide(2, 550, 500), slide(1, 300, 500))).toEqual(['pinch start map', 'pinch move map'])
    expect(scale()).toBeCloseTo(2.5)
    expect(last('pinch')).toMatchObject({ x: 425, y: 500, pointerCount: 2 })
  })

  test('rotate clockwise, past half a turn', () => {
    const { play, sum } = setUp([OnRotate])
    play(land(1, 500, 500), land(2, 600, 500), slide(2, 500, 600), slide(2, 400, 500), slide(2, 500, 400))
    expect(sum('rotate', 'rotation')).toBeCloseTo(1.5 * Math.PI)
  })

  test('that end a pinch one at a time make no tap, and the last pans without a jump', () => {
    const { play, tick, last } = setUp([OnPan, OnPinch, OnRotate, OnClick, OnDoubleTap, OnLongPress])
    const started = play(land(1, 100, 100), land(2, 300, 100), slide(2, 400, 100))
    expect(started).toEqual(['pan start map', 'pinch start map', 'rotate start map'])
    expect(tick(lift(2, 400, 100))).toEqual(['pinch end map', 'rotate end map'])
    expect(tick([], 1000)).toEqual([])
    expect(tick(slide(1, 103, 101))).toEqual(['pan move map'])
    expect(last('pan')).toMatchObject({ dx: 3, dy: 1, scale: 1, pointerCount: 1 })
    expect(tick(lift(1, 103, 101))).toEqual(['pan end map'])
  })

  test('turn a pan into a pinch without a jump, as often as the second lands', () => {
    const { play, tick, sum, scale } = setUp([OnPan, OnPinch])
    play(land(1, 100, 100), slide(1, 200, 100))
    for (const id of [2, 3]) {
      expect(tick(land(id, 300, 100))).toEqual(['pinch start map'])
      expect(play(slide(id, 400, 100), lift(id, 400, 100))).toEqual(['pan move map', 'pinch move map', 'pinch end map'])
    }
    expect([sum('pan', 'dx'), scale()]).toEqual([200, 4])
  })

  test('do not count the way that the first went alone', () => {
    const { play, scale } = setUp([OnPinch])
    play(land(1, 100, 100), slide(1, 500, 100), land(2, 600, 100), slide(1, 400, 100))
    expect(scale()).toBeCloseTo(2)
  })

  test('go on pinching while a third comes and goes', () => {
    const { play, scale } = setUp([OnPinch])
    play(land(1, 100, 100), land(2, 200, 100), slide(2, 300, 100))
    expect(play(land(3, 900, 900), lift(1, 100, 100))).toEqual([])
    expect(scale()).toBeCloseTo(2)
    expect(play(cancel(finger(3)))).toEqual(['pinch end map (interrupted)'])
  })

  test('that meet at one point keep the scale finite', () => {
    const { play, scale } = setUp([OnPinch])
    play(land(1, 100, 100), land(2, 200, 100), slide(2, 100, 100), slide(2, 200, 100))
    expect(scale()).toBe(1)
  })

  test('pinch the map even if they landed on its pieces', () => {
    const { play, box, map } = setUp([OnPinch])
    box('piece', LARGE, [...DRAG, OnClick], map)
    expect(play(land(1, 50, 50), land(2, 100, 50), slide(2, 150, 50), lift(1, 50, 50), lift(2, 150, 50))).toEqual([
      'pinch start map',
      'pinch end map',
    ])
  })

  test('at rest on something that pinches are no long press', () => {
    const { play, tick } = setUp([OnPinch, OnLongPress])
    play(land(1, 50, 50), land(2, 100, 50))
    expect(tick([], 1000)).toEqual(['pinch start map'])
  })

  test('on different entities, or a finger and the mouse, make no pinch', () => {
    const { play, box } = setUp([OnPinch])
    box('photo', LARGE, [OnPinch])
    expect(play(land(1, 50, 50), land(2, 500, 50), down(600, 50), slide(2, 550, 50), move(700, 50))).toEqual([])
  })

  test('can pan where a single finger is declined', () => {
    const { play, input, map, sum } = setUp([OnPinch])
    input.on(map, 'pan', (event) => event.pointerCount < 2 && event.phase === 'start' && event.decline())
    play(land(1, 100, 100), slide(1, 150, 100))
    expect(play(slide(1, 200, 100))).toEqual([])
    const before = sum('pan', 'dx')
    play(land(2, 300, 100), slide(1, 240, 100), slide(2, 340, 100))
    expect(sum('pan', 'dx') - before).toBe(40)
  })
})

describe('a trackpad pinch', () => {
  test('is a pinch that ends after a silence, and is no scroll', () => {
    const { play, tick, scale, last } = setUp([OnPinch, OnScroll])
    expect(play(zoom(40, 50, 1.25), zoom(40, 50, 2))).toEqual(['pinch start map', 'pinch move map'])
    expect(last('pinch')).toMatchObject({ x: 40, y: 50, pointerCount: 0 })
    expect(scale()).toBe(2.5)
    expect(tick([], 100)).toEqual([])
    expect(tick([], 100)).toEqual(['pinch end map'])
    expect(tick({ type: 'wheel', x: 40, y: 50, deltaY: 10 })).toEqual(['scroll map'])
  })

  test('that is declined goes to an ancestor, and at last is a scroll', () => {
    const { tick, box, input, map } = setUp([OnPinch, OnScroll])
    input.on(box('photo', LARGE, [], map), 'pinch', decline)
    expect(tick(zoom(40, 50, 2))).toEqual(['pinch start photo', 'pinch start map'])
    tick([], 1000)
    input.on(map, 'pinch', decline)
    expect(tick(zoom(40, 50, 2))).toEqual(['pinch start photo', 'pinch start map', 'scroll map'])
  })

  test('ends when the cursor leaves', () => {
    const { play } = setUp([OnPinch])
    expect(play(zoom(40, 50, 2), { type: 'pointerleave' })).toEqual(['pinch start map', 'pinch end map'])
  })

  test('is kept from the browser only over something that pinches', () => {
    const { input } = setUp([OnPinch])
    const samples = [zoom(40, 50, 2), zoom(2000, 50, 2), { type: 'wheel', x: 40, y: 50, deltaY: 10 }]
    expect(samples.map((sample) => wouldUse(input, sample))).toEqual([true, false, false])
  })
})
