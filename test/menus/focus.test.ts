import {
  AutoFocus,
  Disabled,
  Focused,
  IgnoresParents,
  Inactive,
  OnBlur,
  OnDown,
  OnFocus,
  OnFocusUpdate,
  OnFocusWithin,
  OnSubmit,
  Paused,
} from 'bitecs-input'
import { expect, test } from 'vitest'
import { click, createMenu, down, finger, keydown, move, stroke } from './helpers.js'

const TOLD = [OnFocus, OnBlur]

test('a change blurs the old entity while it is still focused, then focuses the new one', () => {
  const { input, column, focused, has } = createMenu()
  const [a, b] = column('ab')
  const seen = []
  input.focus(a)
  input.on(a, 'blur', ({ from, to, cause }) => seen.push([focused(), from, to, cause]))
  input.on(b, 'focus', ({ from, to, cause }) => seen.push([focused(), from, to, cause]))
  expect(input.focus(b)).toBe(true)
  expect(seen).toEqual([
    ['a', a, b, 'code'],
    ['b', a, b, 'code'],
  ])
  expect([has(a, Focused), has(b, Focused)]).toEqual([false, true])
})

test('code can focus any entity or none, and focusing the same one again does nothing', () => {
  const { input, node, tick } = createMenu()
  const plain = node('plain', TOLD)
  for (const eid of [plain, plain, 0, 0]) expect(input.focus(eid)).toBe(true)
  expect(tick()).toEqual(['focus plain', 'blur plain'])
})

test.each(['focus', 'blur'])('a change asked for inside a %s listener is refused and reported', (type) => {
  const errors = []
  const { input, column, focused } = createMenu({ onError: (error) => errors.push(error.message) })
  const [a, b, c] = column('abc')
  const answers = []
  input.focus(a)
  input.on(type === 'blur' ? a : b, type, () => answers.push(input.focus(c)))
  input.focus(b)
  expect([focused(), answers]).toEqual(['b', [false]])
  expect(errors).toEqual([expect.stringContaining('inside a focus or blur listener')])
})

test('a dead entity or an unknown player is refused, and a disabled entity cannot take focus', () => {
  const { input, column, focused, destroy, add } = createMenu()
  const [a, b, c] = column('abc')
  input.focus(a)
  destroy(b)
  add(c, Disabled)
  expect(() => input.focus(b)).toThrow('a living entity')
  expect(() => input.focus(a, a)).toThrow('one of input.players')
  expect([input.focus(c), focused()]).toEqual([false, 'a'])
})

test.each([0, 1, 2])('a press of button %i elsewhere clears focus before down', (button) => {
  const { input, column, box, tick } = createMenu()
  input.focus(column('a', [OnBlur])[0])
  box('wall', [200, 0, 50, 50], [OnDown])
  expect(tick(down(210, 10, { button }))).toEqual(['blur a', 'down wall'])
})

test('a press on empty space clears focus, and one on a child of the focused entity does not', () => {
  const { input, column, box, tick, focused } = createMenu()
  const [a] = column('a', [OnBlur])
  box('icon', [0, 0, 20, 20], [], a)
  input.focus(a)
  expect(tick([...click(5, 5), ...click(5, 5, { button: 2 })])).toEqual([])
  expect([tick(down(500, 500)), focused()]).toEqual([['blur a'], 'nobody'])
})

test('only a primary press or a finger focuses, and only an enabled Focusable', () => {
  const { column, box, tick, focused, add } = createMenu()
  const [, , c] = column('abc')
  add(c, Disabled)
  box('listener', [200, 0, 50, 50], [OnFocus])
  const after = (samples) => tick(samples) && focused()
  expect(after([move(5, 5), ...click(5, 5, { button: 2 })])).toBe('nobody')
  expect(after(click(5, 5))).toBe('a')
  expect(after(click(5, 55, finger(1)))).toBe('b')
  expect(after(click(5, 105))).toBe('nobody')
  expect(after(click(205, 5))).toBe('nobody')
})

test('a press leaves alone the focus that its down listener chose, and a declined one focuses nothing', () => {
  const { input, column, tick, focused } = createMenu()
  const [a, b, c] = column('abc')
  input.on(a, 'down', () => input.focus(b))
  input.on(c, 'down', (event) => event.decline())
  tick(click(5, 5))
  expect(focused()).toBe('b')
  tick(click(5, 105))
  expect(focused()).toBe('nobody')
})

