import { expect, test } from 'vitest'
import { keydown, keyup, stroke } from '../support/stage.js'
import { axis, createGame, WASD } from './game.js'

const createWorldOfCars = () =>
  createGame(
    {
      enter: { bindings: ['KeyE'], context: 'foot' },
      leave: { bindings: ['KeyE'], context: 'car' },
      walk: { type: 'vector', bindings: [WASD], context: 'foot', carryOver: true },
      steer: { type: 'vector', bindings: [WASD, 'LeftStick'], context: 'car', carryOver: true },
      aim: { type: 'vector', bindings: ['RightStick'], context: 'car', deadZone: 0.2 },
      map: { bindings: ['KeyM'], context: ['foot', 'car'] },
      mute: ['F1'],
    },
    { contexts: ['foot', 'car', 'menu'] },
  )

test('only the top context is on, and popping returns to the one beneath', () => {
  const { actions, play } = createWorldOfCars()
  const fired = () => play(['KeyE', 'KeyM', 'F1'].flatMap((code) => stroke(code))).filter((edge) => edge[0] === '+')
  expect([actions.context(), fired()]).toEqual(['foot', ['+enter', '+map', '+mute']])
  actions.pushContext('car')
  actions.pushContext('menu')
  expect([actions.context(), fired()]).toEqual(['menu', ['+mute']])
  actions.popContext()
  expect([actions.context(), fired()]).toEqual(['car', ['+leave', '+map', '+mute']])
})

test('a held key does not fire again across a switch, either way', () => {
  const { actions, play } = createWorldOfCars()
  play([keydown('KeyE'), keydown('KeyM')])
  actions.pushContext('car')
  expect(play()).toEqual(['-enter'])
  actions.popContext()
  expect(play(keydown('KeyE'))).toEqual([])
  expect(play([keyup('KeyE'), keydown('KeyE')])).toEqual(['+enter'])
})

test('movement carries over, from keys and from a stick', () => {
  const { actions, play } = createWorldOfCars()
  play(keydown('KeyW'))
  actions.pushContext('car')
  expect([play(), actions.vector('steer')]).toEqual([['-walk', '+steer'], { x: 0, y: -1 }])
  actions.pushContext('menu')
  play([keyup('KeyW'), axis('LeftStick', 0.5)])
  actions.popContext()
  expect([play(), actions.vector('steer')]).toEqual([['+steer'], { x: 0.5, y: 0 }])
})

test('a held stick must return to its dead zone after a switch, though not to exactly zero', () => {
  const { actions, play } = createWorldOfCars()
  play(axis('RightStick', 1))
  actions.pushContext('car')
  expect(play(axis('RightStick', 0.9))).toEqual([])
  expect(play([axis('RightStick', 0.05), axis('RightStick', 0.9)])).toEqual(['+aim'])
})

test('the key whose listener switches context does not fire in the new one', () => {
  const { input, actions, node, play } = createWorldOfCars()
  const stop = input.on(node('door'), 'keydown', () => actions.pushContext('car'))
  expect(play(stroke('KeyE'))).toEqual([])
  stop()
  expect(play(keydown('KeyE'))).toEqual(['+leave'])
})

test('a hold that is under way does not finish after a switch', () => {
  const { actions, play } = createGame(
    { use: { bindings: ['KeyE'], hold: 100, context: 'foot' } },
    { contexts: ['foot', 'menu'] },
  )
  play(keydown('KeyE'))
  actions.pushContext('menu')
  actions.popContext()
  expect(play([], 500)).toEqual([])
})

test('each player has a stack, and misuse of one is refused', () => {
  const { input, actions } = createWorldOfCars()
  actions.pushContext('car', input.players[1])
  expect(() => actions.popContext()).toThrow('no pushed context')
  expect(() => actions.pushContext('boat')).toThrow('one of foot, car, menu; got "boat"')
  expect([actions.context(), actions.context(input.players[1])]).toEqual(['foot', 'car'])
})
