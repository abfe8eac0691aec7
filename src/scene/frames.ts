import { checkNumber, checkOptions, fail } from '../check.js'
import { needs } from '../components/features.js'
import { defineHandler } from '../components/handlers.js'
import type { Tag } from '../components/tags.js'
import { queueEvent } from '../dispatch/queue.js'
import { addSystem } from '../extend.js'
import type { Column } from '../pickers/shape-options.js'
import { numberField } from '../state/fields.js'
import { membersOf } from '../state/members.js'
import { addSavedPart } from '../state/store.js'
import { bubble } from '../systems/bubble.js'
import type { Input } from '../types.js'

declare module '../dispatch/events.js' {
  interface BuiltInEvents {
    /** `elapsed` is the milliseconds since the last tick, times the time scale. */
    frame: { elapsed: number }
  }
}

/** The entity is scheduled: it gets a `frame` event at the end of each tick. Needs {@link createFrames}. */
export const OnFrame: Tag = defineHandler('frame', 'plain')
needs('createFrames(input)', 'frames', { OnFrame })

/** The options of `createFrames`. */
export interface FrameOptions {
  /** A column, read live. Lower goes first; equal priorities go in the order they were scheduled. @default 0 */
  priority?: Column
}

/** The clock of frame events. */
export interface Frames {
  /** Multiplies the elapsed time. @default 1 */
  timeScale: number
}

/** Adds frame events. They skip entities that are paused, inactive or out of the running scene. */
export function createFrames(input: Input, options: FrameOptions = {}): Frames {
  checkOptions('createFrames', options, { priority: 'any' })
  const { priority } = options
  const isColumn = Array.isArray(priority) || ArrayBuffer.isView(priority)
  if (priority !== undefined && !isColumn) fail('priority', 'an array', priority)
  if (input.savedParts.has('frames')) throw new Error('This input already has frame events.')
  addSystem(input, frames, bubble)
  let timeScale = 1
  const setTimeScale = (scale: number) => {
    timeScale = checkNumber('timeScale', scale, 0)
  }
  addSavedPart(input, 'frames', {
    field: numberField,
    get: () => timeScale,
    check: (scale) => checkNumber('timeScale', scale, 0),
    set: setTimeScale,
  })
  const scheduled = membersOf(input, OnFrame)
  const skipSleepers = (eid: number) => (input.access.isAsleep(eid) ? 'declined' : undefined)

  function frames(): void {
    if (input.step.phase !== 'end' || !scheduled.size) return
    const route = scheduled.list().slice()
    if (priority) route.sort((a, b) => (priority[a] || 0) - (priority[b] || 0))
    const walk = queueEvent(input, 'frame', route, 'all')
    walk.fields = { elapsed: input.elapsed * timeScale }
    // Time goes on for a disabled entity, and while the master switch is off.
    walk.forced = !input.disposeRequested
    walk.intercept = skipSleepers
  }

  return {
    get timeScale() {
      return timeScale
    },
    set timeScale(scale) {
      setTimeScale(scale)
    },
  }
}
