import * as fc from 'fast-check'
import {
  AlongX,
  AlongY,
  AutoFocus,
  Bubbles,
  Clips,
  Disabled,
  type EventType,
  Focusable,
  HoldToDrag,
  Inactive,
  LateGroup,
  Modal,
  OnDownCapture,
  OnGestureLost,
  OnUpCapture,
  SeeThrough,
  SingleFinger,
  Unbounded,
} from '../index.js'

export const TAGS = {
  Focusable,
  SeeThrough,
  Bubbles,
  Clips,
  Disabled,
  Inactive,
  Unbounded,
  Modal,
  AutoFocus,
  OnDownCapture,
  OnUpCapture,
  OnGestureLost,
  AlongX,
  AlongY,
  HoldToDrag,
  LateGroup,
  SingleFinger,
}

/** Handlers come in sets, so that most entities see both ends of what they take part in. */
const COMMON_HANDLERS = [
  'enter exit move',
  'down pressmove up',
  'click',
  'dragready dragstart drag dragend',
  'dragenter dragexit drop',
  'focus blur navigate submit cancel',
  'keydown keyup',
]
const RARE_HANDLERS = [
  'scroll',
  'activate',
  'up',
  'down',
  'exit',
  'dragend',
  'focusupdate',
  'downoutside',
  'frame',
  'touches',
  'pan gesturelost',
  'pan pinch rotate',
  'longpress',
  'swipe doubletap',
]

/** One rectangle of a generated scene. */
export interface SceneEntity {
  /** x, y, width and height. */
  box: readonly [number, number, number, number]
  /** The index of an earlier entity, or -1. */
  parent: number
  depth: number
  /** A fixed priority, or 0. */
  priority: number
  pickable: boolean
  handlers: EventType[]
  tags: (keyof typeof TAGS)[]
}

/** A small game as plain data. With the tree picker, boxes are local to the parent. */
export interface Scene {
  picker: 'scan' | 'index' | 'tree'
  /** Adds gestures, touch groups, frames, actions, a camera, owners, a second player and a stick cursor. */
  features: boolean
  entities: SceneEntity[]
}

const sometimes = <T>(odds: number, value: fc.Arbitrary<T>, otherwise: T) =>
  fc.oneof({ weight: odds - 1, arbitrary: fc.constant(otherwise) }, { weight: 1, arbitrary: value })

/** Scenes of nested, overlapping rectangles on a screen of 200 by 200, with every kind of tag. */
export function scenes(): fc.Arbitrary<Scene> {
  const coordinate = fc.nat(12).map((n) => n * 10)
  const length = fc.integer({ min: 1, max: 12 }).map((n) => n * 10)
  const names = Object.keys(TAGS) as (keyof typeof TAGS)[]
  const entity = fc.record({
    box: fc.tuple(coordinate, coordinate, length, length),
    parent: fc.integer({ min: -1, max: 7 }),
    depth: sometimes(4, fc.integer({ min: -1, max: 2 }), 0),
    priority: sometimes(12, fc.constantFrom(-2, -1, 1), 0),
    pickable: sometimes(8, fc.constant(false), true),
    handlers: fc
      .tuple(fc.subarray(COMMON_HANDLERS), fc.subarray(RARE_HANDLERS, { maxLength: 3 }))
      .map((sets) => [...new Set(sets.flat().flatMap((set) => set.split(' ')))] as EventType[]),
    tags: fc
      .tuple(fc.subarray(names.slice(0, 3)), sometimes(3, fc.subarray(names.slice(3), { maxLength: 2 }), []))
      .map((sets) => sets.flat()),
  })
  return fc.record({
    picker: fc.constantFrom('scan', 'index', 'tree'),
    features: fc.boolean(),
    entities: fc
      .array(entity, { minLength: 1, maxLength: 8, size: 'max' })
      .map((list) => list.map((each, i) => ({ ...each, parent: ((each.parent + 1) % (i + 1)) - 1 }))),
  })
}
