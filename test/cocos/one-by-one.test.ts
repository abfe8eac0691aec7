import { addComponent, removeComponent, removeEntity } from 'bitecs'
import {
  Bubbles,
  EnclosesChildren,
  Hovered,
  hitsAt,
  Inactive,
  OnClick,
  OnDown,
  OnDownCapture,
  OnDrag,
  OnPressMoveCapture,
  OnUpCapture,
  Paused,
  Pickable,
  SeeThrough,
  SingleFinger,
  Unbounded,
  Unpickable,
} from 'bitecs-input'
import { describe, expect, test } from 'vitest'
import { click, down, move, up } from '../support/stage.js'
import { createScene, PRESS, SQUARE } from './helpers.js'

const PASSES_ON = [...PRESS, SeeThrough, Bubbles]
const CAPTURES = [OnDownCapture, OnPressMoveCapture, OnUpCapture]
const decline = (event) => event.decline()

describe('claims', () => {
  test('only claimants follow a touch, in order, wherever it goes and with no threshold', () => {
    const { input, box, fixed, touch } = createScene()
    fixed('last', 1, PRESS)
    box('back', SQUARE, PASSES_ON)
    input.on(box('shy', SQUARE, [...PRESS, SeeThrough]), 'down', decline)
    fixed('first', -1, [...PRESS, Bubbles])
    expect(touch('began', { a: [5, 5] })).toEqual(['down first', 'down shy', 'down back', 'down last'])
    expect(touch('moved', { a: [6, 5] })).toEqual(['pressmove first', 'pressmove back', 'pressmove last'])
    expect(touch('ended', { a: [900, 5] })).toEqual(['up first', 'up back', 'up last'])
  })

  test('each finger of a batch goes through all listeners before the next, and one listener can hold many', () => {
    const { input, box, touch } = createScene()
    box('back', SQUARE, PASSES_ON)
    box('front', SQUARE, PASSES_ON)
    expect(touch('began', { a: [5, 5], b: [6, 6] })).toEqual(['down front', 'down back', 'down front', 'down back'])
    expect(input.events.map((event) => event.pointerId)).toEqual([0, 0, 1, 1])
  })

  test('the claimants are frozen at down, whatever happens to order and swallowing', () => {
    const { world, tree, box, touch } = createScene()
    const back = box('back', SQUARE, [...PRESS, SeeThrough])
    const front = box('front', SQUARE, PASSES_ON)
    touch('began', { a: [5, 5] })
    tree.setLocalZ(back, 1)
    removeComponent(world, front, Bubbles)
    expect(touch('ended', { a: [5, 5] })).toEqual(['up front', 'up back'])
  })

  test('a stop skips later listeners even without a claim, and only for that finger', () => {
    const { input, box, touch } = createScene()
    box('back', SQUARE, PRESS)
    input.on(box('front', SQUARE, PASSES_ON), 'down', (event) => event.pointerId || [event.decline(), event.stop()])
    expect(touch('began', { a: [5, 5], b: [6, 6] })).toEqual(['down front', 'down front', 'down back'])
    expect(touch('ended', { a: [5, 5] })).toEqual([])
  })

  test('a stop withholds a move from later claimants, but never their up', () => {
    const { input, box, touch } = createScene()
    box('back', SQUARE, PRESS)
    const front = box('front', SQUARE, PASSES_ON)
    for (const type of ['pressmove', 'up']) input.on(front, type, (event) => event.stop())
    touch('began', { a: [5, 5] })
    expect(touch('moved', { a: [6, 5] })).toEqual(['pressmove front'])
    expect(touch('ended', { a: [6, 5] })).toEqual(['up front', 'up back'])
  })

  test('a swallower that removes its listener or itself in down still swallows', () => {
    const { world, input, box, touch } = createScene()
    box('back', SQUARE, PRESS)
    input.on(box('once', SQUARE, [SeeThrough]), 'down', () => {}, { once: true })
    input.on(box('gone', SQUARE, [SeeThrough]), 'down', ({ target }) => removeEntity(world, target))
    const fingers = { a: [5, 5], b: [5, 5], c: [5, 5] }
    expect(touch('began', fingers)).toEqual(['down gone', 'down once', 'down back'])
  })

  test.each([
    ['paused', 'up box (paused)', ({ world }, eid) => addComponent(world, eid, Paused)],
    ['deactivated', 'up box (inactive)', ({ world }, eid) => addComponent(world, eid, Inactive)],
    ['detached', 'up box (detached)', ({ tree }, eid) => tree.detach(eid)],
    ['destroyed', 'up nobody (removed)', ({ tree, box }, eid) => [tree.destroy(eid), box('heir', SQUARE, PRESS)]],
  ])('a claimant that is %s gets one cancelled up', (_, line, change) => {
    const scene = createScene()
    const eid = scene.box('box', SQUARE, PRESS)
    scene.touch('began', { a: [5, 5] })
    change(scene, eid)
    expect([scene.tick(), scene.touch('ended', { a: [5, 5] })]).toEqual([[line], []])
  })

  test('turning touch off does not interrupt a gesture, and a cancel ends only the fingers it names', () => {
    const { world, box, touch } = createScene()
    const eid = box('box', SQUARE, PRESS)
    touch('began', { a: [5, 5], b: [6, 6] })
    removeComponent(world, eid, Pickable)
    addComponent(world, eid, Unpickable)
    expect(touch('cancelled', { a: [5, 5] })).toEqual(['up box (interrupted)'])
    expect(touch('moved', { b: [7, 7] })).toEqual(['pressmove box'])
    expect(touch('ended', { b: [7, 7] })).toEqual(['up box'])
  })

  test('a negative priority that swallows leaves no click or drag, and one that does not leaves both', () => {
    const { world, box, fixed, tick } = createScene()
    box('button', SQUARE, [OnClick, OnDrag])
    const spy = fixed('spy', -1, [OnDown])
    const clickThenDrag = () => tick([...click(5, 5), down(5, 5), move(50, 5), up(50, 5)])
    expect(clickThenDrag()).toEqual(['down spy', 'down spy'])
    addComponent(world, spy, Bubbles)
    expect(clickThenDrag()).toEqual(['down spy', 'click button', 'down spy', 'drag button'])
  })
})

