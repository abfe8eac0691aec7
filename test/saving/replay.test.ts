import { OnClick, OnDragEnd, OnMotion, record, replay } from 'bitecs-input'
import { expect, test } from 'vitest'
import { click, createStage, down, move, up } from '../support/stage.js'

function createGame() {
  const stage = createStage()
  const card = stage.box('card', [0, 0, 50, 50], [OnClick, OnDragEnd, OnMotion])
  const playAll = (playback) => {
    const ticks = []
    while (playback.next()) ticks.push(stage.input.events.map(stage.describe))
    return ticks
  }
  return { ...stage, card, playAll }
}

test('a recording that starts mid-drag replays tick by tick, at the recorded times', () => {
  const live = createGame()
  live.tick([down(10, 10), move(40, 10)])
  const recorder = record(live.input)
  const ticks = [
    live.tick(up(40, 10)),
    live.tick([], 100),
    live.tick([...click(5, 5), { type: 'motion', x: 0, y: 1, z: 0 }]),
  ]
  expect(ticks).toEqual([['dragend card'], [], ['click card', 'motion card']])
  expect(recorder.length).toBe(3)

  const { input, playAll } = createGame()
  const playback = replay(input, JSON.stringify(recorder.stop()))
  expect(playAll(playback)).toEqual(ticks)
  expect([playback.position, playback.length, input.now]).toEqual([3, 3, live.input.now])
})

test('a replay ignores live devices, which work again after it', () => {
  const { input, tick, playAll } = createGame()
  const recorder = record(input)
  tick()
  const playback = replay(input, recorder.stop())
  const pushClick = () => click(5, 5).map(input.push)
  input.pollHooks.push(pushClick)
  pushClick()
  expect(playAll(playback)).toEqual([[]])
  expect(tick()).toEqual(['click card'])
})

test('a sample that a listener pushes is replayed once', () => {
  const [live, fresh] = [createGame(), createGame()]
  for (const { input, card } of [live, fresh])
    input.on(card, 'click', () => input.push({ type: 'motion', x: 0, y: 0, z: 1 }))
  const recorder = record(live.input)
  const ticks = [live.tick(click(5, 5)), live.tick(), live.tick()]
  expect(ticks).toEqual([['click card'], ['motion card'], []])
  expect(fresh.playAll(replay(fresh.input, recorder.stop()))).toEqual(ticks)
})

test.each(['between ticks', 'in a listener'])(
  'a recorder that is stopped %s takes no more and leaves the pipeline',
  (when) => {
    const { input, card, tick } = createGame()
    const systems = [...input.systems]
    const recorder = record(input)
    tick()
    if (when === 'between ticks') recorder.stop()
    else input.on(card, 'click', recorder.stop)
    tick(click(5, 5))
    tick()
    expect(recorder.stop().content.ticks).toHaveLength(1)
    expect(input.systems).toEqual(systems)
  },
)
