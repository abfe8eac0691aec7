import { AlongX, AlongY, OnClick, OnGestureLost, OnSwipe } from 'bitecs-input'
import { expect, test } from 'vitest'
import { cancel, createGestureScene, decline, finger, land, lift, SCREEN, slide } from './helpers.js'

function setUp(tags = [], options = {}) {
  const scene = createGestureScene(options)
  const deck = scene.box('deck', SCREEN)
  return { ...scene, deck, card: scene.box('card', SCREEN, [OnSwipe, OnClick, OnGestureLost, ...tags], deck) }
}

/** A finger that moves by (dx, dy) every 16 ms from the middle of the screen. */
const flick = (dx, dy) => [land, slide, slide, slide, lift].map((make, i) => make(1, 500 + i * dx, 500 + i * dy))

test.each([
  ['right', 32, 0],
  ['left', -32, 8],
  ['up', 8, -16],
  ['down', 0, 16],
])('a swipe %s gives its direction and velocity, and no click', (direction, dx, dy) => {
  const { play, last } = setUp()
  expect(play(flick(dx, dy))).toEqual(['swipe card'])
  expect(last('swipe')).toMatchObject({ direction, velocityX: dx / 16, velocityY: dy / 16 })
})

test('a slow slide is neither a swipe nor a click', () => {
  expect(setUp().play(flick(4, 0))).toEqual(['card loses swipe'])
  expect(setUp([], { swipeSpeed: 0.2 }).play(flick(4, 0))).toEqual(['swipe card'])
})

test('a finger that stops before it lifts makes no swipe', () => {
  const { play, tick } = setUp()
  play(flick(32, 0).slice(0, -1))
  expect(tick(lift(1, 596, 500), 200)).toEqual(['card loses swipe'])
})

test('only the end of the motion counts', () => {
  const { play, last } = setUp()
  const back = Array.from({ length: 10 }, (_, i) => slide(1, 900 - 16 * i, 500))
  expect(play(land(1, 100, 500), back, lift(1, 740, 500))).toEqual(['swipe card'])
  expect(last('swipe')).toMatchObject({ direction: 'left', velocityX: -1 })
})

test('a flick so quick that it has no move is a swipe', () => {
  expect(setUp().play(land(1, 500, 500), lift(1, 560, 500))).toEqual(['swipe card'])
})

test('a cancelled flick is no swipe', () => {
  expect(setUp().play(flick(32, 0).slice(0, -1), cancel(finger(1)))).toEqual(['card loses swipe'])
})

test('a swipe across its axis yields to an ancestor', () => {
  const { play, tag, deck } = setUp([AlongX])
  tag(deck, OnSwipe)
  tag(deck, AlongY)
  expect(play(flick(0, 32))).toEqual(['card loses swipe to swipe', 'swipe deck'])
  expect(play(flick(32, 0))).toEqual(['swipe card'])
})

test('a swipe that turns off its axis is lost', () => {
  const { play } = setUp([AlongX])
  expect(play(land(1, 500, 500), slide(1, 520, 500), lift(1, 520, 700))).toEqual(['card loses swipe'])
})

test('a declined swipe goes to an ancestor', () => {
  const { play, tag, deck, card, input } = setUp()
  tag(deck, OnSwipe)
  input.on(card, 'swipe', decline)
  expect(play(flick(32, 0))).toEqual(['swipe card', 'swipe deck', 'card loses swipe to swipe'])
})
