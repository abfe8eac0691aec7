import { query } from 'bitecs'
import { Disabled, Hovered, Inactive, OnDragStart, OnEnter, OnMove } from 'bitecs-input'
import { expect, test, vi } from 'vitest'
import {
  APART,
  BUTTON,
  click,
  createScene,
  decline,
  down,
  finger,
  HOVER,
  LARGE,
  move,
  SMALL,
  stop,
  up,
} from './helpers.js'

function createTree(tags = HOVER) {
  const scene = createScene()
  const root = scene.node('root', tags)
  const panel = scene.box('panel', LARGE, tags, root)
  const left = scene.box('left', SMALL, tags, panel)
  const right = scene.box('right', APART, tags, panel)
  return { ...scene, root, panel, left, right }
}

test('the whole chain is hovered, deepest first, even ancestors that do not contain the point', () => {
  const { tick, has, root, panel, left, right } = createTree()
  expect(tick(move(310, 10))).toEqual(['enter right', 'enter panel', 'enter root'])
  expect([root, panel, left, right].map((eid) => has(eid, Hovered))).toEqual([true, true, false, true])
})

test('exits come before enters, and shared ancestors get neither', () => {
  const { tick } = createTree()
  tick(move(10, 10))
  expect(tick(move(310, 10))).toEqual(['exit left', 'enter right'])
})

test('between a panel and its child, only the child enters and exits', () => {
  const { tick, has, panel } = createTree()
  tick(move(100, 100))
  expect(tick(move(10, 10))).toEqual(['enter left'])
  expect(has(panel, Hovered)).toBe(true)
  expect(tick(move(100, 100))).toEqual(['exit left'])
})

test('with no hit left everything exits deepest first, whatever the order of entering', () => {
  const { tick, world } = createTree()
  tick([move(100, 100), move(10, 10)])
  expect(tick(move(900, 900))).toEqual(['exit left', 'exit panel', 'exit root'])
  expect(query(world, [Hovered])).toHaveLength(0)
})

test('a handler that is added to a hovered entity gets no late enter', () => {
  const { tick, tag, left } = createTree([])
  tick(move(10, 10))
  tag(left, OnEnter)
  expect(tick(move(11, 11))).toEqual([])
})

test('move goes once to each hovered entity, deepest first, after the enters', () => {
  const { tick } = createTree([...HOVER, OnMove])
  tick(move(10, 10))
  expect(tick(move(310, 10))).toEqual(['exit left', 'enter right', 'move right', 'move panel', 'move root'])
})

test('a pointer that has not moved sends no move', () => {
  const { tick } = createTree([OnMove])
  tick(move(10, 10))
  expect([tick(), tick(move(10, 10)), tick(click(10, 10))]).toEqual([[], [], []])
})

test('hover follows a scene that moves under a still pointer, with no move event', () => {
  const { tick, Position, left, right } = createTree([...HOVER, OnMove])
  tick(move(10, 10))
  Position.x[left] = 300
  Position.x[right] = 0
  expect(tick()).toEqual(['exit left', 'enter right'])
})

test('each pointer has its own hovered set, and the tag lasts while any is over', () => {
  const { tick, box, has } = createScene()
  const item = box('item', SMALL, HOVER)
  expect(tick([move(5, 5), down(6, 6, finger(1))])).toEqual(['enter item', 'enter item'])
  expect(tick(move(90, 90))).toEqual(['exit item'])
  expect(has(item, Hovered)).toBe(true)
  expect(tick(up(6, 6, finger(1)))).toEqual(['exit item'])
  expect(has(item, Hovered)).toBe(false)
})

test('a finger hovers only while it is down, and its lift exits the whole chain', () => {
  const { tick } = createTree()
  expect(tick(move(10, 10, finger(1)))).toEqual([])
  expect(tick(down(10, 10, finger(1)))).toEqual(['enter left', 'enter panel', 'enter root'])
  expect(tick(up(10, 10, finger(1)))).toEqual(['exit left', 'exit panel', 'exit root'])
})

test('hover goes on during a drag', () => {
  const { tick, tag, left } = createTree()
  tag(left, OnDragStart)
  tick(down(10, 10))
  expect(tick(move(310, 10))).toEqual(['exit left', 'enter right', 'dragstart left'])
})

test.each([0, 1, 2])('releasing button %i as the hit changes leaves shared ancestors alone', (button) => {
  const { tick } = createTree()
  tick(down(10, 10, { button }))
  expect(tick(up(310, 10, { button }))).toEqual(['exit left', 'enter right'])
  expect(tick()).toEqual([])
})

