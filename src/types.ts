import type { World } from 'bitecs'
import type { PlayerStore } from './components/player.js'
import type { HitsStore, HoverStore, PointerStore, PressStore } from './components/pointer.js'
import type { Step } from './components/step.js'
import type { Tag } from './components/tags.js'
import type { Bus } from './dispatch/bus.js'
import type { Channel } from './dispatch/channel.js'
import type { DispatchData, DispatchOptions } from './dispatch/dispatch.js'
import type { AnyEvent, Cancelled, EventMap, EventType } from './dispatch/events.js'
import type { Listener, ListenerOptions, Subscription } from './dispatch/listeners.js'
import type { Priorities } from './dispatch/priorities.js'
import type { Walk } from './dispatch/queue.js'
import type { Settings } from './options.js'
import type { View } from './pickers/picker.js'
import type { Access } from './queries/access.js'
import type { Links } from './queries/links.js'
import type { Hit } from './queries/order.js'
import type { SampleQueue } from './samples/queue.js'
import type { QueuedSample, Sample } from './samples/sample.js'
import type { Removal } from './state/fields.js'
import type { Members } from './state/members.js'
import type { LoadOptions, SavedState } from './state/save.js'
import type { StateTag } from './state/state-tags.js'
import type { SavedPart } from './state/store.js'

/** One stage of the pipeline. It runs once for each phase of each step, and reads `input.step`. */
export type System = (input: Input) => void

interface OneTickTag {
  entity: number
  since: number
  tag: Tag
}

/** The input layer of one world. */
export interface Input {
  /** Queues a sample for the next update. Returns false if the queue is full and refused it. */
  push(sample: Sample): boolean
  /** Runs one tick: every sample that is due, then a refresh of each pointer that sent none. */
  update(now: number): void
  /**
   * Listens on an entity, which gains the handler tag and loses the listener when it is removed.
   * Given a component instead, hears what is delivered to any entity that has it.
   */
  on<T extends EventType>(
    target: number | object,
    type: T,
    listener: (event: EventMap[T]) => void,
    options?: ListenerOptions,
  ): Subscription
  /** Walks an event at once, and returns the first entity that accepted it, or 0. */
  dispatch<T extends EventType>(type: T, data: DispatchData<T>, options?: DispatchOptions): number
  /**
   * Makes an entity hear events wherever the pointer is: before the scene if the priority is negative, after it if
   * positive, lowest first. `null` returns it to the scene.
   */
  setPriority(eid: number, priority: number | null): void
  /** Moves a player's focus, or clears it with 0. Returns false if the entity cannot take it. */
  focus(eid: number, player?: number): boolean
  /** The entity with a player's focus, or 0. */
  focused(player?: number): number
  /** A JSON-safe copy of all that the input holds, apart from listeners. Call it between ticks. */
  save(): SavedState
  /**
   * Goes back to a saved state, given as an object or as JSON text, and sends no events. Restore the world first.
   * Returns the samples that were waiting, for you to push again once you have caught up.
   */
  load(state: SavedState | string, options?: LoadOptions): Sample[]
  /** Cancels all that is held, then removes every tag, listener and entity that the input added. */
  dispose(): void

  /** The last tick's deliveries in order, after any that were dispatched before it. The list is safe to keep. */
  events: readonly AnyEvent[]
  /** Gets `events` after each tick. It observes, and never decides. */
  readonly bus: Bus
  /** The master switch. While it is off nothing is hit or delivered, and what was held is cancelled. */
  enabled: boolean
  /** While this is off, keys and sticks do not navigate, submit or cancel. Switch it off to give them to gameplay. */
  navigates: boolean
  /** Set this while you simulate ticks again: the bus stays silent, and no device is polled. */
  muted: boolean
  /** Whether `dispose` has run. */
  disposed: boolean

  readonly world: World
  readonly options: Settings
  /** The pointers that are present: mice and pens first, then fingers. */
  readonly pointers: number[]
  /** Every player entity, joined or not. */
  readonly players: readonly number[]
  /** Components of each pointer that is present. */
  readonly Pointer: PointerStore
  readonly Hits: HitsStore
  readonly Hover: HoverStore
  /** One component for each button, which a pointer has while it holds that button down. */
  readonly Press: readonly PressStore[]
  /** The component of each player who has joined. */
  readonly Player: PlayerStore

