import { handlerTagsOf, OnKeyDown, OnKeyUp } from '../components/handlers.js'
import type { HeldKey } from '../components/player.js'
import { queueActivation } from '../dispatch/activation.js'
import type { Cancelled, KeyData } from '../dispatch/events.js'
import { closeHolders, opens, queueEvent, queueTask } from '../dispatch/queue.js'
import { commandRoute, holdsModifier } from '../queries/commands.js'
import { broadcastRoute, firstHandler } from '../queries/route.js'
import { markStale } from '../state/state-tags.js'
import type { Input } from '../types.js'

function keyData(input: Input, player: number, { code, key, device }: HeldKey): KeyData {
  const { sample } = input.step
  const holds = (name: string) => holdsModifier(input, player, device, name)
  return {
    code,
    key,
    device,
    shiftKey: sample?.shiftKey || holds('Shift'),
    ctrlKey: sample?.ctrlKey || holds('Control'),
    altKey: sample?.altKey || holds('Alt'),
    metaKey: sample?.metaKey || holds('Meta'),
  }
}

/** Broadcasts a key. An entity that only listens for its release holds it too. */
export function queueKeyDown(input: Input, key: HeldKey): void {
  const { step } = input
  input.Player.lastDevice[step.player] = key.device
  const route = broadcastRoute(input, OnKeyDown, OnKeyUp)
  if (!route.length) return
  const walk = opens(queueEvent(input, 'keydown', route, 'stops'), key.holders, OnKeyUp)
  walk.fields = keyData(input, step.player, key)
  queueTask(input, () => {
    step.used ||= walk.stopped
  })
}

/** Queues `keyup` for every holder. Without `cancelled`, only for those that can no longer hold the key. */
export function queueKeyUp(input: Input, player: number, key: HeldKey, cancelled?: Cancelled): void {
  for (const walk of closeHolders(input, key.holders, 'keyup', player, () => cancelled)) {
    walk.fields = keyData(input, player, key)
    input.queued.push(walk)
  }
}

export function queueCommand(input: Input, command: 'submit' | 'cancel', key: HeldKey): void {
  const { step } = input
  const route = commandRoute(input, command, step.player)
  const handler = firstHandler(input, route, handlerTagsOf(command), step.player)
  if (!handler) return
  const walk =
    command === 'submit' ? queueActivation(input, command, route) : queueEvent(input, command, route, 'swallows')
  if (command === 'submit') key.pressed = handler
  markStale(input)
  queueTask(input, () => {
    step.used ||= walk.taker > 0
  })
}
