import { entityExists } from 'bitecs'
import {
  AlongX,
  AlongY,
  createGestures,
  Disabled,
  HoldToDrag,
  OnClick,
  OnDoubleTap,
  OnDown,
  OnDragReady,
  OnGestureLost,
  OnLongPress,
  OnPan,
  OnPinch,
  OnRotate,
  OnSwipe,
  OnUp,
} from 'bitecs-input'
import fc from 'fast-check'
import { createScene, DRAG, ZONE } from '../core/helpers.js'

// Random scenes, with random input and listeners that interfere.

export const GESTURE_TAGS = {
  drag: DRAG,
  pan: [OnPan],
  pinch: [OnPinch],
  rotate: [OnRotate],
  swipe: [OnSwipe],
  longpress: [OnLongPress],
  doubletap: [OnDoubleTap],
}
export const PLAIN = { drag: DRAG, ready: [OnDragReady], button: [OnDown, OnUp], click: [OnClick], zone: ZONE }
export const TRAITS = { ...PLAIN, ...GESTURE_TAGS, x: [AlongX], y: [AlongY], hold: [HoldToDrag], told: [OnGestureLost] }

const TYPES = [
  'down',
  'up',
  'click',
  'dragready',
  'dragstart',
  'drag',
  'dragend',
  'gesturelost',
  'pan',
  'pinch',
  'rotate',
  'swipe',
  'longpress',
  'doubletap',
]
/** A root, two halves, and a piece in each half. */
const AREAS = [
  [0, 0, 100, 100],
  [0, 0, 50, 100],
  [50, 0, 50, 100],
  [0, 0, 50, 50],
  [50, 50, 50, 50],
]
const PARENTS = [-1, 0, 0, 1, 2]

const place = fc.constantFrom(5, 12, 30, 45, 60, 90, 120)
const step = fc.record({
  type: fc.constantFrom(
    ...'down down down down move move move move move up up up tap tap cancel blur zoom leave'.split(' '),
  ),
  who: fc.constantFrom(0, 1, 1, 2, 2, 3),
  button: fc.constantFrom(0, 0, 2),
  x: place,
  y: place,
  gap: fc.constantFrom(0, 8, 16, 16, 16, 16, 120, 500, 700),
  ticks: fc.boolean(),
})

export const scripts = (traits, deeds) =>
  fc.record({
    nodes: fc.tuple(...AREAS.map(() => fc.subarray(Object.keys(traits)))),
    steps: fc.array(step, { minLength: 10, maxLength: 50, size: 'max' }),
    rules: fc.array(
      fc.record({
        type: fc.constantFrom(...TYPES),
        every: fc.integer({ min: 1, max: 3 }),
        deed: fc.constantFrom(...deeds),
        victim: fc.integer({ min: -2, max: AREAS.length - 1 }),
      }),
      { maxLength: 6 },
    ),
  })

export const ANSWERS = ['decline', 'stop']
export const DEEDS = [...ANSWERS, 'decline', 'remove', 'reuse', 'disable', 'enable']

function samplesOf({ type, who, button, x, y }, places) {
  const pointer = who ? { kind: 'touch', id: who } : { kind: 'mouse', id: 0, button }
  // Most releases are where the pointer already is.
  const at = type === 'up' && x > 12 ? (places[who] ?? { x, y }) : { x, y }
  places[who] = at
  if (type === 'blur') return [{ type }]
  if (type === 'zoom') return [{ type: 'wheel', x, y, zoom: 1.5 }]
  const types = type === 'tap' ? ['down', 'up', 'down', 'up'] : [type]
  return types.map((each) => ({ type: `pointer${each}`, ...pointer, ...at }))
}

/** Each step's samples, with their time. */
export function timeline(steps) {
  const places = []
  let time = 0
  return steps.map((each) => {
    time += each.gap
    return { ...each, time, samples: samplesOf(each, places).map((sample) => ({ ...sample, time })) }
  })
}

/** Builds a script's scene. `play` runs its input, lets go of everything, and returns every event. */
export function stageScript({ nodes, steps, rules }, { gestures = true, always = [] } = {}) {
  const scene = createScene()
  const { input, world } = scene
  if (gestures) createGestures(input)
  const entities = []
  const Node = {}
  const build = (i) => {
    const tags = [Node, ...always, ...nodes[i].flatMap((trait) => TRAITS[trait])]
    entities[i] = scene.box(`node ${i}`, AREAS[i], tags, entities[PARENTS[i]] ?? 0)
    scene.depth[entities[i]] = i
    PARENTS.forEach((parent, child) => {
      if (parent === i && entities[child]) scene.parent[entities[child]] = entities[i]
    })
  }
  for (const i of nodes.keys()) build(i)

  function interfere({ deed, victim }, event) {
    const i = victim < 0 ? entities.indexOf(event.target) : victim
    const eid = entities[i]
    if (ANSWERS.includes(deed)) event[deed]()
    else if (!eid || !entityExists(world, eid)) return
    else if (deed === 'disable') scene.tag(eid, Disabled)
    else if (deed === 'enable') scene.untag(eid, Disabled)
    else {
      for (const child of entities) if (scene.parent[child] === eid) scene.parent[child] = 0
      entities[i] = 0
      scene.remove(eid)
      if (deed === 'reuse') build(i)
    }
  }

  function play(endsTick = (each) => each.ticks) {
    for (const rule of rules) {
      let heard = 0
      input.on(Node, rule.type, (event) => heard++ % rule.every || interfere(rule, event))
    }
    const events = []
    const update = (now) => {
      input.update(now)
      events.push(...input.events)
    }
    const timed = timeline(steps)
    for (const each of timed) {
      // A further tick falls inside a long gap.
      if (endsTick(each) && each.gap > 100) update(each.time - each.gap + 90)
      for (const sample of each.samples) input.push(sample)
      if (endsTick(each)) update(each.time)
    }
    const { time } = timed.at(-1)
    input.push({ type: 'blur', time: time + 1 })
    update(time + 1000)
    return events
  }
  return { ...scene, Node, play }
}
