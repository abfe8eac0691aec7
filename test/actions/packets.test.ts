import { readFileSync } from 'node:fs'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { click, keydown, keyup, stroke } from '../support/stage.js'
import { axis, createGame, FIXTURE_ACTIONS, wheel } from './game.js'

const packets = JSON.parse(readFileSync(new URL('../fixtures/packets-v1.json', import.meta.url), 'utf8'))
const [IDLE, BUSY, RELEASING] = packets.map((bytes) => Uint8Array.from(bytes))

test('version 1 packets are written as they always were', () => {
  const { actions, play } = createGame(FIXTURE_ACTIONS)
  const busy = [keydown('Space'), ...click(5, 5), ...click(5, 5), wheel(120), axis('LeftStick', 0.5, -0.25)]
  const written = [[], busy, keyup('Space')].map((samples) => {
    play(samples)
    return [...actions.pack()]
  })
  expect(written).toEqual(packets)
})

test('version 1 packets drive a player', () => {
  const { actions, play } = createGame(FIXTURE_ACTIONS)
  actions.drive(BUSY)
  expect(play()).toEqual(['+jump', '+fire', '-fire', '+fire', '-fire', '+zoom', '+move'])
  expect([actions.value('zoom'), actions.vector('move')]).toEqual([120, { x: 0.5, y: -0.25 }])
  actions.drive(RELEASING)
  expect(play()).toEqual(['-jump', '-zoom'])
})

test('a packet is read from the middle of a larger message, and joins its player', () => {
  const { input, actions, play } = createGame(FIXTURE_ACTIONS)
  const remote = input.players[2]
  actions.drive(Uint8Array.from([9, 9, 9, ...BUSY, 9]).subarray(3, -1), remote)
  expect(play()).toEqual([])
  expect([actions.value('move', remote), input.Player.joined[remote]]).toEqual([0.5, true])
})

test('a tick with no packet holds the last state, and a lost packet leaves nothing held', () => {
  const { actions, play } = createGame(FIXTURE_ACTIONS)
  actions.drive(BUSY)
  play()
  expect([play(), actions.held('jump')]).toEqual([[], true])
  actions.drive(IDLE)
  expect(play()).toEqual(['-jump', '-zoom', '-move'])
})

test("a driven player's own devices count again only after drive(null)", () => {
  const { actions, play } = createGame(FIXTURE_ACTIONS)
  actions.drive(RELEASING)
  play()
  expect(play([...stroke('Space'), { type: 'blur' }])).toEqual([])
  actions.drive(null)
  expect(play(keydown('Space'))).toEqual(['+jump', '-move'])
})

test('packets are not held back by local input that is timed for a later step', () => {
  const { input, actions, play, edges } = createGame(FIXTURE_ACTIONS)
  const remote = input.players[1]
  input.push(keydown('Space', { time: 30 }))
  actions.drive(BUSY, remote)
  actions.drive(RELEASING, remote)
  expect(play()).toEqual([])
  expect(edges(remote).filter((edge) => edge.endsWith('jump'))).toEqual(['+jump', '-jump'])
  expect(play()).toEqual(['+jump'])
})

test.each([
  ['a Uint8Array or null; got a list', [...BUSY]],
  ['The version of a packet must be 1; got 2', BUSY.with(0, 2)],
  ['a different list of actions', createGame({ jump: ['Space'] }).actions.pack()],
  ['cut short', BUSY.slice(0, -1)],
  ['in order, and below 5; got 0', Uint8Array.from([...IDLE, 1, 5, 0, 5])],
  ['must be finite; got NaN', Uint8Array.from([...IDLE, 3, 5, 255, 255, 255, 255])],
])('a bad packet is refused at the call: %s', (message, packet) => {
  const { actions, play } = createGame(FIXTURE_ACTIONS)
  expect(() => actions.drive(packet)).toThrow(message)
  expect(play(keydown('Space'))).toEqual(['+jump'])
})

test('a damaged packet either plays with edges that alternate, or gives a clear error and changes nothing', () => {
  const { actions, play, read } = createGame(FIXTURE_ACTIONS)
  const outcomes = new Set()
  const property = fc.property(fc.nat(BUSY.length), fc.nat(6), fc.array(fc.nat(255)), (at, length, junk) => {
    const before = read()
    try {
      actions.drive(Uint8Array.from([...BUSY].toSpliced(at, length, ...junk.slice(0, length))))
      outcomes.add('played')
    } catch (error) {
      outcomes.add('refused')
      expect(error.message).toMatch(/packet/)
      play()
      expect(read()).toEqual(before.map((row) => ({ ...row, presses: 0, releases: 0 })))
      return
    }
    play()
    read().forEach(({ held, presses, releases, x, y }, i) => {
      expect(before[i].held + presses - releases).toBe(+held)
      expect([held, Number.isFinite(x + y)]).toEqual([x !== 0 || y !== 0, true])
    })
  })
  fc.assert(property, { seed: 2, numRuns: 1000 })
  expect(outcomes.size).toBe(2)
})
