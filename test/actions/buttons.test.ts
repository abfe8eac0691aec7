import { query } from 'bitecs'
import { assignDevice, createActions } from 'bitecs-input'
import { expect, test } from 'vitest'
import { click, createStage, down, finger, keydown, keyup, stroke, up } from '../support/stage.js'
import { axis, createGame, WASD, wheel } from './game.js'

test('a key is pressed for one tick, held until it is up, and released for one tick', () => {
  const { actions, tick } = createGame({ jump: ['Space'] })
  const after = (samples) => {
    tick(samples)
    return [actions.pressed('jump'), actions.held('jump'), actions.released('jump'), actions.value('jump')]
  }
  expect(after([])).toEqual([false, false, false, 0])
  expect(after(keydown('Space'))).toEqual([true, true, false, 1])
  expect(after(keydown('Space'))).toEqual([false, true, false, 1])
  expect(after(keyup('Space'))).toEqual([false, false, true, 0])
  expect(after([])).toEqual([false, false, false, 0])
})

test('presses and releases that share a tick are all seen', () => {
  const { play } = createGame({ jump: ['Space'] })
  expect(play(stroke('Space'))).toEqual(['+jump', '-jump'])
  expect(play([...stroke('Space'), keydown('Space')])).toEqual(['+jump', '-jump', '+jump'])
  expect(play([keyup('Space'), keydown('Space')])).toEqual(['-jump', '+jump'])
})

test('exactly one fixed step sees each edge, after frames that ran none', () => {
  const { input, play } = createGame({ jump: ['Space'] })
  input.push(keydown('Space', { time: 15 }))
  input.push(keyup('Space', { time: 38 }))
  expect([1, 2, 3, 4, 5].map(() => play([], 10))).toEqual([[], ['+jump'], [], ['-jump'], []])
})

test.each([
  ['MouseLeft', click(5, 5)],
  ['MouseMiddle', click(5, 5, { button: 1 })],
  ['MouseRight', click(5, 5, { button: 2 })],
  ['Touch', click(5, 5, finger(1))],
  ['PadSouth', stroke('PadSouth', { device: 'pad0' })],
  ['WheelUp', [wheel(-100)]],
  ['WheelDown', [wheel(3)]],
  ['RightTrigger', [axis('RightTrigger', 0.9), axis('RightTrigger', 0)]],
  ['LeftStickUp', [axis('LeftStick', 0.1, -0.9), axis('LeftStick', 0)]],
])('%s sets off its own action and no other', (control, samples) => {
  const others = 'MouseLeft MouseMiddle MouseRight Touch PadEast WheelUp WheelDown LeftTrigger LeftStickDown'.split(' ')
  const { play } = createGame({ hit: [control], miss: others.filter((other) => other !== control) })
  expect(play(samples)).toEqual(['+hit', '-hit'])
})

test('two inputs of one action give one press and one release', () => {
  const { play } = createGame({ fire: ['KeyF', 'MouseLeft'] })
  expect(play([keydown('KeyF'), down(5, 5), keydown('KeyF', { device: 'second' })])).toEqual(['+fire'])
  expect(play([keyup('KeyF'), up(5, 5)])).toEqual([])
  expect(play(keyup('KeyF', { device: 'second' }))).toEqual(['-fire'])
})

test('noise at the press point of a trigger adds no edges', () => {
  const { play } = createGame({ fire: ['RightTrigger'] })
  expect(play([0.3, 0.51, 0.49, 0.52, 0.47, 0.55].map((x) => axis('RightTrigger', x)))).toEqual(['+fire'])
  expect(play(axis('RightTrigger', 0.1))).toEqual(['-fire'])
})

test('a chord takes its key from the plain binding, and ends with either of its keys', () => {
  const { play } = createGame({ save: ['Control+KeyS'], back: ['KeyS'] })
  expect(play(stroke('KeyS'))).toEqual(['+back', '-back'])
  expect(play([keydown('ControlRight'), ...stroke('KeyS')])).toEqual(['+save', '-save'])
  expect(play([keydown('KeyS'), keyup('ControlRight')])).toEqual(['+save', '-save'])
  expect(play([keydown('ControlLeft'), keyup('KeyS'), keyup('ControlLeft')])).toEqual([])
})

test("a chord goes by a sample's modifier flags too, and by hand if it names one", () => {
  const { play } = createGame({ ping: ['Alt+MouseLeft'], lean: ['ShiftLeft+KeyQ'] })
  expect(play(click(5, 5, { altKey: true }))).toEqual(['+ping', '-ping'])
  expect(play([keydown('ShiftRight'), ...stroke('KeyQ', { shiftKey: true })])).toEqual([])
  expect(play([keydown('ShiftLeft'), ...stroke('KeyQ', { shiftKey: true })])).toEqual(['+lean', '-lean'])
})

test('any button can lead a chord, and an unrelated modifier blocks nothing', () => {
  const { play } = createGame({ special: ['PadLeftShoulder+PadSouth'], jump: ['PadSouth'], sprint: ['Shift'] })
  expect(play([keydown('ShiftLeft'), keydown('PadSouth')])).toEqual(['+jump', '+sprint'])
  expect(play([keyup('PadSouth'), keydown('PadLeftShoulder'), keydown('PadSouth')])).toEqual(['+special', '-jump'])
})

