import { addComponent, removeEntity } from 'bitecs'
import {
  addSystem,
  bubble,
  createGestures,
  Disabled,
  Focusable,
  Modal,
  OnClick,
  OnDoubleTap,
  OnDown,
  OnDrag,
  OnPan,
  OnPinch,
  OnScroll,
  OnSubmit,
  Pickable,
  takeOver,
  Unbounded,
  wouldUse,
} from 'bitecs-input'
import { expect, test } from 'vitest'
import { click, down, finger, keydown, keyup, move, stroke, up } from '../support/stage.js'
import { axis, createGame, look, wheel } from './game.js'

const PANEL = [0, 0, 100, 100]

test.each([
  ['a button', [OnClick]],
  ['a panel that takes presses', [OnDown]],
  ['a slider', [OnDrag]],
  ['a list that scrolls', [OnPan]],
  ['a field', [Focusable]],
  ['a disabled button', [OnClick, Disabled]],
])('a click on %s does not fire the gun, and one beside it does', (_, tags) => {
  const { input, box, play } = createGame({ fire: ['MouseLeft', 'Touch'] })
  if (tags.includes(OnPan)) createGestures(input)
  box('hud', PANEL, tags)
  expect(play([...click(50, 50), ...click(50, 50, finger(1))])).toEqual([])
  expect(play(click(200, 50))).toEqual(['+fire', '-fire'])
})

test('a press on a slider does not fire with gestures on either', () => {
  const { input, box, play } = createGame({ fire: ['MouseLeft'] })
  createGestures(input)
  box('slider', PANEL, [OnDrag])
  expect(play([down(10, 10), move(60, 10), up(60, 10)])).toEqual([])
})

test('a click on scenery, or one that the interface declines, fires', () => {
  const { input, box, play } = createGame({ fire: ['MouseLeft'] })
  const enemy = box('enemy', PANEL)
  expect(play(click(50, 50))).toEqual(['+fire', '-fire'])
  input.on(enemy, 'down', (event) => event.decline())
  expect(play(click(50, 50))).toEqual(['+fire', '-fire'])
})

test('a press belongs to where it began', () => {
  const { box, play } = createGame({ fire: ['MouseLeft'] })
  box('hud', PANEL, [OnClick])
  expect(play([down(50, 50), move(200, 50), up(200, 50)])).toEqual([])
  expect(play([down(200, 50), move(50, 50)])).toEqual(['+fire'])
  expect(play(up(50, 50))).toEqual(['-fire'])
})

test('a button that removes itself still took the press', () => {
  const { world, input, box, play } = createGame({ fire: ['MouseLeft'] })
  const button = box('close', PANEL)
  input.on(button, 'down', () => removeEntity(world, button))
  expect(play(click(50, 50))).toEqual([])
})

test('a press that may become a pan sets off no action', () => {
  const { input, box, play } = createGame({ fire: ['MouseLeft'] })
  createGestures(input)
  box('map', PANEL, [OnPan])
  expect(play([down(10, 10), move(60, 10), up(60, 10)])).toEqual([])
})

function createMapGame(tags) {
  const game = createGame(
    { order: { bindings: ['MouseRight', 'Touch'], context: 'field' }, queue: ['Shift+MouseRight'] },
    { contexts: ['field', 'menu'] },
  )
  createGestures(game.input)
  return { ...game, map: game.node('map', [Pickable, Unbounded, ...tags]) }
}

const RIGHT = { button: 2 }

test.each([
  ['pans', OnPan, RIGHT],
  ['pans by touch', OnPan, finger(1)],
  ['drags a marquee', OnDrag, RIGHT],
])('on a backdrop that %s, a click is an action and a slide is not', (_, tag, by) => {
  const { play } = createMapGame([tag])
  expect([play(down(10, 10, by)), play(up(12, 10, by))]).toEqual([[], ['+order', '-order']])
  expect(play([down(10, 10, by), move(60, 10, by), up(60, 10, by)])).toEqual([])
})

test('a press that waits on a backdrop keeps the chord that it began with, across a load', () => {
  const { input, play } = createMapGame([OnPan])
  play(down(10, 10, { ...RIGHT, shiftKey: true }))
  input.load(input.save())
  expect([play(), play(up(10, 10, RIGHT))]).toEqual([[], ['+queue', '-queue']])
})

