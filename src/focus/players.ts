import { checkOptions, checkType } from '../check.js'
import { needs } from '../components/features.js'
import { defineHandler } from '../components/handlers.js'
import type { Tag } from '../components/tags.js'
import { queueEvent } from '../dispatch/queue.js'
import { addSystem } from '../extend.js'
import { removeItem } from '../lists.js'
import { checkPlayer } from '../queries/devices.js'
import { broadcastRoute } from '../queries/route.js'
import { checkOpen } from '../state/errors.js'
import { flagField } from '../state/fields.js'
import { markStale } from '../state/state-tags.js'
import { createState } from '../state/store.js'
import { raycast } from '../systems/raycast.js'
import type { Input } from '../types.js'
import { readCodes } from './options.js'

declare module '../dispatch/events.js' {
  interface BuiltInEvents {
    /** `player` is who joined. */
    join: { device: string }
  }
}

/** A player joined by pressing a button. It is a broadcast. Needs {@link createLobby}. */
export const OnJoin: Tag = defineHandler('join', 'plain')
needs('createLobby(input)', 'lobby', { OnJoin })

/**
 * Gives a device, such as `'keyboard'`, `'mouse'` or `'pad1'`, to a player, who joins if they had not.
 * What the device holds down stays with its old player until it is released.
 */
export function assignDevice(input: Input, device: string, player: number): void {
  const { Player } = input
  checkOpen(input)
  checkType('device', device, 'string')
  checkPlayer(input, player ?? null)
  for (const each of input.players) removeItem(Player.devices[each], device)
  Player.devices[player].push(device)
  Player.joined[player] = true
  markStale(input)
}

/** Frees a player's seat: their focus is cleared, and what their devices hold is cancelled. The first always stays joined. */
export function removePlayer(input: Input, player: number): void {
  const { Player } = input
  if (!input.focus(0, checkPlayer(input, player ?? null))) return
  for (const device of Player.devices[player].splice(0)) input.push({ type: 'disconnect', device })
  Player.joined[player] = player === input.players[0]
  Player.modals[player] = []
  Player.focusPlace[player] = []
  Player.offered[player] = 0
  markStale(input)
}

/** The options of `createLobby`. */
export interface LobbyOptions {
  /** The keys and pad buttons that join. @default ['PadStart', 'PadSouth'] */
  keys?: readonly string[]
}

/**
 * Lets players join by pressing a button on a device that nobody has. The device goes to the first player who has
 * none and is not driven by packets, and that press does nothing else. Set `open`, which is saved, to false to stop
 * taking players.
 */
export function createLobby(input: Input, options: LobbyOptions = {}): { open: boolean } {
  checkOptions('createLobby', options, { keys: 'any' })
  const keys = readCodes('keys', options.keys ?? ['PadStart', 'PadSouth'])
  const { players, Player } = input
  if (input.savedParts.has('lobby')) throw new Error('This input already has a lobby.')
  addSystem(input, join, raycast)
  const lobby = createState(input, 'lobby', { open: flagField })
  lobby.open = true

  const joins = ({ code, device }: { code: string; device: string }) =>
    lobby.open && keys.includes(code) && !players.some((player) => Player.devices[player].includes(device))

  function join(): void {
    const { step } = input
    const { key } = step
    if (step.phase !== 'keydown' || !key || step.used || !input.enabled || !joins(key)) return
    const player = players.find((each) => !Player.devices[each].length && !input.remoteHooks.some((hook) => hook(each)))
    // With every seat taken, the press must still not act for the first player.
    step.used = true
    if (!player) return
    assignDevice(input, key.device, player)
    Player.lastDevice[player] = key.device
    const walk = queueEvent(input, 'join', broadcastRoute(input, OnJoin), 'stops')
    // The new player is nobody's owner yet, and must be heard of everywhere.
    walk.player = 0
    walk.fields = { device: key.device, player }
  }
  input.useHooks.push((sample) => sample.type === 'keydown' && joins(sample))
  return lobby
}
