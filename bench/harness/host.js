// Runs inside a page or a Node process of its own, and holds one job:
//   run()      the timed work
//   prepare()  optional: untimed work before each run
//   worked()   whether the runs did what the row says
//   minRuns    optional: the fewest runs that make a fair round

const WARM_UP_SLICES = 8
const HOT_RUNS = 40_000
const SHORT_RUN_MICROSECONDS = 60

let job
let runsSoFar = 0

export const currentJob = () => job

/** Makes the job by calling the function at `path` among the bundle's exports. */
export async function open({ url, path, argument }) {
  const create = path.reduce((holder, key) => holder[key], await import(url))
  job = await create(argument)
}

export function checkWorked() {
  if (!job.worked()) throw new Error('The job did not do the work that its row describes.')
}

function timeInBatches(ms) {
  const start = performance.now()
  let runs = 0
  let elapsed = 0
  while (elapsed < ms || runs < (job.minRuns ?? 1)) {
    const batch = 1 + (runs >> 2)
    for (let i = 0; i < batch; i++) job.run()
    runs += batch
    elapsed = performance.now() - start
  }
  runsSoFar += runs
  return elapsed / runs
}

/** What one reading of the clock adds to an interval. */
function clockCost() {
  const readings = 1000
  let least = Infinity
  for (let attempt = 0; attempt < 3; attempt++) {
    const start = performance.now()
    let end = start
    for (let i = 0; i < readings; i++) end = performance.now()
    least = Math.min(least, (end - start) / readings)
  }
  return least
}

// Chromium's clock ticks every 5 µs. A shorter run reads as 0 or 5 in proportion to its length, so the mean of the
// thousands of runs in a round is still right.
function timeOneByOne(ms) {
  const deadline = performance.now() + ms
  let runs = 0
  let total = 0
  for (let end = 0; end < deadline || runs < (job.minRuns ?? 1); runs++) {
    job.prepare()
    const start = performance.now()
    job.run()
    end = performance.now()
    total += end - start
  }
  runsSoFar += runs
  return total / runs - clockCost()
}

/** Runs the job for about `ms`, and returns the mean microseconds per run. */
export function time(ms) {
  const mean = job.prepare ? timeOneByOne(ms) : timeInBatches(ms)
  checkWorked()
  return mean * 1000
}

/**
 * Warms up in slices, so that the timing loop is entered afresh and optimised whole. Code that runs once per run takes
 * many runs to get hot, so a job short enough for that to show gets up to four times as long.
 */
export function warmUp(ms) {
  const start = performance.now()
  let limit
  do {
    const isShort = time(ms / WARM_UP_SLICES) < SHORT_RUN_MICROSECONDS
    limit = isShort && runsSoFar < HOT_RUNS ? 4 * ms : ms
  } while (performance.now() - start < limit)
}
