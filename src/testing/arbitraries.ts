import * as fc from 'fast-check'
import { checkOptions } from '../check.js'
import type { EventType, Sample } from '../index.js'
import {
  BUILT_IN_CHANGES,
  type Change,
  type EntityRef,
  type Place,
  type PointerName,
  type Script,
  type ScriptStep,
  TOGGLES,
} from './script.js'

/** What random scripts may contain. */
export interface ScriptOptions {
  /** The size of the screen, for points that aim at nothing. @default 200 by 200 */
  width?: number
  height?: number
  /** The codes to press. @default arrows, Tab, Enter, Space, Escape, W, S, Shift, Control and some pad buttons */
  keys?: readonly string[]
  /** The changes to make between ticks and inside listeners: built-in ones and the game's own, by name. @default none */
  changes?: readonly string[]
  /** The events inside whose listeners changes are made. @default those of pointers, focus and keys */
  events?: readonly EventType[]
  /** The most acts in a script. An act, such as a drag, is several steps. @default 24 */
  length?: number
}

const KEYS =
  'ArrowRight ArrowDown ArrowLeft ArrowUp Enter Escape Tab Space KeyW KeyS ShiftLeft ControlLeft PadSouth PadEast PadDown'.split(
    ' ',
  )
const EVENTS =
  'down up click enter exit move pressmove dragready dragstart drag dragenter dragexit drop dragend scroll focus blur navigate submit keydown keyup'.split(
    ' ',
  ) as EventType[]

const one = <T>(choices: readonly T[]) => fc.constantFrom(...choices)
const weighted = <T>(...entries: [number, fc.Arbitrary<T>][]) =>
  fc.oneof(...entries.map(([weight, arbitrary]) => ({ weight, arbitrary })))
const asSteps = (arbitrary: fc.Arbitrary<unknown>) => arbitrary as fc.Arbitrary<ScriptStep[]>
const asStep = (arbitrary: fc.Arbitrary<unknown>) => asSteps(arbitrary.map((step) => [step]))

const entity: fc.Arbitrary<EntityRef> = fc.nat(999).map((nth) => ({ nth }))
const pointer = one<PointerName>(['mouse', 'finger0', 'finger1', 'mouse', 'finger2', 'pen'])
const button = weighted([6, fc.constant(0)], [1, fc.nat(4)])
/** Lengths on both sides of the default thresholds. */
const offset = one([0, 1, -3, 9, 10, -10, 11, 25, -25, 60])
const pause = one([16, 0, 1, 100, 299, 300, 501])
const device = one([undefined, 'pad0', 'pad1'])

const placeIn = ({ width = 200, height = 200 }: ScriptOptions): fc.Arbitrary<Place> =>
  weighted<Place>(
    [4, entity],
    [1, fc.tuple(fc.integer({ min: -10, max: width + 10 }), fc.integer({ min: -10, max: height + 10 }))],
  )

/** Single samples of every device, each valid, in an order that need not make sense. */
export function samples({ width = 200, height = 200, keys = KEYS }: ScriptOptions = {}): fc.Arbitrary<Sample> {
  const at = { x: fc.nat(width), y: fc.nat(height) }
  const who = { kind: one(['mouse', 'touch', 'pen'] as const), id: fc.nat(2) }
  const rarely = weighted([5, fc.constant(false)], [1, fc.constant(true)])
  const lean = one([0, 1, -1, 0.3, 0.6, -0.7])
  const plain = { noNullPrototype: true }
  return weighted<Sample>(
    [
      5,
      fc.record(
        {
          type: one(['pointermove', 'pointerdown', 'pointerup'] as const),
          ...who,
          ...at,
          button,
          outside: rarely,
          locked: rarely,
          dx: offset,
        },
        plain,
      ),
    ],
    [1, fc.record({ type: one(['pointercancel', 'pointerleave'] as const), ...who }, plain)],
    [
      3,
      fc.record(
        { type: fc.constant('wheel' as const), ...at, deltaX: offset, deltaY: offset, zoom: one([1, 1, 1.1, 0.8]) },
        plain,
      ),
    ],
    [
      2,
      fc.record(
        { type: one(['keydown', 'keyup'] as const), code: one(keys), ctrlKey: rarely, shiftKey: rarely },
        plain,
      ),
    ],
    [
      3,
      fc.record(
        {
          type: fc.constant('axis' as const),
          device: one(['pad0', 'pad1']),
          code: one(['LeftStick', 'RightStick']),
          x: lean,
          y: lean,
        },
        plain,
      ),
    ],
    [1, fc.record({ type: fc.constant('motion' as const), x: lean, y: lean, z: lean }, plain)],
    [1, fc.record({ type: one(['blur', 'disconnect'] as const), device: one(['', 'mouse', 'touch', 'pad0']) }, plain)],
  )
}

