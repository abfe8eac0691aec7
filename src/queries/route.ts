import { hasComponent } from 'bitecs'
import { handlerTagsOf } from '../components/handlers.js'
import { SeeThrough, type Tag } from '../components/tags.js'
import type { EventType } from '../dispatch/events.js'
import { positionsIn } from '../lists.js'
import { enter } from '../state/errors.js'
import { membersOf } from '../state/members.js'
import { checkEntity } from '../state/tracking.js'
import type { Input } from '../types.js'
import { chainOf, parentOf } from './hierarchy.js'
import { frontToBack, type Hit } from './order.js'

/**
 * The scene part of a route: the hits up to the first opaque one, each of their other ancestors standing right
 * after the last of its descendants. Under a modal, only the modal's subtree counts.
 */
export function scenePart(input: Input, hits: readonly number[], player: number): number[] {
  if (hits.length === 0) return []
  const modal = input.access.modalOf(player)
  const isFlat = input.options.parentOf === undefined
  const first = hits[0]
  if (first && !modal && (hits.length === 1 || !hasComponent(input.world, first, SeeThrough)))
    return isFlat ? [first] : chainOf(input, first)
  const read: number[] = []
  for (const eid of hits) {
    if (!eid || (modal && !input.access.isInside(eid, modal))) continue
    read.push(eid)
    if (!hasComponent(input.world, eid, SeeThrough)) break
  }
  return isFlat ? read : withAncestors(input, read, modal)
}

function withAncestors(input: Input, read: number[], modal: number): number[] {
  const readAt = positionsIn(read)
  const climbed = new Set<number>()
  const runs = read.toReversed().map((hit) => {
    const run = [hit]
    for (let link = hit; link && !climbed.has(link); link = link === modal ? 0 : parentOf(input, link)) {
      climbed.add(link)
      if (readAt(link) < 0) run.push(link)
    }
    return run
  })
  return runs.reverse().flat()
}

/** The scene part as it would be if `swallower` were opaque. */
export function cutBehind(input: Input, route: readonly number[], swallower: number): number[] {
  const last = swallower ? route.indexOf(swallower) : -1
  if (last < 0) return route.slice()
  const kept = new Set<number>()
  for (const eid of route.slice(0, last + 1)) {
    for (let link = eid; link && !kept.has(link); link = parentOf(input, link)) kept.add(link)
  }
  return route.filter((eid) => kept.has(eid))
}

/** A whole route: listeners with negative priority, the scene part, then listeners with positive priority. */
export function withFixed(input: Input, scene: readonly number[]): readonly number[] {
  const { priorities } = input
  if (!priorities.size) return scene
  const { before, after } = priorities.sorted()
  return before.concat(
    scene.filter((eid) => !priorities.has(eid)),
    after,
  )
}

/** The route of a broadcast: every entity with one of the tags, by priority and then front to back. */
export function broadcastRoute(input: Input, tag: Tag, otherTag?: Tag): number[] {
  const { priorities } = input
  const members = membersOf(input, tag)
  const others = otherTag ? membersOf(input, otherTag).list() : []
  const listening = others.length
    ? members.list().concat(others.filter((eid) => !members.has(eid)))
    : members.list().slice()
  if (listening.length < 2) return listening
  if (!priorities.size) return frontToBack(input, listening)
  const { before, after } = priorities.sort(listening.filter((eid) => priorities.has(eid)))
  const scene = listening.filter((eid) => !priorities.has(eid))
  return before.concat(frontToBack(input, scene), after)
}

/** Whether the entity has one of the handler tags and can take events from the player. */
export function handles(input: Input, eid: number, tags: readonly Tag[], player: number): boolean {
  return tags.some((tag) => hasComponent(input.world, eid, tag)) && !input.access.barrier(eid, player)
}

/** The first entity on a route that {@link handles} one of the tags, or 0. */
export function firstHandler(input: Input, route: readonly number[], tags: readonly Tag[], player: number): number {
  return route.find((eid) => handles(input, eid, tags, player)) ?? 0
}

/** Whether the entity has a live handler for the event. Nothing is delivered. */
export function canHandle(input: Input, eid: number, type: EventType): boolean {
  const tags = handlerTagsOf(type)
  return eid !== 0 && enter(input, () => handles(input, checkEntity(input, 'eid', eid), tags, 0))
}

/** The entity itself or its nearest ancestor with a live handler for the event, or 0. Nothing is delivered. */
export function nearestHandler(input: Input, eid: number, type: EventType): number {
  const tags = handlerTagsOf(type)
  return eid === 0
    ? 0
    : enter(input, () => firstHandler(input, chainOf(input, checkEntity(input, 'eid', eid)), tags, 0))
}

/** For each entity on the route, the picker of its own hit or else of the first hit below it. */
export function pickersAlong(input: Input, route: readonly number[], hits: readonly Hit[]): number[] {
  const pickers = new Map<number, number>()
  for (const { entity, picker } of hits) {
    if (!pickers.has(entity))
      for (const link of chainOf(input, entity)) if (!pickers.has(link)) pickers.set(link, picker)
    pickers.set(entity, picker)
  }
  return route.map((eid) => pickers.get(eid) ?? 0)
}

/** The picker that a route reached an entity by. */
export function pickerOn(
  store: { route: number[][]; routePickers: number[][]; picker: number[] },
  pointer: number,
  eid: number,
): number {
  const pickers = store.routePickers[pointer]
  return (pickers.length ? pickers[store.route[pointer].indexOf(eid)] : undefined) ?? store.picker[pointer]
}
