import { addComponent, removeEntity } from 'bitecs'
import {
  Bubbles,
  createGestures,
  createTouchGroups,
  LateGroup,
  OnClick,
  OnDown,
  OnDownCapture,
  OnDrag,
  OnPan,
  OnPinch,
  OnPressMoveCapture,
  OnTouches,
  OnUp,
  OnUpCapture,
  Paused,
  Pickable,
  SeeThrough,
  Unbounded,
} from 'bitecs-input'
import { describe, expect, test } from 'vitest'
import { click, createStage, down, finger, move, up } from '../support/stage.js'
import { createScene, PRESS, SQUARE } from './helpers.js'

const GROUP = [OnTouches, SeeThrough]
const LATE = [...GROUP, LateGroup, Pickable, Unbounded]
const [IN, OUT] = [
  [5, 5],
  [500, 500],
]

describe('a group', () => {
  test('hears began, added, moved, removed and ended, with only the fingers that changed', () => {
    const { box, touch } = createScene()
    box('pad', SQUARE, GROUP)
    expect(touch('began', { a: IN, b: IN })).toEqual(['began pad 0,1'])
    expect(touch('began', { c: OUT })).toEqual(['added pad 2'])
    expect(touch('moved', { a: OUT, c: IN })).toEqual(['moved pad 0,2'])
    expect(touch('ended', { b: OUT })).toEqual(['removed pad 1'])
    expect(touch('ended', { a: IN, c: IN })).toEqual(['ended pad 0,2'])
    expect(touch('began', { d: OUT })).toEqual([])
    expect(touch('began', { e: IN })).toEqual(['began pad 1'])
    expect(touch('ended', { e: IN })).toEqual(['ended pad 1'])
  })

  test('gets the whole batch if any finger is inside, whatever it answers', () => {
    const { input, box, touch } = createScene()
    input.on(box('pad', SQUARE, GROUP), 'touches', (event) => event.decline())
    expect(touch('began', { a: OUT, b: IN, c: OUT })).toEqual(['began pad 0,1,2'])
    expect(touch('ended', { a: OUT, b: IN, c: OUT })).toEqual(['ended pad 0,1,2'])
  })

  test('is told the start, previous and current position of each finger', () => {
    const { input, box, touch } = createScene()
    box('pad', SQUARE, GROUP)
    const pointAfter = (phase, at) => touch(phase, { a: IN, b: at }) && input.events[0].points.get(1)
    const start = { id: 1, startX: 1, startY: 2 }
    expect(pointAfter('began', [1, 2])).toMatchObject({ ...start, x: 1, y: 2, previousX: 1, previousY: 2 })
    expect(pointAfter('moved', [3, 5])).toMatchObject({ ...start, x: 3, y: 5, previousX: 1, previousY: 2 })
    expect(pointAfter('cancelled', [8, 9])).toMatchObject({ ...start, x: 8, y: 9, previousX: 3, previousY: 5 })
  })

  test('does not get a finger that was swallowed before the batch reached it', () => {
    const { box, touch } = createScene()
    box('pad', SQUARE, GROUP)
    box('button', [0, 0, 10, 10], PRESS)
    expect(touch('began', { a: IN, b: [50, 50] })).toEqual(['down button', 'began pad 1'])
    expect(touch('began', { c: IN })).toEqual(['down button'])
  })

  test('swallows all the fingers that it takes, unless it bubbles', () => {
    const { world, node, box, touch } = createScene()
    node('late', LATE)
    const pad = box('pad', SQUARE, GROUP)
    const fingers = { a: OUT, b: IN, c: OUT }
    expect(touch('began', fingers)).toEqual(['began pad 0,1,2'])
    touch('ended', fingers)
    addComponent(world, pad, Bubbles)
    expect(touch('began', fingers)).toEqual(['began pad 0,1,2', 'began late 0,1,2'])
  })

  test('stops every finger of the event that it stops', () => {
    const { input, box, touch } = createScene()
    box('back', SQUARE, PRESS)
    input.on(box('pad', SQUARE, [...GROUP, Bubbles]), 'touches', (event) => event.stop())
    expect(touch('began', { a: IN, b: IN })).toEqual(['began pad 0,1'])
  })

  test('that is reached only through its children is still unbounded while it holds a finger', () => {
    const { node, box, touch } = createScene()
    box('child', SQUARE, [], node('parent', [OnTouches]))
    expect([touch('began', { a: IN }), touch('began', { b: OUT })]).toEqual([['began parent 0'], ['added parent 1']])
  })

  test('can have a fixed priority', () => {
    const { box, fixed, touch } = createScene()
    box('button', SQUARE, PRESS)
    fixed('camera', 1, [OnTouches])
    expect(touch('began', { a: IN, b: OUT })).toEqual(['down button', 'began camera 1'])
  })

  test('takes the primary button of a mouse as a finger', () => {
    const { input, box, tick } = createScene()
    box('pad', SQUARE, GROUP)
    expect(tick([down(5, 5, { button: 2 }), up(5, 5, { button: 2 }), down(5, 5)])).toEqual(['began pad -1'])
    expect(tick([down(7, 5, { button: 2 }), up(7, 5, { button: 2 })])).toEqual(['moved pad -1'])
    expect(input.events[0].points.get(-1)).toMatchObject({ x: 7, previousX: 5, startX: 5 })
    expect(tick([move(9, 5), up(9, 5), move(5, 5)])).toEqual(['moved pad -1', 'ended pad -1'])
  })

  test('is cancelled when the input is disposed', () => {
    const { input, box, touch } = createScene()
    const heard = []
    input.on(box('pad', SQUARE), 'touches', ({ phase, cancelled }) => heard.push([phase, cancelled]))
    touch('began', { a: IN })
    input.dispose()
    expect(heard).toEqual([
      ['began', false],
      ['cancelled', 'disposed'],
    ])
  })

  test('takes fingers in place of down, and can still be clicked', () => {
    const { box, touch } = createScene()
    box('pad', SQUARE, [...GROUP, ...PRESS, OnClick])
    expect(touch('began', { a: IN })).toEqual(['began pad 0'])
    expect(touch('ended', { a: IN }).sort()).toEqual(['click pad', 'ended pad 0'])
  })

  test('hears once though groups are enabled twice', () => {
    const { input, box, touch } = createScene()
    createTouchGroups(input)
    box('pad', SQUARE, GROUP)
    expect(touch('began', { a: IN })).toEqual(['began pad 0'])
  })
})

