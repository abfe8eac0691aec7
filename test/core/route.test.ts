import { query } from 'bitecs'
import {
  Bubbles,
  Clicked,
  Disabled,
  Hovered,
  OnClick,
  OnDown,
  OnDownCapture,
  OnDrag,
  OnDragReady,
  OnDragStart,
  OnEnter,
  OnPressMove,
  OnPressMoveCapture,
  OnUp,
  OnUpCapture,
  SeeThrough,
  Unbounded,
} from 'bitecs-input'
import { expect, test } from 'vitest'
import { APART, BUTTON, click, createScene, DRAG, decline, down, LARGE, move, SMALL, stop, up } from './helpers.js'

const PASSING = [OnDown, Bubbles]

test('the hit blocks what is behind it even with no handlers, and events climb its chain', () => {
  const { tick, box } = createScene()
  const panel = box('panel', LARGE, [OnDown])
  box('beneath', SMALL, BUTTON, panel)
  box('cover', SMALL, [], panel)
  expect(tick(click(5, 5))).toEqual(['down panel'])
})

test('the route is negative priorities, the scene, then positive priorities, with ties as they were set', () => {
  const { tick, box, fixed } = createScene()
  for (const [name, priority] of Object.entries({ e: 2, c: 1, b: -1, d: 1, a: -5 })) fixed(name, priority, PASSING)
  box('item', SMALL, PASSING)
  expect(tick(down(5, 5))).toEqual(['down a', 'down b', 'down item', 'down c', 'down d', 'down e'])
})

test('a fixed listener hears presses anywhere, until its priority is taken away', () => {
  const { tick, fixed, input } = createScene()
  const listener = fixed('listener', 1, [OnDown, OnUp])
  expect(tick(click(900, 900))).toEqual(['down listener', 'up listener'])
  input.setPriority(listener, null)
  expect(tick(click(900, 900))).toEqual([])
})

test('a reused id does not inherit a priority', () => {
  const { tick, fixed, node, remove } = createScene()
  const listener = fixed('listener', 1, [OnDown])
  remove(listener)
  expect(node('heir', [OnDown])).toBe(listener)
  expect(tick(click(5, 5))).toEqual([])
})

test('hits are read up to the first opaque one, and each ancestor follows its last descendant', () => {
  const { tick, box, node, input, names } = createScene()
  const root = node('root', PASSING)
  const [left, right] = ['left', 'right'].map((name) => node(name, PASSING, root))
  box('hidden', SMALL, PASSING, left)
  box('opaque', SMALL, PASSING, right)
  box('second', SMALL, [...PASSING, SeeThrough], left)
  box('first', SMALL, [...PASSING, SeeThrough], right)
  const route = ['first', 'second', 'left', 'opaque', 'right', 'root']
  expect(tick(down(5, 5))).toEqual(route.map((name) => `down ${name}`))
  expect(input.Hover.entities[input.pointers[0]].map((eid) => names.get(eid))).toEqual(route)
})

test('a parent that is hit in front of its child keeps its place, and appears once', () => {
  const { tick, box, depth } = createScene()
  const panel = box('panel', LARGE, [...PASSING, SeeThrough])
  box('child', SMALL, PASSING, panel)
  depth[panel] = 1
  expect(tick(down(5, 5))).toEqual(['down panel', 'down child'])
})

test('an unbounded entity is hit everywhere at its usual depth, and is never hovered', () => {
  const { tick, box, has } = createScene()
  const backdrop = box('backdrop', [0, 0, 0, 0], [Unbounded, OnDown, OnEnter])
  box('button', SMALL, [OnDown])
  expect(tick([...click(5, 5), down(900, 900)])).toEqual(['down button', 'down backdrop'])
  expect(has(backdrop, Hovered)).toBe(false)
})

test('an entity that declines down is out of the press, and the next one has it', () => {
  const { tick, box, input } = createScene()
  const child = box('child', SMALL, [...BUTTON, ...DRAG], box('panel', LARGE, [...BUTTON, OnDragStart]))
  input.on(child, 'down', decline)
  expect(tick(click(5, 5))).toEqual(['down child', 'down panel', 'up panel', 'click panel'])
  expect(tick([down(5, 5), move(30, 5)])).toEqual(['down child', 'down panel', 'dragstart panel'])
})

test('every entity that accepts down gets pressmove and up, in the order frozen at the press', () => {
  const { tick, box, depth } = createScene()
  const tags = [OnDown, OnPressMove, OnUp, Bubbles, SeeThrough]
  const back = box('back', SMALL, tags)
  box('front', SMALL, tags)
  tick(down(5, 5))
  depth[back] = 1
  box('late', APART, tags)
  expect(tick([move(310, 5), up(310, 5)])).toEqual(['pressmove front', 'pressmove back', 'up front', 'up back'])
})

test('stopping down ends the walk, and leaves no click or drag', () => {
  const { tick, box, input } = createScene()
  const child = box('child', SMALL, [...BUTTON, ...DRAG, Bubbles], box('panel', LARGE, BUTTON))
  input.on(child, 'down', stop)
  expect(tick(click(5, 5))).toEqual(['down child', 'up child'])
  expect(tick([down(5, 5), move(30, 5), up(30, 5)])).toEqual(['down child', 'up child'])
})

