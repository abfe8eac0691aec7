import { buildScene, scenes, scripts } from 'bitecs-input/testing'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { ALL_CHANGES } from './cases.js'
import { createViewer, framesOf, holds, plain, spellOut } from './play.js'

/** These two are sent once a tick, by definition. */
const EACH_TICK = ['frame', 'focusupdate']

/**
 * A held direction repeats at most once a tick, and a leaning stick moves its cursor once a tick. Both follow the frame
 * rate on purpose, so here directions and sticks are let go at the instant that they are pushed.
 */
function withoutHolding(sample) {
  if (sample.type === 'axis') return [sample, { ...sample, x: 0, y: 0 }]
  const steers = sample.type === 'keydown' && /^Arrow|^PadDown/.test(sample.code)
  return steers ? [sample, { ...sample, type: 'keyup' }] : [sample]
}

test('in a still scene, how timed samples are split into ticks does not matter', () => {
  const property = fc.property(
    scenes(),
    scripts(),
    fc.array(fc.nat(3000), { size: 'medium' }),
    (scene, script, times) => {
      const steps = spellOut(scene, [['wait', 1], ...script])
      const samples = steps.flatMap(([verb, sample]) => (verb === 'push' ? withoutHolding(sample) : []))
      const end = (samples.at(-1)?.time ?? 0) + 1000
      function eventsWithTicksAt(ticks) {
        const { input } = buildScene(scene)
        // The scene is still once it has been mounted and focus has settled.
        input.update(-1)
        input.update(0)
        for (const sample of samples) input.push(sample)
        return [...ticks.filter((time) => time < end).sort((a, b) => a - b), end].flatMap((now) => {
          input.update(now)
          return input.events.filter(({ type }) => !EACH_TICK.includes(type)).map(plain)
        })
      }
      const inOneTick = eventsWithTicksAt([])
      expect(eventsWithTicksAt(samples.map(({ time }) => time))).toEqual(inOneTick)
      expect(eventsWithTicksAt(times)).toEqual(inOneTick)
    },
  )
  holds(property, 150)
}, 600_000)

test('two worlds never affect each other', () => {
  const run = fc.tuple(scenes(), scripts({ changes: ALL_CHANGES }))
  const property = fc.property(run, run, (...runs) => {
    const alone = runs.map(([scene, script]) => framesOf(buildScene(scene), script))
    const games = runs.map(([scene]) => buildScene(scene))
    const viewers = games.map(createViewer)
    const [first, second] = runs.map(([, script]) => [...script])
    const stepSecond = () => second.length && viewers[1].play(second.shift())
    // The second world also runs in the middle of the first one's deliveries.
    games[0].input.deliveryHooks.push(stepSecond)
    for (const step of first) {
      viewers[0].play(step)
      stepSecond()
    }
    while (second.length) stepSecond()
    expect(viewers.map(({ frames }) => frames)).toEqual(alone)
  })
  holds(property, 80)
}, 600_000)
