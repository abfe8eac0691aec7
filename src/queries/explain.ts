import { hasComponent } from 'bitecs'
import { checkNumber, checkOptions, fail } from '../check.js'
import { DRAG_TAGS, definitionOf, handlerTagsOf, OnDown } from '../components/handlers.js'
import { Bubbles, Detached, Disabled, Inactive, Paused, type Tag, Unpickable } from '../components/tags.js'
import type { EventType } from '../dispatch/events.js'
import type { Point } from '../pickers/picker.js'
import { enter } from '../state/errors.js'
import { checkEntity } from '../state/tracking.js'
import type { Input } from '../types.js'
import { checkPlayer } from './devices.js'
import { chainOf, subtreeOf } from './hierarchy.js'
import { findHits, isInViewport, toWorld } from './hits.js'
import { cutBehind, handles, scenePart, withFixed } from './route.js'
import { pointOn, screenOutlinesOf } from './screen.js'

/** Give a point, an entity, or both. */
export interface Question extends Partial<Point> {
  /** Without a point, one is sought at which this entity would get the event. */
  entity?: number
  /** An event that follows a pointer's route. `null` asks only whether the route reaches the entity. @default 'click' */
  type?: EventType | null
  player?: number
}

const PHRASES = {
  off: 'input.enabled is off',
  inactive: 'it is Inactive',
  detached: 'it is outside the running scene',
  disabled: 'it is Disabled',
  paused: 'it is Paused',
  owner: 'it belongs to another player',
  modal: 'it is outside the modal',
  unpickable: 'it is Unpickable',
  'not-pickable': 'it is not Pickable, and no descendant of it is hit',
  'no-shape': 'no picker has a shape for it',
  'out-of-view': "it is outside its camera's viewport",
  clipped: 'it is clipped',
  missed: 'the point is outside its shape, or its filter refuses it',
  covered: 'it is covered',
  'no-handler': 'it has no handler tag for the event',
  placeless: 'it is Unbounded or has a fixed priority, and this event is only for what is under the pointer',
  swallowed: 'the event is swallowed first',
}

/** One reason why an entity would not get an event. */
export interface Obstacle {
  reason: keyof typeof PHRASES
  /** The entity that is the cause, such as the one in front or the ancestor with the tag; otherwise 0. */
  by: number
}

/** What {@link explain} found. */
export interface Explanation {
  /** The screen point that was examined. Absent if the entity has no place on the screen. */
  point: Point | undefined
  /** All that is hit there, front to back. */
  hits: number[]
  /** The whole route, fixed-priority listeners included. */
  route: number[]
  /** Who would get the event, if no listener declined or stopped it. */
  receivers: number[]
  /** Why the entity would not get it. Empty if it would, or if none was given. */
  obstacles: Obstacle[]
  /** All of the above, in words. */
  text: string
}

/** The events that go to all on the route, and those that never go to a fixed-priority listener. */
const UNSWALLOWED = ['enter', 'exit', 'move']
const WITH_FIXED = ['move', 'scroll', 'down', 'pressmove', 'up', 'touches']

/** The events that follow from a press, and so stop at whoever swallowed its `down`. */
const AFTER_DOWN = /^(click|activate|drag(start|end|ready)?)$/
const NOT_BY_POINT = /^(key(down|up)|focus(within|update)?|blur|navigate|submit|cancel|motion|frame)$/

/** Fractions of an outline's box to try, from the middle outward. */
const SPOTS = [0.5, 0.3, 0.7, 0.1, 0.9, 0.02, 0.98]

const FREE_SPOTS = [200, 400, 100, 600, 0, 1000]

function* pointsOn(input: Input, entity: number): Generator<Point> {
  const own = screenOutlinesOf(input, entity)
  const below = () => subtreeOf(input, entity).flatMap((eid) => (eid === entity ? [] : screenOutlinesOf(input, eid)))
  for (const outlines of [() => own, below]) {
    for (const outline of outlines()) {
      for (const down of SPOTS) {
        for (const across of SPOTS) {
          const point = pointOn(outline, across, down)
          if (point) yield point
        }
      }
    }
  }
  if (!input.unbounded.has(entity) && !input.priorities.has(entity)) return
  // It is everywhere, and the screen's size is not known, so points are tried further and further out.
  for (const y of FREE_SPOTS) for (const x of FREE_SPOTS) yield { x, y }
}

function whyNotHit(input: Input, entity: number, point: Point | undefined): Obstacle {
  if (!input.pickables.has(entity)) return { reason: 'not-pickable', by: 0 }
  const pickers = [...input.views.keys()].filter((picker) => input.views[picker].geometry.outlineOf?.(entity))
  if (!point || (!pickers.length && input.views.every(({ geometry }) => geometry.outlineOf)))
    return { reason: 'no-shape', by: 0 }
  const showing = pickers.filter((picker) => isInViewport(input.views[picker], point.x, point.y))
  if (pickers.length && !showing.length) return { reason: 'out-of-view', by: 0 }
  for (const picker of showing) {
    const { x, y } = toWorld(input, picker, point.x, point.y) ?? point
    const by = input.views[picker].geometry.clipAt?.(entity, x, y)
    if (by) return { reason: 'clipped', by }
  }
  return { reason: 'missed', by: 0 }
}

