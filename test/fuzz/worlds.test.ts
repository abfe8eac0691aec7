import { buildScene, scenes, scripts } from 'bitecs-input/testing'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { ALL_CHANGES } from './cases.js'
import { createViewer, framesOf, holds } from './play.js'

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
