import { readFileSync } from 'node:fs'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { keydown } from '../support/stage.js'
import { axis, createGame, FIXTURE_ACTIONS } from './game.js'

const text = readFileSync(new URL('../fixtures/bindings-v1.json', import.meta.url), 'utf8')
const file = JSON.parse(text)

test('a version 1 file loads, plays, and saves as it was', () => {
  const { actions, play } = createGame(FIXTURE_ACTIONS)
  actions.loadBindings(text)
  expect(play([keydown('KeyJ'), keydown('Minus'), axis('RightStick', 0, 0.625)])).toEqual(['+jump', '+zoom', '+move'])
  expect([actions.value('zoom'), actions.vector('move')]).toEqual([-2.5, { x: 0, y: -0.5 }])
  expect(actions.saveBindings()).toEqual(file)
})

test.each([
  ['a byte order mark and Windows line ends', `\uFEFF${text.replaceAll('\n', '\r\n')}`],
  ['capitals', text.toUpperCase()],
  ['small letters', text.toLowerCase()],
  ['stray spaces', text.replace(/"([^"]*)"/g, '" $1 "')],
  ['short names', text.replace('KeyJ', 'j').replace('Control+Shift+KeyS', 'shift + ctrl + S').replaceAll('Arrow', '')],
])('a file with %s means the same', (_, edited) => {
  const { actions } = createGame(FIXTURE_ACTIONS)
  actions.loadBindings(edited)
  expect(actions.saveBindings()).toEqual(file)
})

test('an action that the file leaves out gets its defaults, and an empty list unbinds', () => {
  const { actions } = createGame(FIXTURE_ACTIONS)
  actions.rebind('jump', ['KeyX'])
  actions.loadBindings({ ...file, bindings: { fire: [] } })
  expect([actions.bindings('jump'), actions.bindings('fire')]).toEqual([['Space'], []])
})

test.each([
  ['not whole, valid JSON', text.slice(0, -20)],
  ['A bindings file must be an object; got null', null],
  ['format must be "bitecs-input/bindings"', { name: 'my-game' }],
  ['version must be the number 1, the latest that this release reads; got 2', { ...file, version: 2, layers: [] }],
  ['Unknown action "mvoe". Did you mean "move"?', text.replace('"move"', '"mvoe"')],
  ['Action "move": Unknown control "RightStik". Did you mean "RightStick"?', text.replace('Stick', 'Stik')],
  ['"jump" is given twice, once as "Jump"', text.replace('"save"', '"Jump"')],
])('a bad file is refused whole: %s', (message, bad) => {
  const { actions } = createGame(FIXTURE_ACTIONS)
  const before = actions.saveBindings()
  expect(() => actions.loadBindings(bad)).toThrow(message)
  expect(actions.saveBindings()).toEqual(before)
})

/** The file with one of its values, or one stretch of its text, replaced. */
const damaged = fc.oneof(
  fc.tuple(fc.nat(30), fc.oneof(fc.jsonValue(), fc.constantFrom('w', 'Wheel', 0, 1e300, [], {}))).map(([at, junk]) => {
    let seen = 0
    return JSON.stringify(file, (_, value) => (seen++ === at ? junk : value))
  }),
  fc
    .tuple(fc.nat(text.length), fc.nat(4), fc.string({ maxLength: 3 }))
    .map(([at, length, junk]) => text.slice(0, at) + junk + text.slice(at + length)),
)

test('a damaged file either loads and saves cleanly, or gives a clear error and changes nothing', () => {
  const { actions, play } = createGame(FIXTURE_ACTIONS)
  const outcomes = new Set()
  const property = fc.property(damaged, (given) => {
    actions.resetBindings()
    const before = actions.saveBindings()
    try {
      actions.loadBindings(given)
    } catch (error) {
      outcomes.add('refused')
      expect(error.message).toMatch(/must be .*; got|Unknown .*Did you mean|valid JSON|empty part|given twice/s)
      expect(actions.saveBindings()).toEqual(before)
      return
    }
    outcomes.add('loaded')
    const saved = actions.saveBindings()
    actions.loadBindings(JSON.stringify(saved))
    expect(actions.saveBindings()).toEqual(saved)
    play([keydown('Minus'), axis('RightStick', 1, 1), { type: 'blur' }])
  })
  fc.assert(property, { seed: 1, numRuns: 1000 })
  expect(outcomes.size).toBe(2)
})
