import { checkNumber } from '../check.js'
import { handlerTagsOf } from '../components/handlers.js'
import type { EventType } from '../dispatch/events.js'
import { readSample, type Sample } from '../samples/sample.js'
import { enter } from '../state/errors.js'
import type { Input } from '../types.js'
import { wouldNavigate } from './commands.js'
import { checkPlayer, playerOf } from './devices.js'
import { findHits } from './hits.js'
import { firstHandler, scenePart, withFixed } from './route.js'

// A browser wants some answers inside its own event, before any system has run.

export function routeAt(input: Input, x: number, y: number, player: number): number[] {
  const hits = findHits(input, x, y).map((hit) => hit.entity)
  return scenePart(input, hits, player)
}

function firstAt(input: Input, x: number, y: number, type: EventType, player: number): number {
  return firstHandler(input, withFixed(input, routeAt(input, x, y, player)), handlerTagsOf(type), player)
}

/** The first entity that an event at a screen point would be offered to, or 0. Nothing is delivered. */
export function handlerAt(input: Input, x: number, y: number, type: EventType, player?: number): number {
  return enter(input, () => firstAt(input, checkNumber('x', x), checkNumber('y', y), type, checkPlayer(input, player)))
}

/** Whether the game has a use for a key or wheel sample, so that the browser's own response should be prevented. */
export function wouldUse(input: Input, given: Sample): boolean {
  const sample = readSample(given)
  const { type, x, y, outside } = sample
  const player = playerOf(input, sample.device)
  return enter(
    input,
    () =>
      input.enabled &&
      (input.useHooks.some((uses) => uses(sample, player)) ||
        (type === 'keydown' && wouldNavigate(input, sample, player)) ||
        (type === 'wheel' && !outside && x !== undefined && firstAt(input, x, y ?? 0, 'scroll', player) > 0)),
  )
}
