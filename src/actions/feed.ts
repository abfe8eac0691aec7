import type { HeldAxis, HeldKey } from '../components/player.js'
import type { PressStore } from '../components/pointer.js'
import type { Point } from '../pickers/picker.js'
import { heldButtons } from '../queries/devices.js'
import type { Modifiers, QueuedSample } from '../samples/sample.js'
import type { Input } from '../types.js'
import { MODIFIERS, MOUSE_BUTTONS } from './controls.js'
import { isWaiting, match, press, release, setWaiting } from './links.js'
import { claimsOf, leanOf, type ScreenControls } from './screen.js'
import type { Seat } from './seat.js'
import { addMotion, settle } from './values.js'

// Turns finished steps into readings of controls. What the interface took sets nothing off.

const DOWN = { x: 1, y: 0 }

export const flagsOf = (sample: Modifiers | undefined): string[] =>
  sample ? MODIFIERS.filter((_, i) => [sample.ctrlKey, sample.altKey, sample.shiftKey, sample.metaKey][i]) : []

/** A trackpad pinch is no turn of the wheel. */
export const turnOf = ({ deltaX, deltaY, zoom }: QueuedSample): Point =>
  zoom === 1 ? { x: deltaX, y: deltaY } : { x: 0, y: 0 }

function feedReading({ step }: Input, seat: Seat, id: string, name: string, reading: Point): void {
  press(seat, id, name, reading, match(seat, name, reading, flagsOf(step.sample)), step.time)
}

/** The wheel and the mouse are never held: they move an axis or a vector, and tap a button. */
function feedMotion({ step }: Input, seat: Seat, name: string, reading: Point): void {
  const buttons = match(seat, name, reading, flagsOf(step.sample)).filter((trigger) => {
    if (trigger.action.type !== 'button') addMotion(seat, trigger, reading)
    return trigger.action.type === 'button'
  })
  if (!buttons.length) return
  press(seat, name, name, reading, buttons, step.time)
  settle(seat)
  release(seat, name)
}

const isWon = ({ winner }: PressStore, pointer: number) => !!winner[pointer] && winner[pointer] !== 'pending'

/** A locked pointer starts no drag or gesture. */
function isContested({ Pointer, Press }: Input, pointer: number, button: number): boolean {
  const { winner, dragTarget } = Press[button]
  return !Pointer.locked[pointer] && (winner[pointer] === 'pending' || dragTarget[pointer] > 0)
}

function feedPointer(input: Input, seat: Seat, screenControls: ScreenControls): void {
  const { step, Pointer } = input
  const { pointer, phase, button, sample } = step
  const isFree = sample && !step.used && !sample.outside
  const isMotion = phase === 'scroll' ? isFree && !step.walk?.taker : phase === 'move' && sample?.locked
  if (sample && isMotion && !input.access.modalOf(step.player)) {
    if (phase === 'scroll') feedMotion(input, seat, 'Wheel', turnOf(sample))
    else feedMotion(input, seat, 'MouseMotion', { x: sample.dx, y: sample.dy })
  }
  if (!Pointer.buttons[pointer] && phase !== 'up') return

  // By its place in the pool, since an entity id inside a string could not be remapped on a load.
  const idOf = (part: number | string) => `${input.pointerPool.indexOf(pointer)} ${part}`
  if (phase === 'up') {
    // A press that waited and that nothing won is a tap.
    if (isFree && !step.cancelled && !isWon(input.Press[button], pointer) && !input.access.modalOf(step.player)) {
      setWaiting(seat, idOf(button), false)
      settle(seat)
    }
    release(seat, idOf(button))
  } else if (phase === 'settle' && isFree && !isWon(input.Press[button], pointer)) {
    feedReading(input, seat, idOf(button), Pointer.kind[pointer] === 'touch' ? 'Touch' : MOUSE_BUTTONS[button], DOWN)
    setWaiting(seat, idOf(button), isContested(input, pointer, button))
  } else if (phase === 'offer') return

  // A drag or a gesture takes the press from gameplay too, and a modal takes one that waits.
  if (phase === 'move') {
    for (const each of heldButtons(input, pointer)) {
      const id = idOf(each)
      if (isWon(input.Press[each], pointer) || (isWaiting(seat, id) && input.access.modalOf(step.player)))
        release(seat, id)
      else if (!isContested(input, pointer, each)) setWaiting(seat, id, false)
    }
  }
  const eid = claimsOf(input, pointer).find((claim) => screenControls.has(claim)) ?? 0
  const control = screenControls.get(eid)
  if (control) feedReading(input, seat, idOf('screen'), control.name, leanOf(input, pointer, eid))
  else release(seat, idOf('screen'))
}

const heldIdOf = ({ source, device, code }: HeldKey | HeldAxis) => JSON.stringify([source, device, code])

function feedAxis(input: Input, seat: Seat, axis: HeldAxis): void {
  const { step } = input
  const id = heldIdOf(axis)
  const isTaken = step.used || (axis.steers && input.navigates && input.Player.focused[step.player] > 0)
  if (isTaken || !(axis.x || axis.y)) release(seat, id)
  else feedReading(input, seat, id, axis.code, axis)
  // Its lean is still noted, or the next tremor would pass for a fresh push.
  if (isTaken && (axis.x || axis.y)) press(seat, id, axis.code, axis, [], step.time)
}

export function feed(input: Input, seat: Seat, screenControls: ScreenControls): void {
  const { phase, phases, pointer, key, axis, used } = input.step
  if (pointer) feedPointer(input, seat, screenControls)
  else if (key && phase === 'keyup') release(seat, heldIdOf(key))
  else if (key && phase === 'submit' && !used) feedReading(input, seat, heldIdOf(key), key.code, DOWN)
  else if (axis && phase === phases.at(-1)) feedAxis(input, seat, axis)
}

/** Whether a key or a turn of the wheel would set off an action, so that the browser should leave it alone. */
export function usesSample(seat: Seat, sample: QueuedSample): boolean {
  const flags = flagsOf(sample)
  const triggers =
    sample.type === 'wheel' && !sample.outside
      ? match(seat, 'Wheel', turnOf(sample), flags)
      : match(seat, sample.type === 'keydown' ? sample.code : '', DOWN, flags)
  // Binding R does not take Control+R from the browser, unless Control is one of the game's keys too.
  const shortcuts = flags.filter((flag) => /Control|Meta/.test(flag) && !seat.byControl.has(`${flag}Left`))
  return triggers.some(({ chord }) => shortcuts.every((flag) => chord.includes(flag)))
}
