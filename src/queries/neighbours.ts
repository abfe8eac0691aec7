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
export function outlineIn(views: readonly View[], eid: number): Outline | undefined {
  for (const { geometry } of views) {
    const outline = geometry.outlineOf?.(eid)
    if (outline) return outline
  }
  return undefined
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
  if (tabIndex) order.sort((a, b) => indexOf(a) - indexOf(b))
  if (!forward) order.reverse()
  const at = order.indexOf(from)
  const ahead = order.slice(at + 1).concat(input.access.modalOf(player) ? order.slice(0, at + 1) : [])
  return ahead.find((eid) => !input.access.barrier(eid, player)) ?? 0
}

function byGeometry(input: Input, player: number, from: number, along: Point, outline: Outline, views: View[]): number {
  const { a, b, c, d } = outline.matrix ?? IDENTITY
  // The direction turns with the entity, but a mirrored one still has its right on the right.
  const angle = a * d - b * c < 0 && a < 0 ? Math.atan2(-b, -a) : Math.atan2(b, a)
  const dx = along.x * Math.cos(angle) - along.y * Math.sin(angle)
  const dy = along.x * Math.sin(angle) + along.y * Math.cos(angle)
  const width = Math.hypot(a, b) * (outline.right - outline.left)
  const height = Math.hypot(c, d) * (outline.bottom - outline.top)
  const centre = centreOf(outline)
  const x = centre.x + (dx * (along.x ? width : height)) / 2
  const y = centre.y + (dy * (along.x ? width : height)) / 2
  const all = input.focusables.list()
  const scoreBy = (score: (ahead: number, aside: number) => number) => (eid: number) => {
    const other = eid !== from && outlineIn(views, eid)
    if (!other) return Number.NaN
    const to = centreOf(other)
    return score((to.x - x) * dx + (to.y - y) * dy, Math.abs((to.y - y) * dx - (to.x - x) * dy))
  }

  // Whatever scores 1 / D or more lies in a circle of diameter D ahead, so the search can start small and widen.
  const nearness = scoreBy((ahead, aside) => (ahead > 0 ? ahead / (ahead * ahead + aside * aside) : Number.NaN))
  let radius = 2 * (width + height) || 1
  for (let round = 0; ; round++) {
    const reach = radius + 1
    const box = {
      left: x + dx * radius - reach,
      top: y + dy * radius - reach,
      right: x + dx * radius + reach,
      bottom: y + dy * radius + reach,
    }
    const near = views.flatMap(({ geometry }) => (geometry.outlineOf ? (geometry.near?.(all, box) ?? all) : []))
    const { found, score } = best(input, player, near, nearness)
    if (found && (2 * radius * score > 0.999 || radius >= EVERYWHERE)) return found
    if (radius >= EVERYWHERE) break
    radius = found ? 0.5 / score : round ? EVERYWHERE : radius * 16
  }

  if (!hasComponent(input.world, from, WrapsAround)) return 0
  const halfBreadth = (along.x ? height : width) / 2
  const furthestInLine = scoreBy((ahead, aside) =>
    ahead < 0 ? -ahead - Math.max(0, aside - halfBreadth) * 1e6 : Number.NaN,
  )
  return best(input, player, all, furthestInLine).found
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
  const view = views.find((each) => outlineIn([each], from))
  const outline = view && outlineIn([view], from)
  if (!outline) return inTabOrder(input, player, from, along.x + along.y > 0)
  // Positions can be compared only within one camera's world.
  const sameWorld = views.filter(({ camera }) => camera === view.camera)
  return byGeometry(input, player, from, along, outline, sameWorld)
}

/** The first `AutoFocus` entity that a player can focus, or 0. */
export function autoFocusFor(input: Input, player: number): number {
  return input.autoFocused.list().find((eid) => !input.access.barrier(eid, player)) ?? 0
}

/** Where focus lands for a player who has none: near where it last was, else on `AutoFocus`, else on the first. */
export function landingFor(input: Input, player: number, direction: Direction, place: readonly number[] = []): number {
  const nearness = (eid: number) => {
    const outline = outlineIn(input.views, eid)
    const centre = outline && centreOf(outline)
    return centre ? -Math.hypot(centre.x - place[0], centre.y - place[1]) : Number.NaN
  }
  return (
    (place.length && best(input, player, input.focusables.list(), nearness).found) ||
    (direction !== 'previous' && autoFocusFor(input, player)) ||
    inTabOrder(input, player, 0, direction !== 'previous')
  )
}