describe.each([
  ['a group', GROUP],
  ['a late group', LATE],
])('%s', (_, tags) => {
  test('is preceded by capture in each phase', () => {
    const { node, box, touch } = createScene()
    box('pad', SQUARE, tags, node('guard', [OnDownCapture, OnPressMoveCapture, OnUpCapture]))
    expect(touch('began', { a: IN, b: IN })).toEqual(['capture down guard', 'began pad 0,1'])
    expect(touch('moved', { a: OUT, b: OUT })).toEqual(['capture pressmove guard', 'moved pad 0,1'])
    expect(touch('ended', { a: OUT, b: OUT })).toEqual(['capture up guard', 'ended pad 0,1'])
  })

  test('can be vetoed', () => {
    const { input, node, box, touch } = createScene()
    const guard = node('guard')
    box('pad', SQUARE, tags, guard)
    input.on(guard, 'down', (event) => event.decline(), { capture: true })
    expect([touch('began', { a: IN }), touch('ended', { a: IN })]).toEqual([['capture down guard'], []])
  })

  test('loses only the finger that is cancelled, whose id is then free', () => {
    const { box, touch } = createScene()
    box('pad', SQUARE, tags)
    touch('began', { a: IN, b: IN })
    expect(touch('cancelled', { a: IN })).toEqual(['cancelled pad 0 (interrupted)'])
    expect(touch('began', { c: IN })).toEqual(['added pad 0'])
    expect(touch('ended', { b: IN, c: IN })).toEqual(['ended pad 1,0'])
  })

  test('is cancelled when it is paused or removed, and no heir to its id gets its fingers', () => {
    const { world, box, tick, touch } = createScene()
    const [paused, removed] = ['paused', 'removed'].map((name) => box(name, SQUARE, [...tags, Bubbles]))
    touch('began', { a: IN })
    addComponent(world, paused, Paused)
    removeEntity(world, removed)
    box('heir', SQUARE, tags)
    expect(tick().sort()).toEqual(['cancelled nobody 0 (removed)', 'cancelled paused 0 (paused)'])
    expect([touch('moved', { a: OUT }), touch('ended', { a: OUT })]).toEqual([[], []])
  })
})

