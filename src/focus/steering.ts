import type { Direction } from '../dispatch/events.js'
import { createWalk } from '../dispatch/queue.js'
import { runWalk } from '../dispatch/walker.js'
import type { Point } from '../pickers/picker.js'
import { landingFor, neighbourOf, VECTORS } from '../queries/neighbours.js'
import type { Input } from '../types.js'
import { moveFocus } from './focus.js'

/** Sends `navigate`, and moves focus unless a listener kept the direction. Says whether the menus had a use for it. */
export function steer(input: Input, player: number, direction: Direction, repeat: boolean): boolean {
  const { Player } = input
  const from = Player.focused[player]
  const tabbing = !(direction in VECTORS)
  if (!from) {
    const landing = landingFor(input, player, direction, Player.focusPlace[player])
    moveFocus(input, player, landing, 'navigation')
    return landing > 0
  }
  const walk = createWalk(input, 'navigate', [from], 'stops')
  walk.player = player
  walk.fields = { direction, repeat }
  if (runWalk(input, walk).stopped) input.silenced.set(player, input.step.time)
  else if (Player.focused[player] === from) {
    const to = neighbourOf(input, player, from, direction)
    if (to || tabbing) moveFocus(input, player, to, 'navigation')
    // Tab has left the canvas, and when it comes back it starts from an end.
    if (!to && tabbing) Player.focusPlace[player] = []
  }
  return true
}

/** The direction that a player's keys hold, or else their sticks. */
function heldVector({ Player, options: { navigation } }: Input, player: number): Point {
  let x = 0
  let y = 0
  for (const { code, steers } of Player.keys[player]) {
    const vector = steers ? VECTORS[navigation.commands.get(code) ?? ''] : undefined
    x += vector?.x ?? 0
    y += vector?.y ?? 0
  }
  if (x || y) return { x: Math.sign(x), y: Math.sign(y) }
  for (const axis of Player.axes[player])
    if (axis.steers && Math.hypot(axis.x, axis.y) > Math.hypot(x, y)) ({ x, y } = axis)
  return { x, y }
}

/** Starts a run of repeats from a fresh key press. */
export function startRun(input: Input, player: number): void {
  input.Player.run[player] = { ...heldVector(input, player), count: 1, times: [input.step.time] }
}

/**
 * Follows the direction that a player holds: it navigates at once, after the delay, and then at each interval.
 * Repeats are sent only when `repeats` is set, which is once a tick, and missed ones are not made up.
 */
export function followRun(input: Input, player: number, repeats: boolean): void {
  const { deadZone, repeatDelay, repeatInterval } = input.options.navigation
  const { time } = input.step
  const run = input.Player.run[player]
  const { x, y } = heldVector(input, player)
  if (x * run.x + y * run.y <= 0 || !input.navigates) run.count = 0
  if (!(x || y) || !input.navigates || (run.count && !repeats) || input.silenced.get(player) === Infinity) return
  const [last = -Infinity] = run.times
  const due = last + (run.count === 1 ? repeatDelay : repeatInterval)
  if (time <= due && time >= last) return
  if (Math.hypot(x, y) < deadZone) {
    run.count = 0
    return
  }
  // A repeat counts from when it was due, not from the tick that noticed, so its rate is the same at any frame rate.
  const repeat = run.count > 0
  const sent = repeat && time > due ? due + (Math.ceil((time - due) / repeatInterval) - 1) * repeatInterval : time
  input.Player.run[player] = { x, y, count: Math.min(2, run.count + 1), times: [sent] }
  steer(input, player, Math.abs(x) > Math.abs(y) ? (x < 0 ? 'left' : 'right') : y < 0 ? 'up' : 'down', repeat)
}
