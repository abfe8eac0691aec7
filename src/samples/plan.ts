import { BUTTON_BITS } from '../components/pointer.js'
import { createStep, type Phase, type Step } from '../components/step.js'
import type { Cancelled } from '../dispatch/events.js'
import { freeSlots, heldButtons, playerOf, pointerOf } from '../queries/devices.js'
import { markStale } from '../state/state-tags.js'
import type { Input } from '../types.js'
import type { QueuedSample } from './sample.js'

export const MOVE: readonly Phase[] = ['move']

function add(input: Input, sample: QueuedSample, phases: readonly Phase[], player: number): Step {
  const step = createStep(phases, sample.time ?? input.now, sample)
  step.player = player
  input.planned.push(step)
  return step
}

function addForPointer(input: Input, sample: QueuedSample, phases: readonly Phase[], pointer: number): Step {
  const step = add(input, sample, phases, input.Pointer.player[pointer])
  step.pointer = pointer
  return step
}

/** Takes a pointer from the pool, or returns 0 if there is none left. */
function admit(input: Input, sample: QueuedSample): number {
  const [pointer] = freeSlots(input, sample.kind === 'touch')
  if (!pointer) return 0
  const { Pointer, pointerPool, pointers } = input
  for (const hook of input.arrivalHooks) hook(pointer)
  pointers.push(pointer)
  pointers.sort((a, b) => pointerPool.indexOf(a) - pointerPool.indexOf(b))
  Pointer.kind[pointer] = sample.kind
  Pointer.id[pointer] = sample.id
  Pointer.source[pointer] = sample.source
  Pointer.device[pointer] = sample.device
  Pointer.x[pointer] = sample.x ?? 0
  Pointer.y[pointer] = sample.y ?? 0
  markStale(input)
  return pointer
}

function cancelPointer(input: Input, sample: QueuedSample, pointer: number, reason: Cancelled, leave: boolean): void {
  for (const button of heldButtons(input, pointer)) {
    Object.assign(addForPointer(input, sample, ['up'], pointer), { button, cancelled: reason })
  }
  if (leave) addForPointer(input, sample, ['leave'], pointer).cancelled = reason
}

/** With every cursor's slot taken, one that holds nothing must leave, or a forgotten pen could lock the mouse out. */
function makesRoom(input: Input, sample: QueuedSample): boolean {
  const { Pointer, pointers } = input
  if (sample.kind === 'touch' || sample.x === undefined || freeSlots(input, false).length) return false
  const idle = pointers.findLast((each) => Pointer.kind[each] !== 'touch' && !Pointer.buttons[each])
  if (idle) cancelPointer(input, sample, idle, 'overflow', true)
  return !!idle
}

function planPointer(input: Input, sample: QueuedSample): boolean {
  const { type, button } = sample
  const { Pointer } = input
  const touch = sample.kind === 'touch'
  const ends = type === 'pointercancel' || type === 'pointerleave'
  const known = pointerOf(input, sample)
  if (touch && (type === 'pointerdown') === (known !== 0)) return true
  if (!known && !ends && makesRoom(input, sample)) return false
  const pointer = known || (ends || sample.x === undefined ? 0 : admit(input, sample))
  if (!pointer) return true

  const buttons = Pointer.buttons[pointer]
  const held = (buttons & BUTTON_BITS[button]) > 0
  if (type === 'pointerdown' && !held)
    addForPointer(input, sample, ['move', 'offer', 'settle'], pointer).button = button
  else if (type === 'pointerup' && held) {
    addForPointer(input, sample, touch ? ['move', 'up', 'leave'] : ['move', 'up'], pointer).button = button
  } else if (type === 'wheel') addForPointer(input, sample, ['move', 'scroll'], pointer)
  else if (type === 'pointercancel' || (ends && touch)) cancelPointer(input, sample, pointer, 'interrupted', true)
  else if (ends && !buttons) cancelPointer(input, sample, pointer, false, true)
  else addForPointer(input, sample, MOVE, pointer).moved = !known && type === 'pointermove'
  return true
}

type Control = { source: string; device: string; code: string }

/** Finds a held key or axis. It stays with the player who had its device when it was first held. */
function findHeld<T extends Control>(input: Input, lists: T[][], sample: QueuedSample): [number, T?] {
  for (const player of input.players) {
    const held = lists[player].find(
      ({ source, device, code }) => code === sample.code && device === sample.device && source === sample.source,
    )
    if (held) return [player, held]
  }
  return [playerOf(input, sample.device)]
}

function planKey(input: Input, sample: QueuedSample): void {
  const { source, device, code, key } = sample
  const [player, held] = findHeld(input, input.Player.keys, sample)
  if (sample.type === 'keyup') {
    if (held) add(input, sample, ['keyup'], player).key = held
  } else if (!held) {
    const step = add(input, sample, ['keydown', 'navigate', 'submit'], player)
    step.key = { source, device, code, key, holders: [], pressed: 0, steers: false }
  }
}

function planAxis(input: Input, sample: QueuedSample): void {
  const { source, device, code } = sample
  const [player, held] = findHeld(input, input.Player.axes, sample)
  add(input, sample, ['axis', 'navigate'], player).axis = held ?? { source, device, code, x: 0, y: 0, steers: false }
}

function planCancel(input: Input, sample: QueuedSample, reason: 'blur' | 'disconnect' | 'overflow'): void {
  const { Pointer, Player } = input
  const covers = (source: string, device: string) =>
    (sample.source || source) === source && (sample.device || device) === device
  for (const pointer of input.pointers) {
    if (!covers(Pointer.source[pointer], Pointer.device[pointer])) continue
    cancelPointer(input, sample, pointer, reason, reason !== 'blur' || Pointer.kind[pointer] === 'touch')
  }
  for (const player of input.players) {
    for (const key of Player.keys[player]) {
      if (covers(key.source, key.device))
        Object.assign(add(input, sample, ['keyup'], player), { key, cancelled: reason })
    }
    for (const axis of Player.axes[player]) {
      if (covers(axis.source, axis.device))
        Object.assign(add(input, sample, ['axis'], player), { axis, cancelled: reason })
    }
  }
}

/**
 * Turns a sample into steps. One that makes no sense, such as the release of a finger that is not down, gives none.
 * Returns false if the steps only clear the way, and the sample must be planned again after them.
 */
export function plan(input: Input, sample: QueuedSample): boolean {
  const { type } = sample
  if (type === 'keydown' || type === 'keyup') planKey(input, sample)
  else if (type === 'axis') planAxis(input, sample)
  else if (type === 'motion' || type === 'message') add(input, sample, [type], 0)
  else if (type === 'blur' || type === 'disconnect')
    planCancel(input, sample, sample.code === 'overflow' ? 'overflow' : type)
  else return planPointer(input, sample)
  return true
}
