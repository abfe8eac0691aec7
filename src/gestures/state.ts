import {
  choiceField,
  entitiesField,
  entityField,
  holdersField,
  indexField,
  listField,
  numberField,
  recordField,
  textField,
} from '../state/fields.js'
import { createState, createStore } from '../state/store.js'
import type { Input } from '../types.js'
import { GESTURES, type Gesture, OnLongPress, OnPan, OnPinch, OnRotate } from './events.js'

/** The options of `createGestures`. */
export interface GestureOptions {
  /** How long a press stays still to be a long press, or to start a `HoldToDrag` drag, in milliseconds. @default 500 */
  holdTime?: number
  /** Set this to false to let a mouse start a `HoldToDrag` drag at once, in any direction. @default true */
  mouseMustHold?: boolean
  /** The time from press to press that a double tap must beat, in milliseconds. @default 300 */
  doubleTapTime?: number
  /** How far apart its two presses may be, in CSS pixels. @default 40 */
  doubleTapDistance?: number
  /** The least speed of a swipe at its release, in CSS pixels a millisecond. @default 0.3 */
  swipeSpeed?: number
}

/** The gestures that have a start and an end. */
export const LASTING = ['pan', 'pinch', 'rotate', 'longpress'] as const

export type Lasting = (typeof LASTING)[number]

export function createGestureState(input: Input, options: GestureOptions) {
  const moment = { time: numberField, x: numberField, y: numberField }
  const grip = recordField({
    entity: entityField,
    player: entityField,
    /** The pointers that take part. A trackpad pinch has none: it follows `pointer`, and ends at `until`. */
    pointers: entitiesField,
    pointer: entityField,
    until: numberField,
    pan: holdersField(OnPan),
    pinch: holdersField(OnPinch),
    rotate: holdersField(OnRotate),
    longpress: holdersField(OnLongPress),
  })
  return {
    input,
    options,
    /** A grip is the lasting gestures that some pointers make on one entity. */
    held: createState(input, 'gestures', { grips: listField(grip) }),
    /** A pointer has one contest at a time. */
    Contest: createStore(input, 'Contest', 'pointers', {
      /** The button plus 1, or 0 when there is no contest. */
      slot: indexField(6),
      /** Who could still win, in route order. */
      contenders: listField(recordField({ entity: entityField, gesture: choiceField(GESTURES) })),
      /** The pointer's latest positions, for its velocity. */
      trail: listField(recordField(moment)),
    }),
    Taps: createStore(input, 'Taps', 'players', {
      /** The tap that a second could make double. `by` is its pointer's kind and its button. */
      last: recordField({ entity: entityField, by: textField, released: numberField, ...moment }),
    }),
  }
}

export type GestureState = ReturnType<typeof createGestureState>
export type Grip = GestureState['held']['grips'][number]
export type Contender = { entity: number; gesture: Gesture }

/** The button of a pointer's contest, and its press. */
export const buttonOf = ({ Contest }: GestureState, pointer: number) => Contest.slot[pointer] - 1
export const pressOf = (state: GestureState, pointer: number) => state.input.Press[buttonOf(state, pointer)]