test('a removed entity gets its one exit in the log only, and its ancestors stay hovered', () => {
  const { tick, input, remove, left } = createTree()
  const heard = vi.fn()
  input.on(left, 'exit', heard)
  tick(move(10, 10))
  remove(left)
  expect([tick(), tick()]).toEqual([['exit nobody (removed)'], []])
  expect(heard).not.toHaveBeenCalled()
})

test('a deactivated entity gets its one exit, with the reason', () => {
  const { tick, tag, has, left } = createTree()
  tick(move(10, 10))
  tag(left, Inactive)
  expect([tick(), tick()]).toEqual([['exit left (inactive)'], []])
  expect(has(left, Hovered)).toBe(false)
})

test('a disabled entity stays Hovered but gets no events until it is enabled', () => {
  const { tick, box, tag, untag, has } = createScene()
  const item = box('item', SMALL, [...HOVER, ...BUTTON, OnMove])
  tick(move(5, 5))
  tag(item, Disabled)
  expect(tick()).toEqual(['exit item (disabled)'])
  expect(tick([move(6, 6), ...click(6, 6)])).toEqual([])
  expect(has(item, Hovered)).toBe(true)
  untag(item, Disabled)
  expect(tick()).toEqual(['enter item'])
})

test('reparenting swaps the ancestors and leaves the hit alone', () => {
  const { tick, node, parent, root, left } = createTree()
  tick(move(10, 10))
  parent[left] = node('tray', HOVER, root)
  expect(tick()).toEqual(['exit panel', 'enter tray'])
})

test('an entity with a reused id is entered afresh', () => {
  const { tick, box, remove, has, panel, left } = createTree()
  tick(move(10, 10))
  remove(left)
  expect(box('heir', SMALL, HOVER, panel)).toBe(left)
  expect(tick()).toEqual(['exit nobody (removed)', 'enter heir'])
  expect(has(left, Hovered)).toBe(true)
})

test('hover events cannot be stopped or declined', () => {
  const { tick, input, left, panel } = createTree([...HOVER, OnMove])
  for (const type of ['enter', 'move', 'exit']) {
    input.on(left, type, stop)
    input.on(panel, type, decline)
  }
  const chain = (type) => ['left', 'panel', 'root'].map((name) => `${type} ${name}`)
  expect(tick([move(10, 10), move(900, 900)])).toEqual(['enter', 'move', 'exit'].flatMap(chain))
})

test('a mouse that leaves the canvas, or is covered, hovers nothing', () => {
  const { tick, box } = createScene()
  box('item', SMALL, HOVER)
  expect(tick([move(5, 5), { type: 'pointerleave' }])).toEqual(['enter item', 'exit item'])
  expect(tick([move(5, 5), move(6, 6, { outside: true })])).toEqual(['enter item', 'exit item'])
  expect(tick()).toEqual([])
})

test('when an exit listener removes an ancestor, only that one exits as removed', () => {
  const { input, box, tick, remove } = createScene()
  const middle = box('middle', SMALL, HOVER, box('outer', SMALL, HOVER))
  const inner = box('inner', SMALL, HOVER, middle)
  input.on(inner, 'exit', () => remove(middle))
  tick(move(5, 5))
  expect(tick(move(500, 500))).toEqual(['exit inner', 'exit nobody (removed)', 'exit outer'])
})

test('a listener that one exit adds hears the next exit of the chain', () => {
  const { input, box, tick } = createScene()
  const outer = box('outer', SMALL)
  const heard = []
  input.on(box('inner', SMALL, [], outer), 'exit', () => input.on(outer, 'exit', ({ target }) => heard.push(target)))
  tick(move(5, 5))
  tick(move(500, 500))
  expect(heard).toEqual([outer])
})

test('an entity that its exit listener enables again is entered at the next step', () => {
  const { input, box, tick, tag, untag } = createScene()
  const item = box('item', SMALL, HOVER)
  input.on(item, 'exit', () => untag(item, Disabled))
  tick(move(5, 5))
  tag(item, Disabled)
  expect([tick(), tick()]).toEqual([['exit item (disabled)'], ['enter item']])
})

test('a game that empties the lists it reads leaves nothing Hovered', () => {
  const { input, box, tick } = createScene()
  const item = box('item', SMALL, HOVER)
  tick(move(5, 5))
  expect([...query(input.world, [Hovered])]).toEqual([item])
  input.Hits.route[input.pointers[0]].length = 0
  tick([move(500, 500), { type: 'pointerleave' }])
  expect([...query(input.world, [Hovered])]).toEqual([])
})
