import { type KeySample, wouldUse } from '../index.js'
import { type Attachment, modifiersOf } from './attachment.js'
import { onAway } from './lifetime.js'

/** Whether a key press belongs to the page: to a text field, an IME, another control or the page's own Tab order. */
function isForPage({ canvas, options }: Attachment, event: KeyboardEvent): boolean {
  if (!event.code || event.isComposing || event.keyCode === 229 || event.defaultPrevented) return true
  if (canvas.matches(':focus')) return false
  const target = event.composedPath()[0] as HTMLElement
  return (
    options.keyboard === 'canvas' ||
    event.code === 'Tab' ||
    target.isContentEditable ||
    /^(input|textarea|select)$/.test(target.localName) ||
    (target.tabIndex >= 0 && target !== canvas && /Enter|Space/.test(event.code))
  )
}

export function listenToKeyboard(attachment: Attachment): void {
  const { input, window, options, lifetime, send } = attachment
  const held = new Map<string, KeySample>()
  let metaHeld = false

  /** Releases the event's own key, and those whose `keyup` it shows to have been lost. */
  function release(event: KeyboardEvent): void {
    // macOS sends no keyup for ordinary keys while Meta is down.
    const metaEnded = metaHeld && !event.metaKey
    metaHeld = event.metaKey
    for (const [code, down] of held) {
      const key = down.key as string
      const lost = /^(Shift|Control|Alt|Meta)$/.test(key) ? !event.getModifierState(key) : metaEnded
      if (!lost && (code !== event.code || event.repeat)) continue
      held.delete(code)
      send({ ...down, ...modifiersOf(event), type: 'keyup' }, event)
    }
  }

  // Releases are heard wherever focus has gone, and before the page can stop them.
  lifetime.listen(window, 'keyup', release, true)
  lifetime.listen(window, 'keydown', (event) => {
    if (isForPage(attachment, event)) return
    release(event)
    const { code, key } = event
    const sample: KeySample = { type: 'keydown', code, key, device: options.deviceOf?.(code), ...modifiersOf(event) }
    if (options.preventKeys?.includes(code) || wouldUse(input, sample)) event.preventDefault()
    if (event.repeat) return
    held.set(code, sample)
    send(sample, event)
  })
  onAway(lifetime, window.document, () => held.clear())
}
