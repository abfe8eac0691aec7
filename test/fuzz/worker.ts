// The process that scripts/fuzz.js hands its work to.
import { runBatch } from './cases.js'
import { createSoak } from './soak.js'

let soaks = []

function soakUntil({ seed, samples }) {
  if (!soaks.length) soaks = ['scan', 'index', 'tree'].map((picker) => createSoak(picker, seed))
  for (const soak of soaks) soak.playUntil(samples / soaks.length)
  const added = (records) =>
    Object.fromEntries(Object.keys(records[0]).map((key) => [key, records.reduce((sum, each) => sum + each[key], 0)]))
  globalThis.gc()
  return {
    totals: added(soaks.map((soak) => soak.totals)),
    counts: added(soaks.map((soak) => soak.counts())),
    heap: process.memoryUsage().heapUsed,
  }
}

process.on('message', (job) => {
  const before = process.cpuUsage()
  const result = job.samples ? soakUntil(job) : runBatch(job)
  const { user, system } = process.cpuUsage(before)
  process.send({ ...result, cpu: (user + system) / 1000 })
})
