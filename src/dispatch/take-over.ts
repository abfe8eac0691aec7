import { markStale } from '../state/state-tags.js'
import type { Input } from '../types.js'
import { closeHolders } from './queue.js'

/**
 * Gives a press to a drag or a gesture. The click is revoked, and the press target gets an early, cancelled `up`
 * unless it is the entity that won.
 */
export function takeOver(input: Input, pointer: number, button: number, winner: string, entity: number): void {
  const Press = input.Press[button]
  const loser = Press.target[pointer]
  const reason = winner === 'drag' ? 'drag' : 'gesture'
  Press.winner[pointer] = winner
  Press.clickTarget[pointer] = 0
  const verdict = (eid: number) => (eid === loser && eid !== entity ? reason : undefined)
  for (const walk of closeHolders(input, Press.claims[pointer], 'up', input.Pointer.player[pointer], verdict)) {
    input.queued.push(Object.assign(walk, { pointer, button }))
  }
  if (!button) for (const hook of input.takeOverHooks) hook(pointer, entity, reason)
  markStale(input)
}
