import { hasComponent } from 'bitecs'
import type { Walk } from '../dispatch/queue.js'
import { heldButtons } from '../queries/devices.js'
import { findHits } from '../queries/hits.js'
import { placeOf } from '../queries/order.js'
import { pickersAlong, scenePart, withFixed } from '../queries/route.js'
import { track } from '../state/tracking.js'
import type { Input } from '../types.js'
import { OnTouches } from './tags.js'

/** For each pointer, the groups that hold it. */
export type Holders = number[][]

export function holdsAnyFinger(input: Input, holders: Holders, group: number): boolean {
  return input.pointers.some((pointer) => holders[pointer].includes(group))
}

/** Whether an entity has a part in any press but the step's own. */
export function holdsAnotherPress(input: Input, eid: number): boolean {
  const { step } = input
  return input.pointers.some((pointer) =>
    heldButtons(input, pointer).some((button) => {
      const { claims, clickTarget, dragTarget } = input.Press[button]
      const holds = claims[pointer].includes(eid) || clickTarget[pointer] === eid || dragTarget[pointer] === eid
      return holds && (pointer !== step.pointer || button !== step.button)
    }),
  )
}

/** Puts each group that holds a finger on the route of a new one, wherever that landed. */
export function widenRoute(input: Input, holders: Holders, down: Walk): void {
  const { world, Pointer, pickables, access } = input
  const { pointer, player } = input.step
  const holding = [...new Set(input.pointers.flatMap((each) => holders[each]))].filter(
    (group) => group && hasComponent(world, group, OnTouches) && !down.route.includes(group),
  )
  if (!holding.length || Pointer.outside[pointer]) return
  // No picker reports a group that is only ever reached through its children.
  const containers = holding.filter((group) => !pickables.has(group) && !access.isUnhittable(group))
  const hits = findHits(input, Pointer.x[pointer], Pointer.y[pointer], holding)
    .concat(containers.map((group) => placeOf(input, group)))
    .sort(input.compareHits)
  const entities = hits.map((hit) => hit.entity)
  const route = scenePart(input, entities, player)
  for (const eid of route) track(input, eid)
  input.Press[0].route[pointer] = route.slice()
  input.Press[0].routePickers[pointer] = pickersAlong(input, route, hits)
  down.route = withFixed(input, route)
  down.since = input.trackings
}