test('a press that waits is held from when the backdrop declines it', () => {
  const { input, map, play } = createMapGame([])
  input.on(map, 'pan', (event) => event.decline())
  const samples = [down(10, 10, RIGHT), move(60, 10), up(60, 10, RIGHT)]
  expect(samples.map((sample) => play(sample))).toEqual([[], ['+order'], ['-order']])
})

test.each([
  ['a blur', ({ input }) => input.push({ type: 'blur' })],
  ['a modal', ({ box }) => box('dialog', PANEL, [Modal])],
  ['a change of context', ({ actions }) => actions.pushContext('menu')],
])('a press that waits comes to nothing after %s', (_, interrupt) => {
  const game = createMapGame([OnPan])
  game.play(down(10, 10, RIGHT))
  interrupt(game)
  expect([game.play(), game.play(up(10, 10, RIGHT))]).toEqual([[], []])
})

test('a press that waits stays lost when a modal closes again', () => {
  const { world, box, play } = createMapGame([OnPan])
  play(down(10, 10, RIGHT))
  const dialog = box('dialog', PANEL, [Modal])
  play()
  removeEntity(world, dialog)
  expect([play(), play(up(10, 10, RIGHT))]).toEqual([[], []])
})

test('a click on a backdrop is not lost when its modifier comes up first', () => {
  const { play } = createMapGame([OnPan])
  const samples = [keydown('ShiftLeft'), down(10, 10, RIGHT), keyup('ShiftLeft'), up(10, 10, RIGHT)]
  expect(play(samples)).toEqual(['+queue', '-queue'])
})

test("a finger that joins a backdrop's pan as it lands sets off no action", () => {
  const { play } = createMapGame([OnPan, OnPinch])
  expect(play([down(10, 10, finger(1)), move(60, 10, finger(1)), ...click(90, 90, finger(2))])).toEqual([])
})

test('a slide on a backdrop is not the first tap of a doubleTap binding', () => {
  const { node, play } = createGame({ dash: [{ control: 'MouseLeft', doubleTap: 300 }] })
  node('map', [Pickable, Unbounded, OnDrag])
  expect(play([down(10, 10), move(60, 10), up(60, 10), ...click(60, 10)])).toEqual([])
  expect(play(click(60, 10))).toEqual(['+dash', '-dash'])
})

test('a locked pointer, which cannot drag, does not wait for a backdrop', () => {
  const { node, play } = createGame({ fire: ['MouseLeft'] })
  node('view', [Pickable, Unbounded, OnDrag])
  expect(play(down(10, 10, { locked: true }))).toEqual(['+fire'])
})

test('a double tap on a backdrop takes the place of its second action', () => {
  const { play } = createMapGame([OnDoubleTap])
  expect([play(click(10, 10, RIGHT)), play(click(10, 10, RIGHT))]).toEqual([['+order', '-order'], []])
})

test("a press that the game's own gesture takes over lets go of its action", () => {
  const { input, play } = createGame({ fire: ['MouseLeft'] })
  addSystem(input, ({ step }) => step.moved && takeOver(input, step.pointer, 0, 'lasso', 0), bubble)
  expect(play(down(10, 10))).toEqual(['+fire'])
  expect(play(move(60, 10))).toEqual(['-fire'])
  expect(play(up(60, 10))).toEqual([])
})

test('a list takes the wheel, and a modal or a covering element takes the whole pointer', () => {
  const { box, play } = createGame({ fire: ['MouseLeft'], next: ['WheelDown'], turn: ['MouseMotionX'] })
  box('list', PANEL, [OnScroll])
  expect(play(wheel(100, { x: 50, y: 50 }))).toEqual([])
  expect(play([wheel(100, { outside: true }), ...click(200, 50, { outside: true })])).toEqual([])
  expect(play(wheel(100))).toEqual(['+next', '-next'])
  box('dialog', PANEL, [Modal])
  expect(play([wheel(100), ...click(200, 50), look(5)])).toEqual([])
})

