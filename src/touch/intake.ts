import { checkChoice, checkNumber, checkObject, checkOptions, checkPositive, fail } from '../check.js'
import { createSource, type Source } from '../samples/source.js'
import type { Input } from '../types.js'
import type { DesignViewport } from './design-resolution.js'

const SAMPLE_TYPES = {
  began: 'pointerdown',
  moved: 'pointermove',
  ended: 'pointerup',
  cancelled: 'pointercancel',
} as const

/** The options of `createTouchIntake`. */
export interface TouchIntakeOptions {
  /** Screen pixels per point of the host's view. @default 1 */
  contentScale?: number
  /** From {@link fitDesign}. Without it, positions stay in screen pixels. */
  viewport?: DesignViewport
  /** The name of the source. @default 'touch' */
  source?: string
}

/** Takes touches in the shape that native hosts report them. Set its members anew when the screen changes. */
export interface TouchIntake {
  contentScale: number
  viewport: DesignViewport | undefined
  readonly source: Source
  /**
   * Queues the fingers that changed together. An id can be any value; handlers see the lowest free slot from 0.
   * `forces` run from 0 to 1.
   */
  push(
    phase: keyof typeof SAMPLE_TYPES,
    ids: ArrayLike<unknown>,
    xs: ArrayLike<number>,
    ys: ArrayLike<number>,
    more?: { forces?: ArrayLike<number>; time?: number },
  ): void
}

/** Makes a source of touch batches for any host. For a y-up position, use `viewport.height - event.y`. */
export function createTouchIntake(input: Input, options: TouchIntakeOptions = {}): TouchIntake {
  checkOptions('createTouchIntake', options, { contentScale: 'number', viewport: 'object', source: 'string' })
  // This mirrors the host's real fingers, ahead of the queue, so a load must not wind it back.
  const slots = new Map<unknown, number>()
  let batch = 0

  function slotOf(id: unknown, begins: boolean): number | undefined {
    if (begins && !slots.has(id)) {
      const taken = new Set(slots.values())
      let slot = 0
      while (taken.has(slot)) slot++
      slots.set(id, slot)
    }
    return slots.get(id)
  }

  const intake: TouchIntake = {
    contentScale: checkPositive('contentScale', options.contentScale ?? 1),
    viewport: options.viewport,
    source: createSource(input, options.source ?? 'touch'),
    push(phase, ids, xs, ys, more = {}) {
      const type = SAMPLE_TYPES[checkChoice('phase', phase, Object.keys(SAMPLE_TYPES) as (typeof phase)[])]
      checkOptions('push', more, { forces: 'object', time: 'any' })
      const { forces, time } = more
      if (time !== undefined) checkNumber('time', time)
      const count = checkObject('ids', ids).length
      for (const [name, list] of Object.entries({ xs, ys, forces: forces ?? xs })) {
        if (checkObject(name, list).length !== count) fail(`${name}.length`, `that of ids, ${count}`, list.length)
      }
      const scale = checkPositive('contentScale', intake.contentScale)
      const { x = 0, y = 0, scaleX = 1, scaleY = 1 } = intake.viewport ?? {}
      const pixelRatio = checkPositive('contentScale / viewport.scaleX', scale / scaleX)
      checkPositive('viewport.scaleY', scaleY)
      // The whole batch is checked before any of it is queued.
      const touches = Array.from(ids, (_, i) => ({
        x: checkNumber('x', (checkNumber(`xs[${i}]`, xs[i]) * scale - x) / scaleX),
        y: checkNumber('y', (checkNumber(`ys[${i}]`, ys[i]) * scale - y) / scaleY),
        pressure: forces ? checkNumber(`forces[${i}]`, forces[i]) : 0,
      }))
      batch++
      touches.forEach((touch, i) => {
        const id = slotOf(ids[i], phase === 'began')
        if (id === undefined) return
        if (phase === 'ended' || phase === 'cancelled') slots.delete(ids[i])
        // A finger that found no room stays ignored, even if the host says again that it began.
        if (id >= input.options.maxTouches) return
        intake.source.push({ type, kind: 'touch', id, ...touch, pixelRatio, batch, time })
      })
    },
  }
  return intake
}
