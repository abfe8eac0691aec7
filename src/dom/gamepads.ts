import { checkOptions, fail } from '../check.js'
import type { Input } from '../index.js'
import { createLifetime, type Detach, onAway } from './lifetime.js'
import { axesOf, buttonCode, connectedPads, deviceOf, travelOf } from './pad-layout.js'

/** The options of `attachGamepads`. */
export interface GamepadOptions {
  /** How far a stick travels, in any direction, before it leaves 0. @default 0.15 */
  deadZone?: number
  /** The same for a trigger. @default 0.05 */
  triggerDeadZone?: number
  /** How far an analogue button travels before it is down. It comes up at three quarters of that. @default 0.5 */
  pressPoint?: number
  /** Keeps reading while the window has no focus, as long as the page is visible. @default false */
  unfocused?: boolean
  /** A pad appeared. A browser shows none until a button is pressed on one. */
  onConnect?(device: string, pad: Gamepad): void
  /** A pad went away. What it held is cancelled. */
  onDisconnect?(device: string): void
  /** The name of the source. @default 'gamepads' */
  source?: string
}

interface PadState {
  id: string
  down: boolean[]
  /** `muted` marks an axis that was away from rest when reading resumed, and has not moved much since. */
  axes: { x: number; y: number; muted: boolean }[]
}

const RELEASE_SHARE = 0.75
const UNMUTE_TRAVEL = 0.25

function readOptions(options: GamepadOptions) {
  checkOptions('attachGamepads', options, {
    deadZone: 'number',
    triggerDeadZone: 'number',
    pressPoint: 'number',
    unfocused: 'boolean',
    onConnect: 'function',
    onDisconnect: 'function',
    source: 'string',
  })
  const { deadZone = 0.15, triggerDeadZone = 0.05, pressPoint = 0.5 } = options
  const fractions = { deadZone, triggerDeadZone, pressPoint }
  for (const [name, value] of Object.entries(fractions)) if (value >= 1) fail(name, 'less than 1', value)
  return fractions
}

/** Reads the gamepads at the start of each update, as the devices `'pad0'`, `'pad1'` and so on. */
export function attachGamepads(input: Input, options: GamepadOptions = {}): Detach {
  const { deadZone, triggerDeadZone, pressPoint } = readOptions(options)
  const lifetime = createLifetime(input)
  const source = lifetime.source(options.source || 'gamepads')
  const states = new Map<string, PadState>()
  let focused = document.hasFocus()
  /** What is held at the first reading after a pause was not pressed in the game, so it is noted and not sent. */
  let paused = false

  function read(pad: Gamepad, state: PadState): void {
    const device = deviceOf(pad)
    pad.buttons.forEach((button, index) => {
      const was = state.down[index] ?? false
      const down = travelOf(button) > pressPoint * (was ? RELEASE_SHARE : 1)
      state.down[index] = down
      if (down !== was && !paused)
        source.push({ type: down ? 'keydown' : 'keyup', device, code: buttonCode(pad, index) })
    })
    axesOf(pad, deadZone, triggerDeadZone).forEach(([code, x, y], index) => {
      const last = state.axes[index] ?? { x: 0, y: 0, muted: false }
      const travel = Math.hypot(x - last.x, y - last.y)
      const away = x !== 0 || y !== 0
      if (paused) state.axes[index] = { x, y, muted: away }
      else if (travel > (last.muted && away ? UNMUTE_TRAVEL : 0)) {
        state.axes[index] = { x, y, muted: false }
        source.push({ type: 'axis', device, code, x, y })
      }
    })
  }

  function disconnect(device: string): void {
    if (!states.delete(device)) return
    source.push({ type: 'disconnect', device })
    options.onDisconnect?.(device)
  }

  function pause(): void {
    if (!paused) source.push({ type: 'blur' })
    paused = true
  }

  const mayRead = () => !document.hidden && (focused || options.unfocused)

  lifetime.addTo(input.pollHooks, () => {
    const pads = connectedPads()
    for (const [device, { id }] of states) {
      if (!pads.some((pad) => deviceOf(pad) === device && pad.id === id)) disconnect(device)
    }
    if (!mayRead()) pause()
    for (const pad of pads) {
      const known = states.get(deviceOf(pad))
      const state = known ?? { id: pad.id, down: [], axes: [] }
      states.set(deviceOf(pad), state)
      if (!known) options.onConnect?.(deviceOf(pad), pad)
      read(pad, state)
    }
    paused = !mayRead()
  })
  // Between two polls, a pad of the same model can take the index of one that left.
  lifetime.listen(window, 'gamepaddisconnected', (event) => disconnect(deviceOf(event.gamepad)))
  lifetime.listen(window, 'focus', () => {
    focused = true
  })
  onAway(lifetime, document, (event) => {
    if (event.type === 'blur') focused = false
    if (!mayRead()) pause()
  })
  return lifetime.detach
}