describe('candidates', () => {
  test('being pickable says nothing about children, but being unpickable covers them', () => {
    const { world, box, tick } = createScene()
    const parent = box('parent', SQUARE)
    box('child', [0, 0, 10, 10], [OnDown], parent)
    removeComponent(world, parent, Pickable)
    expect(tick(click(5, 5))).toEqual(['down child'])
    addComponent(world, parent, Unpickable)
    expect(tick(click(5, 5))).toEqual([])
  })

  test('a wrapping container covers the gaps between its active descendants, less its right and bottom edges', () => {
    const { world, input, node, box } = createScene()
    const container = node('container', [Pickable, EnclosesChildren])
    box('near', [10, 10, 10, 10], [], container)
    const far = box('far', [10, 10, 10, 10], [], box('holder', [40, 40, 0, 0], [], container))
    const covers = (x, y) => hitsAt(input, x, y).some((hit) => hit.entity === container)
    expect([covers(10, 10), covers(15, 55), covers(59.9, 59.9)]).toEqual([true, true, true])
    expect([covers(9, 10), covers(60, 30), covers(30, 60)]).toEqual([false, false, false])
    addComponent(world, far, Inactive)
    expect([covers(15, 15), covers(15, 55)]).toEqual([true, false])
  })

  test('a child with negative z is tried after its parent', () => {
    const { tree, box, touch } = createScene()
    tree.setLocalZ(box('child', SQUARE, PASSES_ON, box('parent', SQUARE, PASSES_ON)), -1)
    expect(touch('began', { a: [5, 5] })).toEqual(['down parent', 'down child'])
  })

  test('an ancestor that was not hit stands after the last of its descendants, and an opaque hit ends the route', () => {
    const { node, box, touch } = createScene()
    box('hidden', SQUARE, PASSES_ON)
    box('wall', SQUARE, [OnDown, Bubbles])
    const parent = node('parent', PASSES_ON)
    for (const name of ['older', 'newer']) box(name, SQUARE, PASSES_ON, parent)
    expect(touch('began', { a: [5, 5] })).toEqual(['down newer', 'down older', 'down parent', 'down wall'])
  })

  test('a handler tag with no listener swallows', () => {
    const { box, touch } = createScene()
    box('back', SQUARE, PRESS)
    box('mute', SQUARE, [OnDown, SeeThrough])
    expect(touch('began', { a: [5, 5] })).toEqual(['down mute'])
  })

  test('an unbounded node is offered every press and is never hovered', () => {
    const { input, node, tick } = createScene()
    const hovered = []
    node('layer', [Pickable, Unbounded, OnDown])
    input.on(Hovered, 'down', (event) => hovered.push(event.target))
    expect([tick(down(-500, 900)), hovered]).toEqual([['down layer'], []])
  })
})

