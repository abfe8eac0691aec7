import {
  Activated,
  Disabled,
  lookOf,
  OnActivate,
  OnCancel,
  OnClick,
  OnFocusUpdate,
  OnKeyDown,
  OnKeyUp,
  OnNavigate,
  OnSubmit,
  Pressed,
  Submitted,
  wouldUse,
} from 'bitecs-input'
import { expect, test } from 'vitest'
import { click, createMenu, down, finger, keydown, keyup, lean, move, pad, stroke, up } from './helpers.js'

const COMMANDS = [OnNavigate, OnSubmit, OnCancel]
const ALL_THREE = [...stroke('ArrowDown'), ...stroke('Enter'), ...stroke('Escape')]

function createFocused(tags, options = {}) {
  const menu = createMenu(options)
  const [a, b] = menu.column('ab', tags)
  menu.input.focus(a)
  return { ...menu, a, b }
}

test.each([
  ['Enter', 'submit'],
  ['NumpadEnter', 'submit'],
  ['Space', 'submit'],
  ['PadSouth', 'submit'],
  ['Escape', 'cancel'],
  ['PadEast', 'cancel'],
])('%s sends one %s, on the press', (code, type) => {
  const { tick } = createFocused(COMMANDS)
  expect([tick(keydown(code)), tick(keydown(code), 1000), tick(keyup(code))]).toEqual([[`${type} a`], [], []])
})

test.each(['Up', 'Down', 'Left', 'Right'])('the %s arrow and d-pad button navigate that way', (way) => {
  const { input, tick } = createFocused([OnNavigate])
  tick([...stroke(`Arrow${way}`), ...stroke(`Pad${way}`, pad(0))])
  expect(input.events.map(({ direction }) => direction)).toEqual([way.toLowerCase(), way.toLowerCase()])
})

test('each command goes to what is focused at that moment', () => {
  const { input, tick, a, b } = createFocused(COMMANDS)
  input.on(b, 'submit', () => input.focus(a))
  expect(tick(ALL_THREE)).toEqual(['navigate a', 'submit b', 'cancel a'])
})

test('with no focus, submit and cancel reach nobody', () => {
  const { input, tick } = createFocused(COMMANDS)
  input.focus(0)
  expect(tick([...stroke('Enter'), ...stroke('Escape')])).toEqual([])
})

test('one switch turns off navigate, submit and cancel', () => {
  const { input, tick } = createFocused(COMMANDS)
  input.navigates = false
  expect(tick([...ALL_THREE, lean(0, 1)])).toEqual([])
})

test('stopping focusupdate holds back every command for that tick only', () => {
  const { input, tick, a } = createFocused([...COMMANDS, OnFocusUpdate])
  input.on(a, 'focusupdate', (event) => event.stop(), { once: true })
  expect(tick([...ALL_THREE, lean(0, 1), lean(0, 0)])).toEqual(['focusupdate a'])
  expect(tick(stroke('Enter'))).toEqual(['focusupdate a', 'submit a'])
})

test('stopping navigate keeps focus, and holds back a submit or cancel of the same time', () => {
  const { input, tick, a } = createFocused(COMMANDS)
  input.on(a, 'navigate', (event) => event.stop())
  expect(tick(ALL_THREE)).toEqual(['navigate a'])
  expect(tick([keydown('ArrowDown', { time: 20 }), keydown('Enter', { time: 25 })])).toEqual(['navigate a', 'submit a'])
})

test('a slider keeps left and right, with repeats, and lets down go', () => {
  const { input, tick, visit, a, item } = createFocused([])
  item('beside', [200, 0, 100, 40])
  let value = 0
  input.on(a, 'navigate', (event) => {
    if (event.direction !== 'right') return
    value++
    event.stop()
  })
  tick(keydown('ArrowRight'))
  tick([], 501)
  tick(keyup('ArrowRight'))
  expect([value, ...visit('ArrowDown')]).toEqual([2, 'b'])
})

test('a keydown listener that stops the key keeps it from the menus', () => {
  const { input, node, tick } = createFocused(COMMANDS)
  input.on(node('console'), 'keydown', (event) => event.stop())
  expect(tick(ALL_THREE)).toEqual(Array(3).fill('keydown console'))
})

test.each(['ctrlKey', 'altKey', 'metaKey'])('with %s a key is a shortcut, not a command', (flag) => {
  const { input, tick } = createFocused(COMMANDS)
  const shortcut = keydown('ArrowLeft', { [flag]: true })
  expect([wouldUse(input, shortcut), tick(shortcut)]).toEqual([false, []])
})

test('a list of keys replaces the defaults of its command, and wins over those of another', () => {
  const keys = { down: ['KeyS'], cancel: ['Space'], next: [], submit: undefined }
  const { tick } = createFocused(COMMANDS, { navigation: { keys } })
  const logs = ['ArrowDown', 'Tab', 'Escape', 'Space', 'Enter', 'KeyS'].map((code) => tick(stroke(code)))
  expect(logs).toEqual([[], [], [], ['cancel a'], ['submit a'], ['navigate a']])
})

