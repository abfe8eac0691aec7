import { OnFocus } from '../components/handlers.js'
import { Focusable } from '../components/tags.js'
import { queueTask } from '../dispatch/queue.js'
import { moveFocus } from '../focus/focus.js'
import { firstHandler } from '../queries/route.js'
import type { Input } from '../types.js'

/** System 6. Holds each player's focus, and clears it on a press elsewhere. */
export function navigate(input: Input): void {
  const { step, Player } = input
  const { player } = step
  if (step.phase === 'begin') {
    for (const each of input.players) {
      const [holder] = Player.focusHolders[each]
      if (holder === 0 || (holder && input.access.barrier(holder, each)))
        queueTask(input, () => moveFocus(input, each, 0, 'lost'))
    }
  } else if (step.phase === 'move' && step.phases[1] === 'offer' && Player.focused[player]) {
    const pressed = firstHandler(input, input.Hits.route[step.pointer], [Focusable, OnFocus], player)
    if (pressed !== Player.focused[player]) queueTask(input, () => moveFocus(input, player, 0, 'pointer'))
  }
}
