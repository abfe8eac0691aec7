import { checkOptions } from '../check.js'
import { addSystem } from '../extend.js'
import { checkRectangle, type Rectangle } from '../pickers/picker.js'
import { checkPlayer } from '../queries/devices.js'
import { plan } from '../samples/plan.js'
import { readSample } from '../samples/sample.js'
import { raycast } from '../systems/raycast.js'
import type { Input } from '../types.js'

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

export interface StickCursor {
  /** The cursor's pointer entity, for drawing it. It is 0 until the stick moves, and after its pad disconnects. */
  readonly pointer: number
}

/** A pause, such as a hidden tab, must not throw the cursor across the screen. */
const LONGEST_STRIDE = 100

const clamp = (value: number, start: number, length: number) => Math.max(start, Math.min(value, start + length - 1))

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
  // Negative, to keep clear of real mice.
  const id = -1 - input.players.indexOf(player)
  const find = () =>
    input.pointers.find((pointer) => Pointer.id[pointer] === id && Pointer.kind[pointer] === 'mouse') ?? 0
  const identityOf = (pointer: number) => ({ source: Pointer.source[pointer], device: Pointer.device[pointer] })

  function stickCursor(): void {
    const { step } = input
    const { phase, key, axis, time } = step
    if (phase === 'begin') {
      const leaning = Player.axes[player].find(({ code }) => code === stick)
      if (!leaning) return
      const pointer = find()
      const { source, device } = pointer ? identityOf(pointer) : leaning
      const stride = (speed * Math.min(input.elapsed, LONGEST_STRIDE)) / 1000
      const x = clamp(
        (pointer ? Pointer.x[pointer] : bounds.x + bounds.width / 2) + leaning.x * stride,
        bounds.x,
        bounds.width,
      )
      const y = clamp(
        (pointer ? Pointer.y[pointer] : bounds.y + bounds.height / 2) + leaning.y * stride,
        bounds.y,
        bounds.height,
      )
      plan(input, readSample({ type: 'pointermove', id, source, device, x, y, time: time - input.elapsed }))
    } else if (step.player === player && axis?.code === stick) step.used = true
    else if (step.player === player && key?.code === button && (phase === 'keydown' || phase === 'keyup')) {
      const pointer = find()
      // Whatever cancels the button cancels the pointer too, as they share a source and a device.
      if (!pointer || step.cancelled) return
      step.used = true
      const type = phase === 'keydown' ? 'pointerdown' : 'pointerup'
      plan(input, readSample({ type, id, ...identityOf(pointer), x: Pointer.x[pointer], y: Pointer.y[pointer], time }))
    }
  }
  addSystem(input, stickCursor, raycast)

  return {
    get pointer() {
      return find()
    },
  }
}
