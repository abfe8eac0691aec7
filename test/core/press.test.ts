import { query } from 'bitecs'
import {
  Bubbles,
  Detached,
  Disabled,
  Inactive,
  OnActivate,
  OnClick,
  OnDown,
  OnDrag,
  OnDragReady,
  OnEnter,
  OnExit,
  OnPressMove,
  OnUp,
  Paused,
  Pressed,
  Unpickable,
} from 'bitecs-input'
import { expect, test, vi } from 'vitest'
import { APART, BUTTON, cancel, click, createScene, down, finger, LARGE, MEDIUM, move, SMALL, up } from './helpers.js'

test('a press goes to the nearest down handler, after hover and before dragready', () => {
  const { tick, box } = createScene()
  const list = box('list', LARGE, [OnDown, OnDrag, OnDragReady])
  const row = box('row', MEDIUM, [OnDown], list)
  box('label', SMALL, [OnEnter], row)
  expect(tick(down(5, 5))).toEqual(['enter label', 'down row', 'dragready list'])
})

test('up goes to the entity that took down, wherever the pointer is', () => {
  const { tick, box } = createScene()
  box('first', SMALL, BUTTON)
  box('second', APART, BUTTON)
  expect(tick([down(5, 5), up(310, 5)])).toEqual(['down first', 'up first'])
})

test('failing a down handler, the nearest click handler is the press target', () => {
  const { tick, box } = createScene()
  box('label', SMALL, [OnUp], box('button', MEDIUM, [OnUp, OnClick]))
  expect(tick(click(5, 5))).toEqual(['up button', 'click button'])
})

test('failing down and click handlers, the nearest up handler is the press target', () => {
  const { tick, box } = createScene()
  box('label', SMALL, [], box('inner', MEDIUM, [OnUp], box('outer', LARGE, [OnUp])))
  expect(tick(click(5, 5))).toEqual(['up inner'])
})

test("a child's down handler does not break its parent's click", () => {
  const { tick, box, has, world } = createScene()
  const button = box('button', MEDIUM, [OnUp, OnClick])
  const icon = box('icon', SMALL, [OnDown, OnUp], button)
  tick(down(5, 5))
  expect([has(icon, Pressed), has(button, Pressed)]).toEqual([true, true])
  expect(tick(up(5, 5))).toEqual(['up icon', 'click button'])
  expect(query(world, [Pressed])).toHaveLength(0)
})

test('leaving and returning still clicks, however long it takes', () => {
  const { tick, box, has } = createScene()
  const button = box('button', SMALL, [OnClick])
  tick([down(5, 5), move(900, 900)])
  expect(has(button, Pressed)).toBe(true)
  expect(tick([move(40, 40), up(40, 40)], 60_000)).toEqual(['click button'])
})

test('a release on another child of the same button clicks it', () => {
  const { tick, box, node } = createScene()
  const button = node('button', [OnClick])
  box('icon', SMALL, [], button)
  box('label', APART, [], button)
  expect(tick([down(5, 5), up(310, 5)])).toEqual(['click button'])
})

test('nothing is clicked when the nearest click handlers at press and release differ', () => {
  const { tick, box } = createScene()
  box('button', SMALL, [OnClick], box('panel', LARGE, [OnClick]))
  expect(tick([down(5, 5), up(90, 90), down(90, 90), up(5, 5)])).toEqual([])
})

test('pressmove goes to the claimant at once, wherever the pointer is', () => {
  const { tick, box } = createScene()
  box('pad', SMALL, [OnDown, OnPressMove])
  box('other', APART, [OnDown, OnPressMove])
  tick(down(5, 5))
  expect([tick(move(6, 5)), tick(), tick(move(310, 5))]).toEqual([['pressmove pad'], [], ['pressmove pad']])
  expect(tick([up(310, 5), move(5, 5)])).toEqual([])
})

test('a release outside the canvas gives one up and no click', () => {
  const { tick, box } = createScene()
  box('button', SMALL, BUTTON)
  expect(tick([down(5, 5), { type: 'pointerleave' }])).toEqual(['down button'])
  expect(tick(up(5, 5, { outside: true }))).toEqual(['up button'])
  expect(tick(up(5, 5))).toEqual([])
})

