import { checkChoice, checkInteger, checkNumber, checkObject, checkPositive, checkType, fail } from '../check.js'

export const POINTER_KINDS = ['mouse', 'touch', 'pen'] as const

/** A mouse and a pen hover; a finger exists only from its down to its up. */
export type PointerKind = (typeof POINTER_KINDS)[number]

/** The modifier keys that were held. */
export interface Modifiers {
  shiftKey: boolean
  ctrlKey: boolean
  altKey: boolean
  metaKey: boolean
}

interface SampleBase {
  /** On the clock that `update` gets. A later time than `now` waits, as does all behind it. @default now */
  time?: number
  /** Set by {@link createSource}. Pointers and keys of different sources are apart. */
  source?: string
  /** Decides the player. Pointers and keys of different devices are apart. @default the pointer's kind, or 'keyboard' */
  device?: string
}

interface PointerBase extends SampleBase, Partial<Modifiers> {
  /** @default 'mouse' */
  kind?: PointerKind
  /** Tells apart pointers of one kind. @default 0 */
  id?: number
  /** The pointer is off the canvas or behind something that covers it, and hits nothing. */
  outside?: boolean
  /** The pointer is locked: it picks at `x`, `y`, moves by `dx`, `dy` and does not drag. */
  locked?: boolean
  /** Screen units per CSS pixel. @default 1 */
  pixelRatio?: number
  /** Fingers that follow each other with the same type and batch number changed together. */
  batch?: number
}

/** A pointer moved, or one of its buttons changed. */
export interface PointerSample extends PointerBase {
  type: 'pointerdown' | 'pointermove' | 'pointerup'
  x: number
  y: number
  /** As `MouseEvent.button`, 0 to 5. A finger's is always 0. @default 0 */
  button?: number
  /** The motion of a locked pointer. */
  dx?: number
  dy?: number
  /** From 0 to 1. */
  pressure?: number
  /** In degrees. */
  tiltX?: number
  tiltY?: number
  /** Half the size of the contact, in screen units. */
  radius?: number
}

/** A pointer was interrupted, or left the canvas. A mouse or pen that leaves keeps its presses. */
export interface PointerEndSample extends PointerBase {
  type: 'pointercancel' | 'pointerleave'
  x?: number
  y?: number
}

/** A wheel turned, or a trackpad scrolled or pinched. */
export interface WheelSample extends PointerBase {
  type: 'wheel'
  /** @default where the pointer is */
  x?: number
  y?: number
  /** In pixels. Positive is right and down. */
  deltaX?: number
  deltaY?: number
  /** A trackpad pinch's change of scale. @default 1 */
  zoom?: number
}

/** A key or a pad button changed. */
export interface KeySample extends SampleBase, Partial<Modifiers> {
  type: 'keydown' | 'keyup'
  /** As `KeyboardEvent.code`, or a pad button such as `'PadSouth'`. */
  code: string
  /** The character, for labels. */
  key?: string
}

/** A stick or a trigger moved. */
export interface AxisSample extends SampleBase {
  type: 'axis'
  /** Such as `'LeftStick'` or `'RightTrigger'`. */
  code: string
  /** From -1 to 1. A trigger has only `x`. Up is negative. */
  x: number
  y?: number
}

/** An accelerometer reading, in g, along the screen's axes. */
export interface MotionSample extends SampleBase {
  type: 'motion'
  x: number
  y: number
  z: number
}

/**
 * Cancels the presses and keys of the source and device that it names, or of all if it names none.
 * After `blur` a mouse still hovers; after `disconnect` it is gone.
 */
export interface CancelSample extends SampleBase {
  type: 'blur' | 'disconnect'
}

/** Text for a system of your own, which gets it in order with all other input, in a `'message'` step. It is recorded too. */
export interface MessageSample extends SampleBase {
  type: 'message'
  /** Says which system it is for. */
  code: string
  data?: string
}

/** A plain, JSON-safe record of something that a device did. */
export type Sample =
  PointerSample | PointerEndSample | WheelSample | KeySample | AxisSample | MotionSample | MessageSample | CancelSample

const POINTER_TYPES = ['pointermove', 'pointerdown', 'pointerup', 'pointercancel', 'pointerleave', 'wheel'] as const
const TYPES = [...POINTER_TYPES, 'keydown', 'keyup', 'axis', 'motion', 'message', 'blur', 'disconnect'] as const

const optionalNumber = (name: string, value: unknown) => (value === undefined ? undefined : checkNumber(name, value))
const number = (name: string, value: unknown) => (value === undefined ? 0 : checkNumber(name, value))
const ratio = (name: string, value: unknown) => (value === undefined ? 1 : checkPositive(name, value))
const flag = (name: string, value: unknown) => value !== undefined && checkType(name, value, 'boolean')
const text = (name: string, value: unknown) => (value === undefined ? '' : checkType(name, value, 'string'))

/** Checks a sample and copies it into one shape, with every default filled in. Reading the copy gives the copy. */
export function readSample(value: unknown) {
  const sample = checkObject('A sample', value)
  const type = sample.type as (typeof TYPES)[number]
  const group = TYPES.indexOf(type)
  if (group < 0) checkChoice('sample.type', type, TYPES)
  const kind =
    sample.kind === undefined || sample.kind === 'mouse'
      ? 'mouse'
      : checkChoice('sample.kind', sample.kind, POINTER_KINDS)
  const coded = type === 'keydown' || type === 'keyup' || type === 'axis'
  const placed = group < 3 || type === 'motion'
  const code = text('sample.code', sample.code)
  if (coded && !code) fail('sample.code', 'a name such as "KeyA"', sample.code)
  const button = sample.button === undefined || group === 0 || group > 2 ? 0 : sample.button
  return {
    type,
    time: optionalNumber('sample.time', sample.time),
    source: text('sample.source', sample.source),
    device: text('sample.device', sample.device) || (group < POINTER_TYPES.length ? kind : coded ? 'keyboard' : ''),
    kind,
    id: number('sample.id', sample.id),
    button: checkInteger('sample.button', button, 0, 5) && kind !== 'touch' ? (button as number) : 0,
    x: placed || type === 'axis' ? checkNumber('sample.x', sample.x) : optionalNumber('sample.x', sample.x),
    y: placed ? checkNumber('sample.y', sample.y) : optionalNumber('sample.y', sample.y),
    z: type === 'motion' ? checkNumber('sample.z', sample.z) : 0,
    dx: number('sample.dx', sample.dx),
    dy: number('sample.dy', sample.dy),
    deltaX: number('sample.deltaX', sample.deltaX),
    deltaY: number('sample.deltaY', sample.deltaY),
    zoom: ratio('sample.zoom', sample.zoom),
    pressure: number('sample.pressure', sample.pressure),
    tiltX: number('sample.tiltX', sample.tiltX),
    tiltY: number('sample.tiltY', sample.tiltY),
    radius: number('sample.radius', sample.radius),
    pixelRatio: ratio('sample.pixelRatio', sample.pixelRatio),
    batch: optionalNumber('sample.batch', sample.batch),
    outside: flag('sample.outside', sample.outside),
    locked: flag('sample.locked', sample.locked),
    shiftKey: flag('sample.shiftKey', sample.shiftKey),
    ctrlKey: flag('sample.ctrlKey', sample.ctrlKey),
    altKey: flag('sample.altKey', sample.altKey),
    metaKey: flag('sample.metaKey', sample.metaKey),
    code,
    key: text('sample.key', sample.key),
    data: text('sample.data', sample.data),
  }
}

/** A sample as systems see it: checked, and with every field present. */
export type QueuedSample = ReturnType<typeof readSample>
