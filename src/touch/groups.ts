import { hasComponent } from 'bitecs'
import { defineHandler, OnDownCapture, OnPressMoveCapture, OnUpCapture } from '../components/handlers.js'
import type { Tag } from '../components/tags.js'
import { type Answer, closeHolders, createWalk, queueTask, stays, type Walk } from '../dispatch/queue.js'
import { isVetoed, runWalk, survivor } from '../dispatch/walker.js'
import { addSystem } from '../extend.js'
import { heldButtons } from '../queries/devices.js'
import { findHits, toWorld } from '../queries/hits.js'
import { pickersAlong, scenePart, withFixed } from '../queries/route.js'
import type { QueuedSample } from '../samples/sample.js'
import { holdersField } from '../state/fields.js'
import { createStore } from '../state/store.js'
import { track } from '../state/tracking.js'
import { bubble } from '../systems/bubble.js'
import type { Input } from '../types.js'
import { batchFrom } from './batch.js'

/** One finger in a `touches` event. */
export interface TouchPoint {
  /** The id in the finger's samples. A mouse or pen counts as a finger whose id is -1 minus its own. */
  id: number
  x: number
  y: number
  previousX: number
  previousY: number
  startX: number
  startY: number
  /** Through the camera of the finger's press. */
  worldX: number
  worldY: number
}

/** `added` and `removed` are for fingers that land or lift while the entity holds others. */
export type TouchPhase = 'began' | 'added' | 'moved' | 'removed' | 'ended' | 'cancelled'

declare module '../dispatch/events.js' {
  interface BuiltInEvents {
    /** `points` holds only the fingers that changed, by id. */
    touches: { phase: TouchPhase; points: ReadonlyMap<number, TouchPoint> }
  }
}

/** The entity takes fingers as a group, in one `touches` event for each batch. Needs {@link enableTouchGroups}. */
export const OnTouches: Tag = /* @__PURE__ */ defineHandler('touches', 'plain')
/** An `OnTouches` entity waits until all of a batch has been offered, gets what nobody swallowed, and swallows nothing. */
export const Late: Tag = Object.freeze({})
/** While the entity holds a press it is offered no other, though it still swallows. Needs {@link enableTouchGroups}. */
export const SingleFinger: Tag = Object.freeze({})

interface Batch {
  samples: QueuedSample[]
  /** The fingers that went down and that nobody swallowed. */
  free: number[]
  /** The walks of the groups that were called, each of which has claimed the fingers that are still to come. */
  called: Walk[]
  /** What is to be sent when the batch is done, by group. */
  waiting: Map<number | Walk, { walk: Walk; points: Map<number, TouchPoint>; pointers: number[] }>
}

