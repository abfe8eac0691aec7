import { entityExists, hasComponent } from 'bitecs'
import { NavigatesHorizontally, NavigatesVertically, WrapsAround } from '../components/tags.js'
import type { Direction } from '../dispatch/events.js'
import { centreOf } from '../pickers/bounds.js'
import { IDENTITY } from '../pickers/matrix.js'
import type { Outline, Point, View } from '../pickers/picker.js'
import type { Input } from '../types.js'

export const VECTORS: Partial<Record<string, Point>> = {
  up: { x: 0, y: -1 },
  down: { x: 0, y: 1 },
  left: { x: -1, y: 0 },
  right: { x: 1, y: 0 },
}

/** Wider than any scene, and small enough to add to a coordinate. */
const EVERYWHERE = 1e12

/** An entity's outline, from the first of the pickers that knows it. */
function outlineIn(views: readonly View[], eid: number): Outline | undefined {
  for (const { geometry } of views) {
    const outline = geometry.outlineOf?.(eid)
    if (outline) return outline
  }
  return undefined
}

/** The middle of an entity's outline. It is NaN if no picker knows the entity. */
export function centreIn(views: readonly View[], eid: number): Point {
  const outline = outlineIn(views, eid)
  return outline ? centreOf(outline) : { x: Number.NaN, y: Number.NaN }
}

/** How far an outline reaches from its middle along a unit vector. */
function reachOf(
  { left, top, right, bottom, matrix: { a, b, c, d } = IDENTITY }: Outline,
  x: number,
  y: number,
): number {
  return (Math.abs((a * x + b * y) * (right - left)) + Math.abs((c * x + d * y) * (bottom - top))) / 2
}

/** Of the entities that a player can focus, the one with the highest score. Ties go to the one that was first. */
function best(input: Input, player: number, entities: readonly number[], scoreOf: (eid: number) => number) {
  const { focusables } = input
  let found = 0
  let score = -Infinity
  for (const eid of entities) {
    const candidate = scoreOf(eid)
    const wins = candidate > score || (found && candidate === score && focusables.rank(eid) < focusables.rank(found))
    if (!wins || input.access.barrier(eid, player)) continue
    found = eid
    score = candidate
  }
  return { found, score }
}

/** The next or previous entity in Tab order. Under a modal the order goes round; otherwise it ends with 0. */
function inTabOrder(input: Input, player: number, from: number, forward: boolean): number {
  const { tabIndex } = input.options.navigation
  const indexOf = (eid: number) => tabIndex?.[eid] || 0
  const order = input.focusables.list().filter((eid) => eid === from || indexOf(eid) >= 0)
  if (tabIndex) order.sort((a, b) => Math.max(0, indexOf(a)) - Math.max(0, indexOf(b)))
  if (!forward) order.reverse()
  const at = order.indexOf(from)
  const ahead = order.slice(at + 1).concat(input.access.modalOf(player) ? order.slice(0, at + 1) : [])
  return ahead.find((eid) => !input.access.barrier(eid, player)) ?? 0
}

