import { OnBlur } from '../components/handlers.js'
import { Focused } from '../components/tags.js'
import { nest } from '../dispatch/dispatch.js'
import type { EventType, FocusCause } from '../dispatch/events.js'
import { closeHolders, createWalk, opens, type Walk } from '../dispatch/queue.js'
import { runWalk } from '../dispatch/walker.js'
import { checkPlayer } from '../queries/devices.js'
import { chainOf } from '../queries/hierarchy.js'
import { autoFocusFor, centreIn, landingFor } from '../queries/neighbours.js'
import { report } from '../state/errors.js'
import { applyStateTag, markStale, updateStateTags } from '../state/state-tags.js'
import { checkEntity, isSameEntity, track } from '../state/tracking.js'
import type { Input } from '../types.js'
import { restack } from './modals.js'

/** Moves a player's focus, walking `blur` and then `focus` at once. For use inside bubble or a public call. */
export function moveFocus(input: Input, player: number, to: number, cause: FocusCause): void {
  const { Player } = input
  const holders = Player.focusHolders[player]
  const from = Player.focused[player]
  if (to ? to === from : !holders.length) return
  track(input, to)
  const since = input.trackings
  const living = (eid: number) => (isSameEntity(input, eid, since) ? eid : 0)
  const run = (walk: Walk) => {
    walk.player = player
    walk.fields = () => ({ cause, from: living(from), to: living(to) })
    runWalk(input, walk)
  }
  const walkTo = (type: EventType, route: number[]) => createWalk(input, type, route, 'all')

  input.movingFocus.push(player)
  try {
    for (const key of Player.keys[player]) {
      if (key.pressed) markStale(input)
      key.pressed = 0
    }
    for (const walk of closeHolders(input, holders, 'blur', player, () => false)) run(walk)
    const focused = living(to) && !input.access.barrier(to, player) ? to : 0
    Player.focused[player] = focused
    if (focused) {
      const { x, y } = centreIn(input.views, focused)
      // Saved state holds only finite numbers.
      Player.focusPlace[player] = Math.abs(x) + Math.abs(y) <= Number.MAX_SAFE_INTEGER ? [x, y] : []
    }
    for (const tag of input.stateTags) if (tag.component === Focused) applyStateTag(input, tag, true)
    updateStateTags(input)
    if (living(focused)) run(opens(walkTo('focus', [to]), holders, OnBlur))
    input.epoch++
    if (holders[0]) run(walkTo('focuswithin', chainOf(input, to)))
    else {
      Player.focused[player] = 0
      markStale(input)
    }
  } finally {
    input.movingFocus.pop()
  }
}

/** Whether {@link settleFocus} may have anything to do. It is asked at every pass, so it must be quick. */
export function isUnsettled(input: Input, player: number): boolean {
  const { Player, modals, autoFocused } = input
  const held = Player.focusHolders[player].length + Player.modals[player].length + Player.offered[player]
  return Player.joined[player] && held + modals.size + autoFocused.size > 0
}

/** Moves focus as the scene demands: into and out of modals, off what cannot keep it, and to a new `AutoFocus`. */
export function settleFocus(input: Input, player: number): void {
  const { Player, access } = input
  if (!isUnsettled(input, player)) return
  const wanted = restack(input, player)
  if (wanted !== undefined) {
    const usable = wanted && !access.barrier(wanted, player)
    moveFocus(input, player, usable ? wanted : access.modalOf(player) && landingFor(input, player, 'down'), 'modal')
  }
  const [holder] = Player.focusHolders[player]
  if (holder === 0 || (holder && access.barrier(holder, player))) moveFocus(input, player, 0, 'lost')

  const offered = input.autoFocused.size && autoFocusFor(input, player)
  if (offered === Player.offered[player]) return
  track(input, offered)
  Player.offered[player] = offered
  if (!Player.focused[player]) moveFocus(input, player, offered, 'auto')
}

export function focus(input: Input, eid: number, who?: number): boolean {
  const player = checkPlayer(input, who)
  if (eid !== 0) checkEntity(input, 'eid', eid)
  return nest(input, 'focus', () => {
    const { Player } = input
    if (input.movingFocus.includes(player)) {
      if (Player.focused[player] === eid) return true
      report(input, new Error(`Focus cannot move to ${eid} from inside a focus or blur listener.`))
      return false
    }
    const modal = input.access.modalOf(player)
    if (eid && (input.access.barrier(eid, player) || (modal && !input.access.isInside(eid, modal)))) return false
    if (eid) Player.joined[player] = true
    markStale(input)
    // A modal that has just opened or closed must not undo this choice at the next pass.
    restack(input, player)
    moveFocus(input, player, eid, 'code')
    return Player.focused[player] === eid
  })
}