test('a menu with focus takes its keys and its stick, and leaves the rest', () => {
  const { input, box, play } = createGame({
    jump: ['Space'],
    duck: ['ArrowDown'],
    map: ['KeyM'],
    move: { type: 'vector', bindings: ['LeftStick'] },
  })
  input.focus(box('resume', PANEL, [Focusable, OnSubmit]))
  expect(play([...stroke('Space'), ...stroke('ArrowDown'), axis('LeftStick', 0, 1), keydown('KeyM')])).toEqual(['+map'])
  input.navigates = false
  expect(play([keydown('Space'), axis('LeftStick', 0, 0.9)])).toEqual(['+jump'])
  expect(play([axis('LeftStick', 0), axis('LeftStick', 1)])).toEqual(['+move'])
})

test('a key that a listener stops is no action', () => {
  const { input, node, play } = createGame({ jump: ['Space'], map: ['KeyM'] })
  input.on(node('chat'), 'keydown', (event) => event.code === 'KeyM' && event.stop())
  expect(play([keydown('KeyM'), keydown('Space')])).toEqual(['+jump'])
})

test('the browser is kept only from what is bound', () => {
  const { input } = createGame({ reload: ['KeyR'], save: ['Control+KeyS'], next: ['WheelDown'] })
  const control = { ctrlKey: true }
  const used = [keydown('KeyR'), keydown('KeyS', control), wheel(1)]
  const unused = [keydown('KeyR', control), keydown('KeyS'), wheel(-1), wheel(1, { zoom: 2 })]
  expect([...unused, ...used].filter((sample) => wouldUse(input, sample))).toEqual(used)
})

function createTouchGame() {
  const game = createGame({
    jump: ['Screen:A'],
    fire: ['Touch'],
    move: { type: 'vector', bindings: ['Screen:stick'] },
  })
  const backdrop = game.box('backdrop', [0, 0, 400, 400], [OnDrag])
  const pad = game.box('pad', PANEL, [], backdrop)
  const stick = game.actions.addScreenControl(pad, 'Stick')
  game.actions.addScreenControl(game.box('a', [200, 0, 50, 50], [], backdrop), 'a')
  return { ...game, pad, stick }
}

test('one finger steers an on-screen stick while another taps an on-screen button', () => {
  const { actions, stick, play } = createTouchGame()
  expect(play(down(50, 50, finger(1)))).toEqual([])
  expect(play([move(75, 50, finger(1)), ...click(225, 25, finger(2))])).toEqual(['+jump', '-jump', '+move'])
  expect(actions.vector('move')).toEqual({ x: 0.5, y: 0 })
  play(move(50, 350, finger(1)))
  expect([actions.vector('move'), stick.vector]).toEqual([
    { x: 0, y: 1 },
    { x: 0, y: 1 },
  ])
  expect(play(up(50, 350, finger(1)))).toEqual(['-move'])
  expect(stick.vector).toEqual({ x: 0, y: 0 })
})

test.each([
  ['its entity is removed', ({ world, pad }) => removeEntity(world, pad)],
  ['it is removed', ({ stick }) => stick.remove()],
  ['it is disabled', ({ world, pad }) => addComponent(world, pad, Disabled)],
  ['the touch is interrupted', ({ input }) => input.push({ type: 'pointercancel', ...finger(1) })],
])('an on-screen stick lets go when %s', (_, end) => {
  const game = createTouchGame()
  game.play(down(90, 50, finger(1)))
  end(game)
  expect(game.play()).toEqual(['-move'])
})

test('an on-screen control needs a name that can be bound', () => {
  const { actions, pad } = createTouchGame()
  for (const name of ['', 'a+b']) expect(() => actions.addScreenControl(pad, name)).toThrow(`"Screen:${name}"`)
})

test('an on-screen button keeps its finger from a pan and from a pinch with another finger', () => {
  const { input, actions, box, play } = createGame({ jump: ['Screen:a'] })
  createGestures(input)
  const map = box('map', [0, 0, 400, 400], [OnPan, OnPinch])
  actions.addScreenControl(box('a', PANEL, [], map), 'a')
  expect(play([down(50, 50, finger(1)), down(300, 300, finger(2))])).toEqual(['+jump'])
  expect(play([move(150, 50, finger(1)), move(350, 350, finger(2))])).toEqual([])
  expect(play(up(150, 50, finger(1)))).toEqual(['-jump'])
})
