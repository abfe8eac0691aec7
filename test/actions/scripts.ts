import { assignDevice, Focusable, OnClick, OnDrag } from 'bitecs-input'
import fc from 'fast-check'
import { down, finger, keydown, keyup, move, up } from '../support/stage.js'
import { axis, createGame, look, WASD, wheel } from './game.js'

const KEYS = ['KeyW', 'KeyS', 'KeyE', 'Space', 'ControlLeft']
const BUTTONS = [...KEYS, 'Control+KeyS', 'MouseLeft', 'Touch', 'WheelUp', 'LeftStickUp', 'Screen:pad']
const CONTEXTS = ['foot', 'car', 'menu']

const ACTIONS = {
  jump: { bindings: ['Space', 'MouseLeft', 'Screen:pad'], context: 'foot' },
  save: ['Control+KeyS', 'WheelUp'],
  use: { bindings: ['KeyE', 'Touch', 'LeftStickUp'], hold: 30, context: ['foot', 'car'], carryOver: true },
  dash: [{ control: 'KeyW', doubleTap: 80 }],
  move: { type: 'vector', bindings: [WASD, 'LeftStick', 'Screen:pad'], context: 'car', carryOver: true, deadZone: 0.2 },
  aim: { type: 'vector', bindings: ['MouseMotion', 'LeftStick'], scale: 0.1 },
}

/** A game with every kind of binding, a small interface and a second player. */
export function createBusyGame() {
  const game = createGame(ACTIONS, { contexts: CONTEXTS })
  game.box('button', [0, 0, 50, 50], [OnClick, Focusable])
  game.box('map', [100, 0, 50, 50], [OnDrag])
  game.actions.addScreenControl(game.box('pad', [200, 0, 50, 50]), 'pad')
  assignDevice(game.input, 'pad1', game.input.players[1])
  return game
}

const oneOf = (list) => fc.constantFrom(...list)
const device = oneOf([{}, {}, { device: 'pad1' }])
const lean = oneOf([0, 0, 0.1, 0.45, -0.6, -1])
const pointer = fc.tuple(
  oneOf([down, down, move, up]),
  oneOf([10, 110, 210, 240, 400]),
  oneOf([{}, finger(1), finger(2)]),
)

/** Samples of controls that stay where they are put. */
export const heldSample = fc.oneof(
  {
    weight: 8,
    arbitrary: fc.tuple(oneOf([keydown, keyup]), oneOf(KEYS), device).map(([key, ...rest]) => key(...rest)),
  },
  { weight: 4, arbitrary: pointer.map(([act, x, more]) => act(x, 10, more)) },
  { weight: 2, arbitrary: fc.tuple(lean, lean, device).map((values) => axis('LeftStick', ...values)) },
  { weight: 1, arbitrary: oneOf([wheel(-1), { type: 'blur' }, { type: 'disconnect', device: 'pad1' }]) },
)

const call = fc.oneof(
  fc.tuple(fc.constant('push'), oneOf(CONTEXTS)),
  fc.tuple(fc.constant('rebind'), oneOf(['jump', 'save', 'use', 'dash']), fc.array(oneOf(BUTTONS), { maxLength: 3 })),
  oneOf([['pop'], ['reset'], ['pause'], ['resume'], ['resume'], ['unfocus'], ['handOver']]),
)

/** Ticks, each with calls that the game makes before it and samples that arrive for it. */
export const script = fc.array(
  fc.record({
    calls: fc.array(call, { maxLength: 2 }),
    samples: fc.array(
      fc.oneof({ weight: 9, arbitrary: heldSample }, { weight: 1, arbitrary: fc.constant(look(7, 1)) }),
    ),
    elapsed: oneOf([0, 16, 50]),
  }),
  { minLength: 4, maxLength: 16 },
)

export function makeCall({ input, actions }, [name, ...values]) {
  const calls = {
    push: (context) => actions.pushContext(context),
    pop: () => actions.context() !== CONTEXTS[0] && actions.popContext(),
    rebind: (action, bindings) => actions.rebind(action, bindings),
    reset: () => actions.resetBindings(),
    pause: () => Object.assign(input, { enabled: false }),
    resume: () => Object.assign(input, { enabled: true }),
    unfocus: () => input.focus(0),
    handOver: () => assignDevice(input, 'mouse', input.players[input.Player.devices[input.players[1]].length % 2]),
  }
  calls[name](...values)
}

export function runTick(game, { calls, samples, elapsed }) {
  for (const each of calls) makeCall(game, each)
  return game.play(samples, elapsed)
}
