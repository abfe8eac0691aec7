import { fail } from '../check.js'
import type { Action } from './definitions.js'
import type { Seat } from './seat.js'
import { writeValue } from './values.js'

// A packet is a version byte, a byte that sums up the action list, and then for each action that is not idle:
// its index; a byte with "held" (1), "held before the tick" (2) and the number of presses (times 4);
// and, if it is a held axis or vector, one or two little-endian 32-bit floats.

const VERSION = 1
const MOST_PRESSES = 63
const FLOATS = { button: 0, axis: 1, vector: 2 }

/** For each action that is not idle, by its index: its byte of flags and its value. */
type Entries = { flags: number; x: number; y: number }[]

/** Sums up the actions' names, types and order as a number below a prime, which by default fits a byte. */
export function signatureOf(actions: readonly Action[], prime = 251): number {
  const text = actions.map(({ name, type }) => `${name} ${type}`).join()
  return [...text].reduce((sum, character) => (sum * 31 + (character.codePointAt(0) ?? 0)) % prime, 0)
}

/** The actions that are held, or were in this tick. */
export const busyActions = ({ actions, player }: Seat) =>
  actions.filter(({ store }) => store.held[player] || store.presses[player] || store.releases[player])

let scratch: DataView | undefined

export function pack(seat: Seat, signature: number): Uint8Array {
  const { player } = seat
  const bytes = [VERSION, signature]
  scratch ??= new DataView(new ArrayBuffer(4))
  for (const { index, type, store } of busyActions(seat)) {
    const held = +store.held[player]
    const before = held + store.releases[player] - store.presses[player]
    bytes.push(index, held | (before << 1) | (Math.min(MOST_PRESSES, store.presses[player]) << 2))
    for (let i = 0; i < held * FLOATS[type]; i++) {
      scratch.setFloat32(0, (i ? store.y : store.x)[player], true)
      for (let at = 0; at < 4; at++) bytes.push(scratch.getUint8(at))
    }
  }
  return new Uint8Array(bytes)
}

export function unpack(actions: readonly Action[], signature: number, bytes: Uint8Array): Entries {
  if (bytes[0] !== VERSION) fail('The version of a packet', `${VERSION}`, bytes[0])
  if (bytes[1] !== signature) throw new RangeError('This packet was made for a different list of actions.')
  const entries: Entries = []
  for (let at = 2; at < bytes.length; ) {
    const index = bytes[at++]
    const flags = bytes[at++]
    if (index < entries.length || !actions[index]) {
      fail('An action in a packet', `in order, and below ${actions.length}`, index)
    }
    const value = [flags & 1, 0]
    for (let i = 0; i < (flags & 1) * FLOATS[actions[index].type]; i++, at += 4) {
      if (at + 4 <= bytes.length) value[i] = new DataView(bytes.buffer).getFloat32(bytes.byteOffset + at, true)
    }
    if (at > bytes.length) throw new RangeError('This packet is cut short.')
    const [x, y] = value
    if (!Number.isFinite(x + y)) fail('A value in a packet', 'finite', x + y)
    entries[index] = { flags, x, y }
  }
  return entries
}

/** Plays a packet's edges. If packets were lost or guessed, it adds the edge that keeps them alternating. */
export function play(seat: Seat, entries: Entries): void {
  for (const action of seat.actions) {
    const entry = entries[action.index]
    if (!entry && !action.store.held[seat.player]) continue
    const { flags = 0, x = 0, y = 0 } = entry ?? {}
    writeValue(seat, action, flags & 2)
    for (let i = 0; i < 2 * (flags >> 2); i++) writeValue(seat, action, i % 2)
    writeValue(seat, action, x, y)
  }
}
