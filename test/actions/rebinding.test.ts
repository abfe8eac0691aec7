import {
  createGestures,
  Focusable,
  Modal,
  OnClick,
  OnDrag,
  OnFocus,
  OnLongPress,
  OnPan,
  OnScroll,
  OnSubmit,
} from 'bitecs-input'
import { expect, test } from 'vitest'
import { click, down, keydown, keyup, move, stroke, up } from '../support/stage.js'
import { axis, createGame, WASD, wheel } from './game.js'

test('rebinding moves an action for one player, until the bindings are reset', () => {
  const { input, actions, play } = createGame({ jump: ['Space'] })
  actions.rebind('jump', ['KeyJ'])
  expect([play(stroke('Space')), play(stroke('KeyJ'))]).toEqual([[], ['+jump', '-jump']])
  expect(actions.bindings('jump', input.players[1])).toEqual(['Space'])
  actions.resetBindings()
  expect(play(keydown('Space'))).toEqual(['+jump'])
})

test('a rebound action lets go, a key that is already down does not set it off, and the others stay held', () => {
  const { actions, play } = createGame({ jump: ['Space'], run: ['KeyR'] })
  play([keydown('Space'), keydown('KeyJ'), keydown('KeyR')])
  actions.rebind('jump', ['KeyJ'])
  expect(play()).toEqual(['-jump'])
  expect(play([keyup('Space'), keyup('KeyJ')])).toEqual([])
})

test('the lists that go in and come out are copies', () => {
  const { actions } = createGame({ jump: ['Space'] })
  const given = [{ control: 'KeyJ', hold: 5 }]
  actions.rebind('jump', given)
  given[0].hold = 6
  actions.bindings('jump')[0].hold = 7
  expect(actions.bindings('jump')).toEqual([{ control: 'KeyJ', hold: 5 }])
})

test.each([
  ['W', 'KeyW'],
  [' key w ', 'KeyW'],
  ['1', 'Digit1'],
  ['SPACE', 'Space'],
  ['Ｓｐａｃｅ', 'Space'],
  ['ctrl + s', 'Control+KeyS'],
  ['S+Shift+Cmd', 'Shift+Meta+KeyS'],
  ['Left Ctrl', 'ControlLeft'],
  ['esc', 'Escape'],
  ['page_up', 'PageUp'],
  ['mouse-left', 'MouseLeft'],
  ['Ctrl+-', 'Control+Minus'],
  ['\\', 'Backslash'],
  ['/', 'Slash'],
  ['screen: Fire', 'Screen:fire'],
])('%j means %s', (typed, clean) => {
  const { actions } = createGame({ it: [typed] })
  expect(actions.bindings('it')).toEqual([clean])
})

test.each([
  ['Spce', 'Unknown control "Spce". Did you mean "Space"?'],
  ['Contrl+S', 'Unknown control "Contrl". Did you mean "Control"?'],
  ['Atl', 'Did you mean "Alt"?'],
  ['UpArrow', 'Did you mean "ArrowUp"?'],
  ['LeftMouse', 'Did you mean "MouseLeft"?'],
  ['Start', 'Did you mean "PadStart"?'],
  ['Escap', 'Did you mean "Escape"?'],
  ['-LeftStickX', 'Unknown control "-LeftStickX"'],
  ['constructor', 'Unknown control "constructor"'],
  ['Ctrl++', '"Ctrl++" has an empty part'],
  ['LeftStick', 'a button, or one axis or direction; got "LeftStick"'],
  ['WheelUp+KeyA', 'last in its chord'],
  [{ contol: 'KeyA' }, 'Unknown binding key "contol". Did you mean "control"?'],
  [WASD, 'one of control; got "up"'],
  [null, 'the name of a control, or an object; got null'],
])('%j is refused, and the old bindings stay', (binding, message) => {
  const { actions, play } = createGame({ jump: ['Space'] })
  play(keydown('Space'))
  expect(() => actions.rebind('jump', ['KeyJ', binding])).toThrow(message)
  expect([actions.bindings('jump'), play()]).toEqual([['Space'], []])
})

