import {
  addComponent,
  addEntity,
  createRelation,
  entityExists,
  makeExclusive,
  removeComponent,
  removeEntity,
  withAutoRemoveSubject,
} from 'bitecs'
import { OnClick, OnExit, parentFrom, shapes } from 'bitecs-input'
import { expect, test } from 'vitest'
import { click, createBareWorld, down, HOVER, move, SMALL, up } from './helpers.js'

function createFamily(...modifiers) {
  const { world, position, size, box, start } = createBareWorld()
  const ChildOf = createRelation(...modifiers)
  const parentOf = parentFrom(world, ChildOf)
  const { run } = start([shapes({ position, size })], { parentOf })
  const [first, second] = [0, 1].map(() => addEntity(world, OnClick, ...HOVER))
  const child = box(SMALL, ChildOf(first), OnExit)
  const log = (...samples) => run(...samples).map(({ type, target }) => [type, target])
  return { world, ChildOf, parentOf, log, first, second, child }
}

test('events climb a ChildOf relation', () => {
  const { log, parentOf, first } = createFamily()
  expect(log(click(5, 5))).toEqual([
    ['enter', first],
    ['click', first],
  ])
  expect(parentOf(first)).toBe(0)
})

test.each([
  ['an exclusive', [makeExclusive]],
  ['a plain', []],
])('reparenting through %s relation is seen at the next tick', (_, modifiers) => {
  const { world, ChildOf, log, first, second, child } = createFamily(...modifiers)
  log(move(5, 5))
  addComponent(world, child, ChildOf(second))
  if (!modifiers.length) removeComponent(world, child, ChildOf(first))
  expect(log()).toEqual([
    ['exit', first],
    ['enter', second],
  ])
})

test("the next owner of a removed parent's id does not adopt its children", () => {
  const { world, log, first } = createFamily()
  log(move(5, 5))
  removeEntity(world, first)
  expect(addEntity(world, OnClick, ...HOVER)).toBe(first)
  expect(log(click(5, 5))).toEqual([['exit', 0]])
})

test('a hovered and pressed subtree is still removed with its parent', () => {
  const { world, log, parentOf, first, child } = createFamily(withAutoRemoveSubject)
  log(down(5, 5))
  removeEntity(world, first)
  expect(entityExists(world, child)).toBe(false)
  expect([addEntity(world), addEntity(world)].map(parentOf)).toEqual([0, 0])
  expect(log(up(5, 5))).toEqual([
    ['exit', 0],
    ['exit', 0],
  ])
})
