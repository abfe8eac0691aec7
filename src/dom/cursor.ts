import { checkOptions, checkType } from '../check.js'
import type { Input } from '../index.js'
import { checkCanvas, createLifetime, type Detach, setStyle } from './lifetime.js'
import { DEFAULT_SOURCE } from './options.js'

/** The options of `attachCursor`. */
export interface CursorOptions {
  /** The `source` that was given to `attach`. @default 'dom' */
  source?: string
}

/** The entities that may set a pointer's cursor, innermost first. A drag keeps those that it began on. */
function candidates({ Press, Hover }: Input, pointer: number): readonly number[] {
  return Press.find((press) => press.dragging[pointer])?.route[pointer] ?? Hover.entities[pointer]
}

/**
 * Sets the canvas's CSS cursor after each update, from the entity under the mouse or pen.
 * @param cursorOf An entity's cursor, such as `'pointer'`. With none, its parent is asked.
 */
export function attachCursor(
  input: Input,
  canvas: HTMLCanvasElement,
  cursorOf: (eid: number) => string | undefined,
  options: CursorOptions = {},
): Detach {
  checkCanvas(canvas)
  checkType('cursorOf', cursorOf, 'function')
  checkOptions('attachCursor', options, { source: 'string' })
  const { addTo, undos, detach } = createLifetime(input)
  const { Pointer } = input
  const source = options.source || DEFAULT_SOURCE
  const original = canvas.style.cursor
  let shown = original

  function choose(): string {
    for (const pointer of input.pointers) {
      if (Pointer.kind[pointer] === 'touch' || Pointer.source[pointer] !== source) continue
      for (const eid of candidates(input, pointer)) {
        const cursor = eid && cursorOf(eid)
        if (cursor) return cursor
      }
    }
    return original
  }

  function show(cursor: string): void {
    if (cursor !== shown) setStyle(canvas, 'cursor', cursor)
    shown = cursor
  }

  addTo(input.systems, () => {
    if (input.step.phase === 'end') show(choose())
  })
  undos.push(() => show(original))
  return detach
}
