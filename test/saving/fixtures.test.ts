import { readFileSync } from 'node:fs'
import { replay } from 'bitecs-input'
import { expect, test } from 'vitest'
import { createFixtureGame, ENDING } from './fixture-game.js'

const read = (name) => readFileSync(new URL(`../fixtures/${name}.json`, import.meta.url), 'utf8')

const EXPECTED = [
  ['drop pile', 'dragend card', 'pinch map move'],
  ['pinch map end', 'touches pad ended', 'charge pressed'],
  ['submit card', 'run released'],
]

test('a version 1 state opens, and its drag, pinch, touch group, focus and actions carry on', () => {
  const { input, actions, tick } = createFixtureGame()
  input.load(read('state-v1'))
  expect([actions.held('run'), actions.held('charge')]).toEqual([true, false])
  expect(ENDING.map(([now, samples]) => tick(now, samples))).toEqual(EXPECTED)
})

test('a version 1 recording opens and plays', () => {
  const { input, describe } = createFixtureGame()
  const ticks = []
  for (const playback = replay(input, read('recording-v1')); playback.next(); ) ticks.push(describe())
  expect(ticks).toEqual(EXPECTED)
})
