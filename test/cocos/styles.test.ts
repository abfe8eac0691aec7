import {
  Bubbles,
  EnclosesChildren,
  LateGroup,
  OnClick,
  OnDownCapture,
  OnTouches,
  Pickable,
  SeeThrough,
  SingleFinger,
  Unbounded,
} from 'bitecs-input'
import { describe, expect, test } from 'vitest'
import { createScene, PRESS, SQUARE } from './helpers.js'

const [IN, GAP, OUT] = [5, 50, 500].map((at) => [at, at])

/** A container with a child in two corners of the square, over a backdrop. */
function quickScene(tags) {
  const scene = createScene()
  scene.box('backdrop', SQUARE, PRESS)
  const container = scene.node('node', [Pickable, EnclosesChildren, SeeThrough, OnDownCapture, ...tags])
  for (const at of [0, 90]) scene.box('sprite', [at, at, 10, 10], [SeeThrough], container)
  return scene
}

test('a uGUI widget blocks what is behind it, and the nearest handler above the hit takes the press', () => {
  const { box, touch } = createScene()
  box('behind', SQUARE, PRESS)
  box('label', SQUARE, [], box('button', SQUARE, [...PRESS, OnClick], box('panel', SQUARE, PRESS)))
  expect([touch('began', { a: IN }), touch('ended', { a: IN })]).toEqual([
    ['down button'],
    ['up button', 'click button'],
  ])
})

test('capture, target and bubble: a decline does not end the climb, and a swallow does', () => {
  const { input, box, touch } = createScene()
  box('behind', SQUARE, PRESS)
  const outer = box('outer', SQUARE, [...PRESS, OnDownCapture], box('above', SQUARE, PRESS))
  const middle = box('middle', SQUARE, [], outer)
  box('inner', SQUARE, [...PRESS, Bubbles], middle)
  input.on(middle, 'down', (event) => event.decline())
  const expected = ['inner', 'middle', 'outer'].flatMap((name) => ['capture down outer', `down ${name}`])
  expect(touch('began', { a: IN })).toEqual(expected)
})

test('cocos all-at-once hears the leftovers after everyone else', () => {
  const { node, box, touch } = createScene()
  box('button', SQUARE, PRESS)
  node('layer', [Pickable, Unbounded, SeeThrough, OnTouches, LateGroup])
  expect(touch('began', { a: OUT, b: IN })).toEqual(['down button', 'began layer 0'])
  expect(touch('began', { c: OUT })).toEqual(['added layer 2'])
})

describe.each([
  ['on', [], []],
  ['off', [Bubbles], ['down backdrop']],
])('with swallow %s', (_, swallow, behind) => {
  test('cocos one-by-one does its own hit test, and declines what it misses', () => {
    const { input, node, box, touch } = createScene()
    box('backdrop', [0, 0, 900, 900], PRESS)
    const sprite = node('sprite', [Pickable, Unbounded, SeeThrough, ...PRESS, ...swallow])
    input.on(sprite, 'down', (event) => event.x > 100 && event.decline())
    expect(touch('began', { a: IN })).toEqual(['down sprite', ...behind])
    expect(touch('began', { b: OUT })).toEqual(['down sprite', 'down backdrop'])
    expect(touch('ended', { b: OUT })).toEqual(['up backdrop'])
  })

  test('cocos fixed priority needs no area', () => {
    const { box, fixed, touch } = createScene()
    box('backdrop', SQUARE, PRESS)
    fixed('listener', -1, [...PRESS, ...swallow])
    expect(touch('began', { a: IN })).toEqual(['down listener', ...behind])
    expect(touch('began', { b: OUT })).toEqual(['down listener'])
  })

  test('Quick one-by-one covers the gaps between its children and follows one finger', () => {
    const { touch } = quickScene([...PRESS, SingleFinger, ...swallow])
    expect(touch('began', { a: GAP })).toEqual(['capture down node', 'down node', ...behind])
    expect(touch('began', { b: IN })).toEqual(behind)
  })

  test('Quick all-at-once takes later fingers wherever they land', () => {
    const { touch } = quickScene([OnTouches, ...swallow])
    expect(touch('began', { a: GAP })).toEqual(['capture down node', 'began node 0', ...behind])
    expect(touch('began', { b: OUT })).toEqual(['capture down node', 'added node 1'])
  })
})
