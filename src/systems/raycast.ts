import { hasComponent } from 'bitecs'
import { picksAnew } from '../components/step.js'
import { SeeThrough } from '../components/tags.js'
import { findHits, isInViewport, toWorld } from '../queries/hits.js'
import type { Hit } from '../queries/order.js'
import { pickerOn, pickersAlong, scenePart } from '../queries/route.js'
import { track } from '../state/tracking.js'
import type { Input } from '../types.js'

/** The frontmost hit that is neither `Unbounded` nor behind an opaque one that is. */
function topOf({ unbounded, world }: Input, hits: readonly Hit[]): Hit | undefined {
  for (let i = 0; i < hits.length; i++) {
    if (!unbounded.has(hits[i].entity)) return hits[i]
    if (!hasComponent(world, hits[i].entity, SeeThrough)) break
  }
  return undefined
}

/** Lets this step's exits look through the cameras that their entities were last seen by. */
function keepEarlierPickers({ step, Hits }: Input, pointer: number): void {
  const before = {
    route: [Hits.route[pointer]],
    routePickers: [Hits.routePickers[pointer]],
    picker: [Hits.picker[pointer]],
  }
  step.earlierPicker = (eid) => pickerOn(before, 0, eid)
}

function cast(input: Input): void {
  const { step, Pointer, Hits, views } = input
  const { pointer, phase } = step
  const x = Pointer.x[pointer]
  const y = Pointer.y[pointer]
  const hits: readonly Hit[] = phase === 'leave' || Pointer.outside[pointer] ? [] : findHits(input, x, y)

  const entities = new Array<number>(hits.length)
  const pickers = new Array<number>(hits.length)
  for (let i = 0; i < hits.length; i++) {
    const { entity, picker, detail } = hits[i]
    entities[i] = entity
    pickers[i] = picker
    track(input, entity)
    if (detail !== undefined) step.details = (step.details ?? new Map()).set(entity, detail)
  }
  // Reading a chain tracks it, so the whole route is tracked.
  const route = scenePart(input, entities, step.player)

  const top = topOf(input, hits)
  let picker = top?.picker ?? views.length - 1
  while (top === undefined && picker > 0 && !isInViewport(views[picker], x, y)) picker--
  const mixed = route.length > 0 && (pickers[0] !== picker || pickers[pickers.length - 1] !== picker)
  const world = toWorld(input, picker, x, y)
  if (views.length > 1) keepEarlierPickers(input, pointer)
  Hits.entities[pointer] = entities
  Hits.pickers[pointer] = pickers
  Hits.route[pointer] = route
  if (mixed) Hits.routePickers[pointer] = pickersAlong(input, route, hits)
  else if (Hits.routePickers[pointer].length > 0) Hits.routePickers[pointer] = []
  Hits.top[pointer] = top?.entity ?? 0
  Hits.picker[pointer] = picker
  Pointer.worldX[pointer] = world?.x ?? x
  Pointer.worldY[pointer] = world?.y ?? y
}

/** System 2. Runs the pickers at the step's pointer, and writes its ordered hits and the scene part of its route. */
export function raycast(input: Input): void {
  if (picksAnew(input.step)) cast(input)
}
