import type { Direction } from '../dispatch/events.js'
import { createWalk } from '../dispatch/queue.js'
import { runWalk } from '../dispatch/walker.js'
import type { Point } from '../pickers/picker.js'
import { landingFor, neighbourOf, VECTORS } from '../queries/neighbours.js'
import type { Input } from '../types.js'
import { directionOf } from './direction.js'
import { moveFocus } from './focus.js'
import type { Command } from './options.js'

/** Sends `navigate`, and moves focus unless a listener kept the direction. Says whether the menus had a use for it. */
export function steer(input: Input, player: number, direction: Direction, repeat: boolean): boolean {
  const { Player } = input
  const from = Player.focused[player]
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
    // Tab leaves the canvas, and when it comes back it starts from an end.
    const leaves = !to && !VECTORS[direction] && !input.access.modalOf(player)
    if (leaves) Player.focusPlace[player] = []
    if (to || leaves) moveFocus(input, player, to, 'navigation')
  }
  return true
}

/** The direction that a player's keys hold, or else their sticks. Of two opposite keys, the later one counts. */
function heldVector({ Player, options: { navigation } }: Input, player: number): Point {
  let x = 0
  let y = 0
  for (const { code, steers } of Player.keys[player]) {
    const vector = steers ? VECTORS[navigation.commands.get(code) as Command] : undefined
    x = vector?.x || x
    y = vector?.y || y
  }
  if (x || y) return { x, y }
  for (const axis of Player.axes[player]) {
    if (axis.steers && Math.hypot(axis.x, axis.y) > Math.hypot(x, y)) ({ x, y } = axis)
  }
  return { x, y }
}

/** Starts a run of repeats from a fresh key press. */
export function startRun(input: Input, player: number): void {
  const { x, y } = heldVector(input, player)
  input.Player.run[player] = { x, y, time: input.step.time, count: 1 }
}

/** Ends a run whose direction is no longer held, and returns the direction that is. */
export function checkRun(input: Input, player: number): Point {
  const run = input.Player.run[player]
  const held = heldVector(input, player)
  if (held.x * run.x + held.y * run.y <= 0) run.count = 0
  return held
}

/**
 * Follows the direction that a player holds: it navigates at once, after the delay, and then at each interval.
 * Repeats are sent only at the end of a tick, and missed ones are not made up.
 */
export function followRun(input: Input, player: number): void {
  const { deadZone, repeatDelay, repeatInterval } = input.options.navigation
  const { time, phase } = input.step
  const run = input.Player.run[player]
  const { x, y } = checkRun(input, player)
  if (!(x || y) || (run.count > 0 && phase !== 'end') || input.silenced.get(player) === Infinity) return
  const due = run.time + (run.count === 1 ? repeatDelay : repeatInterval)
  // There is no wait before a player's first navigation, nor after the clock has been set back.
  if ((run.x || run.y) && time <= due && time >= run.time && input.navigates) return
  if (Math.hypot(x, y) < deadZone) run.count = 0
  else if (run.count >= 0) {
    const repeat = run.count > 0
    run.x = x
    run.y = y
    // A repeat counts from when it was due, not from the tick that noticed, so its rate is the same at any frame rate.
    run.time = repeat && time > due ? due + (Math.ceil((time - due) / repeatInterval) - 1) * repeatInterval : time
    run.count++
    // What the menus had no use for is gameplay's, and must not run on into a menu that opens under it.
    if (!(input.navigates && steer(input, player, directionOf(run), repeat))) run.count = -1
  }
}
