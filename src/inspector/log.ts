import type { AnyEvent } from '../index.js'

const LINES = 7

/** Events that come in streams. Each stream takes one line, so that it does not push the rest out. */
const STREAMS = new Set(['move', 'pressmove', 'drag', 'scroll', 'pan', 'pinch', 'rotate', 'motion'])
/** Events that come in every tick, which would fill the log. */
const UNLOGGED = new Set(['frame', 'focusupdate'])

interface Entry {
  event: AnyEvent
  count: number
  /** Kept from the first reading, since the entity may go and its id be reused. */
  label?: string
}

/** The latest deliveries. Adding one runs no user code. */
export function createLog(label: (eid: number) => string) {
  const entries: Entry[] = []

  function streamOf({ type, target, capturing }: AnyEvent): Entry | undefined {
    const since = entries.findLastIndex(({ event }) => !STREAMS.has(event.type)) + 1
    return entries.find(
      ({ event }, i) => i >= since && event.type === type && event.target === target && event.capturing === capturing,
    )
  }

  function lineOf(entry: Entry): string {
    const { event, count } = entry
    entry.label ??= label(event.target)
    const notes = [
      'code' in event && event.code,
      event.capturing && 'capture',
      event.declined && 'declined',
      event.stopped && 'stopped',
      event.cancelled && `cancelled: ${event.cancelled}`,
      count > 1 && `×${count}`,
    ]
    return [`${event.type} → ${entry.label}`, ...notes.filter(Boolean)].join(', ')
  }

  return {
    add(event: AnyEvent): void {
      if (UNLOGGED.has(event.type)) return
      const stream = streamOf(event)
      if (stream) Object.assign(stream, { event, count: stream.count + 1 })
      else if (entries.push({ event, count: 1 }) > LINES) entries.shift()
    },
    lines: () => entries.map(lineOf),
  }
}
