import { hasComponent } from 'bitecs'
import { OnFocus, OnFocusUpdate, OnMotion } from '../components/handlers.js'
import { Focusable } from '../components/tags.js'
import { createWalk, queueEvent, queueTask, stays } from '../dispatch/queue.js'
import { runWalk } from '../dispatch/walker.js'
import { isUnsettled, moveFocus, settleFocus } from '../focus/focus.js'
import { queueCommand, queueKeyDown, queueKeyUp } from '../focus/keys.js'
import { followRun, startRun, steer } from '../focus/steering.js'
import { commandOf } from '../queries/commands.js'
import { VECTORS } from '../queries/neighbours.js'
import { broadcastRoute, firstHandler } from '../queries/route.js'
import { markStale } from '../state/state-tags.js'
import type { Input } from '../types.js'

function beginTick(input: Input, player: number): void {
  const { Player } = input
  for (const key of Player.keys[player]) queueKeyUp(input, player, key, stays)
  if (!isUnsettled(input, player)) return
  queueTask(input, () => {
    settleFocus(input, player)
    if (!hasComponent(input.world, Player.focused[player], OnFocusUpdate)) return
    const walk = createWalk(input, 'focusupdate', [Player.focused[player]], 'stops')
    walk.player = player
    if (runWalk(input, walk).stopped) input.silenced.set(player, Infinity)
  })
}

function followPress(input: Input): void {
  const { step, Player } = input
  const { phase, pointer, player, button } = step
  if (phase === 'offer') step.focused = Player.focused[player]
  else if (phase === 'move') {
    const pressed = firstHandler(input, input.Hits.route[pointer], [Focusable, OnFocus], player)
    if (pressed !== Player.focused[player] && !input.access.modalOf(player)) moveFocus(input, player, 0, 'pointer')
  } else if (!button && Player.focused[player] === step.focused) {
    // The test above leaves alone the focus that a `down` listener chose.
    const pressed = firstHandler(input, input.Press[button].candidates[pointer], [Focusable], player)
    if (pressed) moveFocus(input, player, pressed, 'pointer')
    step.used ||= pressed > 0
  }
}

function followKey(input: Input): void {
  const { step } = input
  const { phase, player, key, sample } = step
  const silenced = input.silenced.get(player)
  const command = sample && !step.used && silenced !== Infinity ? commandOf(input, sample, player) : undefined
  if (!key || !command) return
  if (command === 'submit' || command === 'cancel') {
    if (phase === 'submit' && silenced !== step.time) queueCommand(input, command, key)
  } else if (phase === 'navigate') {
    step.used = steer(input, player, command, false)
    key.steers = step.used && command in VECTORS
    if (key.steers) startRun(input, player)
  }
}

/** System 6. Holds each player's focus and modals, and turns keys and sticks into navigate, submit and cancel. */
export function navigate(input: Input): void {
  const { step, Player } = input
  const { phase, player, key, axis, sample } = step
  if (phase === 'begin') {
    if (input.silenced.size) input.silenced.clear()
    for (const each of input.players) if (Player.joined[each]) beginTick(input, each)
    return
  }
  if (phase === 'end') {
    for (const each of input.players) {
      if (!Player.joined[each]) continue
      if (isUnsettled(input, each)) queueTask(input, () => settleFocus(input, each))
      if (Player.keys[each].length || Player.axes[each].length) {
        queueTask(input, () => followRun(input, each, true))
      }
    }
    return
  }
  const pressing = step.phases[1] === 'offer'
  if (step.pointer && !pressing) return

  // Focus moves inside bubble, where listeners can run, and each of these must see what the one before it did.
  if (player && isUnsettled(input, player)) queueTask(input, () => settleFocus(input, player))
  if (pressing) queueTask(input, () => followPress(input))
  else if (phase === 'motion' && sample) {
    queueEvent(input, 'motion', broadcastRoute(input, OnMotion), 'stops').fields = {
      x: sample.x,
      y: sample.y,
      z: sample.z,
    }
  } else if (key && phase === 'keydown') {
    if (!step.used) queueKeyDown(input, key)
  } else if (key && phase === 'keyup') {
    queueKeyUp(input, player, key, () => step.cancelled)
    if (key.pressed) markStale(input)
    if (key.steers && !step.cancelled) queueTask(input, () => followRun(input, player, false))
  } else if (key) queueTask(input, () => followKey(input))
  else if (axis && phase === 'navigate') {
    axis.steers = !step.used && input.options.navigation.sticks.includes(axis.code)
    if (axis.steers) queueTask(input, () => followRun(input, player, false))
  }
  if (step.cancelled) Player.run[player].count = 0
}
