import { picksAnew } from '../components/step.js'
import { queueChanges, queueEvent } from '../dispatch/queue.js'
import { positionsIn, sameItems } from '../lists.js'
import { withFixed } from '../queries/route.js'
import type { Input } from '../types.js'

/** System 3. Compares the stored hovered set with the new one, and queues exit, enter, move and scroll. */
export function hover(input: Input): void {
  const { step, Hover, Hits, unbounded, access } = input
  const { pointer, phase, sample } = step
  if (!picksAnew(step)) return
  const route = Hits.route[pointer]
  const hovered =
    unbounded.size || input.options.ownerOf
      ? route.filter((eid) => !unbounded.has(eid) && !access.isOthers(eid, step.player))
      : route

  const before = Hover.entities[pointer]
  const holders = Hover.holders[pointer]
  // Holders are listed as they entered, and must exit innermost first. Unless some were barred, they are the whole set.
  if (holders.length === before.length) for (let i = 0; i < before.length; i++) holders[i] = before[i]
  else if (holders.length > 1) {
    const positionOf = positionsIn(before)
    holders.sort((a, b) => positionOf(a) - positionOf(b))
  }
  if (!sameItems(before, hovered)) input.hoveredTag.stale = true
  Hover.entities[pointer] = hovered
  queueChanges(input, holders, hovered, 'enter', 'exit')

  if (phase === 'move' && step.moved) {
    const hearers = withFixed(input, route)
    if (hearers.length) queueEvent(input, 'move', hearers, 'all')
  } else if (phase === 'scroll' && sample && (sample.deltaX || sample.deltaY || sample.zoom !== 1)) {
    step.walk = queueEvent(input, 'scroll', withFixed(input, route), 'swallows')
    step.walk.fields = { deltaX: sample.deltaX, deltaY: sample.deltaY, zoom: sample.zoom }
  }
}
