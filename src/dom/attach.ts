import type { Input, Sample } from '../index.js'
import { type Attachment, attachments, sampleWatchers } from './attachment.js'
import { listenToKeyboard } from './keyboard.js'
import { checkCanvas, createLifetime, type Detach, onAway, setStyle } from './lifetime.js'
import { type AttachOptions, checkAttachOptions, DEFAULT_SOURCE } from './options.js'
import { listenToPointers } from './pointers.js'
import { listenToWheel } from './wheel.js'

/**
 * Feeds an input from a canvas: mouse, pen, touch, wheel and keyboard.
 * Detaching, or disposing the input, cancels what is held and puts the canvas back as it was.
 */
export function attach(input: Input, canvas: HTMLCanvasElement, options: AttachOptions = {}): Detach {
  checkCanvas(canvas)
  checkAttachOptions(options)
  const lifetime = createLifetime(input)
  const source = lifetime.source(options.source || DEFAULT_SOURCE)
  const window = canvas.ownerDocument.defaultView as Window
  const send = (sample: Sample, event: Event) => {
    if (options.eventTime) sample.time = event.timeStamp
    if (source.push(sample)) for (const watch of [...(sampleWatchers.get(input) ?? [])]) watch(sample)
  }
  const attachment: Attachment = { input, canvas, window, options, lifetime, send }
  attachments.set(canvas, attachment)
  lifetime.undos.push(() => attachments.get(canvas) === attachment && attachments.delete(canvas))

  listenToPointers(attachment)
  listenToWheel(attachment)
  onAway(lifetime, window.document, (event) => send({ type: 'blur' }, event))

  const { touchAction } = canvas.style
  setStyle(canvas, 'touchAction', options.touchAction ?? 'none')
  lifetime.undos.push(() => setStyle(canvas, 'touchAction', touchAction))

  if (options.keyboard !== 'off') {
    listenToKeyboard(attachment)
    if (!canvas.hasAttribute('tabindex')) {
      canvas.tabIndex = 0
      lifetime.undos.push(() => canvas.removeAttribute('tabindex'))
    }
  }
  return lifetime.detach
}
