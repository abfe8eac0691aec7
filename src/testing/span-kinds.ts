import {
  type AnyEvent,
  BUTTON_BITS,
  type EventType,
  type Input,
  OnBlur,
  OnDown,
  OnDragEnd,
  OnDragEnter,
  OnDragExit,
  OnDragStart,
  OnEnter,
  OnExit,
  OnFocus,
  OnKeyDown,
  OnKeyUp,
  OnLongPress,
  OnPan,
  OnPinch,
  OnRotate,
  OnTouches,
  OnUp,
  type Tag,
} from '../index.js'

/** Something that starts and must end: a hover, press, drag and so on. */
export interface Kind {
  name: string
  invariant: string
  /** The opening event, the closing one, and one that may come only in between. A lone event has phases. */
  events: readonly EventType[]
  /** The handler tags of the opening and the closing event. */
  tags: readonly Tag[]
}

const kind = (name: string, invariant: string, events: EventType[], tags: Tag[]) => ({ name, invariant, events, tags })
const gesture = (type: EventType, tag: Tag) => kind(type, 'every gesture ends once', [type], [tag])

const HOVER = kind('hover', 'hover pairs', ['enter', 'exit'], [OnEnter, OnExit])
export const PRESS = kind('press', 'every press ends once', ['down', 'up', 'pressmove'], [OnDown, OnUp])
const DRAG = kind('drag', 'every drag ends once', ['dragstart', 'dragend', 'drag'], [OnDragStart, OnDragEnd])
const ZONE = kind('drag-over', 'every drag ends once', ['dragenter', 'dragexit'], [OnDragEnter, OnDragExit])
const FOCUS = kind('focus', 'one focus per player', ['focus', 'blur', 'focusupdate'], [OnFocus, OnBlur])
export const KEY = kind('key', 'every key ends once', ['keydown', 'keyup'], [OnKeyDown, OnKeyUp])
export const TOUCH = kind('touch', 'every press ends once', ['touches'], [OnTouches])

export const KINDS: readonly Kind[] = [
  HOVER,
  PRESS,
  DRAG,
  ZONE,
  FOCUS,
  KEY,
  TOUCH,
  gesture('pinch', OnPinch),
  gesture('pan', OnPan),
  gesture('rotate', OnRotate),
  gesture('longpress', OnLongPress),
]

/** Whether a public store says who holds it. */
export const isStored = ({ events }: Kind): boolean => events.length > 1

/** What holds a span open: a pointer, a press, a finger, a player, a key or a trackpad. */
export type Owner = number | string

const pressOwner = (pointer: number, button: number) => pointer * 8 + button

const ROLES = ['opens', 'closes', 'continues'] as const
const PHASE_ROLES: Record<string, (typeof ROLES)[number]> = {
  start: 'opens',
  began: 'opens',
  added: 'opens',
  move: 'continues',
  moved: 'continues',
}
const KIND_OF = new Map(KINDS.flatMap((each) => each.events.map((type) => [type, each])))

function ownersOf(event: AnyEvent): Owner[] {
  if ('points' in event) return [...event.points.keys()]
  if ('pointerCount' in event) return [event.pointerCount ? 'presses' : 'trackpad']
  if ('pointerId' in event) return [pressOwner(event.pointer, event.button)]
  return ['code' in event ? `${event.device} ${event.code}` : event.player]
}

/** What an event does to which spans. */
export function readEvent(event: AnyEvent) {
  const kind = KIND_OF.get(event.type)
  // What code dispatches has no player, and starts nothing.
  if (!kind || !event.player || event.capturing) return undefined
  const role = 'phase' in event ? (PHASE_ROLES[event.phase] ?? 'closes') : ROLES[kind.events.indexOf(event.type)]
  return { kind, role, owners: ownersOf(event) }
}

/** Visits all that the stores say is open. An entity of 0 is one that was removed. */
export function forEachHeld(input: Input, visit: (kind: Kind, owner: Owner, eid: number) => void): void {
  const { Pointer, Hover, Press, Player } = input
  for (const pointer of input.pointers) {
    for (const eid of Hover.holders[pointer]) visit(HOVER, pressOwner(pointer, -1), eid)
    for (let button = 0; button < Press.length; button++) {
      if (!(Pointer.buttons[pointer] & BUTTON_BITS[button])) continue
      const owner = pressOwner(pointer, button)
      for (const eid of Press[button].claims[pointer]) visit(PRESS, owner, eid)
      for (const eid of Press[button].dragHolders[pointer]) visit(DRAG, owner, eid)
      for (const eid of Press[button].zones[pointer]) visit(ZONE, owner, eid)
    }
  }
  for (const player of input.players) {
    for (const eid of Player.focusHolders[player]) visit(FOCUS, player, eid)
    for (const { device, code, holders } of Player.keys[player])
      for (const eid of holders) visit(KEY, `${device} ${code}`, eid)
  }
}
