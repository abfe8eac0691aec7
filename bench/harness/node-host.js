// The entry of a job's Node process. It adds the measures that only Node can take.
import { Session } from 'node:inspector/promises'
import { GCProfiler, getHeapStatistics } from 'node:v8'
import { checkWorked, currentJob, open, time, warmUp } from './host.js'

// Pixi reads this as it loads, and Node 20 has none.
globalThis.navigator ??= { userAgent: '' }

/** Heap bytes allocated per run, counting what was collected on the way. */
function allocated() {
  const runs = 500
  const job = currentJob()
  const collections = new GCProfiler()
  collections.start()
  const before = getHeapStatistics().used_heap_size
  for (let i = 0; i < runs; i++) job.run()
  let bytes = getHeapStatistics().used_heap_size - before
  for (const { beforeGC, afterGC } of collections.stop().statistics) {
    bytes += beforeGC.heapStatistics.usedHeapSize - afterGC.heapStatistics.usedHeapSize
  }
  checkWorked()
  return bytes / runs
}

function liveBytes() {
  // The second collection waits for the array buffers that the first one freed.
  globalThis.gc()
  globalThis.gc()
  const { heapUsed, arrayBuffers } = process.memoryUsage()
  return heapUsed + arrayBuffers
}

/** Bytes that a run leaves alive. The job's `prepare` lets go of what the run before it kept. */
function kept() {
  const job = currentJob()
  job.prepare()
  const before = liveBytes()
  job.run()
  const bytes = liveBytes() - before
  checkWorked()
  return bytes
}

async function profile(ms) {
  const session = new Session()
  session.connect()
  await session.post('Profiler.enable')
  await session.post('Profiler.setSamplingInterval', { interval: 200 })
  await session.post('Profiler.start')
  time(ms)
  return (await session.post('Profiler.stop')).profile
}

const calls = { open, warmUp, time, allocated, kept, profile }

process.on('message', async ({ name, argument }) => {
  try {
    process.send({ result: await calls[name](argument) })
  } catch (error) {
    process.send({ error: error.message })
  }
})
