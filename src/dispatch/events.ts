import type { Modifiers, PointerKind } from '../samples/sample.js'

/** Why something ended early. */
export type CancelReason =
  /** The device or the system interrupted it. */
  | 'interrupted'
  /** The window lost focus. */
  | 'blur'
  /** Its source was disabled, or its device went away or changed player. */
  | 'disconnect'
  /** The queue was full and input was refused. */
  | 'overflow'
  /** A drag took the press over. */
  | 'drag'
  /** A gesture took the press over. */
  | 'gesture'
  /** The pointer became locked. */
  | 'locked'
  /** The entity was removed. The event's target is 0. */
  | 'removed'
  | 'inactive'
  | 'disabled'
  | 'paused'
  /** The entity left the running scene. */
  | 'detached'
  /** A modal opened, and the entity is outside it. */
  | 'modal'
  /** The entity belongs to another player. */
  | 'owner'
  /** `input.enabled` was switched off. */
  | 'off'
  | 'disposed'

/** `false`, or why something ended early. */
export type Cancelled = false | CancelReason

/** One delivery to one entity. Once its listeners have run, it never changes. */
export interface EventBase<T extends string = string> {
  readonly type: T
  /** The entity that gets the event; 0 for the closing event of a removed entity. */
  readonly target: number
  readonly time: number
  /** The player who caused it, or 0 if code did. */
  readonly player: number
  readonly cancelled: Cancelled
  /** In the capture phase, the entity that the event is on its way to. Otherwise 0. */
  readonly capturing: number
  /** The listeners' answers. */
  readonly declined: boolean
  readonly stopped: boolean
  /** Passes the event on as if this entity had no handler. In the capture phase of `down`, this is the veto. */
  decline(): void
  /** Ends the walk: no later listener hears this event. Hover and closing events cannot be stopped. */
  stop(): void
}

/** What every pointer event carries. */
export interface PointerData extends Modifiers {
  /** The pointer's entity. */
  pointer: number
  /** The id in the pointer's samples. */
  pointerId: number
  kind: PointerKind
  /** The button of the press, or -1 for an event that belongs to none. */
  button: number
  buttons: number
  /** Position on the screen, and its change in this sample. */
  x: number
  y: number
  dx: number
  dy: number
  /** Position through the camera that the target was reached by. A press keeps its camera. */
  worldX: number
  worldY: number
  /** Position in the target's own space. The world position if its picker has no such space. */
  localX: number
  localY: number
  /** The frontmost entity under the pointer, or 0. */
  hit: number
  /** What the picker passed along with the target's hit, or else with the frontmost one. */
  detail: unknown
  pressure: number
  tiltX: number
  tiltY: number
  radius: number
}

/** What every event of a press, click or drag carries. */
export interface PressData extends PointerData {
  /** Where the press began. */
  pressX: number
  pressY: number
  pressWorldX: number
  pressWorldY: number
  /** The change of the world position in this step, whether the pointer or the camera moved. */
  worldDx: number
  worldDy: number
  /** The frontmost entity when the press began. */
  pressHit: number
  pressTarget: number
  clickTarget: number
  /** 1 for a single press, 2 for the second of a quick run on one target, and so on. */
  clickCount: number
  /** The entity that is being dragged or would be. */
  dragged: number
  /** False up to and in `dragstart`; true from then to `dragend`. */
  dragging: boolean
  /** After a drop, the zone that accepted it. */
  dropTarget: number
}

/** A way for focus to move. */
export type Direction = 'up' | 'down' | 'left' | 'right' | 'next' | 'previous'

/** Why focus moved. `'lost'` means that the focused entity could no longer keep it. */
export type FocusCause = 'code' | 'auto' | 'pointer' | 'navigation' | 'modal' | 'lost'

/** What the events of a change of focus carry. */
export interface FocusData {
  cause: FocusCause
  /** The entities that focus moved between. Either may be 0. */
  from: number
  to: number
}

/** What the events of a key or pad button carry. */
export interface KeyData extends Modifiers {
  code: string
  key: string
  device: string
}

/**
 * The payloads of your custom events, by name.
 *
 * @example
 * declare module 'bitecs-input' {
 *   interface CustomEvents { explode: { power: number } }
 * }
 */
// biome-ignore lint/suspicious/noEmptyInterface: games add to it
export interface CustomEvents {}

/** What each built-in event carries. Optional features add theirs. */
export interface BuiltInEvents {
  enter: PointerData
  exit: PointerData
  move: PointerData
  /** Deltas are in pixels; positive is right and down. `zoom` is a trackpad pinch's change of scale, else 1. */
  scroll: PointerData & { deltaX: number; deltaY: number; zoom: number }
  down: PressData
  pressmove: PressData
  up: PressData
  click: PressData
  downoutside: PressData
  /** `setDragThreshold(0)` lets any motion start this drag, as a slider wants. */
  dragready: PressData & { setDragThreshold(cssPixels: number): void }
  dragstart: PressData
  drag: PressData
  dragend: PressData
  dragenter: PressData
  dragexit: PressData
  drop: PressData
  focus: FocusData
  blur: FocusData
  focuswithin: FocusData
  focusupdate: object
  navigate: { direction: Direction; repeat: boolean }
  submit: object
  cancel: object
  activate: { by: 'click' | 'submit' }
  keydown: KeyData
  keyup: KeyData
  motion: { x: number; y: number; z: number }
}

/** Every event, by type. */
export type EventMap = {
  [T in keyof BuiltInEvents]: EventBase<T> & Readonly<BuiltInEvents[T]>
} & {
  [T in keyof CustomEvents]: EventBase<T> & { readonly data: CustomEvents[T] }
}

/** The name of any event. */
export type EventType = keyof EventMap

/** Any event. Test `type` to narrow it. */
export type AnyEvent = EventMap[EventType]

/**
 * The events whose listeners are running, each as an input and a place in its log. To hold a new event itself in these
 * long-lived lists would cost a third as much as making it.
 */
export const answerable = { inputs: [] as { log: object[] }[], places: [] as number[] }

/** Answers to any other event are ignored, so a kept event never changes. */
const isAnswerable = (event: Delivery) => answerable.inputs.some(({ log }, i) => log[answerable.places[i]] === event)

export class Delivery implements EventBase {
  declare type: string
  declare target: number
  declare time: number
  declare player: number
  declare cancelled: Cancelled
  declare capturing: number
  declare declined: boolean
  declare stopped: boolean

  constructor(about: { type: string; time: number; player: number; cancelled: Cancelled }, target: number) {
    this.type = about.type
    this.target = target
    this.time = about.time
    this.player = about.player
    this.cancelled = about.cancelled
    this.capturing = 0
    this.declined = false
    this.stopped = false
  }

  decline(): void {
    if (isAnswerable(this)) this.declined = true
  }

  stop(): void {
    if (isAnswerable(this)) this.stopped = true
  }
}
