import { handlerTagsOf } from '../components/handlers.js'
import type { Command } from '../focus/options.js'
import type { QueuedSample } from '../samples/sample.js'
import type { Input } from '../types.js'
import { landingFor, neighbourOf, VECTORS } from './neighbours.js'
import { firstHandler } from './route.js'

/** Whether a device holds a modifier key, for the samples that carry no flags. */
export function holdsModifier(input: Input, player: number, device: string, name: string): boolean {
  return input.Player.keys[player].some((key) => key.device === device && key.code.startsWith(name))
}

/** What a key asks of the menus. With Control, Alt or Meta it is somebody's shortcut instead. */
export function commandOf(input: Input, sample: QueuedSample, player: number): Command | undefined {
  if (!input.navigates || sample.ctrlKey || sample.altKey || sample.metaKey) return undefined
  const command = input.options.navigation.commands.get(sample.code)
  const back = command === 'next' && (sample.shiftKey || holdsModifier(input, player, sample.device, 'Shift'))
  return back ? 'previous' : command
}

/** Who is offered a submit or a cancel: the focused entity, and for a cancel then the modal, which it closes. */
export function commandRoute(input: Input, command: 'submit' | 'cancel', player: number): number[] {
  const focused = input.Player.focused[player]
  const modal = command === 'cancel' ? input.access.modalOf(player) : 0
  return modal && modal !== focused ? [focused, modal] : [focused]
}

/** Whether the menus have a use for a key. They have none for a Tab at the end of the order, so it leaves the canvas. */
export function wouldNavigate(input: Input, sample: QueuedSample, player: number): boolean {
  const command = commandOf(input, sample, player)
  if (!command) return false
  if (command === 'submit' || command === 'cancel') {
    return firstHandler(input, commandRoute(input, command, player), handlerTagsOf(command), player) > 0
  }
  const focused = input.Player.focused[player]
  if (!focused) return landingFor(input, player, command) > 0
  return command in VECTORS || neighbourOf(input, player, focused, command) > 0
}
