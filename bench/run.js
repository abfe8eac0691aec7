import { cpus } from 'node:os'
import { createBundler } from './harness/bundle.js'
import { createChromiumRuntime } from './harness/chromium.js'
import { createNodeRuntime } from './harness/node.js'
import { readSettings } from './harness/settings.js'
import { comparePeers } from './peers/suite.js'
import { reportSize } from './size/suite.js'
import { runTopics } from './topics/suite.js'

const suites = { peers: comparePeers, topics: runTopics, size: reportSize }

const settings = readSettings(Object.keys(suites))
const bundler = createBundler(settings)
const runtimes = {
  chromium: createChromiumRuntime(bundler.directory),
  node: createNodeRuntime(bundler.directory, settings),
}
let rows = 0

/** Runs one row if the filters allow it. A row that fails is reported and fails the run, but the rest go on. */
async function runRow(id, work) {
  if (!settings.wants(id)) return
  rows++
  try {
    await work()
  } catch (error) {
    process.exitCode = 1
    console.error(`FAILED ${id}: ${error.message}`)
  }
}

try {
  console.log(`${cpus().length} cores, ${process.arch}. Medians of ${settings.rounds} interleaved rounds.`)
  for (const name of settings.suites) await suites[name]({ settings, bundler, runtimes, runRow })
  if (!rows) {
    process.exitCode = 1
    console.error('No row matches these filters.')
  }
} finally {
  await runtimes.chromium.close()
}
