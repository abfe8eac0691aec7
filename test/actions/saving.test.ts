import { record, replay } from 'bitecs-input'
import fc from 'fast-check'
import { expect, test, vi } from 'vitest'
import { keydown, keyup, stroke } from '../support/stage.js'
import { createGame, FIXTURE_ACTIONS } from './game.js'
import { createBusyGame, makeCall, runTick, script } from './scripts.js'

vi.setConfig({ testTimeout: 60_000 })

const ACTIONS = {
  charge: [{ control: 'KeyE', hold: 300 }],
  dash: [{ control: 'KeyW', doubleTap: 300 }],
  save: ['Control+KeyS'],
  back: ['KeyS'],
  horn: { bindings: ['KeyH'], context: 'car' },
}
const start = () => createGame(ACTIONS, { contexts: ['foot', 'car'] })

testLoadsInto('the same input, later', (game) => {
  game.actions.rebind('charge', [])
  game.actions.pushContext('foot')
  game.play([{ type: 'blur' }, keydown('KeyS')])
  return game
})
testLoadsInto('a fresh input', start)

function testLoadsInto(where, createTarget) {
  /** Saves after a tick at 100 ms, loads, and returns a way to run ticks at given times. */
  function reload(samples, prepare = () => {}) {
    const game = start()
    prepare(game.actions)
    game.play(samples, 100)
    const [text, before] = [JSON.stringify(game.input.save()), game.read()]
    const { input, edges, read } = createTarget(game)
    input.load(text)
    expect(read()).toEqual(before)
    return (now, ...later) => {
      for (const sample of later) input.push(sample)
      input.update(now)
      return edges()
    }
  }

  test(`a hold finishes on time in ${where}`, () => {
    const at = reload(keydown('KeyE'))
    expect([at(399), at(400), at(500, keyup('KeyE'))]).toEqual([[], ['+charge'], ['-charge']])
  })

  test(`half a chord and half a double tap are remembered in ${where}`, () => {
    const at = reload([keydown('ControlLeft'), ...stroke('KeyW')])
    expect(at(200, keydown('KeyS'), keydown('KeyW'))).toEqual(['+dash', '+save'])
  })

  test(`a held chord ends once in ${where}`, () => {
    const at = reload([keydown('ControlLeft'), keydown('KeyS')])
    expect([at(200), at(300, keyup('ControlLeft')), at(400, keyup('KeyS'))]).toEqual([[], ['-save'], []])
  })

  test(`contexts and bindings are restored in ${where}`, () => {
    const at = reload([], (actions) => {
      actions.pushContext('car')
      actions.rebind('horn', ['KeyJ'])
    })
    expect(at(200, keydown('KeyJ'))).toEqual(['+horn'])
  })
}

test('state from other actions is refused, and changes nothing', () => {
  const { input, play } = start()
  play(keydown('KeyS'))
  const before = input.save()
  const other = createGame({ ...ACTIONS, extra: [] }, { contexts: ['foot', 'car'] })
  expect(() => input.load(other.input.save())).toThrow('a different list of actions')
  expect(input.save()).toEqual(before)
})

test('a game that is saved at any point goes on the same in a fresh input', () => {
  const property = fc.property(script, fc.nat(), (ticks, seed) => {
    const at = seed % ticks.length
    const [first, second] = [createBusyGame(), createBusyGame()]
    for (const tick of ticks.slice(0, at)) runTick(first, tick)
    for (const call of ticks[at].calls) makeCall(first, call)
    second.play([], first.input.now)
    second.input.load(JSON.stringify(first.input.save()))
    for (const tick of [{ ...ticks[at], calls: [] }, ...ticks.slice(at + 1)]) {
      expect(runTick(second, tick)).toEqual(runTick(first, tick))
      expect(second.read()).toEqual(first.read())
    }
  })
  fc.assert(property, { seed: 3, numRuns: 60 })
})

test('a recording replays local input and packets on the same ticks', () => {
  const source = createGame(FIXTURE_ACTIONS)
  const { input, actions, play, edges } = createGame(FIXTURE_ACTIONS)
  const recorder = record(input)
  input.push(keydown('Space', { time: 20 }))
  const live = [keydown('Space'), [], keyup('Space')].map((samples) => {
    source.play(samples)
    actions.drive(source.actions.pack(), input.players[1])
    return [play(), edges(input.players[1])]
  })
  expect(live.map(String)).toEqual([',+jump', '+jump,', ',-jump'])
  const playback = replay(input, JSON.stringify(recorder.stop()))
  expect(live.map(() => playback.next() && [edges(), edges(input.players[1])])).toEqual(live)
})
