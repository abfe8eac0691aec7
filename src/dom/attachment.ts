import type { Input, Modifiers, Sample } from '../index.js'
import type { Lifetime } from './lifetime.js'
import type { AttachOptions } from './options.js'

/** What the pointer, wheel and keyboard parts of one `attach` share. */
export interface Attachment {
  input: Input
  canvas: HTMLCanvasElement
  window: Window
  options: AttachOptions
  lifetime: Lifetime
  send(sample: Sample, event: Event): void
}

/** The latest attachment of each canvas, from which the inspector learns its input and its units. */
export const attachments = new WeakMap<HTMLCanvasElement, Attachment>()

/** For each input, the functions that see each sample while the browser event behind it is still running. */
export const sampleWatchers = new WeakMap<Input, ((sample: Sample) => void)[]>()

export function modifiersOf({ shiftKey, ctrlKey, altKey, metaKey }: Modifiers): Modifiers {
  return { shiftKey, ctrlKey, altKey, metaKey }
}
