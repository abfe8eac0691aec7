import { buildScene, createScriptPlayer } from 'bitecs-input/testing'
import fc from 'fast-check'

/** Checks a seeded property. LAW_RUNS and LAW_SEED make a longer or another run. */
export const holds = (property, numRuns) =>
  fc.assert(property, {
    seed: Number(process.env.LAW_SEED ?? 1),
    numRuns: Number(process.env.LAW_RUNS ?? numRuns),
    unbiased: true,
  })

/** An event as plain data. */
export const plain = (event) =>
  JSON.parse(JSON.stringify(event, (_, value) => (value instanceof Map ? [...value] : value)))

/** All that a game can read after a tick. */
export function frameOf({ input, actions }) {
  const readings = Object.values(actions?.components ?? {}).map((store) =>
    Object.values(store).map((column) => input.players.map((player) => column[player])),
  )
  return { events: input.events.map(plain), readings }
}

/** A player that keeps what could be read after each tick. */
export function createViewer(game) {
  const frames = []
  const player = createScriptPlayer(game, () => frames.push(frameOf(game)))
  return { frames, play: player.play }
}

export function framesOf(game, script) {
  const { frames, play } = createViewer(game)
  for (const step of script) play(step)
  return frames
}

/** Rewrites a script as timed samples, ticks and changes with ids, so that any part of it can be played alone. */
export function spellOut(scene, script) {
  const game = buildScene(scene)
  const { input } = game
  const { push } = input
  const player = createScriptPlayer(game)
  const steps = []
  input.push = (sample) => steps.push(['push', sample]) && push(sample)
  for (const step of [...script, ['tick', 16], ['tick', 600]]) {
    const resolved = player.resolve(step)
    const { length } = steps
    const { now } = input
    player.play(resolved)
    if (step[0] === 'tick') steps.push(['tick', input.now - now])
    else if (step[0] !== 'wait' && steps.length === length) steps.push(resolved)
  }
  return steps
}
