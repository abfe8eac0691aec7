import {
  Clips,
  Disabled,
  handlerAt,
  IgnoresParents,
  Inactive,
  isOverEntity,
  OnClick,
  OnScroll,
  Pickable,
  Unclipped,
  Unpickable,
} from 'bitecs-input'
import { expect, test } from 'vitest'
import {
  APART,
  BUTTON,
  click,
  createScene,
  DRAG,
  down,
  finger,
  LARGE,
  MEDIUM,
  move,
  SMALL,
  up,
  wheel,
} from './helpers.js'

test('hits are ordered by depth, and then with the later Pickable in front', () => {
  const { box, depth, namesAt, tag, untag } = createScene()
  const [first, second] = ['first', 'second', 'third'].map((name) => box(name, SMALL))
  expect(namesAt(5, 5)).toEqual(['third', 'second', 'first'])
  untag(first, Pickable)
  expect(namesAt(5, 5)).toEqual(['third', 'second'])
  tag(first, Pickable)
  depth[second] = 0.5
  expect(namesAt(5, 5)).toEqual(['second', 'first', 'third'])
})

test('at equal depth children cover their parent, and a later sibling covers an earlier subtree', () => {
  const { box, parent, namesAt } = createScene()
  const early = box('early', SMALL)
  const root = box('root', SMALL)
  parent[early] = root
  box('late', SMALL, [], root)
  box('grandchild', SMALL, [], early)
  expect(namesAt(5, 5)).toEqual(['late', 'grandchild', 'early', 'root'])
})

test('ids play no part in the order', () => {
  const { box, remove, namesAt } = createScene({ parentOf: undefined })
  const [first] = ['first', 'second', 'third'].map((name) => box(name, SMALL))
  remove(first)
  expect(box('heir', SMALL)).toBe(first)
  expect(namesAt(5, 5)).toEqual(['heir', 'third', 'second'])
})

test.each(Object.entries({ Unpickable, Inactive }))('an %s subtree lets what is behind it be hit', (_, hiding) => {
  const { box, tick, untag } = createScene()
  box('behind', SMALL, [OnClick])
  const group = box('group', SMALL, [hiding])
  box('child', SMALL, [OnClick], group)
  expect(tick(click(5, 5))).toEqual(['click behind'])
  untag(group, hiding)
  expect(tick(click(5, 5))).toEqual(['click child'])
})

test('a disabled subtree blocks what is behind it and takes nothing', () => {
  const { box, node, tick, namesAt } = createScene()
  box('behind', SMALL, BUTTON)
  box('child', SMALL, [...BUTTON, ...DRAG, OnScroll], node('group', [Disabled]))
  expect(tick([...click(5, 5), wheel(5, 5), down(5, 5), move(30, 5)])).toEqual([])
  expect(namesAt(5, 5)).toEqual(['child', 'behind'])
})

test('IgnoresParents escapes Unpickable and Disabled from above, but not its own, Inactive or a clip', () => {
  const isClicked = (above, own = []) => {
    const { box, node, tick } = createScene()
    box('child', SMALL, [OnClick], node('group', [IgnoresParents, ...own], box('root', APART, [above])))
    return tick(click(5, 5)).length > 0
  }
  expect([Unpickable, Disabled, Inactive, Clips].map((above) => isClicked(above))).toEqual([true, true, false, false])
  expect(isClicked(Disabled, [Unpickable])).toBe(false)
})

test('a child can be hit outside its parent, unless the parent clips', () => {
  const { box, tag, namesAt } = createScene()
  const panel = box('panel', SMALL)
  box('child', MEDIUM, [], panel)
  expect(namesAt(70, 70)).toEqual(['child'])
  tag(panel, Clips)
  expect([namesAt(70, 70), namesAt(5, 5)]).toEqual([[], ['child', 'panel']])
})

test('nested clips intersect, need not be pickable, and can be ignored', () => {
  const { box, untag, namesAt } = createScene()
  const wide = box('wide', [0, 0, 200, 50], [Clips])
  const tall = box('tall', [0, 0, 50, 200], [Clips], wide)
  for (const clip of [wide, tall]) untag(clip, Pickable)
  box('content', LARGE, [], tall)
  expect([namesAt(5, 5), namesAt(100, 5), namesAt(5, 100)]).toEqual([['content'], [], []])
  box('entry', LARGE, [], box('popup', APART, [Unclipped], tall))
  expect(namesAt(100, 100)).toEqual(['entry'])
})

test('padding shrinks a clip', () => {
  const left = []
  const { box, namesAt } = createScene({}, { padding: { left, top: 0, right: 0, bottom: 0 } })
  const panel = box('panel', SMALL, [Clips])
  box('child', SMALL, [], panel)
  left[panel] = 10
  expect([namesAt(9, 5), namesAt(10, 5)]).toEqual([[], ['child', 'panel']])
})

test("an ancestor's filter affects descendants only when it clips", () => {
  const { box, tag, namesAt } = createScene({}, { filter: (eid, x) => eid !== mask || x < 10 })
  const mask = box('mask', SMALL)
  box('child', SMALL, [], mask)
  expect(namesAt(20, 5)).toEqual(['child'])
  tag(mask, Clips)
  expect([namesAt(20, 5), namesAt(5, 5)]).toEqual([[], ['child', 'mask']])
})

test('isOverEntity is about the mouse by default, needs no handler, and is false for an unknown pointer', () => {
  const { box, tick, input } = createScene()
  box('plain', SMALL)
  expect(isOverEntity(input)).toBe(false)
  tick([move(90, 90), down(5, 5, finger(1))])
  const touch = input.pointers[1]
  expect([undefined, touch, 9999].map((pointer) => isOverEntity(input, pointer))).toEqual([false, true, false])
  tick([move(5, 5), up(5, 5, finger(1))])
  expect([isOverEntity(input), isOverEntity(input, touch)]).toEqual([true, false])
})

test('handlerAt names the first entity that an event at a point would reach', () => {
  const { box, input } = createScene()
  const panel = box('panel', LARGE, [OnClick])
  box('label', SMALL, [], panel)
  expect([handlerAt(input, 5, 5, 'click'), handlerAt(input, 5, 5, 'scroll')]).toEqual([panel, 0])
})