test("stopping up does not withhold another claimant's", () => {
  const { tick, box, input } = createScene()
  input.on(box('child', SMALL, PASSING, box('panel', LARGE, [OnDown, OnUp])), 'up', stop)
  expect(tick(click(5, 5))).toEqual(['down child', 'down panel', 'up child', 'up panel'])
})

test('a negative priority that swallows leaves no click or drag; a positive one leaves both', () => {
  const { tick, box, fixed, input } = createScene()
  box('item', SMALL, [OnClick, OnDragStart])
  const listener = fixed('listener', -1, [OnDown])
  const gestures = [...click(5, 5), down(5, 5), move(30, 5), up(30, 5)]
  expect(tick(gestures)).toEqual(['down listener', 'down listener'])
  input.setPriority(listener, 1)
  expect(tick(gestures)).toEqual(['down listener', 'click item', 'down listener', 'dragstart item'])
})

test('a see-through entity that swallowed down counts as opaque for click and drag', () => {
  const { tick, box, tag } = createScene()
  box('behind', SMALL, [OnClick, OnDragReady, OnDrag])
  const glass = box('glass', SMALL, [OnDown, SeeThrough])
  expect(tick(click(5, 5))).toEqual(['down glass'])
  tag(glass, Bubbles)
  expect(tick(click(5, 5))).toEqual(['down glass', 'dragready behind', 'click behind'])
})

test('a click goes on only to entities that were on the route at both press and release', () => {
  const { tick, box, node, parent } = createScene()
  const root = node('root', [OnClick])
  const button = box('button', SMALL, [OnClick, Bubbles], node('before', [OnClick], root))
  tick(down(5, 5))
  parent[button] = node('after', [OnClick], root)
  expect(tick(up(5, 5))).toEqual(['click button', 'click root'])
})

test('a declined click goes on, and marks only the entity that accepts it', () => {
  const { tick, box, input, world } = createScene()
  const panel = box('panel', LARGE, [OnClick])
  input.on(box('button', SMALL, [], panel), 'click', decline)
  expect(tick(click(5, 5))).toEqual(['click button', 'click panel'])
  expect([...query(world, [Clicked])]).toEqual([panel])
})

test('capture runs from the root down before down, pressmove and up', () => {
  const { tick, box, node } = createScene()
  const capturing = [OnDownCapture, OnPressMoveCapture, OnUpCapture]
  box('item', SMALL, [...capturing, OnDown, OnPressMove, OnUp], node('root', capturing))
  expect(tick([down(5, 5), move(6, 6), up(6, 6)])).toEqual(
    ['down', 'pressmove', 'up'].flatMap((type) => [`capture ${type} root`, `capture ${type} item`, `${type} item`]),
  )
})

test('a veto skips one receiver, with its deeper captures and its click', () => {
  const { tick, box, input } = createScene()
  const panel = box('panel', LARGE, BUTTON)
  const child = box('child', SMALL, [...BUTTON, OnDownCapture], panel)
  input.on(panel, 'down', (event) => event.capturing === child && event.decline(), { capture: true })
  expect(tick(click(5, 5))).toEqual([
    'capture down panel',
    'capture down panel',
    'down panel',
    'up panel',
    'click panel',
  ])
})

test('capture cannot veto pressmove or up', () => {
  const { tick, box, input } = createScene()
  const item = box('item', SMALL, [OnDown, OnPressMove, OnUp])
  for (const type of ['pressmove', 'up']) input.on(item, type, decline, { capture: true })
  tick(down(5, 5))
  expect(tick([move(6, 6), up(6, 6)])).toEqual([
    'capture pressmove item',
    'pressmove item',
    'capture up item',
    'up item',
  ])
})

test('the route is fixed when the walk starts, but removing and disabling act at once', () => {
  const { tick, box, node, input, parent, tag, remove } = createScene()
  const root = node('root', PASSING)
  const untagged = node('untagged', [], root)
  const disabled = node('disabled', PASSING, untagged)
  const removed = node('removed', PASSING, disabled)
  const item = box('item', SMALL, PASSING, removed)
  input.on(item, 'down', () => {
    remove(removed)
    parent[item] = node('heir', PASSING)
    tag(disabled, Disabled)
    tag(untagged, OnDown)
  })
  expect(tick(down(5, 5))).toEqual(['down item', 'down root'])
})

test('a listener that removes itself is held to its answer', () => {
  const { tick, box, input } = createScene()
  const off = input.on(box('child', SMALL, [], box('panel', LARGE, [OnDown])), 'down', () => off())
  expect(tick(click(5, 5))).toEqual(['down child'])
  expect(tick(click(5, 5))).toEqual(['down panel'])
})

test('a veto also keeps a press from an entity that would only be clicked or dragged', () => {
  const { tick, box, node, input } = createScene()
  const panel = node('panel')
  box('item', SMALL, [OnClick, OnDragStart], panel)
  input.on(panel, 'down', decline, { capture: true })
  expect(tick([...click(5, 5), down(5, 5), move(30, 5)])).toEqual(['capture down panel', 'capture down panel'])
})

test('an opaque unbounded entity in front leaves nothing hovered or named as the hit', () => {
  const { tick, box, input } = createScene()
  box('button', SMALL, [OnEnter, OnDown])
  box('curtain', APART, [Unbounded, OnDown])
  expect(tick(down(5, 5))).toEqual(['down curtain'])
  expect(input.events[0].hit).toBe(0)
})