/** Adds the all-at-once and single-finger styles of touch to the route of `down`. */
export function enableTouchGroups(input: Input): void {
  const { world, Pointer } = input
  const [Press] = input.Press
  const Held = createStore(input, 'groups', 'pointers', { groups: holdersField(OnTouches) })
  let batch: Batch = { samples: [], free: [], called: [], waiting: new Map() }

  const holdsAny = (group: number) => input.pointers.some((pointer) => Held.groups[pointer].includes(group))

  function pointAt(id: number, x: number, y: number, picker: number): TouchPoint {
    const inWorld = toWorld(input, picker, x, y) ?? { x, y }
    return { id, x, y, previousX: x, previousY: y, startX: x, startY: y, worldX: inWorld.x, worldY: inWorld.y }
  }

  function pointOf(pointer: number): TouchPoint {
    const id = Pointer.kind[pointer] === 'touch' ? Pointer.id[pointer] : -1 - Pointer.id[pointer]
    const point = pointAt(id, Pointer.x[pointer], Pointer.y[pointer], Press.picker[pointer])
    if (input.step.sample?.type === 'pointerdown') return point
    const previous = { previousX: point.x - Pointer.dx[pointer], previousY: point.y - Pointer.dy[pointer] }
    return { ...point, ...previous, startX: Press.x[pointer], startY: Press.y[pointer] }
  }

  const walkTo = (group: number) => createWalk(input, 'touches', [group], 'stops')

  /** Gives a group fingers that just landed. It holds them from before its listeners run, whatever they answer. */
  function begin(walk: Walk, pointers: number[], points: TouchPoint[]): void {
    const [group] = walk.route
    walk.fields = {
      phase: holdsAny(group) ? 'added' : 'began',
      points: new Map(points.map((point) => [point.id, point])),
    }
    for (const pointer of pointers) Held.groups[pointer].push(group)
    runWalk(input, walk)
  }

  function callGroup(down: Walk, group: number): Answer {
    const { pointer, sample } = input.step
    if (batch.called.some((walk) => survivor(input, walk, walk.route[0]) === group)) return 'accepted'
    if (isVetoed(input, down, group, OnDownCapture) || !survivor(input, down, group)) return 'declined'
    if (!hasComponent(world, group, OnTouches) || input.access.barrier(group, down.player)) return 'declined'
    const here = [...batch.free, pointer]
    const toCome = batch.samples.slice(batch.samples.indexOf(sample as QueuedSample) + 1)
    const walk = walkTo(group)
    batch.called.push(walk)
    begin(walk, here, [
      ...here.map(pointOf),
      ...toCome.map(({ id, x = 0, y = 0 }) => pointAt(id, x, y, Press.picker[pointer])),
    ])
    down.stopped ||= walk.stopped
    return 'accepted'
  }

  function holdsAnotherPress(eid: number): boolean {
    const { step } = input
    return input.pointers.some((pointer) =>
      heldButtons(input, pointer).some((button) => {
        const { claims, clickTarget, dragTarget } = input.Press[button]
        const holds = claims[pointer].includes(eid) || clickTarget[pointer] === eid || dragTarget[pointer] === eid
        return holds && (pointer !== step.pointer || button !== step.button)
      }),
    )
  }

  /** While a group holds a finger, its area is unbounded. */
  function widenRoute(down: Walk): void {
    const { pointer, player } = input.step
    const holding = input.pointers
      .flatMap((each) => Held.groups[each])
      .filter((group) => group && !down.route.includes(group))
    if (!holding.length || Pointer.outside[pointer]) return
    const hits = findHits(input, Pointer.x[pointer], Pointer.y[pointer], holding)
    const route = scenePart(
      input,
      hits.map((hit) => hit.entity),
      player,
    )
    for (const eid of route) track(input, eid)
    Press.route[pointer] = route.slice()
    Press.routePickers[pointer] = pickersAlong(input, route, hits)
    down.route = withFixed(input, route)
    down.since = input.trackings
  }

  function offer(down: Walk): void {
    const { pointer, button } = input.step
    if (!button) {
      for (const walk of batch.called) Held.groups[pointer].push(survivor(input, walk, walk.route[0]))
      widenRoute(down)
    }
    down.intercept = (eid) => {
      if (hasComponent(world, eid, SingleFinger) && holdsAnotherPress(eid)) {
        down.declined?.push(eid)
        return 'accepted'
      }
      const isGroup = !button && hasComponent(world, eid, OnTouches) && !hasComponent(world, eid, Late)
      return isGroup ? callGroup(down, eid) : undefined
    }
  }

  function wait(walk: Walk): void {
    const { pointer } = input.step
    const [group] = walk.route
    // Keyed by id only while the id means the same entity, and while the reason is the same.
    const earlier = batch.waiting.get(group)
    const joins =
      !earlier ||
      (survivor(input, earlier.walk, group) &&
        earlier.walk.forced === walk.forced &&
        earlier.walk.cancelled === walk.cancelled)
    const entry = (joins && earlier) || { walk, points: new Map(), pointers: [] as number[] }
    const point = pointOf(pointer)
    entry.points.set(point.id, point)
    entry.pointers.push(pointer)
    batch.waiting.set(joins && group ? group : walk, entry)
  }

  function settle(down: Walk): void {
    if (down.swallower || down.stopped) return
    batch.free.push(input.step.pointer)
    for (const eid of down.route) {
      if (survivor(input, down, eid) && hasComponent(world, eid, OnTouches) && hasComponent(world, eid, Late))
        wait(walkTo(eid))
    }
  }

  function flush({ waiting, samples: [first] }: Batch): void {
    let stopped = false
    for (const { walk, points, pointers } of waiting.values()) {
      const group = survivor(input, walk, walk.route[0])
      if (!walk.forced && (stopped || !group || input.access.barrier(group, walk.player))) continue
      if (!walk.forced && first?.type === 'pointerdown') begin(walk, pointers, [...points.values()])
      else {
        const capture = createWalk(input, walk.forced ? 'up' : 'pressmove', [], 'all')
        Object.assign(capture, { cancelled: walk.cancelled, button: 0 })
        if (group) isVetoed(input, capture, group, walk.forced ? OnUpCapture : OnPressMoveCapture)
        const ending = () => (walk.cancelled ? 'cancelled' : holdsAny(group) ? 'removed' : 'ended')
        walk.fields = () => ({ phase: walk.forced ? ending() : 'moved', points })
        runWalk(input, walk)
      }
      stopped ||= walk.stopped
    }
  }

  function touchGroups(): void {
    const { step } = input
    const { pointer, phase, sample, player, walk, button } = step
    if (!pointer) return
    if (phase === step.phases[0] && !(sample && batch.samples.includes(sample))) {
      batch = { samples: sample ? batchFrom(input, sample) : [], free: [], called: [], waiting: new Map() }
    }
    const groups = Held.groups[pointer]
    if (phase === 'offer' && walk) offer(walk)
    else if (phase === 'settle' && walk && !button) settle(walk)
    else if (groups.length && (phase === 'move' || (phase === 'up' && !button))) {
      const verdict = phase === 'up' ? () => step.cancelled : stays
      for (const closing of closeHolders(input, groups, 'touches', player, verdict)) wait(closing)
      if (step.moved && button) for (const group of groups) wait(walkTo(group))
    }
    const isDone = phase === step.phases.at(-1) && (!sample || sample === batch.samples.at(-1))
    if (!batch.waiting.size || !(isDone || (phase === 'up' && sample === batch.samples.at(-1)))) return
    const done = { ...batch }
    batch.waiting = new Map()
    queueTask(input, () => flush(done))
  }
  addSystem(input, touchGroups, bubble)
}
