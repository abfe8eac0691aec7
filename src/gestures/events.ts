import { needs } from '../components/features.js'
import { DRAG_TAGS, defineHandler } from '../components/handlers.js'
import type { Tag } from '../components/tags.js'
import type { PointerKind } from '../samples/sample.js'

/** What can compete for a press. On one entity, an earlier one is asked first. */
export const GESTURES = ['drag', 'pan', 'swipe', 'pinch', 'rotate', 'longpress', 'doubletap'] as const

/** The name of something that can compete for a press. */
export type Gesture = (typeof GESTURES)[number]

/** What every gesture event carries. */
export interface GestureData {
  /** The pointer that caused the event, with its kind and button. A trackpad pinch has button -1. */
  pointer: number
  kind: PointerKind
  button: number
  /** How many pointers take part. A trackpad pinch has none. */
  pointerCount: number
  /** The middle of those pointers, on the screen and through the camera of the press. */
  x: number
  y: number
  worldX: number
  worldY: number
  /** In screen units a millisecond, over the last 100 ms. */
  velocityX: number
  velocityY: number
}

/** A gesture that lasts. Its changes are since its last event, and at `start` since the press, so they add up. */
export interface LastingGestureData extends GestureData {
  /** To decline `start` is to yield to the next contender. Each accepted `start` has exactly one `end`. */
  phase: 'start' | 'move' | 'end'
  dx: number
  dy: number
  /** The factor by which the fingers spread. */
  scale: number
  /** The angle by which they turned, in radians, clockwise. */
  rotation: number
}

declare module '../dispatch/events.js' {
  interface BuiltInEvents {
    pan: LastingGestureData
    pinch: LastingGestureData
    rotate: LastingGestureData
    longpress: LastingGestureData
    doubletap: GestureData
    swipe: GestureData & { direction: 'up' | 'down' | 'left' | 'right' }
    /** `winner` is a gesture, `'click'`, or empty if this one just did not happen. */
    gesturelost: { gesture: Gesture; winner: string; pointer: number }
  }
}

/** One or more pointers slide over the entity. */
export const OnPan: Tag = defineHandler('pan', 'plain')
/** Two or more fingers, or a trackpad, spread or close over the entity. */
export const OnPinch: Tag = defineHandler('pinch', 'plain')
/** Two or more fingers turn over the entity. */
export const OnRotate: Tag = defineHandler('rotate', 'plain')
/** A press stays still on the entity for the hold time. It lasts until the release. */
export const OnLongPress: Tag = defineHandler('longpress', 'plain')
/** A second tap lands soon after the first, and near it. It takes the place of the second click. */
export const OnDoubleTap: Tag = defineHandler('doubletap', 'plain')
/** A press is released while it moves fast. */
export const OnSwipe: Tag = defineHandler('swipe', 'plain')
/** A drag or gesture of the entity competed for a press, and will not start. */
export const OnGestureLost: Tag = defineHandler('gesturelost', 'plain')

/** The handler tags that make an entity a contender. */
export const TAGS: Record<Gesture, readonly Tag[]> = {
  drag: DRAG_TAGS,
  pan: [OnPan],
  swipe: [OnSwipe],
  pinch: [OnPinch],
  rotate: [OnRotate],
  longpress: [OnLongPress],
  doubletap: [OnDoubleTap],
}

/** The entity's drag, pan or swipe starts only with a sideways motion. Needs {@link createGestures}. */
export const AlongX: Tag = Object.freeze({})
/** The entity's drag, pan or swipe starts only with an up or down motion. Needs {@link createGestures}. */
export const AlongY: Tag = Object.freeze({})
/** The entity's drag starts with a hold, or with a motion that `AlongX` or `AlongY` allows. Needs {@link createGestures}. */
export const HoldToDrag: Tag = Object.freeze({})

needs('createGestures(input)', 'gestures', {
  OnPan,
  OnPinch,
  OnRotate,
  OnLongPress,
  OnDoubleTap,
  OnSwipe,
  OnGestureLost,
  AlongX,
  AlongY,
  HoldToDrag,
})
