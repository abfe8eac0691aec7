import mitt, { type Emitter } from 'mitt'
import { report } from '../state/errors.js'
import type { Input } from '../types.js'
import type { EventMap } from './events.js'

/** A mitt emitter, typed by event. */
export type Bus = Emitter<{ [T in keyof EventMap]: EventMap[T] }>

// Under "nodenext", mitt's declarations type its default export as a namespace.
export const createBus = mitt as unknown as () => Bus

export function announce(input: Input): void {
  const { bus, events } = input
  if (!bus.all.size || input.muted) return
  for (const event of events) {
    try {
      bus.emit(event.type, event)
    } catch (error) {
      report(input, error)
    }
  }
}
