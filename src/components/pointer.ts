import { POINTER_KINDS } from '../samples/sample.js'
import {
  choiceField,
  entitiesField,
  entityField,
  flagField,
  holdersField,
  indexField,
  listField,
  numberField,
  textField,
} from '../state/fields.js'
import type { Store } from '../state/store.js'
import { OnDragEnd, OnDragExit, OnExit, OnUp } from './handlers.js'

/** The bit in `buttons` for each `button`. As in the DOM, middle and right swap places. The last is a pen's eraser. */
export const BUTTON_BITS: readonly number[] = [1, 4, 2, 8, 16, 32]

export const pointerFields = {
  /** `'mouse'`, `'touch'` or `'pen'`. */
  kind: choiceField(POINTER_KINDS),
  /** The id in the pointer's samples. */
  id: numberField,
  /** The source of its samples. */
  source: textField,
  /** The device that it belongs to. */
  device: textField,
  /** The player that it belongs to. */
  player: entityField,
  /** Position on the screen. */
  x: numberField,
  y: numberField,
  /** Motion in the latest step. */
  dx: numberField,
  dy: numberField,
  /** Position through the camera of the picker that is hit, or else of the last picker under the pointer. */
  worldX: numberField,
  worldY: numberField,
  /** The held buttons, as in `MouseEvent.buttons`. */
  buttons: indexField(63),
  /** Shift 1, Control 2, Alt 4 and Meta 8. */
  modifiers: indexField(15),
  pressure: numberField,
  tiltX: numberField,
  tiltY: numberField,
  radius: numberField,
  /** Screen units per CSS pixel. Thresholds are multiplied by it. */
  pixelRatio: numberField,
  locked: flagField,
  /** The pointer is off the canvas or behind something that covers it, and hits nothing. */
  outside: flagField,
}

export const hitsFields = {
  /** Everything under the pointer, front to back. An entity removed since the raycast reads 0. */
  entities: entitiesField,
  /** For each of `entities`, the index of its picker. */
  pickers: listField(numberField),
  /** The scene part of the route: the hits up to the first opaque one, with their ancestors. */
  route: entitiesField,
  /** For each of `route`, the picker that led to it. Empty when that is `picker` for them all. */
  routePickers: listField(numberField),
  /** The frontmost hit that is neither `Unbounded` nor behind an opaque one that is, or 0. */
  top: entityField,
  /** The picker of `top`, or else the last one whose viewport holds the pointer. */
  picker: numberField,
}

export const hoverFields = {
  /** The hovered set, innermost first. An entity removed since the last step reads 0. */
  entities: entitiesField,
  /** Those that are owed an `exit`. */
  holders: holdersField(OnExit),
}

export const pressFields = {
  /** Where and when the press began. */
  x: numberField,
  y: numberField,
  worldX: numberField,
  worldY: numberField,
  time: numberField,
  /** The frontmost hit when the press began. */
  hit: entityField,
  /** `Hits.route`, `Hits.routePickers` and `Hits.picker` when the press began. */
  route: entitiesField,
  routePickers: listField(numberField),
  picker: numberField,
  /** The part of `route` that may still get this press's click, drag or gesture. */
  candidates: entitiesField,
  /** The entities that claimed the press. Each gets `pressmove` and is owed an `up`. */
  claims: holdersField(OnUp),
  /** The entities that declined `down` or were vetoed. */
  declined: entitiesField,
  /** The entity that swallowed `down`, or 0. */
  swallower: entityField,
  /** The press target: the claimant that swallowed, or else the click target. */
  target: entityField,
  /** The entity that a release would click, or 0. */
  clickTarget: entityField,
  clickCount: numberField,
  /** What took the press over: `'drag'`, a gesture's name, `'pending'` while gestures compete, or nothing. */
  winner: textField,
  /** The entity that is being dragged or would be, or 0. */
  dragTarget: entityField,
  /** The entities that declined `dragready`. They may still be clicked. */
  dragDeclined: entitiesField,
  /** How far this press must travel to become a drag, in CSS pixels. */
  dragThreshold: numberField,
  dragging: flagField,
  /** The drag target while it is owed a `dragend`. */
  dragHolders: holdersField(OnDragEnd),
  /** The pointer's latest world position through the press's camera, and its change in the latest step. */
  lastWorldX: numberField,
  lastWorldY: numberField,
  worldDx: numberField,
  worldDy: numberField,
  /** The drop zones under the drag, which are owed a `dragexit`. */
  zones: holdersField(OnDragExit),
  /** The zone that accepted the drop, or 0. */
  dropTarget: entityField,
}

/** Where a pointer is and what it holds down. */
export type PointerStore = Store<typeof pointerFields>
/** What lies under a pointer. */
export type HitsStore = Store<typeof hitsFields>
/** What a pointer hovers. */
export type HoverStore = Store<typeof hoverFields>
/** One button's press. */
export type PressStore = Store<typeof pressFields>
