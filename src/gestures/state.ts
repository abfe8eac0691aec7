import { DRAG_TAGS } from '../components/handlers.js'
import type { Tag } from '../components/tags.js'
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
import { GESTURES, type Gesture, OnDoubleTap, OnLongPress, OnPan, OnPinch, OnRotate, OnSwipe } from './events.js'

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

export function createGestureState(input: Input, settings: Required<GestureOptions>) {
  const contenderFields = { entity: entityField, gesture: choiceField(GESTURES) }
  const gripFields = {
    entity: entityField,
    player: entityField,
    /** The pointers that take part. A trackpad pinch has none, and ends at `until` instead. */
    pointers: entitiesField,
    until: numberField,
    /** The pointer of the latest event. */
    pointer: entityField,
    pan: holdersField(OnPan),
    pinch: holdersField(OnPinch),
    rotate: holdersField(OnRotate),
    longpress: holdersField(OnLongPress),
  }
  const tags: Record<Gesture, readonly Tag[]> = {
    drag: DRAG_TAGS,
    pan: [OnPan],
    swipe: [OnSwipe],
    pinch: [OnPinch],
    rotate: [OnRotate],
    longpress: [OnLongPress],
    doubletap: [OnDoubleTap],
  }
  return {
    input,
    settings,
    tags,
    /** Each pointer has one contest, for the first button that it holds. */
    Contest: createStore(input, 'Contest', 'pointers', {
      /** The button plus 1, or 0 when there is no contest. */
      slot: indexField(6),
      /** Who could still win, in route order. */
      contenders: listField(recordField(contenderFields)),
      /** The pointer's latest positions, for its velocity. */
      trail: listField(recordField({ time: numberField, x: numberField, y: numberField })),
    }),
    Taps: createStore(input, 'Taps', 'players', {
      /** The tap that a second could make double. */
      last: recordField({ entity: entityField, kind: textField, time: numberField, x: numberField, y: numberField }),
    }),
    /** A grip is the lasting gestures that some pointers make on one entity. */
    held: createState(input, 'grips', { grips: listField(recordField(gripFields)) }),
  }
}

export type GestureState = ReturnType<typeof createGestureState>
export type Grip = GestureState['held']['grips'][number]
export type Contender = { entity: number; gesture: Gesture }
