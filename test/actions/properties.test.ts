import fc from 'fast-check'
import { expect, test, vi } from 'vitest'
import { keyup } from '../support/stage.js'
import { createBusyGame, heldSample, makeCall, runTick, script } from './scripts.js'

vi.setConfig({ testTimeout: 60_000 })

const RUNS = { seed: 5, numRuns: 100 }

test.each(['between ticks', 'from listeners'])('edges alternate and nothing stays held, with calls %s', (when) => {
  const pressed = new Set()
  const property = fc.property(script, (ticks) => {
    const game = createBusyGame()
    const { input, read, play } = game
    const waiting = []
    const listener = game.node('listener')
    for (const type of ['keydown', 'keyup'])
      input.on(listener, type, () => waiting[0] && makeCall(game, waiting.shift()))
    const readAll = () => input.players.slice(0, 2).flatMap(read)
    const open = readAll().map(() => 0)
    const check = () =>
      readAll().forEach(({ name, held, presses, releases }, i) => {
        if (presses) pressed.add(name)
        open[i] += presses - releases
        expect(open[i]).toBe(+held)
      })

    for (const tick of ticks) {
      if (when === 'from listeners') waiting.push(...tick.calls)
      runTick(game, when === 'from listeners' ? { ...tick, calls: [] } : tick)
      check()
    }
    play([keyup('KeyW'), { type: 'blur' }])
    check()
    expect(readAll().filter(({ held, x, y }) => held || x || y)).toEqual([])
    expect(play([], 1000)).toEqual([])
  })
  fc.assert(property, RUNS)
  expect(pressed.size).toBe(6)
})

test('the same timed samples give the same edges however they are split into ticks', () => {
  const timeline = fc.array(fc.tuple(heldSample, fc.nat(40)), { minLength: 10, maxLength: 40 })
  const property = fc.property(
    timeline,
    fc.array(fc.nat(60), { maxLength: 40 }),
    fc.boolean(),
    (gaps, split, inCar) => {
      function run(ticks) {
        const { input, actions, play, read } = createBusyGame()
        if (inCar) actions.pushContext('car')
        // A held stick repeats in menus once a tick, which is no part of this law.
        input.navigates = false
        let time = 0
        for (const [sample, gap] of gaps) {
          time += gap
          input.push({ ...sample, time })
        }
        const edges = [...ticks, 5000].flatMap((elapsed) => play([], elapsed))
        return read().map(({ name, x, y }) => [x, y, edges.filter((edge) => edge.slice(1) === name)])
      }
      expect(run(split)).toEqual(run([]))
    },
  )
  fc.assert(property, RUNS)
})

test("a player driven by another's packets has exactly their actions, whatever their own devices do", () => {
  const property = fc.property(script, (ticks) => {
    const local = createBusyGame()
    const remote = createBusyGame()
    const player = remote.input.players[1]
    ticks.forEach((tick, i) => {
      runTick(local, tick)
      remote.actions.drive(local.actions.pack(), player)
      runTick(remote, ticks.at(-1 - i))
      expect(remote.read(player)).toEqual(local.read())
      expect(remote.actions.pack(player)).toEqual(local.actions.pack())
    })
  })
  fc.assert(property, RUNS)
})