function examine(input: Input, point: Point | undefined, entity: number, type: EventType | null, player: number) {
  const { world, access, priorities } = input
  const hits = point ? findHits(input, point.x, point.y).map((hit) => hit.entity) : []
  const scene = scenePart(input, hits, player)
  const route = [...withFixed(input, scene)]
  const tags = !type
    ? []
    : /^drag(start|end|ready)?$/.test(type)
      ? DRAG_TAGS
      : handlerTagsOf(type === 'activate' ? 'click' : type)
  const hovers = type === 'enter' || type === 'exit'
  const offered = type && WITH_FIXED.includes(type) ? route : scene.filter((eid) => hovers || !priorities.has(eid))
  const live = offered.filter((eid) => handles(input, eid, tags, player) && !(hovers && input.unbounded.has(eid)))
  const swallows = (eid: number) => !hasComponent(world, eid, Bubbles)
  const claimer =
    (AFTER_DOWN.test(type ?? '') && route.find((eid) => handles(input, eid, [OnDown], player) && swallows(eid))) || 0
  const inPress = priorities.of(claimer) < 0 ? [] : cutBehind(input, scene, claimer)
  const reached = claimer ? live.filter((eid) => inPress.includes(eid)) : live
  const last = UNSWALLOWED.includes(type ?? '') ? -1 : reached.findIndex((eid) => tags === DRAG_TAGS || swallows(eid))
  const receivers = last < 0 ? reached : reached.slice(0, last + 1)
  const obstacles: Obstacle[] = []
  if (!entity) return { point, hits, route, receivers, obstacles }

  const withTag = (tag?: Tag) => (tag && chainOf(input, entity).find((eid) => hasComponent(world, eid, tag))) ?? 0
  const barrier = access.barrier(entity, player) as Obstacle['reason'] | false
  const barring: Partial<Record<string, Tag>> = {
    inactive: Inactive,
    detached: Detached,
    disabled: Disabled,
    paused: Paused,
  }
  if (barrier)
    obstacles.push({ reason: barrier, by: barrier === 'modal' ? access.modalOf(player) : withTag(barring[barrier]) })
  if (!route.includes(entity) && barrier !== 'modal') {
    const hit = hits.find((eid) => chainOf(input, eid).includes(entity))
    if (hit)
      obstacles.push({
        reason: 'covered',
        by: hits.findLast((eid) => scene.includes(eid) && hits.indexOf(eid) < hits.indexOf(hit)) ?? 0,
      })
    else if (!access.isUnhittable(entity)) obstacles.push(whyNotHit(input, entity, point))
    else if (!barrier || barrier === 'disabled' || barrier === 'paused')
      obstacles.push({ reason: 'unpickable', by: withTag(Unpickable) })
  }
  if (type && !tags.some((tag) => hasComponent(world, entity, tag))) obstacles.push({ reason: 'no-handler', by: 0 })
  else if (live.includes(entity) && !receivers.includes(entity))
    obstacles.push({ reason: 'swallowed', by: reached.includes(entity) ? reached[last] : claimer })
  else if (type && !obstacles.length && !receivers.includes(entity)) obstacles.push({ reason: 'placeless', by: 0 })
  return { point, hits, route, receivers, obstacles }
}

/** Says what is hit at a point, what the route is, and why an entity would not get an event. Nothing is delivered. */
export function explain(input: Input, question: Question): Explanation {
  checkOptions('explain', question, { x: 'any', y: 'any', entity: 'any', type: 'any', player: 'any' })
  const { x, y, type = 'click' } = question
  const player = checkPlayer(input, question.player)
  const entity = question.entity === undefined ? 0 : checkEntity(input, 'entity', question.entity)
  if (type !== null) definitionOf(type)
  if (NOT_BY_POINT.test(type ?? '')) fail('type', 'one that follows a pointer', type)
  if (!entity && x === undefined) fail('The question', 'about a point or an entity', undefined)

  const found = enter(input, () => {
    if (x !== undefined || y !== undefined)
      return examine(input, { x: checkNumber('x', x), y: checkNumber('y', y) }, entity, type, player)
    let best: ReturnType<typeof examine> | undefined
    for (const point of pointsOn(input, entity)) {
      const tried = examine(input, point, entity, type, player)
      if (!best || tried.obstacles.length < best.obstacles.length) best = tried
      if (!best.obstacles.length) break
    }
    return best ?? examine(input, undefined, entity, type, player)
  })

  const list = (entities: number[]) => entities.join(', ') || 'nothing'
  const why = found.obstacles.map(
    ({ reason, by }) => PHRASES[reason] + (by && by !== entity ? ` (by entity ${by})` : ''),
  )
  const lines = [
    entity
      ? `Entity ${entity} ${why.length ? 'would not' : 'would'} ${type ? `get "${type}"` : 'be reached'}${why.length ? `: ${why.join('; ')}` : ''}.`
      : '',
    found.point
      ? `At (${found.point.x}, ${found.point.y}) the hits are ${list(found.hits)}, and the route is ${list(found.route)}.`
      : '',
    found.point && type ? `"${type}" goes to ${list(found.receivers)}.` : '',
  ]
  return { ...found, text: lines.filter(Boolean).join('\n') }
}