test.each([
  [{ keys: { jump: [] } }, 'A navigation command'],
  [{ keys: { up: 'KeyW' } }, 'keys.up must be a list'],
  [{ sticks: [1] }, 'sticks must be a string'],
  [{ repeatInterval: 0 }, 'repeatInterval must be more than 0'],
  [{ deadzone: 0.5 }, 'An option of navigation'],
])('the navigation options %j are refused', (navigation, message) => {
  expect(() => createMenu({ navigation })).toThrow(message)
})

test.each([
  ['ArrowDown', true],
  ['ArrowUp', true],
  ['Tab', true],
  ['Enter', true],
  ['Escape', false],
  ['KeyA', false],
])('for %s on a button, wouldUse and step.used are both %s', (code, used) => {
  const { input, watchUse } = createFocused([OnActivate])
  expect([wouldUse(input, keydown(code)), watchUse()(keydown(code))]).toEqual([used, used])
})

test.each(['ArrowDown', 'Tab', 'Enter', 'Escape'])('with no menu, %s is left to gameplay and the browser', (code) => {
  const { input, watchUse } = createMenu()
  expect([wouldUse(input, keydown(code)), watchUse()(keydown(code))]).toEqual([false, false])
})

test('a declined submit is left to gameplay, and one that the focused entity held back is not', () => {
  const { input, watchUse, a } = createFocused([])
  const isUsed = watchUse()
  input.on(a, 'submit', (event) => event.decline())
  expect(isUsed(keydown('Enter'))).toBe(false)
  input.on(a, 'focusupdate', (event) => event.stop())
  expect(isUsed(keydown('Space'))).toBe(true)
})

test.each([
  ['a click', click(5, 5), 'click'],
  ['a tap', click(5, 5, finger(1)), 'click'],
  ['a submit', stroke('Enter'), 'submit'],
])('%s activates a button once, and tags it for a tick', (_, samples, by) => {
  const { input, tick, has, a } = createFocused([OnActivate])
  expect(tick(samples)).toEqual(['activate a'])
  expect([input.events[0].by, has(a, Activated)]).toEqual([by, true])
  tick()
  expect(has(a, Activated)).toBe(false)
})

test('activate follows the click or submit that caused it', () => {
  const { tick, has, a } = createFocused([OnActivate, OnClick, OnSubmit])
  expect(tick([...click(5, 5), ...stroke('Enter')])).toEqual(['click a', 'activate a', 'submit a', 'activate a'])
  expect(has(a, Submitted)).toBe(true)
})

test('neither a right click nor anything on a disabled button activates', () => {
  const { tick, add, a } = createFocused([OnActivate])
  expect(tick(click(5, 5, { button: 2 }))).toEqual([])
  add(a, Disabled)
  expect(tick([...stroke('Enter'), ...click(5, 5)])).toEqual([])
})

test('looks rank disabled, pressed, focused, hovered, normal', () => {
  const { input, tick, add, remove, b } = createFocused([OnActivate])
  const after = (samples) => tick(samples) && lookOf(input, b)
  expect(after([])).toBe('normal')
  expect(after([move(5, 55), down(5, 55, { button: 2 })])).toBe('hovered')
  expect([after(down(5, 55)), after(move(500, 500)), after(up(500, 500))]).toEqual(['pressed', 'pressed', 'focused'])
  add(b, Disabled)
  expect(after(move(5, 55))).toBe('disabled')
  remove(b, Disabled)
  expect(lookOf(input, b)).toBe('hovered')
})

test.each([
  ['its release', keyup('Enter'), 'focused'],
  ['a window blur', { type: 'blur' }, 'focused'],
  ['a move of focus', keydown('ArrowDown'), 'normal'],
])('a submit key shows its button pressed until %s', (_, ending, look) => {
  const { input, tick, has, a } = createFocused([OnActivate])
  const after = (samples) => tick(samples) && [lookOf(input, a), has(a, Pressed)]
  expect([after(keydown('Enter')), after([]), after(ending)]).toEqual([
    ['pressed', true],
    ['pressed', true],
    [look, false],
  ])
})

test('a window blur releases a held key once, and nothing is held afterwards', () => {
  const { input, node, tick } = createMenu()
  node('ear', [OnKeyDown, OnKeyUp])
  expect(tick([keydown('KeyA'), keydown('KeyA'), { type: 'blur' }, keyup('KeyA')])).toEqual([
    'keydown ear',
    'keyup ear (blur)',
  ])
  expect(input.Player.keys[input.players[0]]).toEqual([])
})

test('key events carry the code, the character and the modifiers, flagged or held', () => {
  const { input, node, tick } = createMenu()
  node('ear', [OnKeyDown])
  tick([keydown('ShiftLeft'), keydown('KeyQ', { key: 'A', altKey: true })])
  expect(input.events[1]).toMatchObject({
    code: 'KeyQ',
    key: 'A',
    device: 'keyboard',
    shiftKey: true,
    altKey: true,
    ctrlKey: false,
  })
})