test('focusupdate opens every tick, even with navigation off', () => {
  const { input, column, tick } = createMenu()
  input.focus(column('a', [OnFocusUpdate, OnDown])[0])
  expect(tick(down(5, 5))).toEqual(['focusupdate a', 'down a'])
  input.navigates = false
  expect([tick(), tick()]).toEqual([['focusupdate a'], ['focusupdate a']])
})

test('a submit goes to the entity that a press focused earlier in the tick', () => {
  const { input, column, tick } = createMenu()
  input.focus(column('ab', [OnSubmit])[0])
  expect(tick([down(5, 55), keydown('Enter')])).toEqual(['submit b'])
})

test('focus outlasts a window blur, and ends when the input is switched off', () => {
  const { input, column, tick, focused } = createMenu()
  input.focus(column('a', [OnBlur])[0])
  expect([tick({ type: 'blur' }), focused()]).toEqual([[], 'a'])
  input.enabled = false
  expect([tick(), focused()]).toEqual([['blur a (off)'], 'nobody'])
})

test('AutoFocus takes focus in the first tick, whose press is not lost', () => {
  const { column, add, tick } = createMenu()
  add(column('ab', [OnFocus, OnSubmit])[1], AutoFocus)
  expect(tick(keydown('Enter'))).toEqual(['focus b', 'submit b'])
})

test('AutoFocus neither steals focus nor takes it back after a press on empty space', () => {
  const { input, column, add, tick, focused } = createMenu()
  const [a, b] = column('ab')
  input.focus(a)
  add(b, AutoFocus)
  tick()
  expect(focused()).toBe('a')
  tick(click(500, 500))
  tick()
  expect(focused()).toBe('nobody')
})

test('when one screen replaces another, its AutoFocus takes over', () => {
  const { node, column, add, remove, tick } = createMenu()
  const [title, options] = [node('title'), node('options', [Inactive])]
  column('a', [AutoFocus, ...TOLD], title)
  column('b', [AutoFocus, ...TOLD], options)
  tick()
  add(title, Inactive)
  remove(options, Inactive)
  expect(tick()).toEqual(['blur a (inactive)', 'focus b'])
})

test.each([
  ['disabled', Disabled],
  ['inactive', Inactive],
  ['paused', Paused],
])('an entity that becomes %s is blurred, and the next navigation lands beside it', (reason, tag) => {
  const { input, column, add, tick, visit, has } = createMenu()
  const [, , , d] = column('abcd', [OnBlur])
  input.focus(d)
  add(d, tag)
  expect([tick(), has(d, Focused)]).toEqual([[`blur d (${reason})`], false])
  expect(visit('ArrowDown ArrowUp')).toEqual(['c', 'b'])
})

test('a removed entity loses focus, and the entity that reuses its id does not inherit it', () => {
  const { input, column, item, destroy, tick, visit, focused, has } = createMenu()
  const [, , c] = column('abc', [OnBlur])
  input.focus(c)
  destroy(c)
  expect(item('far', [900, 900, 10, 10], [OnSubmit])).toBe(c)
  expect([focused(), has(c, Focused)]).toEqual(['nobody', false])
  expect(tick(stroke('Enter'))).toEqual(['blur nobody (removed)'])
  expect(visit('ArrowDown')).toEqual(['b'])
})

test('an entity that removes itself on focus leaves a working menu', () => {
  const { input, column, destroy, visit } = createMenu()
  const [a, b] = column('abc')
  input.on(b, 'focus', () => destroy(b))
  input.focus(a)
  expect(visit('ArrowDown ArrowDown ArrowDown')).toEqual(['nobody', 'a', 'c'])
})

test('a disabled group is passed over, except for a child that ignores its parents', () => {
  const { input, node, column, add, visit } = createMenu()
  const group = node('group')
  const [a, , c] = column('abc', [], group)
  add(a, IgnoresParents)
  add(c, IgnoresParents)
  add(group, Disabled)
  input.focus(a)
  expect(visit('ArrowDown')).toEqual(['c'])
})

test('focuswithin climbs from the focused entity, and names it', () => {
  const { input, node, column, tick } = createMenu()
  const list = node('list', [OnFocusWithin], node('page', [OnFocusWithin]))
  node('other', [OnFocusWithin])
  const [, b] = column('ab', [OnFocus], list)
  tick(stroke('ArrowDown'))
  expect(tick(stroke('ArrowDown'))).toEqual(['focus b', 'focuswithin list', 'focuswithin page'])
  expect(input.events[1]).toMatchObject({ to: b, cause: 'navigation', player: input.players[0] })
})
