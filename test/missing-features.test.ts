import { removeEntity } from 'bitecs'
import {
  createFrames,
  createGestures,
  createInput,
  createLobby,
  createSceneTree,
  createTouchGroups,
  HoldToDrag,
  OnPan,
  OnPinch,
} from 'bitecs-input'
import { describe, expect, test } from 'vitest'
import { createStage } from './support/stage.js'

describe.each([
  ['pan', 'createGestures', createGestures],
  ['touches', 'createTouchGroups', createTouchGroups],
  ['frame', 'createFrames', createFrames],
  ['join', 'createLobby', createLobby],
  ['mount', 'scene tree', (input) => createSceneTree(input.world).connect(input)],
])('a listener of %s', (type, name, setUp) => {
  function createGame() {
    const stage = createStage()
    stage.input.on(stage.node('it'), type, () => {})
    return stage
  }

  test(`is reported by update without ${name}`, () => {
    expect(createGame().tick).toThrow(name)
  })

  test('may come before its set-up', () => {
    const { input, tick } = createGame()
    setUp(input)
    expect(tick).not.toThrow()
  })
})

test('a tag that is added in mid-game is reported, once for its feature', () => {
  const errors = []
  const { node, tick } = createStage({ onError: ({ message }) => errors.push(message) })
  tick()
  const item = node('item', [HoldToDrag])
  tick()
  node('map', [OnPan])
  tick()
  expect(errors).toEqual([expect.stringMatching(`^Entity ${item} has HoldToDrag.*createGestures`)])
})

test('a tag is not reported if another input of the world has its feature', () => {
  const { world, input, node, tick } = createStage()
  const board = createInput(world, { pickers: [] })
  createGestures(board)
  node('map', [OnPan])
  expect(tick).not.toThrow()
  board.dispose()
  expect(tick).not.toThrow()
  input.dispose()
  expect(() => createInput(world, { pickers: [] }).update(0)).toThrow('OnPan')
})

test('a tag is reported only while an entity has it', () => {
  const { world, node, tick } = createStage()
  removeEntity(world, node('gone', [OnPinch]))
  expect(tick).not.toThrow()
  node('map', [OnPinch])
  expect(tick).toThrow('OnPinch')
})