test.each([
  ['w', ['move']],
  ['Shift+KeyW', []],
  ['ShiftLeft', ['sprint']],
  ['ControlRight+KeyS', ['save']],
  ['LeftStickUp', ['move']],
  ['WheelUp', ['zoom']],
  ['WheelLeft', []],
  ['KeyH', []],
  ['Space', []],
])('binding %s conflicts with %j', (control, others) => {
  const { actions } = createGame({
    jump: { bindings: ['Space'], context: 'foot' },
    move: { type: 'vector', bindings: [WASD, 'LeftStick'], context: 'foot' },
    horn: { bindings: ['KeyH'], context: 'car' },
    zoom: { type: 'axis', bindings: ['WheelY'] },
    sprint: ['Shift'],
    save: ['Control+KeyS'],
  })
  const foreseen = actions.conflicts('jump', [control])
  expect(actions.bindings('jump')).toEqual(['Space'])
  expect(actions.rebind('jump', [control])).toEqual(foreseen)
  expect(foreseen).toEqual(others.map((action) => ({ action, control: actions.bindings('jump')[0] })))
})

test.each([
  ['KeyJ', [keydown('KeyJ')]],
  ['Enter', [keydown('Enter')]],
  ['Control+KeyJ', [keydown('ControlLeft'), keydown('KeyJ')]],
  ['ShiftLeft', stroke('ShiftLeft')],
  ['MouseRight', click(500, 500, { button: 2 })],
  ['WheelUp', [wheel(-100, { x: 5, y: 5 })]],
  ['PadWest', [keydown('PadWest', { device: 'pad0' })]],
  ['PadRightTrigger', [axis('RightTrigger', 0.7), keydown('PadRightTrigger', { device: 'pad0' })]],
  ['RightStickLeft', [-0.2, -0.7, -1].map((x) => axis('RightStick', x))],
])('"press the key you want" takes %s, which does nothing else until it is pressed again', (control, samples) => {
  const { input, actions, box, play } = createGame({ jump: ['Space'], other: [control] })
  const row = box('row', [0, 0, 100, 100], [Focusable, OnSubmit, OnScroll])
  input.focus(row)
  play()
  actions.capture((answer) => actions.rebind('jump', [answer]))
  expect([play(samples), input.events]).toEqual([[], []])
  expect(actions.bindings('jump')).toEqual([control])
  input.focus(0)
  play({ type: 'blur' })
  expect(play(samples.map((sample) => (sample.type === 'wheel' ? wheel(-100) : sample)))).toContain('+jump')
})

test.each([
  ['pan', [OnPan]],
  ['longpress', [OnLongPress]],
  ['drag', [OnDrag]],
  ['focus', [Focusable, OnFocus]],
])('a captured mouse button sets off no %s, and the next press does', (type, tags) => {
  const { input, actions, box, tick } = createGame({ jump: ['Space'] })
  createGestures(input)
  box('board', [0, 0, 100, 100], tags)
  const holdAndSlide = () => [...tick(down(10, 10)), ...tick([], 600), ...tick([move(60, 10), up(60, 10)])]
  const answers = []
  actions.capture((answer) => answers.push(answer))
  expect([holdAndSlide(), answers]).toEqual([[], ['MouseLeft']])
  expect(holdAndSlide()).toContain(`${type} board`)
})

test('a capture ends once: with Escape, with its undo, or with the next capture', () => {
  const { actions, play } = createGame({ jump: ['Space'] })
  const answers = []
  const capture = (name) => actions.capture((answer) => answers.push([name, answer]))
  capture('replaced')
  capture('escaped')
  play(stroke('Escape'))
  capture('undone')()
  expect(play(keydown('Space'))).toEqual(['+jump'])
  expect(answers).toEqual([
    ['replaced', undefined],
    ['escaped', undefined],
  ])
})

test('a capture skips the press that opened it, and leaves a Cancel button clickable', () => {
  const { input, actions, box, tick } = createGame({ jump: ['Space'] })
  const dialog = box('dialog', [0, 0, 100, 100], [Modal])
  const change = box('change', [0, 0, 40, 40], [Focusable], dialog)
  box('cancel', [50, 0, 40, 40], [OnClick], dialog)
  const answers = []
  input.on(change, 'submit', () => actions.capture((answer) => answers.push(answer)))
  input.focus(change)
  tick(stroke('Enter'))
  expect(tick(click(60, 10))).toContain('click cancel')
  tick(click(300, 300))
  expect(answers).toEqual(['MouseLeft'])
})

test("a capture ignores other players' devices", () => {
  const { input, actions, play } = createGame({ jump: ['Space'] })
  const answers = []
  actions.capture((answer) => answers.push(answer), input.players[1])
  expect([play(keydown('Space')), answers]).toEqual([['+jump'], []])
})
