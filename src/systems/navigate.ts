import { hasComponent } from 'bitecs'
import { OnFocus, OnFocusUpdate, OnMotion } from '../components/handlers.js'
import { Focusable } from '../components/tags.js'
import { createWalk, queueEvent, queueTask } from '../dispatch/queue.js'
import { runWalk } from '../dispatch/walker.js'
import { isUnsettled, moveFocus, settleFocus } from '../focus/focus.js'
import { queueCommand, queueKeyDown, queueKeyUp } from '../focus/keys.js'
import { checkRun, followRun, startRun, steer } from '../focus/steering.js'
import { commandOf } from '../queries/commands.js'
import { VECTORS } from '../queries/neighbours.js'
import { broadcastRoute, firstHandler } from '../queries/route.js'
import { markStale } from '../state/state-tags.js'
import type { Input } from '../types.js'

/** Focus moves inside bubble, where listeners can run, and each piece of work must see what the one before it did. */
function queueSettled(input: Input, player: number, work?: (input: Input, player: number) => void): void {
  input.playersRest = false
  queueTask(input, () => {
    settleFocus(input, player)
    work?.(input, player)
  })
}

function updateFocused(input: Input, player: number): void {
  const focused = input.Player.focused[player]
  if (!hasComponent(input.world, focused, OnFocusUpdate)) return
  const walk = createWalk(input, 'focusupdate', [focused], 'stops')
  walk.player = player
  if (runWalk(input, walk).stopped) input.silenced.set(player, Infinity)
}

/** Whether no player can have a key, a stick, focus or a modal to see to as a tick begins or ends. */
export function navigateRests(input: Input): boolean {
  const { playersRest, modals, autoFocused, silenced } = input
  return playersRest && modals.size + autoFocused.size + silenced.size === 0
}

function beginTick(input: Input): void {
  const { players, Player } = input
  if (navigateRests(input)) return
  if (input.silenced.size > 0) input.silenced.clear()
  for (const player of players) {
    if (!Player.joined[player]) continue
    for (const key of Player.keys[player]) queueKeyUp(input, player, key)
    if (isUnsettled(input, player)) queueSettled(input, player, updateFocused)
  }
}

function endTick(input: Input): void {
  const { players, Player } = input
  if (navigateRests(input) && input.queued.length === 0) return
  // `queueSettled` takes this back if any work is found below.
  input.playersRest = true
  for (const player of players) {
    if (!Player.joined[player]) continue
    if (Player.run[player].count || Player.axes[player].length || Player.keys[player].length)
      queueSettled(input, player, followRun)
  }
  // The listeners of one player's repeat may open a modal for another.
  for (const player of players) {
    if (!Player.joined[player]) continue
    if (input.queued.length || isUnsettled(input, player)) queueSettled(input, player)
  }
}

function followPress(input: Input): void {
  const { step, Player } = input
  const { phase, pointer, player, button } = step
  if (phase === 'move') {
    const pressed = firstHandler(input, input.Hits.route[pointer], [Focusable, OnFocus], player)
    if (pressed !== Player.focused[player] && !input.access.modalOf(player)) moveFocus(input, player, 0, 'pointer')
    step.focused = Player.focused[player]
  } else if (phase === 'settle' && !button && Player.focused[player] === step.focused) {
    // The test above leaves alone the focus that a `down` listener chose.
    const pressed = firstHandler(input, input.Press[button].candidates[pointer], [Focusable], player)
    if (pressed) moveFocus(input, player, pressed, 'pointer')
    step.used ||= pressed > 0
  }
}

function followKey(input: Input): void {
  const { step } = input
  const { phase, player, key, sample } = step
  const command = sample && commandOf(input, sample, player)
  if (!key || !command) return
  const silenced = input.silenced.get(player)
  if (silenced === Infinity) step.used = true
  else if (command !== 'submit' && command !== 'cancel') {
    if (phase !== 'navigate') return
    step.used = steer(input, player, command, false)
    key.steers = step.used && command in VECTORS
    if (key.steers) startRun(input, player)
  } else if (silenced === step.time) step.used = true
  else if (phase === 'submit') queueCommand(input, command, key)
}

/** System 6. Holds each player's focus and modals, and turns keys and sticks into navigate, submit and cancel. */
export function navigate(input: Input): void {
  const { step } = input
  const { phase, player, key, axis, sample } = step
  if (phase === 'begin') beginTick(input)
  else if (phase === 'end') endTick(input)
  else if (step.phases[1] === 'offer') queueSettled(input, player, followPress)
  else if (key && phase === 'keydown') {
    queueSettled(input, player)
    if (!step.used) queueKeyDown(input, key)
  } else if (key && phase === 'keyup') {
    queueKeyUp(input, player, key, step.cancelled)
    if (key.pressed) markStale(input)
    checkRun(input, player)
  } else if (key) {
    if (!step.used) queueSettled(input, player, followKey)
  } else if (axis && step.cancelled) checkRun(input, player)
  else if (axis && phase === 'navigate') {
    input.playersRest = false
    axis.steers = !step.used && input.options.navigation.sticks.includes(axis.code)
    if (axis.steers) queueSettled(input, player, followRun)
  } else if (sample && phase === 'motion') {
    const { x, y, z } = sample
    queueEvent(input, 'motion', broadcastRoute(input, OnMotion), 'stops').fields = { x, y, z }
  }
}
