import { type QueuedSample, readSample } from './sample.js'

export const QUEUE_LIMIT = 65_536

/** How far back a merge looks for the moves that an earlier merge kept. */
const MERGE_WINDOW = 64

/** The samples of all devices, in arrival order. */
export class SampleQueue {
  samples: QueuedSample[] = []
  /** The index of the next sample to take. */
  next = 0
  /** Samples from here on were pushed during the tick, and wait for the next. */
  end = 0
  private merged = 0

  /** Returns false if the sample was refused. */
  push(sample: QueuedSample): boolean {
    const { samples } = this
    if (samples.length - this.next > QUEUE_LIMIT) return false
    if (samples.push(sample) - this.next > QUEUE_LIMIT) this.mergeMoves()
    if (samples.length - this.next <= QUEUE_LIMIT) return true
    // The refused input may include releases, so whatever is held by then is cancelled.
    samples[samples.length - 1] = readSample({ type: 'disconnect', code: 'overflow' })
    return false
  }

  /** The sample that is `ahead` places after the next one, if it is due. */
  peek(now: number, ahead = 0): QueuedSample | undefined {
    if (this.next + ahead >= this.end) return undefined
    const sample = this.samples[this.next + ahead]
    return (sample.time ?? now) <= now ? sample : undefined
  }

  /** Drops the samples that were taken. */
  trim(): void {
    if (this.next * 2 < this.samples.length || !this.next) return
    const { samples, next } = this
    // Popping keeps the room for the next tick's samples.
    if (next === samples.length) while (samples.length) samples.pop()
    this.reset(samples.length ? samples.slice(next) : samples)
  }

  reset(samples: QueuedSample[]): void {
    this.samples = samples
    this.next = this.end = this.merged = 0
  }

  /** Keeps each pointer's last move in every unbroken run of moves. */
  private mergeMoves(): void {
    const tail = this.samples.splice(Math.max(this.next, this.end, this.merged))
    const run = new Map<string, QueuedSample>()
    const kept = tail.reverse().filter((sample) => {
      if (sample.type !== 'pointermove') run.clear()
      else {
        const pointer = `${sample.kind} ${sample.id} ${sample.source} ${sample.device}`
        const later = run.get(pointer)
        if (later) {
          later.dx += sample.dx
          later.dy += sample.dy
          return false
        }
        run.set(pointer, sample)
      }
      return true
    })
    for (const sample of kept.reverse()) this.samples.push(sample)
    this.merged = this.samples.length - MERGE_WINDOW
  }
}