  /** The pipeline, in order. Insert your own systems or replace one, between ticks. */
  readonly systems: System[]
  /** What the systems are working on. */
  step: Step
  /** The time of the latest tick. */
  now: number
  /** The time from the tick before to the latest one: 0 at the first, and never negative. */
  elapsed: number
  /** Lower this to get an `'alarm'` step at that time, in order among the samples. It is reset each tick and each alarm. */
  alarm: number
  /** The pickers, each with its camera. */
  readonly views: readonly View[]
  /** Functions to run at the start of each update, for devices that must be polled. What they push is in that tick. */
  readonly pollHooks: (() => void)[]
  /** Functions that tell {@link wouldUse} that the game has a use for a sample. */
  readonly useHooks: ((sample: QueuedSample, player: number) => boolean)[]
  /** Functions that see each delivery just before its listeners, for tools. They must change nothing and never throw. */
  readonly deliveryHooks: ((event: AnyEvent) => void)[]
  /** Functions to run after `load`. */
  readonly loadHooks: (() => void)[]
  /** Functions to run when the input is disposed. */
  readonly disposeHooks: (() => void)[]

  /** @internal */ readonly pointerPool: readonly number[]
  /** @internal */ readonly queue: SampleQueue
  /** @internal The steps that the current sample still has to take. */ readonly planned: Step[]
  /** @internal */ readonly firstStep: Step
  /** @internal */ readonly lastStep: Step
  /** @internal What the systems have left for bubble. */ readonly queued: (Walk | (() => void))[]
  /** @internal Deliveries that are not in `events` yet. */ log: AnyEvent[]
  /** @internal */ ticks: number
  /** @internal */ passes: number
  /** @internal The tick in which each pointer last had a step. */ steppedIn: number[]
  /** @internal Changes whenever what was read from the scene may be out of date. */ epoch: number
  /** @internal */ readonly links: Links
  /** @internal */ readonly access: Access
  /** @internal */ readonly compareHits: (a: Hit, b: Hit) => number
  /** @internal */ readonly checkFeatures: () => void
  /** @internal */ readonly memberGroup: Members[]
  /** @internal */ readonly members: Map<object, Members>
  /** @internal */ readonly pickables: Members
  /** @internal */ readonly focusables: Members
  /** @internal */ readonly autoFocused: Members
  /** @internal */ readonly modals: Members
  /** @internal */ readonly unbounded: Members
  /** @internal */ readonly priorities: Priorities
  /** @internal The private tag whose removal tells that an entity is gone. */ readonly Tracked: Tag
  /** @internal For each entity, `trackings` when it was tracked, or 0. Negative while it is in no store. */ trackedSince: Float64Array
  /** @internal */ trackings: number
  /** @internal */ readonly removalHooks: ((removal: Removal) => void)[]
  /** @internal */ readonly arrivalHooks: ((pointer: number) => void)[]
  /** @internal Told when a drag or gesture wins a primary press, for what holds it apart from its claims. */
  readonly takeOverHooks: ((pointer: number, winner: number, reason: Cancelled) => void)[]
  /** @internal Tell the lobby that a player plays from elsewhere, and so has no device here. */
  readonly remoteHooks: ((player: number) => boolean)[]
  /** @internal */ readonly savedParts: Map<string, SavedPart>
  /** @internal */ readonly stateTags: StateTag[]
  /** @internal */ readonly hoveredTag: StateTag
  /** @internal */ tagsStale: boolean
  /** @internal The last tick found no player with anything held or focused, and none has acted since. */ playersRest: boolean
  /** @internal */ readonly dueTags: OneTickTag[]
  /** @internal */ readonly shownTags: OneTickTag[]
  /** @internal */ readonly channels: Map<Tag, Channel>
  /** @internal The channels again, by the index of their event. */ readonly eventChannels: Channel[]
  /** @internal */ readonly waitingListeners: Listener[]
  /** @internal For this tick, the players whose `focusupdate` was stopped (Infinity), or when their `navigate` was. */
  readonly silenced: Map<number, number>
  /** @internal The players whose focus is changing. */ readonly movingFocus: number[]
  /** @internal Errors to throw when the outermost call ends. */ readonly errors: unknown[]
  /** @internal How many public calls, walks and nested dispatches are under way. */ calls: number
  /** @internal */ walking: number
  /** @internal */ nesting: number
  /** @internal */ nestingRefused: boolean
  /** @internal */ disposeRequested: boolean
  /** @internal A pointer or player entity that the game removed. */ lostEntity: number
}