describe('late groups', () => {
  test('come after all one-by-one listeners whatever the priorities, and swallow nothing', () => {
    const { node, box, fixed, touch } = createScene()
    box('box', SQUARE, [...PRESS, Bubbles])
    node('layer', LATE)
    fixed('early', -5, [OnTouches, LateGroup])
    const lines = (type, phase) => [`${type} box`, `${type} box`, `${phase} early 0,1`, `${phase} layer 0,1`]
    expect(touch('began', { a: IN, b: IN })).toEqual(lines('down', 'began'))
    expect(touch('moved', { a: OUT, b: OUT })).toEqual(lines('pressmove', 'moved'))
    expect(touch('ended', { a: OUT, b: OUT })).toEqual(lines('up', 'ended'))
  })

  test('get only the fingers that nobody swallowed and that they saw begin', () => {
    const { node, box, touch } = createScene()
    box('button', SQUARE, PRESS)
    touch('began', { early: OUT })
    node('layer', LATE)
    expect(touch('began', { a: IN })).toEqual(['down button'])
    expect(touch('began', { b: IN, c: OUT })).toEqual(['down button', 'began layer 3'])
    expect(touch('ended', { early: OUT, a: IN, c: OUT })).toEqual(['up button', 'ended layer 3'])
  })

  test('can stop a landing or a move of their own fingers, but not a lift', () => {
    const { input, node, touch } = createScene()
    node('back', LATE)
    touch('began', { a: IN })
    const front = node('front', LATE)
    touch('began', { b: IN })
    input.on(front, 'touches', (event) => event.stop())
    expect(touch('began', { c: IN })).toEqual(['added front 2'])
    expect(touch('moved', { b: OUT, a: OUT })).toEqual(['moved front 1', 'moved back 0'])
    expect(touch('ended', { b: OUT })).toEqual(['removed front 1', 'removed back 1'])
  })
})

test('a group that also has down and up handlers gets neither', () => {
  const { input, box, tick } = createStage()
  createTouchGroups(input)
  box('group', [0, 0, 50, 50], [OnTouches, OnDown, OnUp, Bubbles])
  expect(tick(click(5, 5, finger(1)))).toEqual(['touches group', 'touches group'])
})

describe("a group inside an ancestor's drag or gesture", () => {
  function setUp(ancestorTags, groupTags = []) {
    const scene = createScene()
    createGestures(scene.input)
    const pad = scene.box('pad', SQUARE, [OnTouches, ...groupTags], scene.box('list', SQUARE, ancestorTags))
    const touch = (phase, fingers) => scene.touch(phase, fingers).filter((line) => line.includes(' pad '))
    const slide = () => [
      ...touch('began', { a: [5, 5] }),
      ...touch('moved', { a: [50, 5] }),
      ...touch('moved', { a: [60, 5] }),
      ...touch('ended', { a: [60, 5] }),
    ]
    return { ...scene, pad, touch, slide }
  }
  const WHOLE = ['began pad 0', 'moved pad 0', 'moved pad 0', 'ended pad 0']

  test.each([
    ['drag', OnDrag],
    ['gesture', OnPan],
  ])('loses a finger that the %s wins', (reason, tag) => {
    expect(setUp([tag]).slide()).toEqual(['began pad 0', 'moved pad 0', `cancelled pad 0 (${reason})`])
  })

  test('loses a finger that landed beside it, earlier in the batch', () => {
    const { input, box, pad, touch } = setUp([OnPan])
    box('row', [200, 0, 100, 100], [], input.options.parentOf(pad))
    touch('began', { a: [205, 5], b: [5, 5] })
    expect(touch('moved', { a: [260, 5] })).toEqual(['moved pad 0', 'cancelled pad 0 (gesture)'])
  })

  test('loses both fingers of a pinch, each where it is', () => {
    const { input, touch } = setUp([OnPinch])
    touch('began', { a: [5, 5], b: [20, 5] })
    touch('moved', { b: [80, 5] })
    const lost = input.events.filter(({ phase }) => phase === 'cancelled').flatMap(({ points }) => [...points.values()])
    expect(lost).toMatchObject([
      { id: 0, x: 5 },
      { id: 1, x: 80 },
    ])
    expect(touch('ended', { a: [5, 5], b: [80, 5] })).toEqual([])
  })

  test('keeps the finger if it bubbles, is late, wins it itself or stops its landing', () => {
    expect(setUp([OnPan], [LateGroup]).slide()).toEqual(WHOLE)
    expect(setUp([OnPan], [Bubbles]).slide()).toEqual(WHOLE)
    expect(setUp([], [OnDrag]).slide()).toEqual(WHOLE)
    const { input, pad, slide } = setUp([OnPan])
    input.on(pad, 'touches', (event) => event.phase === 'began' && event.stop())
    expect(slide()).toEqual(WHOLE)
  })
})
