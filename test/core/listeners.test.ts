import { query, removeEntity } from 'bitecs'
import {
  Bubbles,
  Clicked,
  canHandle,
  Disabled,
  OnClick,
  OnDown,
  OnDrag,
  OnScroll,
  OnUp,
  OnUpCapture,
} from 'bitecs-input'
import { expect, test } from 'vitest'
import { createStage } from '../support/stage.js'
import { APART, BUTTON, click, createScene, DRAG, decline, down, HOVER, move, SMALL, stop, up } from './helpers.js'

function createButton(options = {}) {
  const scene = createScene(options)
  const button = scene.box('button', SMALL)
  const calls = []
  /** Adds a click listener that notes its name and then does `more`. */
  const listen = (name, more = () => {}) =>
    scene.input.on(button, 'click', (event) => {
      calls.push(name)
      more(event)
    })
  const callsOfClick = () => {
    scene.tick(click(5, 5))
    return calls.splice(0)
  }
  return { ...scene, button, listen, callsOfClick }
}

test('a listener adds its own handler tag only, and the last undo takes it away', () => {
  const { listen, has, button } = createButton()
  const [first, second] = [listen('first'), listen('second')]
  expect([OnClick, OnDown, OnDrag, OnScroll].map((tag) => has(button, tag))).toEqual([true, false, false, false])
  first()
  first()
  expect(has(button, OnClick)).toBe(true)
  second()
  expect(has(button, OnClick)).toBe(false)
})

test('a handler tag that the game added outlasts the listeners', () => {
  const { listen, has, tag, button } = createButton()
  tag(button, OnClick)
  listen('first')()
  expect(has(button, OnClick)).toBe(true)
})

test('listeners run oldest first, and one that removes itself makes none be skipped', () => {
  const { listen, callsOfClick } = createButton()
  const off = listen('first', () => off())
  listen('second')
  listen('third')
  expect(callsOfClick()).toEqual(['first', 'second', 'third'])
  expect(callsOfClick()).toEqual(['second', 'third'])
})

test('a listener that is added during a delivery misses that event', () => {
  const { listen, callsOfClick } = createButton()
  const off = listen('first', () => {
    listen('late')
    listen('withdrawn')()
    off()
  })
  expect([callsOfClick(), callsOfClick()]).toEqual([['first'], ['late']])
})

test('a listener that an earlier one removes or disables is skipped', () => {
  const { listen, callsOfClick } = createButton()
  listen('first', () => {
    removed()
    disabled.setEnabled(false)
  })
  const [removed, disabled] = [listen('removed'), listen('disabled')]
  listen('last')
  expect(callsOfClick()).toEqual(['first', 'last'])
})

test('a disabled listener is no handler, and keeps its place for when it is enabled', () => {
  const { listen, callsOfClick, input, button } = createButton()
  const first = listen('first')
  first.setEnabled(false)
  expect(canHandle(input, button, 'click')).toBe(false)
  listen('second')
  first.setEnabled(true)
  expect(callsOfClick()).toEqual(['first', 'second'])
})

test.each(['removes', 'disables', 'stops'])('no later listener runs after one that %s', (change) => {
  const { listen, callsOfClick, remove, tag, button } = createButton()
  listen('first', { removes: () => remove(button), disables: () => tag(button, Disabled), stops: stop }[change])
  listen('second')
  expect(callsOfClick()).toEqual(['first'])
})

test("declining does not silence the entity's other listeners", () => {
  const { listen, callsOfClick } = createButton()
  listen('first', decline)
  listen('second')
  expect(callsOfClick()).toEqual(['first', 'second'])
})

test("listeners go with their entity, and an old undo leaves the id's next owner alone", () => {
  const { listen, callsOfClick, remove, box, button } = createButton()
  const off = listen('old')
  remove(button)
  expect(box('heir', SMALL)).toBe(button)
  listen('new')
  off()
  expect(callsOfClick()).toEqual(['new'])
})

test('a component listener hears what is delivered to entities that have the component', () => {
  const { input, tick, box } = createScene()
  const Door = {}
  const heard = []
  const off = input.on(Door, 'click', (event) => heard.push(event.target))
  const door = box('door', SMALL, [Door, OnClick])
  box('wall', APART, [OnClick])
  tick([...click(5, 5), ...click(310, 5)])
  off()
  tick(click(5, 5))
  expect(heard).toEqual([door])
})

test('a listener that throws is reported and counts as accepting, and the rest still run', () => {
  const errors = []
  const { listen, callsOfClick, node, parent, world, button } = createButton({ onError: (error) => errors.push(error) })
  parent[button] = node('panel', [OnClick])
  listen('first', (event) => {
    event.decline()
    throw new Error('broken')
  })
  listen('second')
  expect(callsOfClick()).toEqual(['first', 'second'])
  expect([...query(world, [Clicked])]).toEqual([button])
  expect(errors).toEqual([new Error('broken')])
})

test('without onError, the tick finishes and then rethrows', () => {
  const { input, tick, has, button, listen } = createButton()
  listen('click')
  const broken = () => {
    throw new Error('broken')
  }
  input.on(button, 'down', broken)
  expect(() => tick(click(5, 5))).toThrow(new Error('broken'))
  expect(has(button, Clicked)).toBe(true)
  expect(() => tick([...click(5, 5), ...click(5, 5)])).toThrow(AggregateError)
  expect(tick()).toEqual([])
})

test('an event that is kept never changes, and neither does a kept log', () => {
  const { input, tick, box } = createScene()
  box('item', SMALL, [...BUTTON, ...DRAG, ...HOVER])
  tick([down(5, 5), move(30, 5)])
  const kept = input.events
  const before = JSON.stringify(kept)
  for (const event of kept) {
    event.decline()
    event.stop()
  }
  tick([move(40, 40), up(40, 40), ...click(9, 9)])
  expect(JSON.stringify(kept)).toBe(before)
})

test('a sample that a listener pushes waits for the next tick', () => {
  const { input, tick, button } = createButton()
  input.on(button, 'down', () => input.push(up(5, 5)))
  input.on(button, 'up', () => {})
  expect([tick(down(5, 5)), tick()]).toEqual([['down button'], ['up button']])
})

test("an entity that takes an ancestor's id in mid-press does not capture the rest of that release", () => {
  const { world, input, node, box, tick } = createStage()
  const root = node('root', [OnUpCapture])
  const panel = node('panel', [OnDown, OnUp], root)
  const button = box('button', [0, 0, 50, 50], [OnDown, Bubbles], panel)
  input.on(button, 'up', () => {
    removeEntity(world, root)
    node('heir', [OnUpCapture])
  })
  tick(down(5, 5))
  tick(up(5, 5))
  expect(input.events.map(({ target, capturing }) => [target, capturing])).toEqual([
    [root, button],
    [button, 0],
    [panel, 0],
  ])
})
