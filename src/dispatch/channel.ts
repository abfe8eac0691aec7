import type { EventDefinition } from '../components/handlers.js'
import type { Tag } from '../components/tags.js'
import { TagReader } from '../state/tag-reader.js'
import type { Input } from '../types.js'
import type { Listener } from './listeners.js'

/** One handler tag in one input: who has it, and who listens. */
export class Channel extends TagReader {
  /** By entity, the first of a linked list. Component listeners are under 0. */
  readonly listeners: (Listener | undefined)[] = []
}

export function channelOf(input: Input, tag: Tag): Channel {
  let channel = input.channels.get(tag)
  if (!channel) {
    channel = new Channel(input.world, tag)
    input.channels.set(tag, channel)
  }
  return channel
}

/** The channel of an event's handler tag, without a search. */
export function channelFor(input: Input, { index, tag }: EventDefinition): Channel {
  input.eventChannels[index] ??= channelOf(input, tag)
  return input.eventChannels[index]
}
