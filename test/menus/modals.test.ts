import {
  AutoFocus,
  Disabled,
  Inactive,
  Modal,
  OnActivate,
  OnBlur,
  OnCancel,
  OnClick,
  OnDown,
  OnDownOutside,
  OnEnter,
  OnFocus,
  OnUp,
  wouldUse,
} from 'bitecs-input'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { click, createMenu, down, keydown, keyup, lean, pad, stroke, up } from './helpers.js'

/** A column a, b with focus on b, and beside it two closed dialogs that hold x, y and p, q. */
function createDialogs(tags = [], options = {}) {
  const menu = createMenu(options)
  const [a, b] = menu.column('ab', tags)
  const dialog = menu.box('dialog', [200, 0, 150, 150])
  const [x, y] = menu.column('xy', tags, dialog, 200)
  const confirm = menu.box('confirm', [400, 0, 150, 150])
  menu.column('pq', tags, confirm, 400)
  menu.input.focus(b)
  menu.tick()
  const change = (how) => (eid) => {
    how(eid, Modal)
    menu.tick()
    return menu.focused()
  }
  return { ...menu, a, b, x, y, dialog, confirm, open: change(menu.add), close: change(menu.remove) }
}

test('a modal takes focus in, and gives it back when the tag goes', () => {
  const { input, add, remove, tick, dialog } = createDialogs([OnFocus, OnBlur])
  add(dialog, Modal)
  expect(tick()).toEqual(['blur b (modal)', 'focus x'])
  remove(dialog, Modal)
  expect(tick()).toEqual(['blur x', 'focus b'])
  expect(input.events[1].cause).toBe('modal')
})

test.each([
  ['removed', ({ destroy, dialog }) => destroy(dialog)],
  ['made inactive', ({ add, dialog }) => add(dialog, Inactive)],
])('a modal that is %s gives focus back too', (_, end) => {
  const menu = createDialogs()
  menu.open(menu.dialog)
  end(menu)
  menu.tick()
  expect(menu.focused()).toBe('b')
})

test('a modal starts on its AutoFocus, or on what code chose as it opened', () => {
  const { input, add, open, close, tick, focused, dialog, x, y } = createDialogs()
  add(y, AutoFocus)
  expect([open(dialog), close(dialog)]).toEqual(['y', 'b'])
  add(dialog, Modal)
  input.focus(x)
  tick()
  expect([focused(), close(dialog)]).toEqual(['x', 'b'])
})

test('arrows, Tab, links, presses and code all stay inside a modal', () => {
  let link = 0
  const { input, open, visit, tick, focused, dialog, a } = createDialogs([], {
    navigation: { linkOf: () => link || undefined },
  })
  open(dialog)
  expect(visit('ArrowLeft ArrowRight Tab Tab').join('')).toBe('xxyx')
  expect(wouldUse(input, keydown('Tab', { shiftKey: true }))).toBe(true)
  link = a
  expect(visit('ArrowLeft Tab').join('')).toBe('xx')
  tick([...click(5, 5), ...click(340, 140)])
  expect([input.focus(a), focused()]).toEqual([false, 'x'])
})

test('pointers reach nothing outside a modal, which is told of a press there', () => {
  const { add, open, tick, dialog } = createDialogs([OnEnter, OnClick])
  add(dialog, OnDownOutside)
  open(dialog)
  expect(tick([...click(5, 5), ...click(900, 900)])).toEqual(['downoutside dialog', 'downoutside dialog'])
  expect(tick([...click(340, 140), ...click(205, 5)])).toEqual(['enter x', 'click x'])
})

test('the press that closes a modal does not reach what was behind it', () => {
  const { input, remove, open, tick, focused, dialog } = createDialogs([OnDown, OnClick])
  input.on(dialog, 'downoutside', () => remove(dialog, Modal))
  open(dialog)
  expect([tick(click(5, 5)), focused()]).toEqual([['downoutside dialog'], 'b'])
})

test('a press that is held when a modal opens ends with no click', () => {
  const { add, tick, dialog } = createDialogs([OnUp, OnClick])
  tick(down(5, 55))
  add(dialog, Modal)
  expect([tick(), tick(up(5, 55))]).toEqual([['up b (modal)'], []])
})

test('the key that opens a modal does not act inside it', () => {
  const { input, add, tick, focused, dialog, b } = createDialogs([OnActivate])
  input.on(b, 'activate', () => add(dialog, Modal))
  expect([tick(keydown('Enter')), focused(), tick(keyup('Enter'), 1000)]).toEqual([['activate b'], 'x', []])
})

