import type { Point } from '../pickers/picker.js'
import type { Action } from './definitions.js'
import type { Seat } from './seat.js'
import { lengthOf, pushOf, type Trigger, travelOf } from './triggers.js'

const REST = { x: 0, y: 0 }

/** Keeps a sum within what saved state can hold. */
const bound = (value: number) => Math.max(-1e15, Math.min(1e15, value))

/** Rounds to what a packet carries, so that both ends have the same number. Adding 0 turns -0 into 0. */
const round = (value: number) => Math.fround(bound(value)) + 0

const add = (a: Point, b: Point) => ({ x: bound(a.x + b.x), y: bound(a.y + b.y) })

const stronger = (a: Point, b: Point) => (lengthOf(a) >= lengthOf(b) ? a : b)

function tune({ action, tuning: { invert, scale = 1 } }: Trigger, { x, y }: Point, factor: number): Point {
  // An axis action has only x, whichever axis of the control it reads.
  const turnsX = invert && (invert !== 'y' || action.type === 'axis')
  const turnsY = invert && invert !== 'x'
  return { x: x * factor * (turnsX ? -scale : scale), y: y * factor * (turnsY ? -scale : scale) }
}

const motionOf = (seat: Seat, { index }: Action) => seat.state.motions.find(({ action }) => action === index)

/** Adds a reading of the wheel or the mouse to the tick's sum. */
export function addMotion(seat: Seat, trigger: Trigger, reading: Point): void {
  const known = motionOf(seat, trigger.action)
  const sum = add(known ?? REST, tune(trigger, pushOf(trigger, reading), 1))
  if (known) Object.assign(known, sum)
  else seat.state.motions.push({ action: trigger.action.index, ...sum })
}

/** The strongest of an action's bindings. */
function heldValue(seat: Seat, action: Action): Point {
  const triggers = seat.triggers[action.index]
  // By trigger, so that the same key on two devices counts once.
  const pushes: Point[] = []
  for (const control of seat.state.controls) {
    for (const { action: linked, index, ripe } of control.links) {
      if (linked !== action.index || !ripe || control.waits) continue
      if (action.type === 'button') return { x: 1, y: 0 }
      pushes[index] = stronger(pushes[index] ?? REST, pushOf(triggers[index], control))
    }
  }
  return pushes.reduce((value, _, index) => {
    const trigger = triggers[index]
    const sum = pushes.filter((_, other) => triggers[other].binding === trigger.binding).reduce(add)
    return stronger(value, tune(trigger, sum, travelOf(sum, trigger.tuning) / lengthOf(sum) || 0))
  }, REST)
}

/** Writes an action's value to its store, and counts the edge if it makes one. */
export function writeValue({ player, edged }: Seat, action: Action, x: number, y = 0): void {
  const { store } = action
  store.x[player] = round(x)
  store.y[player] = round(y)
  const held = store.x[player] !== 0 || store.y[player] !== 0
  if (held === store.held[player]) return
  store.held[player] = held
  store[held ? 'presses' : 'releases'][player]++
  edged.add(action)
}

/** Brings the stores up to date. An action in motion waits for `endTick`, so that steady motion is one press. */
export function settle(seat: Seat, ending?: boolean): void {
  if (!seat.unsettled.size) return
  for (const action of seat.unsettled) {
    const motion = motionOf(seat, action)
    if (seat.state.driven || (motion && !ending)) continue
    const { x, y } = add(heldValue(seat, action), motion ?? REST)
    writeValue(seat, action, x, y)
  }
  seat.unsettled.clear()
}

/** Forgets the last tick's edges and motion. */
export function beginTick({ player, edged, state }: Seat): void {
  if (edged.size) {
    for (const { store } of edged) store.presses[player] = store.releases[player] = 0
    edged.clear()
  }
  for (const motion of state.motions) motion.x = motion.y = 0
}

/** Shows the tick's motion, or that there was none. */
export function endTick(seat: Seat): void {
  const { state } = seat
  if (!state.motions.length) return
  for (const { action } of state.motions) seat.unsettled.add(seat.actions[action])
  settle(seat, true)
  state.motions = state.motions.filter(({ x, y }) => x || y)
}