function byGeometry(input: Input, player: number, from: number, along: Point, outline: Outline, views: View[]): number {
  const { a, b, c, d } = outline.matrix ?? IDENTITY
  // The direction turns with the entity, but a mirrored one still has its right on the right.
  const norm = Math.sqrt(a * a + b * b) * (a * d - b * c < 0 && a < 0 ? -1 : 1)
  const dx = norm ? (along.x * a - along.y * b) / norm : along.x
  const dy = norm ? (along.x * b + along.y * a) / norm : along.y
  const length = reachOf(outline, dx, dy)
  const breadth = reachOf(outline, -dy, dx)
  // Whatever is level with the edge is not ahead, even if rounding says so.
  const margin = length * 1e-9
  const centre = centreOf(outline)
  const x = centre.x + dx * length
  const y = centre.y + dy * length
  const bestOf = (entities: readonly number[], score: (ahead: number, aside: number, other: Outline) => number) =>
    best(input, player, entities, (eid) => {
      const other = eid !== from && outlineIn(views, eid)
      if (!other) return -Infinity
      const to = centreOf(other)
      return score((to.x - x) * dx + (to.y - y) * dy, (to.y - y) * dx - (to.x - x) * dy, other)
    })
  /** At least those that touch the circle of this radius that lies just ahead of the edge. */
  const within = (entities: readonly number[], radius: number) => {
    const box = {
      left: x + dx * margin + (dx - 1) * radius,
      top: y + dy * margin + (dy - 1) * radius,
      right: x + dx * margin + (dx + 1) * radius,
      bottom: y + dy * margin + (dy + 1) * radius,
    }
    let kept: readonly number[] = []
    for (const { geometry } of views) {
      const cut = geometry.outlineOf && (geometry.near?.(entities, box) ?? entities)
      if (cut) kept = kept.length ? kept.concat(cut) : cut
    }
    return kept
  }

  // Whatever scores 1 / D or more lies in a circle of diameter D ahead, so the search can start small and widen.
  const all = input.focusables.list()
  let pool = all
  for (let radius = length + breadth || 1, growth = 8; pool.length; ) {
    const { found, score } = bestOf(within(pool, radius), (ahead, aside) =>
      ahead > margin ? ahead / (ahead * ahead + aside * aside) : -Infinity,
    )
    if (found && (2 * radius * score > 1 || radius >= EVERYWHERE)) return found
    if (radius >= EVERYWHERE) break
    // At an edge there is nothing ahead at all, and this scan is the last.
    if (!found && pool === all) pool = within(all, EVERYWHERE)
    radius = found ? 0.501 / score : radius * growth
    growth *= growth
  }

  if (!hasComponent(input.world, from, WrapsAround)) return 0
  // Two entities are in one row if the middle of either is level with the other.
  return bestOf(all, (ahead, aside, other) =>
    ahead < 0 && Math.abs(aside) < Math.max(breadth, reachOf(other, -dy, dx)) ? -ahead : -Infinity,
  ).found
}

/** Where focus goes from an entity, or 0 if it has nowhere to go. */
export function neighbourOf(input: Input, player: number, from: number, direction: Direction): number {
  const { world, views } = input
  const link = input.options.navigation.linkOf?.(from, direction)
  if (link !== undefined) return link && entityExists(world, link) && !input.access.barrier(link, player) ? link : 0
  const along = VECTORS[direction]
  if (!along) return inTabOrder(input, player, from, direction === 'next')
  const [ownAxis, otherAxis] = along.x
    ? [NavigatesHorizontally, NavigatesVertically]
    : [NavigatesVertically, NavigatesHorizontally]
  if (hasComponent(world, from, otherAxis) && !hasComponent(world, from, ownAxis)) return 0
  for (const view of views) {
    const outline = view.geometry.outlineOf?.(from)
    if (!outline) continue
    const { x, y } = centreOf(outline)
    if (Number.isNaN(x + y)) break
    // Positions can be compared only within one camera's world.
    const sameWorld = views.filter(({ camera }) => camera === view.camera)
    return byGeometry(input, player, from, along, outline, sameWorld)
  }
  return inTabOrder(input, player, from, along.x + along.y > 0)
}

/** The first `AutoFocus` entity that a player can focus, or 0. */
export function autoFocusFor(input: Input, player: number): number {
  return input.autoFocused.list().find((eid) => !input.access.barrier(eid, player)) ?? 0
}

/** Where focus lands for a player who has none: near where it last was, else on `AutoFocus`, else on the first. */
export function landingFor(input: Input, player: number, direction: Direction, place: readonly number[] = []): number {
  const all = input.focusables.list()
  const nearness = (eid: number) => {
    const { x, y } = centreIn(input.views, eid)
    return -Math.hypot(x - place[0], y - place[1])
  }
  return (
    (place.length && best(input, player, all, nearness).found) ||
    (direction !== 'previous' && autoFocusFor(input, player)) ||
    inTabOrder(input, player, 0, direction !== 'previous') ||
    // What Tab skips is still in reach of the arrows.
    (VECTORS[direction] ? best(input, player, all, () => 0).found : 0)
  )
}
