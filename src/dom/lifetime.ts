import { fail } from '../check.js'
import { createSource, type Input, type Source } from '../index.js'
import { removeItem } from '../lists.js'

/** Undoes an attachment. Calling it again does nothing. */
export type Detach = () => void

type Events = WindowEventMap & DocumentEventMap

/** Collects what an attachment adds, so that detaching or disposing leaves nothing behind. */
export function createLifetime(input: Input) {
  if (!input?.disposeHooks || input.disposed) fail('input', 'made with createInput, and not disposed', input)
  const undos: (() => void)[] = []
  const detach: Detach = () => {
    for (const undo of undos.splice(0)) undo()
  }
  const addTo = <T>(list: T[], item: T) => {
    list.push(item)
    undos.push(() => removeItem(list, item))
  }
  addTo(input.disposeHooks, detach)
  return {
    detach,
    undos,
    addTo,
    listen<T extends keyof Events>(
      target: EventTarget,
      type: T,
      listener: (event: Events[T]) => void,
      capture = false,
    ) {
      target.addEventListener(type, listener as EventListener, { capture, passive: false })
      undos.push(() => target.removeEventListener(type, listener as EventListener, capture))
    },
    source(name: string): Source {
      const source = createSource(input, name)
      undos.push(() => {
        source.enabled = false
      })
      return source
    },
  }
}

export type Lifetime = ReturnType<typeof createLifetime>

export function checkCanvas(canvas: HTMLCanvasElement): void {
  if (canvas?.localName !== 'canvas') fail('canvas', 'a <canvas> element', canvas)
}

/** Sets a style, or with `''` removes it along with an attribute that it leaves empty. */
export function setStyle(canvas: HTMLCanvasElement, name: 'cursor' | 'touchAction', value: string): void {
  canvas.style[name] = value
  if (!canvas.getAttribute('style')) canvas.removeAttribute('style')
}

/** Calls back when the window loses focus or the page is hidden. Neither implies the other. */
export function onAway({ listen }: Lifetime, page: Document, away: (event: Event) => void): void {
  listen(page.defaultView as Window, 'blur', away)
  listen(page, 'visibilitychange', (event) => page.hidden && away(event))
}
