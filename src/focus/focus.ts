import { fail } from '../check.js'
import { OnBlur } from '../components/handlers.js'
import { nest } from '../dispatch/dispatch.js'
import type { EventType, FocusCause } from '../dispatch/events.js'
import { closeHolders, createWalk, opens, type Walk } from '../dispatch/queue.js'
import { runWalk } from '../dispatch/walker.js'
import { chainOf } from '../queries/hierarchy.js'
import { report } from '../state/errors.js'
import { markStale, updateStateTags } from '../state/state-tags.js'
import { checkEntity, isSameEntity, track } from '../state/tracking.js'
import type { Input } from '../types.js'

export function checkPlayer(input: Input, player: number = input.players[0]): number {
  return input.players.includes(player) ? player : fail('player', 'one of input.players', player)
}

/** Moves a player's focus, walking `blur` and then `focus` at once. For use inside bubble or a public call. */
export function moveFocus(input: Input, player: number, to: number, cause: FocusCause): void {
  const { Player } = input
  const holders = Player.focusHolders[player]
  track(input, to)
  const since = input.trackings
  const from = Player.focused[player]
  const living = (eid: number) => (isSameEntity(input, eid, since) ? eid : 0)
  const run = (walk: Walk) => {
    walk.player = player
    walk.fields = () => ({ cause, from: living(from), to: living(to) })
    runWalk(input, walk)
  }
  const walkTo = (type: EventType, route: number[]) => createWalk(input, type, route, 'all')

  input.movingFocus.add(player)
  try {
    for (const walk of closeHolders(input, holders, 'blur', player, () => false)) run(walk)
    const focused = living(to) && !input.access.barrier(to, player) ? to : 0
    Player.focused[player] = focused
    markStale(input)
    updateStateTags(input)
    if (living(focused)) run(opens(walkTo('focus', [to]), holders, OnBlur))
    if (holders[0]) run(walkTo('focuswithin', chainOf(input, to)))
    else Player.focused[player] = 0
  } finally {
    input.movingFocus.delete(player)
  }
}

export function focus(input: Input, eid: number, who?: number): boolean {
  const player = checkPlayer(input, who)
  if (eid !== 0) checkEntity(input, 'eid', eid)
  return nest(input, 'focus', () => {
    if (input.Player.focused[player] === eid) return true
    if (input.movingFocus.has(player)) {
      report(input, new Error(`Focus cannot move to ${eid} from inside a focus or blur listener.`))
      return false
    }
    if (eid && input.access.barrier(eid, player)) return false
    moveFocus(input, player, eid, 'code')
    return input.Player.focused[player] === eid
  })
}
