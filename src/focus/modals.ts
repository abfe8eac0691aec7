import { track } from '../state/tracking.js'
import type { Input } from '../types.js'

/**
 * Brings a player's modal stack up to date. Returns the focus that a closed modal gives back (0 for none),
 * the focus as it is if a modal only opened, or `undefined` if the top of the stack is as it was.
 */
export function restack(input: Input, player: number): number | undefined {
  const { Player } = input
  const before = Player.modals[player]
  if (!before.length && !input.modals.size) return undefined
  const open = input.access.modalsOf(player)
  if (open.length === before.length && open.every((modal, i) => before[i].modal === modal)) return undefined

  const returns = new Map<number, number>()
  // What a closed modal would have given back passes to the modal above it, or to the player if there is none.
  let handedOn: number | undefined
  for (const { modal, returnTo } of before) {
    if (open.includes(modal)) {
      returns.set(modal, handedOn ?? returnTo)
      handedOn = undefined
    } else handedOn ??= returnTo
  }
  const wanted = handedOn ?? Player.focused[player]
  for (const modal of open) track(input, modal)
  Player.modals[player] = open.map((modal) => ({ modal, returnTo: returns.get(modal) ?? wanted }))
  if (open.at(-1) === before.at(-1)?.modal) return undefined
  // A direction that is still held was meant for the menu before.
  Player.run[player].count &&= -1
  return wanted
}
