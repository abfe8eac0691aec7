import { checkOptions } from '../check.js'
import { addSystem } from '../extend.js'
import { checkRectangle, type Rectangle } from '../pickers/picker.js'
import { checkPlayer, playerOf } from '../queries/devices.js'
import { plan } from '../samples/plan.js'
import { readSample } from '../samples/sample.js'
import { raycast } from '../systems/raycast.js'
import type { Input } from '../types.js'

/** The options of `createStickCursor`. */
export interface StickCursorOptions {
  /** The part of the screen that the cursor keeps to, read live. It first appears in the middle. */
  bounds: Rectangle
  /** @default the first player */
  player?: number
  /** @default 'RightStick' */
  stick?: string
  /** The key or pad button that presses, once the cursor has appeared. @default 'PadRightTrigger' */
  button?: string
  /** Screen units a second at full lean. @default 800 */
  speed?: number
}

/** A pointer that a stick drives. */
export interface StickCursor {
  /** The cursor's pointer entity, for drawing it. It is 0 until the stick moves, and after its pad disconnects. */
  readonly pointer: number
}

/** A pause, such as a hidden tab, must not throw the cursor across the screen. */
const LONGEST_STRIDE = 100

/** Drives an ordinary mouse pointer from a player's stick. That stick and its button then do nothing else. */
export function createStickCursor(input: Input, options: StickCursorOptions): StickCursor {
  checkOptions('createStickCursor', options, {
    bounds: 'any',
    player: 'any',
    stick: 'string',
    button: 'string',
    speed: 'number',
  })
  const { bounds, stick = 'RightStick', button = 'PadRightTrigger', speed = 800 } = options
  checkRectangle('bounds', bounds)
  const player = checkPlayer(input, options.player)
  const { Pointer, Player } = input
  // A trigger arrives twice: as a button, and as an axis.
  const trigger = /^Pad(\w+Trigger)$/.exec(button)?.[1]
  // Far from the ids of real mice.
  const id = 1000 + input.players.indexOf(player)
  const find = () =>
    input.pointers.find((pointer) => Pointer.id[pointer] === id && Pointer.kind[pointer] === 'mouse') ?? 0
  const send = (sample: object, pointer: number) =>
    plan(input, readSample({ id, source: Pointer.source[pointer], device: Pointer.device[pointer], ...sample }))

  function glide(pointer: number): void {
    // The cursor acts for whoever has its pad, so it cannot outlast the pad's going to another player.
    if (pointer && playerOf(input, Pointer.device[pointer]) !== player) {
      send({ type: 'pointercancel' }, pointer)
      return
    }
    const leaning = Player.axes[player].find(({ code, device }) => code === stick && playerOf(input, device) === player)
    if (!leaning) return
    const stride = (speed * Math.min(input.elapsed, LONGEST_STRIDE)) / 1000
    const along = (axis: 'x' | 'y', length: number) => {
      const from = pointer ? Pointer[axis][pointer] : bounds[axis] + length / 2
      return Math.max(bounds[axis], Math.min(from + leaning[axis] * stride, bounds[axis] + length - 1))
    }
    const identity = pointer ? {} : { source: leaning.source, device: leaning.device }
    const time = input.now - input.elapsed
    send({ type: 'pointermove', x: along('x', bounds.width), y: along('y', bounds.height), time, ...identity }, pointer)
  }

  function pressOrRelease(pointer: number): void {
    const { step } = input
    if (!pointer || (step.used && step.phase === 'keydown')) return
    // A cancel that covers the cursor's own pad has ended its press already. That of another device has not.
    if (step.cancelled && !Pointer.buttons[pointer]) return
    step.used = true
    const type = step.cancelled ? 'pointercancel' : step.phase === 'keydown' ? 'pointerdown' : 'pointerup'
    send({ type, x: Pointer.x[pointer], y: Pointer.y[pointer], time: step.time }, pointer)
  }

  function stickCursor(): void {
    const { step } = input
    const { phase, key, axis } = step
    if (phase === 'begin') glide(find())
    else if (step.player !== player) return
    else if (axis && (axis.code === stick || (axis.code === trigger && find()))) step.used = true
    else if (key?.code === button && (phase === 'keydown' || phase === 'keyup')) pressOrRelease(find())
  }
  addSystem(input, stickCursor, raycast)

  return {
    get pointer() {
      return find()
    },
  }
}
