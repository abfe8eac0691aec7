import { fail } from '../check.js'
import type { Action } from './definitions.js'
import type { Seat } from './seat.js'

// A packet is a version byte, a byte that sums up the action list, and then for each action that is not idle:
// its index; a byte with "held" (1), "held before the tick" (2) and the number of presses (times 4);
// and, if it is a held axis or vector, one or two little-endian 32-bit floats.

const VERSION = 1
const MOST_PRESSES = 63

const FLOATS = { button: 0, axis: 1, vector: 2 }

export function signatureOf(actions: readonly Action[]): number {
  const text = actions.map(({ name, type }) => `${name} ${type}`).join()
  return [...text].reduce((sum, character) => (sum * 31 + (character.codePointAt(0) ?? 0)) % 251, 0)
}

export function pack(actions: readonly Action[], signature: number, player: number): Uint8Array {
  const busy = actions.filter(({ store }) => store.held[player] || store.releases[player])
  const size = busy.reduce((sum, { type, store }) => sum + 2 + (store.held[player] ? 4 * FLOATS[type] : 0), 2)
  const bytes = new Uint8Array(size)
  const view = new DataView(bytes.buffer)
  bytes.set([VERSION, signature])
  let at = 2
  for (const { index, type, store } of busy) {
    const held = +store.held[player]
    const before = held + store.releases[player] - store.presses[player]
    bytes[at++] = index
    bytes[at++] = held | (before << 1) | (Math.min(MOST_PRESSES, store.presses[player]) << 2)
    for (const column of [store.x, store.y].slice(0, held * FLOATS[type])) {
      view.setFloat32(at, column[player], true)
      at += 4
    }
  }
  return bytes
}

interface Entry {
  held: boolean
  before: boolean
  presses: number
  x: number
  y: number
}

export function unpack(actions: readonly Action[], signature: number, bytes: Uint8Array): Map<Action, Entry> {
  if (bytes[0] !== VERSION) fail('The version of a packet', `${VERSION}`, bytes[0])
  if (bytes[1] !== signature) throw new RangeError('This packet was made for a different list of actions.')
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length)
  const entries = new Map<Action, Entry>()
  for (let at = 2; at < bytes.length; ) {
    const action = actions[bytes[at]] ?? fail('An action in a packet', `below ${actions.length}`, bytes[at])
    const flags = bytes[at + 1]
    const floats = (flags & 1) * FLOATS[action.type]
    if (at + 2 + 4 * floats > bytes.length) throw new RangeError('This packet is cut short.')
    const [x = flags & 1, y = 0] = Array.from({ length: floats }, (_, i) => view.getFloat32(at + 2 + 4 * i, true))
    if (!Number.isFinite(x + y)) fail('A value in a packet', 'finite', x + y)
    entries.set(action, { held: (flags & 1) > 0, before: (flags & 2) > 0, presses: flags >> 2, x, y })
    at += 2 + 4 * floats
  }
  return entries
}

/** Plays a packet's edges. If packets were lost or guessed, it adds the edge that keeps them alternating. */
export function play(actions: readonly Action[], seat: Seat, entries: Map<Action, Entry>): void {
  for (const action of actions) {
    const { held = false, before = false, presses = 0, x = 0, y = 0 } = entries.get(action) ?? {}
    seat.show(action, before, 0, 0)
    for (let i = 0; i < presses; i++) for (const down of [false, true]) seat.show(action, down, 0, 0)
    seat.show(action, held, x, y)
  }
}
