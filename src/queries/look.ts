import { hasComponent } from 'bitecs'
import { Focused, Hovered } from '../components/tags.js'
import { enter } from '../state/errors.js'
import { checkEntity } from '../state/tracking.js'
import type { Input } from '../types.js'

/** How to draw a control. */
export type Look = 'disabled' | 'pressed' | 'focused' | 'hovered' | 'normal'

/** The first look that applies. It is pressed from a primary down or a submit key to its release, even off the entity. */
export function lookOf(input: Input, eid: number): Look {
  const { world, pointers, players, Pointer, Player } = input
  const [{ claims, clickTarget }] = input.Press
  if (enter(input, () => input.access.barrier(checkEntity(input, 'eid', eid), 0))) return 'disabled'
  const pressed =
    pointers.some(
      (pointer) => Pointer.buttons[pointer] & 1 && (clickTarget[pointer] === eid || claims[pointer].includes(eid)),
    ) || players.some((player) => Player.keys[player].some((key) => key.pressed === eid))
  if (pressed) return 'pressed'
  return hasComponent(world, eid, Focused) ? 'focused' : hasComponent(world, eid, Hovered) ? 'hovered' : 'normal'
}
