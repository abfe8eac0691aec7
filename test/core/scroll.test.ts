import { Focusable, OnDragStart, OnScroll, wouldUse } from 'bitecs-input'
import { expect, test } from 'vitest'
import { APART, createScene, decline, down, LARGE, MEDIUM, move, SMALL, wheel } from './helpers.js'

function createScrollers() {
  const scene = createScene()
  const inner = scene.box('inner', MEDIUM, [OnScroll], scene.box('outer', LARGE, [OnScroll]))
  scene.box('row', SMALL, [], inner)
  return { ...scene, inner }
}

test('each wheel sample sends one scroll, in pixels, to the nearest handler', () => {
  const { tick, input } = createScrollers()
  expect(tick([wheel(5, 5), wheel(5, 5, { deltaX: -3, deltaY: 0 })])).toEqual(['scroll inner', 'scroll inner'])
  expect(input.events).toMatchObject([
    { deltaX: 0, deltaY: 100, zoom: 1 },
    { deltaX: -3, deltaY: 0, zoom: 1 },
  ])
})

test('there is no scroll without a delta or without a hit', () => {
  const { tick } = createScrollers()
  expect(tick([wheel(5, 5, { deltaY: 0 }), wheel(900, 900)])).toEqual([])
})

test('a wheel sample with no position scrolls where the mouse is', () => {
  const { tick } = createScrollers()
  expect(tick([move(150, 150), { type: 'wheel', deltaY: 1 }])).toEqual(['scroll outer'])
})

test('a trackpad pinch is a scroll with a zoom', () => {
  const { tick, input } = createScrollers()
  tick(wheel(5, 5, { deltaY: 0, zoom: 1.5 }))
  expect(input.events).toMatchObject([{ type: 'scroll', zoom: 1.5, ctrlKey: false }])
})

test('focus and a drag elsewhere make no difference', () => {
  const { tick, box, input } = createScrollers()
  const other = box('other', APART, [OnScroll, OnDragStart, Focusable])
  input.focus(other)
  expect(tick([down(310, 5), move(5, 5), wheel(5, 5)])).toEqual(['dragstart other', 'scroll inner'])
})

test('an inner scroller at the end of its range may decline', () => {
  const { tick, input, inner } = createScrollers()
  input.on(inner, 'scroll', decline)
  expect(tick(wheel(5, 5))).toEqual(['scroll inner', 'scroll outer'])
})

test('wouldUse tells whether a wheel sample would be offered to anything, and delivers nothing', () => {
  const { tick, input } = createScrollers()
  expect([wouldUse(input, wheel(5, 5)), wouldUse(input, wheel(900, 900))]).toEqual([true, false])
  expect(tick()).toEqual([])
})
