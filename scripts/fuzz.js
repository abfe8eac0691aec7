// Plays random scripts on random scenes under every invariant, or soaks three long-lived games. See docs/testing.md.
import { fork } from 'node:child_process'
import { once } from 'node:events'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { parseArgs } from 'node:util'
import { createBundler } from '../bench/harness/bundle.js'

const USAGE = `npm run fuzz -- [options]
  --count N     scripts to play (1000000), or with --soak samples to push (10000000)
  --seed N      the first seed; each batch of 500 scripts takes the next (1)
  --workers N   processes to play scripts in (1)
  --length N    the most acts in a script (24)
  --soak        check that the heap and the counts stay flat, instead`
const BATCH = 500
/** What a script allocates dies with it, so a roomy young generation, with nothing born old, saves collections. */
const V8_FLAGS = ['--expose-gc', '--max-semi-space-size=64', '--single-threaded-gc', '--no-allocation-site-pretenuring']
const SOAK_ROUNDS = 10
/** Compiled code and array capacity still settle a little after the first rounds. */
const HEAP_ALLOWANCE = 1e6

function readArguments() {
  const [text, flag] = [{ type: 'string' }, { type: 'boolean' }]
  const { soak, help, ...numbers } = parseArgs({
    options: { count: text, seed: text, workers: text, length: text, soak: flag, help: flag },
  }).values
  const settings = { soak, help, count: soak ? 1e7 : 1e6, seed: 1, workers: 1, length: 24 }
  for (const [name, given] of Object.entries(numbers)) {
    settings[name] = Number(given)
    if (!Number.isSafeInteger(settings[name]) || settings[name] < 1)
      throw new Error(`--${name} must be a whole number, 1 or more; got "${given}".`)
  }
  return settings
}

/** Starts a worker for as long as `use` takes, and gives it a function that runs one job there. */
async function withWorker(file, use) {
  const child = fork(file, { execArgv: V8_FLAGS })
  child.on('exit', (code) => {
    if (code === 0) return
    console.error('A worker died.')
    process.exit(1)
  })
  const result = await use(async (job) => {
    child.send(job)
    return (await once(child, 'message'))[0]
  })
  child.disconnect()
  return result
}

async function fuzz(file, { count, seed, workers, length }) {
  const started = performance.now()
  const kinds = new Map()
  const done = { scripts: 0, steps: 0, events: 0, failed: 0, cpu: 0 }
  let batches = 0
  let shownAt = started

  function showProgress() {
    shownAt = performance.now()
    const seconds = (shownAt - started) / 1000
    const pace = (done.cpu / done.scripts).toFixed(2)
    console.log(
      `${done.scripts} of ${count} scripts, ${done.steps} steps, ${done.events} events, ${done.failed} failed; ${seconds.toFixed(0)} s, ${pace} ms of CPU a script`,
    )
  }

  async function work(ask) {
    while (batches * BATCH < count) {
      const job = { seed: seed + batches, count: Math.min(BATCH, count - batches * BATCH), length }
      batches++
      const { steps, events, failures, cpu } = await ask({ ...job, known: [...kinds.keys()] })
      for (const { kind, report } of failures) {
        if (!kinds.has(kind)) console.log(`\nFailure in the batch of seed ${job.seed}:\n${report}\n`)
        kinds.set(kind, (kinds.get(kind) ?? 0) + 1)
      }
      done.scripts += job.count
      done.steps += steps
      done.cpu += cpu
      done.events += events
      done.failed += failures.length
      if (performance.now() - shownAt > 15_000) showProgress()
    }
  }

  await Promise.all(Array.from({ length: workers }, () => withWorker(file, work)))
  showProgress()
  console.log(`Seeds ${seed} to ${seed + batches - 1}: ${kinds.size} kinds of failure.`)
  for (const [kind, times] of kinds) console.log(`${times} x ${kind}`)
  return !kinds.size
}

function soak(file, { count, seed }) {
  return withWorker(file, async (ask) => {
    const rounds = []
    for (let round = 1; round <= SOAK_ROUNDS; round++) {
      const result = await ask({ seed, samples: (count * round) / SOAK_ROUNDS })
      const figures = Object.entries({ ...result.totals, ...result.counts }).map(([name, value]) => `${value} ${name}`)
      console.log(`${figures.join(', ')}, heap ${(result.heap / 1e6).toFixed(2)} MB`)
      rounds.push(result)
    }
    const [, settled, ...later] = rounds
    const flat = later.every(
      ({ counts, heap }) =>
        JSON.stringify(counts) === JSON.stringify(settled.counts) && heap < settled.heap + HEAP_ALLOWANCE,
    )
    console.log(flat ? 'Flat from the second round on.' : 'Something grew after the second round.')
    return flat
  })
}

let settings
try {
  settings = readArguments()
} catch (error) {
  console.error(`${error.message}\n${USAGE}`)
  process.exit(2)
}
if (settings.help) console.log(USAGE)
else {
  // `profile` keeps the names, for readable stacks.
  const bundler = createBundler({ src: fileURLToPath(new URL('../src', import.meta.url)), profile: true })
  const file = join(bundler.directory, await bundler.fileOf(new URL('../test/fuzz/worker.ts', import.meta.url)))
  process.exitCode = (await (settings.soak ? soak : fuzz)(file, settings)) ? 0 : 1
}
