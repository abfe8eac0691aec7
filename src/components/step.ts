import type { Cancelled } from '../dispatch/events.js'
import type { Walk } from '../dispatch/queue.js'
import type { Reading } from '../dispatch/reading.js'
import type { QueuedSample } from '../samples/sample.js'
import type { HeldAxis, HeldKey } from './player.js'

/** What one pass of the systems is for. */
export type Phase =
  /** The first and the last pass of every tick. */
  | 'begin'
  | 'end'
  /** A time that a system asked for with `input.alarm` has come. */
  | 'alarm'
  /** A pointer is at a position, new or not. */
  | 'move'
  /** A button went down, and `down` is offered. */
  | 'offer'
  /** The answers to `down` are in. */
  | 'settle'
  /** A press ended or was cancelled. */
  | 'up'
  | 'scroll'
  /** A pointer is about to go back to the pool. */
  | 'leave'
  | 'keydown'
  | 'keyup'
  | 'axis'
  /** A key or a stick may move focus, and then a key may submit or cancel. */
  | 'navigate'
  | 'submit'
  | 'motion'
  | 'message'

/** What the systems are working on. One sample keeps one step through all its phases. */
export interface Step {
  phase: Phase
  /** The phases of this step, in order. */
  readonly phases: readonly Phase[]
  /** Absent when no sample caused the step, as in the refresh of a still pointer. */
  readonly sample: QueuedSample | undefined
  readonly time: number
  /** The pointer's entity, or 0. */
  pointer: number
  /** The button that goes down or up, or -1. */
  button: number
  /** The player's entity, or 0. */
  player: number
  /** The pointer moved in this step. */
  moved: boolean
  /** Why the press, hover or key ends early. */
  cancelled: Cancelled
  /** The key or the axis that changed. */
  key: HeldKey | undefined
  axis: HeldAxis | undefined
  /** The walk of `down`, `scroll`, `keydown` or `navigate`, whose answers a later phase can read. */
  walk: Walk | undefined
  /** The interface took this press, scroll or key, so later phases and gameplay leave it alone. */
  used: boolean
  /** @internal The player's focus when `down` was offered. */
  focused: number
  /** @internal The nearest click handler when `down` was offered. */
  clickHandler: number
  /** @internal With several pickers, the one that led to each entity before this step's raycast. */
  earlierPicker: ((eid: number) => number) | undefined
  /** @internal What the pickers passed along with their hits. */
  details: Map<number, unknown> | undefined
  /** @internal The pointer's columns in this pass, once an event has needed them. */
  reading: Reading | undefined
  /** @internal The picker of the first hit that is not being dragged. */
  zonePicker: number | undefined
}

export function createStep(phases: readonly Phase[], time: number, sample?: QueuedSample): Step {
  return {
    phase: phases[0],
    phases,
    sample,
    time,
    pointer: 0,
    button: -1,
    player: 0,
    moved: false,
    cancelled: false,
    key: undefined,
    axis: undefined,
    walk: undefined,
    used: false,
    focused: 0,
    clickHandler: 0,
    earlierPicker: undefined,
    details: undefined,
    reading: undefined,
    zonePicker: undefined,
  }
}

/** The steps that begin and end a tick are made once. This clears what a game's system may have written to one. */
export function reuseStep(step: { -readonly [K in keyof Step]: Step[K] }, time: number): Step {
  step.time = time
  step.pointer = step.player = 0
  step.button = -1
  step.moved = step.cancelled = step.used = false
  step.key = step.axis = step.walk = undefined
  return step
}

/** Whether a pass finds out anew what is under a pointer. Raycast and hover must agree on it. */
export const picksAnew = ({ pointer, phase, cancelled }: Step): boolean =>
  pointer !== 0 && phase !== 'settle' && !(phase === 'up' && cancelled)
