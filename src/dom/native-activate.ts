import { checkType } from '../check.js'
import {
  canHandle,
  handlerAt,
  type Input,
  type KeySample,
  type PointerSample,
  playerOf,
  type Sample,
} from '../index.js'
import { sampleWatchers } from './attachment.js'
import { createLifetime, type Detach } from './lifetime.js'

function clickTarget(input: Input, { x, y, outside, kind = 'mouse' }: PointerSample): number {
  return outside ? 0 : handlerAt(input, x, y, 'click', playerOf(input, kind))
}

function submitTarget(input: Input, { code, device = 'keyboard', ctrlKey, altKey, metaKey }: KeySample): number {
  const submits = input.navigates && input.options.navigation.commands.get(code) === 'submit'
  const focused = input.focused(playerOf(input, device))
  return submits && !(ctrlKey || altKey || metaKey) && canHandle(input, focused, 'submit') ? focused : 0
}

/** Whether a drag or a gesture has taken the pointer's primary press. */
function isTakenOver({ pointers, Pointer, Press }: Input, { kind, id }: PointerSample): boolean {
  return pointers.some(
    (each) =>
      Pointer.kind[each] === kind &&
      Pointer.id[each] === id &&
      Pointer.buttons[each] & 1 &&
      !['', 'pending'].includes(Press[0].winner[each]),
  )
}

/**
 * Calls `listener` inside the browser's own event, with the entity that a click, a tap or a submit key is about to
 * reach. Ask there for what a browser grants only to a user's gesture: fullscreen, pointer lock, sound, the clipboard.
 * The entity's ordinary events follow in the next update. It hears every canvas that is attached to the input.
 */
export function onNativeActivate(input: Input, listener: (eid: number) => void): Detach {
  checkType('listener', listener, 'function')
  const { addTo, detach } = createLifetime(input)
  // `attach` sends no release without its press, so an entry that a cancel leaves behind is replaced before it is read.
  const pressed = new Map<string, number>()

  function activated(sample: Sample): number {
    if (sample.type === 'keydown') return submitTarget(input, sample)
    if ((sample.type !== 'pointerdown' && sample.type !== 'pointerup') || sample.button) return 0
    const pointer = `${sample.kind} ${sample.id}`
    const target = clickTarget(input, sample)
    if (sample.type === 'pointerup') return pressed.get(pointer) === target && !isTakenOver(input, sample) ? target : 0
    pressed.set(pointer, target)
    return 0
  }

  const watchers = sampleWatchers.get(input) ?? []
  sampleWatchers.set(input, watchers)
  addTo(watchers, (sample) => {
    const eid = activated(sample)
    if (eid && input.enabled) listener(eid)
  })
  return detach
}