test('an interrupted touch gives a cancelled up and exit, and no click', () => {
  const { tick, box, input } = createScene()
  box('button', SMALL, [...BUTTON, OnExit])
  tick(down(5, 5, finger(1)))
  expect(tick(cancel(finger(1)))).toEqual(['up button (interrupted)', 'exit button (interrupted)'])
  expect(input.pointers).toEqual([])
})

test('a removed press target is closed in the log and on the bus, and nobody inherits the press', () => {
  const { tick, box, remove, input, has } = createScene()
  const panel = box('panel', LARGE, BUTTON)
  const button = box('button', SMALL, BUTTON, panel)
  const [listener, observer] = [vi.fn(), vi.fn()]
  input.on(button, 'up', listener)
  input.bus.on('up', observer)
  tick(down(5, 5))
  remove(button)
  expect(box('heir', SMALL, BUTTON, panel)).toBe(button)
  expect(tick()).toEqual(['up nobody (removed)'])
  expect(has(button, Pressed)).toBe(false)
  expect(observer).toHaveBeenCalledExactlyOnceWith(expect.objectContaining({ target: 0, cancelled: 'removed' }))
  expect(tick(up(5, 5))).toEqual([])
  expect(tick(click(5, 5))).toEqual(['down heir', 'up heir', 'click heir'])
  expect(listener).not.toHaveBeenCalled()
})

test.each([
  ['inactive', Inactive],
  ['disabled', Disabled],
  ['paused', Paused],
  ['detached', Detached],
])('a claimant that becomes %s hears one cancelled up, and no click even if it returns', (reason, barrier) => {
  const { tick, box, tag, untag, has, input } = createScene()
  const button = box('button', SMALL, BUTTON)
  const heard = vi.fn()
  input.on(button, 'up', heard)
  tick(down(5, 5))
  tag(button, barrier)
  expect(tick()).toEqual([`up button (${reason})`])
  expect(has(button, Pressed)).toBe(false)
  untag(button, barrier)
  expect(tick(up(5, 5))).toEqual([])
  expect(heard).toHaveBeenCalledOnce()
})

test.each(
  ['down', 'up', 'click'].flatMap((type) => ['removes', 'disables', 'deactivates'].map((change) => [type, change])),
)('when a %s listener %s its button, nothing above or beneath gets the release or click', (type, change) => {
  const { tick, box, tag, remove, input } = createScene()
  box('beneath', LARGE, BUTTON)
  const button = box('button', SMALL, BUTTON, box('dialog', MEDIUM, BUTTON))
  input.on(button, type, () =>
    change === 'removes' ? remove(button) : tag(button, change === 'disables' ? Disabled : Inactive),
  )
  const log = [...tick(click(5, 5)), ...tick()]
  expect(log.filter((line) => /beneath|dialog/.test(line))).toEqual([])
  expect(log.filter((line) => line.startsWith('up'))).toHaveLength(1)
})

test('a bubbling button that removes itself on down does not hand its click to its parent', () => {
  const { tick, box, remove, input } = createScene()
  const button = box('button', SMALL, [OnClick, Bubbles], box('dialog', MEDIUM, [OnClick]))
  input.on(button, 'down', () => remove(button))
  expect(tick(click(5, 5))).toEqual(['down button'])
})

test('a press goes on when its entity only becomes unpickable', () => {
  const { tick, box, tag } = createScene()
  const button = box('button', SMALL, [...BUTTON, OnPressMove])
  tick(down(5, 5))
  tag(button, Unpickable)
  expect(tick([move(6, 6), up(6, 6)])).toEqual(['pressmove button', 'up button'])
})

test('every button clicks, but only the primary one activates', () => {
  const { tick, box } = createScene()
  box('button', SMALL, [OnClick, OnActivate])
  expect(tick(click(5, 5, { button: 2 }))).toEqual(['click button'])
  expect(tick(click(5, 5))).toEqual(['click button', 'activate button'])
})