describe('capture', () => {
  test('it runs from the root down to each candidate, before each phase', () => {
    const { input, node, box, touch } = createScene()
    const outer = node('outer', CAPTURES)
    const back = box('back', SQUARE, PRESS, outer)
    const front = box('front', SQUARE, [...PASSES_ON, ...CAPTURES], outer)
    const route = (type) =>
      ['capture % outer', 'capture % front', '% front', 'capture % outer', '% back'].map((line) =>
        line.replace('%', type),
      )
    expect(touch('began', { a: [5, 5] })).toEqual(route('down'))
    expect(input.events.map((event) => event.capturing)).toEqual([front, front, 0, back, 0])
    expect(touch('moved', { a: [500, 5] })).toEqual(route('pressmove'))
    expect(touch('ended', { a: [500, 5] })).toEqual(route('up'))
  })

  test('a veto skips deeper capture and the candidate, which then neither swallows nor clicks', () => {
    const { input, node, box, tick } = createScene()
    box('back', SQUARE, PRESS)
    const guard = node('guard')
    box('front', SQUARE, [...PRESS, ...CAPTURES, OnClick, SeeThrough], guard)
    input.on(guard, 'down', decline, { capture: true })
    expect(tick(click(5, 5))).toEqual(['capture down guard', 'down back', 'up back'])
  })

  test('only an explicit veto of down counts', () => {
    const { input, node, box, tick } = createScene()
    const guard = node('guard')
    box('box', SQUARE, PRESS, guard)
    input.on(guard, 'down', () => false, { capture: true })
    for (const type of ['pressmove', 'up']) input.on(guard, type, decline, { capture: true })
    const delivered = tick([down(5, 5), move(6, 5), up(6, 5)]).filter((line) => line.endsWith('box'))
    expect(delivered).toEqual(['down box', 'pressmove box', 'up box'])
  })
})

test('a single-finger node swallows a second finger unheard, while other nodes take theirs', () => {
  const { world, box, touch } = createScene()
  box('back', [0, 0, 300, 100], PRESS)
  const single = box('single', SQUARE, [...PRESS, SeeThrough, SingleFinger])
  expect(touch('began', { a: [5, 5], b: [6, 6], c: [200, 5] })).toEqual(['down single', 'down back'])
  expect([touch('moved', { b: [7, 7] }), touch('ended', { b: [7, 7] })]).toEqual([[], []])
  addComponent(world, single, Bubbles)
  expect(touch('began', { d: [5, 5] })).toEqual(['down back'])
  expect(touch('ended', { a: [5, 5] })).toEqual(['up single'])
  expect(touch('began', { e: [5, 5] })).toEqual(['down single', 'down back'])
})
