import { hasComponent } from 'bitecs'
import { picksAnew } from '../components/step.js'
import { SeeThrough } from '../components/tags.js'
import { findHits, isInViewport, toWorld } from '../queries/hits.js'
import type { Hit } from '../queries/order.js'
import { pickerOn, pickersAlong, scenePart } from '../queries/route.js'
import { track } from '../state/tracking.js'
import type { Input } from '../types.js'

/** System 2. Runs the pickers at the step's pointer, and writes its ordered hits and the scene part of its route. */
export function raycast(input: Input): void {
  const { step, Pointer, Hits } = input
  const { pointer, phase } = step
  if (!picksAnew(step)) return
  const x = Pointer.x[pointer]
  const y = Pointer.y[pointer]
  const hits: readonly Hit[] = phase === 'leave' || Pointer.outside[pointer] ? [] : findHits(input, x, y)

  const entities = hits.map((hit) => hit.entity)
  const pickers = hits.map((hit) => hit.picker)
  let top: Hit | undefined
  let covered = false
  for (const hit of hits) {
    track(input, hit.entity)
    if (input.unbounded.has(hit.entity)) covered ||= !hasComponent(input.world, hit.entity, SeeThrough)
    else if (!covered) top ??= hit
    if (hit.detail !== undefined) step.details = (step.details ?? new Map()).set(hit.entity, hit.detail)
  }
  const route = scenePart(input, entities, step.player)
  for (const eid of route) track(input, eid)

  let picker = top?.picker ?? input.views.length - 1
  while (!top && picker > 0 && !isInViewport(input.views[picker], x, y)) picker--
  const mixed = route.length > 0 && (pickers[0] !== picker || pickers[pickers.length - 1] !== picker)
  const world = toWorld(input, picker, x, y)
  if (input.views.length > 1) {
    const before = {
      route: [Hits.route[pointer]],
      routePickers: [Hits.routePickers[pointer]],
      picker: [Hits.picker[pointer]],
    }
    step.earlierPicker = (eid) => pickerOn(before, 0, eid)
  }
  Hits.entities[pointer] = entities
  Hits.pickers[pointer] = pickers
  Hits.route[pointer] = route
  Hits.routePickers[pointer] = mixed ? pickersAlong(input, route, hits) : []
  Hits.top[pointer] = top?.entity ?? 0
  Hits.picker[pointer] = picker
  Pointer.worldX[pointer] = world?.x ?? x
  Pointer.worldY[pointer] = world?.y ?? y
}
