import { fail } from '../check.js'
import { BUTTON_BITS } from '../components/pointer.js'
import type { QueuedSample } from '../samples/sample.js'
import type { Input } from '../types.js'

/** The player that a device was given to, or else the first. */
export function playerOf({ players, Player }: Input, device: string): number {
  for (let i = 1; i < players.length; i++) {
    const devices = Player.devices[players[i]]
    if (devices.length && devices.includes(device)) return players[i]
  }
  return players[0]
}

export function checkPlayer(input: Input, player: number = input.players[0]): number {
  return input.players.includes(player) ? player : fail('player', 'one of input.players', player)
}

/** The live pointer that a sample is about, or 0. */
export function pointerOf({ pointers, Pointer }: Input, { kind, id, source, device }: QueuedSample): number {
  for (const pointer of pointers) {
    if (Pointer.id[pointer] !== id || Pointer.kind[pointer] !== kind) continue
    if (Pointer.source[pointer] === source && Pointer.device[pointer] === device) return pointer
  }
  return 0
}

/** The pool entities that a new pointer of this kind could take, lowest first. */
export function freeSlots(input: Input, touch: boolean): number[] {
  const { pointerPool, pointers, options } = input
  const slots = touch ? pointerPool.slice(options.maxCursors) : pointerPool.slice(0, options.maxCursors)
  return slots.filter((slot) => !pointers.includes(slot))
}

const BUTTON_LISTS = Array.from({ length: 64 }, (_, bits) =>
  [0, 1, 2, 3, 4, 5].filter((button) => bits & BUTTON_BITS[button]),
)

/** The buttons that a pointer holds down, numbered as `MouseEvent.button`. */
export function heldButtons({ Pointer }: Input, pointer: number): readonly number[] {
  return BUTTON_LISTS[Pointer.buttons[pointer]]
}

/** Whether a pointer is at least so many CSS pixels from where a button went down. */
export function hasTravelled({ Pointer, Press }: Input, pointer: number, button: number, cssPixels: number): boolean {
  const travel = Math.hypot(
    Pointer.x[pointer] - Press[button].x[pointer],
    Pointer.y[pointer] - Press[button].y[pointer],
  )
  return travel >= cssPixels * Pointer.pixelRatio[pointer]
}
