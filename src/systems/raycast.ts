import { NONE } from '../lists.js'
import { chainOf } from '../queries/hierarchy.js'
import { findHits, isInViewport, toWorld } from '../queries/hits.js'
import type { Hit } from '../queries/order.js'
import { scenePart } from '../queries/route.js'
import { track } from '../state/tracking.js'
import type { Input } from '../types.js'

/** For each entity on the route, the picker of its own hit or else of the first hit below it. */
function pickersAlong(input: Input, route: readonly number[], hits: readonly Hit[]): number[] {
  const pickers = new Map<number, number>()
  for (const { entity, picker } of hits) {
    if (!pickers.has(entity))
      for (const link of chainOf(input, entity)) if (!pickers.has(link)) pickers.set(link, picker)
    pickers.set(entity, picker)
  }
  return route.map((eid) => pickers.get(eid) ?? 0)
}

/** System 2. Runs the pickers at the step's pointer, and writes its ordered hits and the scene part of its route. */
export function raycast(input: Input): void {
  const { step, Pointer, Hits } = input
  const { pointer, phase } = step
  if (!pointer || phase === 'settle' || (phase === 'up' && step.cancelled)) return
  const x = Pointer.x[pointer]
  const y = Pointer.y[pointer]
  const hits: readonly Hit[] =
    phase === 'leave' || Pointer.outside[pointer] ? NONE : findHits(input, x, y, step.everywhere)

  const entities: number[] = []
  const pickers: number[] = []
  let top: Hit | undefined
  for (const hit of hits) {
    track(input, hit.entity)
    entities.push(hit.entity)
    pickers.push(hit.picker)
    if (!top && !input.unbounded.has(hit.entity) && !step.everywhere.includes(hit.entity)) top = hit
    if (hit.detail !== undefined) step.details = (step.details ?? new Map()).set(hit.entity, hit.detail)
  }
  const route = scenePart(input, entities, step.player)
  for (const eid of route) track(input, eid)

  let picker = top?.picker ?? input.views.length - 1
  while (!top && picker > 0 && !isInViewport(input.views[picker], x, y)) picker--
  const mixed = pickers[0] !== picker || pickers[pickers.length - 1] !== picker
  const world = toWorld(input, picker, x, y)
  Hits.entities[pointer] = entities
  Hits.pickers[pointer] = pickers
  Hits.route[pointer] = route
  Hits.routePickers[pointer] = mixed && route.length ? pickersAlong(input, route, hits) : []
  Hits.top[pointer] = top?.entity ?? 0
  Hits.picker[pointer] = picker
  Pointer.worldX[pointer] = world?.x ?? x
  Pointer.worldY[pointer] = world?.y ?? y
}