test('a cancel goes to the focused entity, and failing that to the top modal', () => {
  const { add, open, tick, dialog, confirm, x } = createDialogs()
  for (const eid of [x, dialog, confirm]) add(eid, OnCancel)
  open(dialog)
  expect(tick([...stroke('Escape'), ...stroke('ArrowDown'), ...stroke('Escape')])).toEqual([
    'cancel x',
    'cancel dialog',
  ])
  open(confirm)
  expect(tick(stroke('Escape'))).toEqual(['cancel confirm'])
})

test('nested modals each give back their own focus', () => {
  const { open, close, visit, dialog, confirm } = createDialogs()
  expect([open(dialog), ...visit('ArrowDown'), open(confirm), close(confirm), close(dialog)].join('')).toBe('xypyb')
})

test('when the lower of two modals closes first, the upper gives back the focus from before both', () => {
  const { open, close, dialog, confirm } = createDialogs()
  expect([open(dialog), open(confirm), close(dialog), close(confirm)].join('')).toBe('xppb')
})

test('a menu whose earlier focus has gone is alive after the modal', () => {
  const { open, close, destroy, visit, dialog, b, add } = createDialogs()
  open(dialog)
  destroy(b)
  add(dialog, Inactive)
  expect([close(dialog), ...visit('ArrowDown')]).toEqual(['nobody', 'a'])
})

test('an owned modal holds its player alone, and one with no owner holds everyone', () => {
  const { input, owners, joinSecond, open, close, focused, dialog, confirm, a } = createDialogs()
  const second = joinSecond()
  owners[dialog] = second
  input.focus(a, second)
  expect([open(dialog), focused(second)]).toEqual(['b', 'x'])
  expect([open(confirm), focused(second)]).toEqual(['p', 'p'])
  expect([close(confirm), focused(second)]).toEqual(['b', 'x'])
  expect([close(dialog), focused(second)]).toEqual(['b', 'a'])
})

test("a modal that one player's repeat opens holds another by the end of that tick", () => {
  const { input, joinSecond, add, tick, focused, dialog, a } = createDialogs()
  const second = joinSecond()
  input.focus(a, second)
  input.on(a, 'navigate', ({ repeat }) => repeat && add(dialog, Modal))
  tick(keydown('PadUp', pad(1)))
  tick([], 600)
  expect([focused(), focused(second)]).toEqual(['x', 'x'])
})

test('focus never escapes the top modal', () => {
  const codes = ['ArrowUp', 'ArrowDown', 'ArrowLeft', 'ArrowRight', 'Tab', 'Enter', 'Escape']
  const kinds = ['key', 'key', 'hold', 'stick', 'click', 'code', 'modal', 'modal', 'disable', 'replace']
  const steps = fc.array(fc.tuple(fc.constantFrom(...kinds), fc.nat(11), fc.boolean()), { maxLength: 60, size: 'max' })
  let held = 0
  const property = fc.property(steps, (steps) => {
    const { input, node, item, add, remove, destroy, has, tick, parent } = createMenu()
    const outer = node('outer')
    const panels = [0, outer, node('inner', [], outer), node('apart')]
    const make = (i) =>
      item('', [(i % 4) * 50, (i >> 2) * 50, 40, 40], [OnActivate, ...(i % 5 ? [] : [AutoFocus])], panels[i % 4])
    const items = Array.from({ length: 12 }, (_, i) => make(i))
    const stack = []
    const toggle = (eid, tag) => (has(eid, tag) ? remove : add)(eid, tag)
    const toggleModal = (panel) => {
      toggle(panel, Modal)
      if (has(panel, Modal)) stack.push(panel)
      else stack.splice(stack.indexOf(panel), 1)
    }
    const isInside = (eid) => !stack.length || eid === stack.at(-1) || (eid > 0 && isInside(parent[eid]))
    input.on(OnActivate, 'activate', ({ target }) => {
      expect(isInside(target)).toBe(true)
      toggleModal(panels[1 + (target % 3)])
    })
    const actions = {
      key: (i) => stroke(codes[i % 7], { shiftKey: i > 6 }).map(input.push),
      hold: (i) => input.push(keydown(codes[i % 4])),
      stick: (i) => input.push(lean((i % 3) - 1, (i >> 2) - 1)),
      click: (i) => click((i % 4) * 50, (i >> 2) * 50).map(input.push),
      code: (i) => input.focus(items[i]),
      modal: (i) => toggleModal(panels[1 + (i % 3)]),
      disable: (i) => toggle(items[i], Disabled),
      replace(i) {
        destroy(items[i])
        items[i] = make(i)
      },
    }
    for (const [kind, i, ticks] of steps) {
      actions[kind](i)
      if (!ticks) continue
      tick([], 300)
      if (!input.focused()) continue
      expect(isInside(input.focused())).toBe(true)
      held += Math.sign(stack.length)
    }
  })
  fc.assert(property, { seed: 32, numRuns: 200 })
  expect(held).toBeGreaterThan(500)
})
