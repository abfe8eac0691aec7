import { expect, test } from 'vitest'
import { keydown, keyup, move } from '../support/stage.js'
import { axis, createGame, look, WASD, wheel } from './game.js'

const near = (x, y) => ({ x: expect.closeTo(x, 5), y: expect.closeTo(y, 5) })

function valueAfter(type, bindings, samples, tuning = {}) {
  const { actions, play } = createGame({ it: { type, bindings, ...tuning } })
  play(samples)
  return actions.vector('it')
}

test.each([
  [['KeyW'], 0, -1],
  [['KeyS', 'KeyD'], Math.SQRT1_2, Math.SQRT1_2],
  [['KeyA', 'KeyD'], 0, 0],
  [['KeyA', 'KeyD', 'KeyW'], 0, -1],
])('a composite of %j is never longer than 1', (codes, x, y) => {
  const samples = codes.map((code) => keydown(code))
  expect(valueAfter('vector', [WASD], samples)).toEqual(near(x, y))
})

test('two keys make an axis, which is held while it is not zero', () => {
  const { actions, play } = createGame({ turn: { type: 'axis', bindings: [{ negative: 'KeyQ', positive: 'KeyE' }] } })
  expect([play(keydown('KeyQ')), actions.value('turn')]).toEqual([['+turn'], -1])
  expect([play(keydown('KeyE')), actions.value('turn')]).toEqual([['-turn'], 0])
  expect([play(keyup('KeyQ')), actions.value('turn')]).toEqual([['+turn'], 1])
})

test('the strongest binding wins, so a stick and a key are no faster than a key', () => {
  expect(valueAfter('vector', ['LeftStick', WASD], [axis('LeftStick', 0.5), keydown('KeyD')])).toEqual({ x: 1, y: 0 })
})

test.each([
  [{}, [0.3, 0.4], [0.3, 0.4]],
  [{}, [1, 1], [Math.SQRT1_2, Math.SQRT1_2]],
  [{ deadZone: 0.2 }, [0.1, -0.1], [0, 0]],
  [{ deadZone: 0.2 }, [0.6, 0], [0.5, 0]],
  [{ deadZone: 0.2 }, [0.6, 0.8], [0.6, 0.8]],
  [{ invert: 'y' }, [0.3, 0.4], [0.3, -0.4]],
  [{ invert: 'x' }, [0.3, 0.4], [-0.3, 0.4]],
  [{ invert: true, scale: 10 }, [0.3, 0.4], [-3, -4]],
])('%j turns a stick at %j into %j, on a binding or on its action', (tuning, lean, expected) => {
  const sample = axis('LeftStick', ...lean)
  expect(valueAfter('vector', [{ control: 'LeftStick', ...tuning }], sample)).toEqual(near(...expected))
  expect(valueAfter('vector', ['LeftStick'], sample, tuning)).toEqual(near(...expected))
})

test.each([
  ['LeftStickX', 0.25],
  ['LeftStickY', -0.5],
  [{ control: 'LeftStickY', invert: 'y' }, 0.5],
  [{ negative: 'LeftStickDown', positive: 'LeftStickUp' }, 0.5],
  [{ negative: 'LeftTrigger', positive: 'RightTrigger' }, -0.75],
])('the axis %j reads %d', (binding, x) => {
  expect(valueAfter('axis', [binding], [axis('LeftStick', 0.25, -0.5), axis('LeftTrigger', 0.75)])).toEqual({ x, y: 0 })
})

test('the wheel is summed over a tick: in pixels by axis, and in turns by direction', () => {
  const turns = [wheel(100), wheel(20), wheel(5, { zoom: 1.1 })]
  expect(valueAfter('axis', ['WheelY'], turns).x).toBe(120)
  expect(valueAfter('axis', [{ negative: 'WheelDown', positive: 'WheelUp' }], turns).x).toBe(-2)
})

test('a locked pointer moves a vector for one tick, and a free one does not', () => {
  const { actions, play } = createGame({ aim: { type: 'vector', bindings: ['MouseMotion'], scale: 0.5 } })
  expect(play([move(1, 1), move(50, 50)])).toEqual([])
  play([look(10, -4), look(30, 0)])
  expect(actions.vector('aim')).toEqual({ x: 20, y: -2 })
  play()
  expect(actions.vector('aim')).toEqual({ x: 0, y: 0 })
})

test('steady motion is one press and one release', () => {
  const { play } = createGame({ aim: { type: 'vector', bindings: ['MouseMotion'] } })
  expect([play(look(3)), play(look(4)), play(look(5)), play(), play()]).toEqual([['+aim'], [], [], ['-aim'], []])
})
