import { entityExists } from 'bitecs'
import { checkOptions, fail } from '../check.js'
import { attachments } from '../dom/attachment.js'
import { checkCanvas, createLifetime, type Detach } from '../dom/lifetime.js'
import { type AttachOptions, checkAttachOptions } from '../dom/options.js'
import { type EventType, handlerTagOf, type Input, type Point } from '../index.js'
import { findAreas } from './areas.js'
import { describe } from './describe.js'
import { createLog } from './log.js'
import { createOverlay } from './overlay.js'
import { paint } from './paint.js'
import { place } from './placement.js'

/** The options of `inspect`. */
export interface InspectOptions {
  /** Names an entity. The name is shown as text, beside its id. */
  labelOf?(eid: number): string | undefined
  /** The event to explain at the cursor. @default 'click' */
  type?: EventType
  /** For a canvas that `attach` does not feed. @default the input that was given to `attach` */
  input?: Input
  /** The units of positions, as for `attach`. @default those that were given to `attach` */
  size?: AttachOptions['size']
}

/**
 * Shows hit areas, pointers, the hovered chain, focus, the event log and an explanation of the point under the cursor,
 * over a canvas. It only reads. Call the result, or dispose the input, to take it all away.
 */
export function inspect(canvas: HTMLCanvasElement, options: InspectOptions = {}): Detach {
  checkCanvas(canvas)
  checkOptions('inspect', options, { labelOf: 'function', type: 'string', input: 'object', size: 'any' })
  const attachment = attachments.get(canvas)
  const { labelOf, type = 'click', size = attachment?.options.size } = options
  checkAttachOptions({ size })
  // This refuses an unknown event now, rather than in a frame.
  handlerTagOf(type)
  const input = options.input ?? attachment?.input ?? fail('canvas', 'attached first, unless input is given', canvas)
  const lifetime = createLifetime(input)
  const window = canvas.ownerDocument.defaultView as Window

  const label = (eid: number) =>
    entityExists(input.world, eid) ? `${labelOf?.(eid) ?? ''} #${eid}`.trimStart() : '(removed)'
  const log = createLog(label)
  lifetime.addTo(input.deliveryHooks, (event) => input.muted || log.add(event))

  // Kept when the pointer leaves, since a finger has to lift before its owner can read.
  let cursor: Point | undefined
  function followCursor(): void {
    const { pointers, Pointer } = input
    const pointer = pointers.findLast((each) => !Pointer.outside[each])
    if (pointer) cursor = { x: Pointer.x[pointer], y: Pointer.y[pointer] }
  }
  // A quick tap comes and goes within one tick.
  lifetime.addTo(input.systems, followCursor)

  const overlay = createOverlay(canvas.ownerDocument, lifetime)
  function draw(): void {
    const placement = place(canvas, size)
    const context = overlay.clear()
    if (!placement) return
    followCursor()
    const areas = findAreas(input, placement.screen, cursor)
    paint(context, input, placement, areas.shown, label)
    const rows = { ...describe(input, areas, cursor, type, label), Events: log.lines() }
    overlay.show(rows, cursor && placement.toWindow.transformPoint(cursor))
  }

  // Its own loop keeps it in place while the game is paused. An error ends the loop, so it is reported once.
  let request = window.requestAnimationFrame(function frame() {
    draw()
    if (request) request = window.requestAnimationFrame(frame)
  })
  lifetime.undos.push(() => {
    window.cancelAnimationFrame(request)
    request = 0
  })
  return lifetime.detach
}
