import { checkList, checkNumber, checkObject } from '../check.js'
import { queueTask } from '../dispatch/queue.js'
import { addSystem } from '../extend.js'
import { checkFormat, checksumOf, checkWhole, parseFile } from '../formats.js'
import { removeItem } from '../lists.js'
import { readSample, type Sample } from '../samples/sample.js'
import type { LoadOptions, SavedState } from '../state/save.js'
import { trimSample } from '../state/saved-core.js'
import { checkIdle } from '../tick.js'
import type { Input } from '../types.js'

const FORMAT = 'bitecs-input/recording'

/** A run of an input, ready for `JSON.stringify`: its state at the start, and each tick's time and samples. */
export interface Recording {
  format: typeof FORMAT
  version: number
  content: { start: SavedState; ticks: { now: number; samples: Sample[] }[] }
  checksum: number
}

/** A recording that is being made. */
export interface Recorder {
  /** How many ticks it holds so far. */
  readonly length: number
  /** Ends the recording and returns it. */
  stop(): Recording
}

/** Records an input from now on. Call it between ticks, after all features have been added. */
export function record(input: Input): Recorder {
  const start = input.save()
  const ticks: Recording['content']['ticks'] = []
  let stopped = false
  let first = 0

  function recordTick(): void {
    const { step, queue, now } = input
    if (stopped) return
    if (step.phase === 'begin') first = queue.next
    else if (step.phase === 'end' && !input.disposeRequested) {
      ticks.push({ now, samples: queue.samples.slice(first, queue.next).map(trimSample) as Sample[] })
    }
  }
  addSystem(input, recordTick)

  return {
    get length() {
      return ticks.length
    },
    stop() {
      stopped = true
      const leave = () => removeItem(input.systems, recordTick)
      // A later system that calls this must not shift under the loop. Bubble comes earlier, so a task is safe.
      if (input.calls) queueTask(input, leave)
      else leave()
      const content = { start, ticks }
      return { format: FORMAT, version: 1, content, checksum: checksumOf(content) }
    },
  }
}

/** A recording that is being played. */
export interface Replay {
  /** How many ticks the recording has, and how many have been played. */
  readonly length: number
  readonly position: number
  /** Runs the next tick, in place of `input.update`. Returns false, and does nothing, at the end. */
  next(): boolean
}

/**
 * Loads a recording's first state, and returns a player for its ticks. Put the world as it was at the start first.
 * Each tick gets the recorded samples and no others, so live devices can stay attached.
 */
export function replay(input: Input, recording: Recording | string, options?: LoadOptions): Replay {
  const file = parseFile('A recording', recording)
  checkFormat(file, FORMAT, 1)
  const content = checkObject('content', file.content)
  checkWhole('The recording', content, file.checksum)
  const ticks = checkList('ticks', content.ticks).map((tick) => {
    const { now, samples } = checkObject('A tick', tick)
    return { now: checkNumber('now', now), samples: checkList('samples', samples).map(readSample) }
  })
  input.load(content.start as SavedState, options)
  let position = 0

  return {
    length: ticks.length,
    get position() {
      return position
    },
    next() {
      checkIdle(input, 'next')
      if (position === ticks.length) return false
      const { now, samples } = ticks[position++]
      const polls = input.pollHooks.splice(0)
      input.queue.reset(samples.slice())
      try {
        input.update(now)
      } finally {
        if (!input.disposed) input.pollHooks.unshift(...polls)
      }
      return true
    },
  }
}
