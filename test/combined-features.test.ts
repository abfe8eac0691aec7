import { Not, query, removeEntity } from 'bitecs'
import {
  createActions,
  createGestures,
  createLobby,
  createStickCursor,
  listen,
  OnClick,
  OnJoin,
  OnUnmount,
  Pickable,
  Reserved,
  record,
  Unbounded,
} from 'bitecs-input'
import { createUser } from 'bitecs-input/testing'
import { expect, test } from 'vitest'
import { createScene } from './cocos/helpers.js'
import { click, createStage, keydown } from './support/stage.js'

const pad = { device: 'pad0' }
const lean = (code, x) => ({ type: 'axis', code, x, y: 0, ...pad })

test('a rollback reopens a lobby that a join had closed', () => {
  const { input, node, tick } = createStage()
  const lobby = createLobby(input)
  input.on(node('lobby', [OnJoin]), 'join', () => {
    lobby.open = false
  })
  const state = input.save()
  expect(tick(keydown('PadStart', pad))).toEqual(['join lobby'])
  input.load(state)
  expect(tick(keydown('PadStart', pad))).toEqual(['join lobby'])
})

test('a lobby passes over a player for as long as packets drive them', () => {
  const { input, tick } = createStage()
  const actions = createActions(input, { jump: ['PadSouth'] })
  createLobby(input)
  const [host, guest] = input.players
  actions.drive(actions.pack(), host)
  tick(keydown('PadStart', pad))
  actions.drive(null, host)
  tick(keydown('PadStart', { device: 'pad1' }))
  expect([host, guest].map((player) => input.Player.devices[player])).toEqual([['pad1'], ['pad0']])
})

test.each([
  ['a lobby', createLobby],
  ['gestures', createGestures],
])('adding %s twice is refused by name, and adds nothing', (name, create) => {
  const { input } = createStage()
  create(input)
  const systems = [...input.systems]
  expect(() => create(input)).toThrow(`This input already has ${name}.`)
  expect(input.systems).toEqual(systems)
})

test('the trigger that presses a stick cursor does not also fire as an axis', () => {
  const { input, tick } = createStage()
  const actions = createActions(input, { fire: ['RightTrigger'], aim: ['LeftTrigger'] })
  createStickCursor(input, { bounds: { x: 0, y: 0, width: 100, height: 100 } })
  tick(lean('RightTrigger', 1))
  expect(actions.held('fire'), 'before the cursor appears').toBe(true)
  tick([lean('RightTrigger', 0), lean('RightStick', 0.1)])
  tick([keydown('PadRightTrigger', pad), lean('RightTrigger', 1), lean('LeftTrigger', 1)])
  expect([actions.held('fire'), actions.held('aim')]).toEqual([false, true])
})

test('a stick cursor that is pressed by a stick button leaves that stick to gameplay', () => {
  const { input, tick } = createStage()
  const actions = createActions(input, { walk: ['LeftStickX'] })
  createStickCursor(input, { bounds: { x: 0, y: 0, width: 100, height: 100 }, button: 'PadLeftStick' })
  tick(lean('RightStick', 0.1))
  tick(lean('LeftStick', 1))
  expect(actions.held('walk')).toBe(true)
})

test('a recorder that a listener stops leaves the pipeline', () => {
  const { input, box, tick } = createStage()
  const systems = [...input.systems]
  const recorder = record(input)
  input.on(box('stop', [0, 0, 10, 10]), 'click', () => recorder.stop())
  tick(click(5, 5))
  expect(input.systems).toEqual(systems)
})

test('the children of a node that a load remaps to nobody leave the scene', () => {
  const { world, input, tree, node } = createScene()
  const branch = node('branch')
  const leaf = node('leaf', [OnUnmount], branch)
  const sibling = node('sibling', [OnUnmount])
  const state = input.save()
  removeEntity(world, branch)
  input.load(state, { remap: (eid) => (eid === branch ? 0 : eid) })
  input.update(input.now + 16)
  expect(input.events.map(({ type, target }) => [type, target])).toEqual([['unmount', leaf]])
  expect([tree.isRunning(leaf), tree.isRunning(sibling)]).toEqual([false, true])
})

test('clearing a level leaves listeners at a fixed priority', () => {
  const { world, input, tick } = createStage()
  const codes = []
  listen(input, 'keydown', ({ code }) => codes.push(code))
  for (const eid of [...query(world, [Not(Reserved)])]) removeEntity(world, eid)
  tick({ type: 'keydown', code: 'KeyA' })
  expect(codes).toEqual(['KeyA'])
})

test('the virtual user takes the key names that bindings take', () => {
  const { input } = createStage()
  const actions = createActions(input, { save: ['Ctrl+S'] })
  const user = createUser(input)
  user.press('ctrl + s')
  expect(actions.pressed('save')).toBe(true)
  expect(() => user.press('Entre')).toThrow('Unknown control "Entre". Did you mean "Enter"?')
})

test('the virtual user finds a free spot on an unbounded entity', () => {
  const { input, box, node } = createStage()
  const board = node('board', [Pickable, Unbounded, OnClick])
  box('hud', [0, 0, 800, 300])
  const clicks = createUser(input)
    .click(board)
    .filter(({ type }) => type === 'click')
  expect(clicks.map(({ target }) => target)).toEqual([board])
})
