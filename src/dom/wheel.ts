import { type WheelSample, wouldUse } from '../index.js'
import { type Attachment, modifiersOf } from './attachment.js'
import { isLocked, locate } from './locate.js'

const LINE_PIXELS = 16

export function listenToWheel(attachment: Attachment): void {
  const { input, canvas, window, lifetime, send } = attachment
  // A trackpad pinch is a wheel event that claims Control is held, so only other events can tell whether it is.
  let controlHeld = false
  for (const type of ['keydown', 'keyup', 'pointermove', 'blur'] as const) {
    lifetime.listen(window, type, (event) => (controlHeld = (event as KeyboardEvent).ctrlKey), type !== 'blur')
  }

  lifetime.listen(canvas, 'wheel', (event) => {
    // Firefox answers in pixels if the deltas are read before the mode.
    const { deltaX, deltaY, deltaMode } = event
    const place = locate(attachment, event, isLocked(canvas))
    if (!place) return
    const x = deltaX * [1, LINE_PIXELS, canvas.clientWidth][deltaMode]
    const y = deltaY * [1, LINE_PIXELS, canvas.clientHeight][deltaMode]
    const change =
      event.ctrlKey && !controlHeld
        ? { zoom: Math.exp(Math.max(-2, Math.min(2, -y / 100))), ctrlKey: false }
        : { deltaX: x, deltaY: y }
    const sample: WheelSample = { type: 'wheel', ...place, ...modifiersOf(event), ...change }
    if (wouldUse(input, sample)) event.preventDefault()
    send(sample, event)
  })
}