/** One of the named changes. */
export function changes(names: readonly string[] = BUILT_IN_CHANGES): fc.Arbitrary<Change> {
  const ref = weighted<EntityRef>([1, entity], [1, fc.constant('target')])
  const operands: Record<string, fc.Arbitrary<unknown>[]> = {
    remove: [ref],
    reuse: [ref],
    focus: [entity],
    toggle: [ref, one(TOGGLES)],
    dispatch: [ref, one(['click', 'submit', 'scroll'])],
    switch: [],
    throw: [],
    decline: [],
    stop: [],
  }
  const changeOf = (name: string) =>
    Object.hasOwn(operands, name)
      ? fc.tuple(fc.constant(name), ...operands[name])
      : fc.tuple(fc.constant('change'), ref, entity, fc.constant(name))
  // With the master switch off nothing happens, so it is rare.
  return weighted(
    ...names.map((name): [number, fc.Arbitrary<unknown>] => [
      name === 'switch' ? 1 : name === 'toggle' ? 12 : 6,
      changeOf(name),
    ]),
  ) as fc.Arbitrary<Change>
}

/** Scripts that mix whole acts, such as taps, drags and pinches, with their loose parts, stray samples and changes. */
export function scripts(options: ScriptOptions = {}): fc.Arbitrary<Script> {
  checkOptions('scripts', options, {
    width: 'number',
    height: 'number',
    keys: 'object',
    changes: 'object',
    events: 'object',
    length: 'number',
  })
  const { keys = KEYS, changes: names = [], events = EVENTS, length = 24 } = options
  const place = placeIn(options)
  const gap = asSteps(weighted<unknown>([1, fc.constant([])], [2, pause.map((time) => [['tick', time]])]))
  const key = fc.tuple(one(keys), device).map(([code, from]) => (from ? [code, from] : [code]))
  const grab = fc.tuple(pointer, place, button).map(([who, where, which]) => ({
    who,
    down: ['down', who, where, ...(which ? [which] : [])],
    up: ['up', who, ...(which ? [null, which] : [])],
  }))

  const acts: [number, fc.Arbitrary<ScriptStep[]>][] = [
    [
      4,
      asSteps(
        fc
          .tuple(grab, gap, fc.integer({ min: 1, max: 2 }))
          .map(([{ down, up }, wait, times]) => Array.from({ length: times }, () => [down, ...wait, up]).flat()),
      ),
    ],
    [
      4,
      asSteps(
        fc
          .tuple(grab, gap, offset, place, gap)
          .map(([{ who, down, up }, hold, dx, to, wait]) => [
            down,
            ...hold,
            ['nudge', who, dx, 0],
            ['move', who, to],
            ...wait,
            up,
          ]),
      ),
    ],
    // Two fingers that start on one spot, as in a pinch or a race for one item.
    [
      2,
      asSteps(
        fc
          .tuple(place, place, place, gap)
          .map(([from, a, b, wait]) => [
            ['down', 'finger0', from],
            ['down', 'finger1', from],
            ['move', 'finger0', a],
            ['move', 'finger1', b],
            ...wait,
            ['up', 'finger0'],
            ['up', 'finger1'],
          ]),
      ),
    ],
    [5, asStep(grab.map(({ down }) => down))],
    [4, asStep(grab.map(({ up }) => up))],
    [5, asStep(fc.tuple(fc.constant('move'), pointer, place))],
    [3, asStep(fc.tuple(fc.constant('nudge'), pointer, offset, offset))],
    [1, asStep(fc.tuple(one(['cancel', 'leave']), pointer))],
    [3, asSteps(fc.tuple(key, gap).map(([which, wait]) => [['keydown', ...which], ...wait, ['keyup', ...which]]))],
    [2, asStep(fc.tuple(one(['keydown', 'keyup']), key).map(([verb, which]) => [verb, ...which]))],
    [4, asStep(fc.tuple(fc.constant('push'), samples(options)))],
    [8, asStep(fc.tuple(one(['tick', 'tick', 'wait']), pause))],
  ]
  if (names.length) {
    const change = changes(names)
    acts.push([4, asStep(change)], [8, asStep(fc.tuple(fc.constant('inside'), one(events), change))])
  }
  return fc.array(weighted(...acts), { maxLength: length, size: 'max' }).map((list) => list.flat())
}
