import { $internal, type InternalWorld, type World, type WorldContext } from 'bitecs'
import type { EventDefinition } from '../components/handlers.js'
import type { Tag } from '../components/tags.js'
import type { Input } from '../types.js'
import type { Listener } from './listeners.js'

/** One handler tag in one input: who has it, and who listens. */
export class Channel {
  /** By entity, the first of a linked list. Component listeners are under 0. */
  readonly listeners: (Listener | undefined)[] = []
  private readonly context: WorldContext
  private readonly tag: Tag
  /** Where the world keeps the tag, as of when it knew this many components. */
  private masks: number[] = []
  private shift = 0
  private known = -1

  constructor(world: World, tag: Tag) {
    this.context = (world as InternalWorld)[$internal]
    this.tag = tag
  }

  /** As `hasComponent`, which looks the tag up anew for every entity and so takes several times as long. */
  has(eid: number): boolean {
    if (this.known !== this.context.componentCount) this.locate()
    return eid < this.masks.length && ((this.masks[eid] >> this.shift) & 1) === 1
  }

  private locate(): void {
    const { componentCount, componentMap, entityMasks } = this.context
    const place = componentMap.get(this.tag)
    this.known = componentCount
    this.masks = place ? entityMasks[place.generationId] : []
    this.shift = 31 - Math.clz32(place?.bitflag ?? 1)
  }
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
