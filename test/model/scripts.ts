// Random scripts: a scene, then ticks of changes and samples. Nodes are named by their place among the living.
import fc from 'fast-check'
import { HANDLERS } from './reference/delivery.js'

const weighted = (...pairs) => fc.oneof(...pairs.map(([weight, arbitrary]) => ({ weight, arbitrary })))
const rarely = (odds, arbitrary, usual = undefined) => weighted([odds - 1, fc.constant(usual)], [1, arbitrary])
const below = (count) => fc.constantFrom(...Array(count).keys())

/** Multiples of 5 put many points on an edge, and many moves exactly on the drag threshold. */
const grid = (min, max) => below((max - min) / 5 + 1).map((steps) => min + steps * 5)

/** Each of the tags, once in so many nodes. */
const someOf = (odds, tags) =>
  fc.tuple(...tags.map((tag) => rarely(odds, fc.constant(tag)))).map((chosen) => chosen.filter(Boolean))

const BARRIERS = ['Disabled', 'Inactive', 'Paused', 'Unpickable']
const ROUTING = ['SeeThrough', 'Bubbles', 'Clips']
const EXCEPTIONS = ['IgnoresParents', 'Unclipped']
const CAPTURES = Object.values(HANDLERS).filter((tag) => tag.endsWith('Capture'))
const RECEIVERS = Object.values(HANDLERS).filter((tag) => !CAPTURES.includes(tag))

const box = fc.record({ x: grid(0, 20), y: grid(0, 10), width: grid(10, 40), height: grid(15, 30) })
const depth = rarely(3, fc.constantFrom(-1, 1, 2), 0)
const place = below(12)
const answered = fc.constantFrom(...Object.keys(HANDLERS), 'down', 'down', 'capture down', 'click')

const node = fc.record({
  parent: fc.option(place, { nil: undefined, freq: 3 }),
  box: fc.option(box, { nil: undefined, freq: 8 }),
  depth,
  priority: rarely(8, fc.constantFrom(-2, -1, 1, 2)),
  tags: fc
    .tuple(
      someOf(2, RECEIVERS),
      someOf(3, [...ROUTING, 'Focusable']),
      someOf(6, [...CAPTURES, ...EXCEPTIONS]),
      someOf(30, BARRIERS),
    )
    .map((groups) => groups.flat()),
  answers: fc
    .array(fc.tuple(answered, fc.constantFrom('decline', 'decline', 'stop')), { maxLength: 4 })
    .map(Object.fromEntries),
})

const change = weighted(
  [2, fc.record({ type: fc.constant('add'), node })],
  [1, fc.record({ type: fc.constant('remove'), place })],
  [2, fc.record({ type: fc.constant('replace'), place, node })],
  [2, fc.record({ type: fc.constant('reparent'), place, parent: fc.option(place, { nil: undefined }) })],
  [2, fc.record({ type: fc.constant('move'), place, box, depth })],
  [4, fc.record({ type: fc.constant('toggle'), place, tag: fc.constantFrom(...BARRIERS, ...ROUTING) })],
)

const pointer = weighted(
  [5, fc.constant({ kind: 'mouse', id: 0 })],
  [1, fc.constant({ kind: 'pen', id: 0 })],
  [3, fc.record({ kind: fc.constant('touch'), id: below(2) })],
)
const point = fc.record({ x: grid(0, 45), y: grid(0, 30) })
const button = rarely(4, fc.constantFrom(1, 2), 0)

/** Runs of samples by one pointer. They need not be well-formed. */
const RUNS = [
  [3, ['pointerdown']],
  [4, ['pointermove']],
  [3, ['pointerup']],
  [2, ['pointerdown', 'pointerup']],
  [2, ['pointerdown', 'pointermove']],
  [1, ['pointermove', 'pointerup']],
  [1, ['pointerdown', 'pointerup', 'pointerdown']],
]
const run = fc
  .tuple(weighted(...RUNS.map(([weight, types]) => [weight, fc.constant(types)])), pointer, button, point, point)
  .map(([types, who, button, start, end]) =>
    types.map((type, i) => ({
      type,
      ...who,
      button,
      ...(types.slice(0, i + 1).includes('pointermove') ? end : start),
    })),
  )
const oddSample = fc.oneof(
  point.map((at) => ({ type: 'wheel', kind: 'mouse', id: 0, deltaY: 1, ...at })),
  pointer.map((who) => ({ type: 'pointercancel', ...who })),
  fc.constantFrom({ type: 'blur' }, { type: 'pointerleave', kind: 'mouse', id: 0 }),
)

const tick = fc.record({
  changes: rarely(2, fc.array(change, { minLength: 1, maxLength: 2 }), []),
  samples: fc
    .array(weighted([7, run], [1, oddSample.map((sample) => [sample])]), { maxLength: 3 })
    .map((runs) => runs.flat()),
  elapsed: fc.constantFrom(20, 20, 100, 300),
})

export const script = fc.record({
  scene: fc.array(node, { minLength: 1, maxLength: 7 }),
  ticks: fc.array(tick, { maxLength: 16, size: 'max' }),
})
