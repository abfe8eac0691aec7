import { removeItem } from '../lists.js'
import type { Point } from '../pickers/picker.js'
import type { Binding } from './bindings.js'
import { type Control, isOn, type Seat } from './seat.js'
import { covers, indexTriggers, isActive, RELEASE_POINT, type Trigger, triggersOf } from './triggers.js'

// A control is linked to a trigger at the moment that it leaves rest, and an action is what its links add up to.
// So whatever cuts a link releases the action, and a control that stays down does not set it off again.

const holds = (seat: Seat, modifier: string) => seat.state.controls.some(({ name }) => covers(modifier, name))

const carries = ({ action, tuning }: Trigger) => action.carryOver && !tuning.doubleTap

/** What a reading can set off now. The longest chord wins, so Control+S does not also count as S. */
export function match(seat: Seat, name: string, reading: Point, flags: readonly string[] = []): Trigger[] {
  const met = (seat.byControl.get(name) ?? []).filter(
    (trigger) =>
      isOn(seat, trigger.action) &&
      isActive(trigger, reading) &&
      trigger.modifiers.every((modifier) => flags.includes(modifier) || holds(seat, modifier)),
  )
  const longest = met.reduce((most, { modifiers }) => Math.max(most, modifiers.length), 0)
  return met.filter(({ modifiers }) => modifiers.length === longest)
}

function link(seat: Seat, { links }: Control, trigger: Trigger, time: number): void {
  const { taps } = seat.state
  const { index, tuning } = trigger
  const { hold = 0, doubleTap } = tuning
  const action = trigger.action.index
  const isSame = (other: { action: number; index: number }) => other.action === action && other.index === index
  if (links.some(isSame)) return
  if (doubleTap) {
    const first = taps.find(isSame)
    removeItem(taps, first)
    if (!first || time < first.time || time >= first.time + doubleTap) {
      taps.push({ action, index, time })
      return
    }
  }
  links.push({ action, index, time: Math.min(time + hold, Number.MAX_SAFE_INTEGER), ripe: !hold })
  if (hold) seat.due = Math.min(seat.due, time + hold)
  seat.unsettled.add(trigger.action)
}

/** Cuts some links of some controls, and has the others read again. */
function unlink(seat: Seat, cuts: (trigger: Trigger) => boolean, controls = seat.state.controls): void {
  for (const control of controls) {
    control.links = control.links.filter(({ action, index }) => {
      seat.unsettled.add(seat.actions[action])
      return !cuts(seat.triggers[action][index])
    })
  }
}

/** Notes a control's reading, and links those of `triggers` for which it was at rest until now. */
export function press(seat: Seat, id: string, name: string, reading: Point, triggers: Trigger[], time: number): void {
  const { controls } = seat.state
  const known = controls.find((control) => control.id === id)
  const fresh = triggers.filter(
    (trigger) => carries(trigger) || !(seat.switched || (known && isActive(trigger, known))),
  )
  const control = known ?? { id, name, x: 0, y: 0, waits: false, links: [] }
  if (!known) controls.push(control)
  control.x = reading.x + 0
  control.y = reading.y + 0
  unlink(seat, (trigger) => !isActive(trigger, reading, RELEASE_POINT), [control])
  for (const trigger of fresh) link(seat, control, trigger, time)
}

export const isWaiting = (seat: Seat, id: string) => seat.state.controls.some((each) => each.id === id && each.waits)

/** Holds a control's links back, or lets them count. */
export function setWaiting(seat: Seat, id: string, waits: boolean): void {
  const control = seat.state.controls.find((each) => each.id === id)
  if (!control || control.waits === waits) return
  control.waits = waits
  for (const { action } of control.links) seat.unsettled.add(seat.actions[action])
}

/** Forgets a control, and ends the chords that needed it. */
export function release(seat: Seat, id: string): void {
  const { controls, taps } = seat.state
  const gone = controls.find((control) => control.id === id)
  if (!gone) return
  removeItem(controls, gone)
  unlink(seat, () => true, [gone])
  // A press that never counted is no first tap.
  if (gone.waits)
    seat.state.taps = taps.filter(({ action, index }) => seat.triggers[action][index].control !== gone.name)
  const isLost = (modifier: string) => covers(modifier, gone.name) && !holds(seat, modifier)
  const breaks = ({ modifiers }: Trigger) => modifiers.some(isLost)
  // A chord that waits has yet to fire, and would be lost.
  const chorded = controls.filter(
    ({ waits, links }) => !waits && links.some(({ action, index }) => breaks(seat.triggers[action][index])),
  )
  unlink(seat, breaks, chorded)
}

/** Lets the links count that have been held long enough. */
export function ripen(seat: Seat, time: number): void {
  seat.due = Infinity
  for (const each of seat.state.controls.flatMap(({ links }) => links)) {
    if (each.ripe) continue
    each.ripe = each.time <= time
    if (each.ripe) seat.unsettled.add(seat.actions[each.action])
    else seat.due = Math.min(seat.due, each.time)
  }
}

/** Replaces the bindings. An action whose bindings change lets go. */
export function setBindings(seat: Seat, bindings: Binding[][]): void {
  const { state } = seat
  const changed = bindings.map((list, i) => JSON.stringify(list) !== JSON.stringify(seat.bindings[i]))
  unlink(seat, ({ action }) => changed[action.index])
  state.taps = state.taps.filter(({ action }) => !changed[action])
  state.bindings = JSON.stringify(bindings)
  seat.bindings = bindings
  seat.triggers = seat.actions.map((action) => triggersOf(action, bindings[action.index]))
  seat.byControl = indexTriggers(seat.triggers)
  seat.switched = true
}

/** Replaces the stack. The actions that go off let go, and those that come on take up held controls if they carry over. */
export function setContexts(seat: Seat, contexts: string[], time: number): void {
  const wasOn = seat.actions.map((action) => isOn(seat, action))
  seat.state.contexts = contexts
  seat.switched = true
  unlink(seat, ({ action }) => !isOn(seat, action))
  for (const control of seat.state.controls) {
    for (const trigger of match(seat, control.name, control)) {
      if (carries(trigger) && !wasOn[trigger.action.index]) link(seat, control, trigger, time)
    }
  }
}