test('a hold counts once it has lasted, even if it ends within the same tick', () => {
  const { play } = createGame({ charge: [{ control: 'KeyE', hold: 300 }] })
  expect(play([keydown('KeyE', { time: 0 }), keyup('KeyE', { time: 299 })], 1000)).toEqual([])
  expect(play([keydown('KeyE', { time: 1000 }), keyup('KeyE', { time: 1300 })], 1000)).toEqual(['+charge', '-charge'])
  expect(play(keydown('KeyE', { time: 2000 }), 299)).toEqual([])
  expect(play([], 1)).toEqual(['+charge'])
})

test('a hold on a trigger is timed from the press point', () => {
  const { play } = createGame({ charge: { bindings: ['RightTrigger'], hold: 300 } })
  play(axis('RightTrigger', 0.1))
  expect(play(axis('RightTrigger', 1), 1000)).toEqual([])
  expect(play([], 300)).toEqual(['+charge'])
})

test('a double tap needs a second press in time, and a third starts afresh', () => {
  const { play } = createGame({ dash: [{ control: 'KeyW', doubleTap: 250 }] })
  play(stroke('KeyW'))
  expect(play(stroke('KeyW'), 250)).toEqual([])
  expect(play(keydown('KeyW'), 249)).toEqual(['+dash'])
  expect(play([keyup('KeyW'), ...stroke('KeyW')])).toEqual(['-dash'])
})

test.each([
  ['blur', ({ input }) => input.push({ type: 'blur' })],
  ['a pause', ({ input }) => Object.assign(input, { enabled: false })],
])('%s releases everything once, and nothing is held on return', (_, interrupt) => {
  const game = createGame({ jump: ['Space'], fire: ['MouseLeft'], aim: { type: 'vector', bindings: ['RightStick'] } })
  game.play([keydown('Space'), down(5, 5), axis('RightStick', 1)])
  interrupt(game)
  expect(game.play()).toEqual(['-jump', '-fire', '-aim'])
  game.input.enabled = true
  expect(game.play()).toEqual([])
  expect(game.play([keyup('Space'), up(5, 5)])).toEqual([])
  expect(game.play(keydown('Space'))).toEqual(['+jump'])
})

test('disposing releases what is held, for driven players too', () => {
  const { input, actions, play, edges } = createGame({ jump: ['Space'] })
  play(keydown('Space'))
  actions.drive(actions.pack(), input.players[1])
  play()
  input.dispose()
  expect([edges(), edges(input.players[1])]).toEqual([['-jump'], ['-jump']])
})

test("a pad that disconnects lets go, and the other player's pad does not", () => {
  const { input, actions, play, edges } = createGame({
    jump: ['PadSouth'],
    move: { type: 'vector', bindings: ['LeftStick'] },
  })
  const second = input.players[1]
  assignDevice(input, 'pad1', second)
  for (const device of ['pad0', 'pad1']) play([keydown('PadSouth', { device }), axis('LeftStick', 1, 0, { device })])
  expect(play({ type: 'disconnect', device: 'pad0' })).toEqual(['-jump', '-move'])
  expect(actions.vector('move')).toEqual({ x: 0, y: 0 })
  expect([edges(second), actions.held('jump', second), actions.value('move', second)]).toEqual([[], true, 1])
})

test('a key whose device changes hands is released for the player who held it', () => {
  const { input, play, edges } = createGame({ jump: ['Space'] })
  play(keydown('Space'))
  assignDevice(input, 'keyboard', input.players[1])
  expect(play(stroke('Space').reverse())).toEqual(['-jump'])
  expect(edges(input.players[1])).toEqual(['+jump'])
})

test('actions are components of the players', () => {
  const { world, input, actions, play } = createGame({ move: { type: 'vector', bindings: [WASD] } })
  const { move } = actions.components
  play(keydown('KeyW'))
  expect([...query(world, [input.Player, move])].map((player) => [move.x[player], move.y[player]])).toEqual([[0, -1]])
})

test('two sets of actions can share an input', () => {
  const { input, play } = createGame({ jump: ['Space'] })
  const debug = createActions(input, { step: ['Space'] })
  expect([play(keydown('Space')), debug.pressed('step')]).toEqual([['+jump'], true])
})

test.each([
  [{}, 'The number of actions must be from 1 to 256; got 0'],
  [{ jump: 'Space' }, 'Action "jump" must be an object; got "Space"'],
  [{ jump: { binding: ['Space'] } }, 'got "binding"'],
  [{ jump: { type: 'trigger', bindings: [] } }, 'type must be one of button, axis, vector'],
  [{ jump: ['Spcae'] }, 'Action "jump": Unknown control "Spcae". Did you mean "Space"?'],
  [{ jump: [{ control: 'Space', hold: -1 }] }, 'hold must be a finite number, 0 or more; got -1'],
  [{ move: { type: 'vector', bindings: ['KeyW'] } }, 'must be a stick, Wheel or MouseMotion; got "KeyW"'],
  [{ move: { type: 'vector', bindings: [], deadZone: 1 } }, 'deadZone must be less than 1'],
])('a bad definition is refused and adds nothing: %j', (definitions, message) => {
  const { input } = createStage()
  const systems = [...input.systems]
  expect(() => createActions(input, definitions)).toThrow(message)
  expect(input.systems).toEqual(systems)
})

test('an unknown action or player is refused', () => {
  const { actions } = createGame({ jump: ['Space'], fire: [] })
  expect(() => actions.held('jmup')).toThrow('Unknown action "jmup". Did you mean "jump"?')
  expect(() => actions.held('jump', 0)).toThrow('player must be one of input.players; got 0')
})
