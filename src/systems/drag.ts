import { DRAG_TAGS } from '../components/handlers.js'
import { followDrag, offerDrag, releaseDrag } from '../dispatch/drags.js'
import { heldButtons } from '../queries/devices.js'
import { handles } from '../queries/route.js'
import type { Input } from '../types.js'

/** System 5. Starts a drag past its threshold, takes the press over, and queues drag, drop and the zones' events. */
export function drag(input: Input): void {
  const { pointer, phase, button, player } = input.step
  if (!pointer) return
  if (phase === 'move') for (const held of heldButtons(input, pointer)) followDrag(input, held)
  else if (phase === 'up') releaseDrag(input)
  else if (phase === 'settle') {
    const draggable = input.Press[button].candidates[pointer].filter((eid) => handles(input, eid, DRAG_TAGS, player))
    offerDrag(input, button, draggable)
  }
}
