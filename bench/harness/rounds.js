import { printProfile } from './profile.js'

const PROFILE_MS = 1500

function median(values) {
  const sorted = values.toSorted((a, b) => a - b)
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2
}

/**
 * Gives each contender `{ name, entry, path, argument }` a fresh host, measures them in turns, and returns their
 * medians. `measure` is 'time', 'allocated' or 'kept'.
 */
export async function contend({ settings, bundler }, runtime, contenders, measure = 'time') {
  const hosts = []
  const call = (i, name, argument) =>
    hosts[i].call(name, argument).catch((error) => {
      throw new Error(`${contenders[i].name}: ${error.message}`)
    })
  try {
    for (const [i, { entry, path, argument }] of contenders.entries()) {
      const url = runtime.urlOf(await bundler.fileOf(entry))
      hosts.push(await runtime.startHost())
      await call(i, 'open', { url, path, argument })
    }
    for (const i of hosts.keys()) await call(i, 'warmUp', settings.warmUpMs)

    const results = hosts.map(() => [])
    for (let round = 0; round < settings.rounds; round++) {
      // The order rotates, so that nobody always runs in the wake of the same rival.
      for (const turn of hosts.keys()) {
        const i = (turn + round) % hosts.length
        results[i].push(await call(i, measure, settings.roundMs))
      }
    }
    if (settings.profile) {
      for (const [i, { name }] of contenders.entries()) printProfile(name, await call(i, 'profile', PROFILE_MS))
    }
    return results.map(median)
  } finally {
    await Promise.all(hosts.map((host) => host.close()))
  }
}
