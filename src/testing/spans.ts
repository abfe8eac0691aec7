import { hasComponent, observe, onAdd, onRemove } from 'bitecs'
import { type AnyEvent, BUTTON_BITS, type EventType, handlerTagOf, type Input } from '../index.js'
import type { Identities } from './identities.js'

/** Something that starts and must end: a hover, press, drag and so on. */
interface Kind {
  invariant: string
  opening: EventType
  closing: EventType
  /** The events that may come only while it is open. */
  during?: EventType
}

const gesture = (type: EventType): Kind => ({ invariant: 'every gesture ends once', opening: type, closing: type })

const KINDS: Record<string, Kind> = {
  hover: { invariant: 'hover pairs', opening: 'enter', closing: 'exit' },
  press: { invariant: 'every press ends once', opening: 'down', closing: 'up', during: 'pressmove' },
  drag: { invariant: 'every drag ends once', opening: 'dragstart', closing: 'dragend', during: 'drag' },
  zone: { invariant: 'every drag ends once', opening: 'dragenter', closing: 'dragexit' },
  focus: { invariant: 'one focus per player', opening: 'focus', closing: 'blur', during: 'focusupdate' },
  key: { invariant: 'every key ends once', opening: 'keydown', closing: 'keyup' },
  pan: gesture('pan'),
  pinch: gesture('pinch'),
  rotate: gesture('rotate'),
  longpress: gesture('longpress'),
  touches: { invariant: 'every press ends once', opening: 'touches', closing: 'touches' },
}

type Role = 'opens' | 'continues' | 'closes'
const PHASE_ROLES: Record<string, Role> = {
  start: 'opens',
  began: 'opens',
  added: 'opens',
  move: 'continues',
  moved: 'continues',
}

/** What an event does to which spans. An owner is a pointer, a press, a player or a key. */
function readEvent(event: AnyEvent): { name: string; role: Role; owners: string[] } | undefined {
  const name = Object.keys(KINDS).find((each) =>
    [KINDS[each].opening, KINDS[each].closing, KINDS[each].during].includes(event.type),
  )
  // What code dispatches has no player, and starts nothing.
  if (!name || !event.player || event.capturing) return undefined
  const { opening, closing } = KINDS[name]
  const role =
    'phase' in event
      ? (PHASE_ROLES[event.phase] ?? 'closes')
      : event.type === opening
        ? 'opens'
        : event.type === closing
          ? 'closes'
          : 'continues'
  if ('points' in event) return { name, role, owners: [...event.points.keys()].map(String) }
  if ('phase' in event) return { name, role, owners: [''] }
  if ('pointer' in event && 'button' in event) return { name, role, owners: [`${event.pointer} ${event.button}`] }
  return { name, role, owners: ['code' in event ? `${event.device} ${event.code}` : `${event.player}`] }
}

/** What the stores say is open, as [kind, owner, entity]. */
function heldIn({ pointers, players, Pointer, Hover, Press, Player }: Input): [string, string, number][] {
  const held: [string, string, number][] = []
  const add = (name: string, owner: string, holders: readonly number[]) =>
    held.push(...holders.map((eid): [string, string, number] => [name, owner, eid]))
  for (const pointer of pointers) {
    add('hover', `${pointer} -1`, Hover.holders[pointer])
    Press.forEach(({ claims, dragHolders, zones }, button) => {
      if (!(Pointer.buttons[pointer] & BUTTON_BITS[button])) return
      add('press', `${pointer} ${button}`, claims[pointer])
      add('drag', `${pointer} ${button}`, dragHolders[pointer])
      add('zone', `${pointer} ${button}`, zones[pointer])
    })
  }
  for (const player of players) {
    add('focus', `${player}`, Player.focusHolders[player])
    for (const { device, code, holders } of Player.keys[player]) add('key', `${device} ${code}`, holders)
  }
  return held
}

interface Span {
  name: string
  owner: string
  identity: string
  /** The entity has had both handler tags throughout, so both its events must show. */
  visible: boolean
}

/** Pairs each opening event with its closing one. */
export function watchSpans(input: Input, identities: Identities, violate: (invariant: string, detail: string) => void) {
  const { world } = input
  let spans: Span[] = []
  /** Gestures that began before the watch are in no public store, so they may end unmatched until all is released. */
  let lenient = false
  const tagsOf = (name: string) => [KINDS[name].opening, KINDS[name].closing].map(handlerTagOf)
  const hasBoth = (name: string, eid: number) => tagsOf(name).every((tag) => hasComponent(world, eid, tag))
  const isStored = (name: string) => KINDS[name].opening !== KINDS[name].closing
  const idOf = (identity: string) => Number.parseInt(identity, 10)
  /** The entities whose tags changed in this tick, and so may have missed an event. */
  const retagged = new Set<string>()
  let answers: { span: Span; event: AnyEvent }[] = []

  const stops = Object.keys(KINDS).flatMap((name) =>
    tagsOf(name).flatMap((tag) => {
      const note = (eid: number) => {
        retagged.add(`${name} ${eid}`)
        for (const span of spans) if (span.name === name && idOf(span.identity) === eid) span.visible = false
      }
      // Removing the entity also reports the tag, but leaves it in place meanwhile.
      return [
        observe(world, onAdd(tag), note),
        observe(world, onRemove(tag), (eid) => void (hasComponent(world, eid, tag) || note(eid))),
      ]
    }),
  )

  /** Takes on what the stores hold and no event showed, such as the press of an entity with only `OnUp`. */
  function adopt(all: boolean): void {
    for (const [name, owner, eid] of heldIn(input)) {
      const identity = identities.of(eid)
      if (
        spans.some(
          (span) =>
            span.name === name &&
            span.owner === owner &&
            (eid ? span.identity === identity : !identities.isAlive(span.identity)),
        )
      )
        continue
      const excused =
        all || !eid || !hasComponent(world, eid, tagsOf(name)[0]) || retagged.has(`${name} ${eid}`) || name === 'press'
      if (!excused) violate(KINDS[name].invariant, `entity ${eid} holds a ${name} that it was never told of`)
      spans.push({ name, owner, identity, visible: false })
    }
  }

  /** Listeners answer after the hook has seen their event. */
  function readAnswers(): void {
    const declined = answers.filter(({ event }) => event.declined && event.type !== 'touches').map(({ span }) => span)
    spans = spans.filter((span) => !declined.includes(span))
  }

  return {
    reset(): void {
      spans = []
      answers = []
      lenient = true
      adopt(true)
    },
    onDelivery(event: AnyEvent): void {
      const read = readEvent(event)
      if (!read) return
      readAnswers()
      const { name, role } = read
      const identity = identities.of(event.target)
      const { invariant } = KINDS[name]
      for (const owner of read.owners) {
        const same = spans.filter((span) => span.name === name && span.owner === owner)
        const open = same.find((span) =>
          event.target ? span.identity === identity : !identities.isAlive(span.identity),
        )
        if (role === 'opens') {
          // Keys, gestures and fingers have owners that need not be unique.
          if (open?.visible && isStored(name) && name !== 'key')
            violate(invariant, `entity ${identity} got "${event.type}" twice`)
          const span = { name, owner, identity, visible: hasBoth(name, event.target) }
          spans.push(span)
          answers.push({ span, event })
        } else if (open) {
          if (role === 'closes') spans = spans.filter((span) => span !== open)
        } else {
          const unseen =
            !event.target ||
            !hasComponent(world, event.target, tagsOf(name)[0]) ||
            retagged.has(`${name} ${event.target}`)
          if (!unseen && (isStored(name) || !lenient))
            violate(invariant, `entity ${identity} got "${event.type}" with no ${name} open`)
        }
      }
    },
    /** After each pass of the systems. */
    afterPass(): void {
      readAnswers()
      answers = []
      adopt(false)
      const held = heldIn(input)
      const pressing = input.pointers.some((pointer) => input.Pointer.buttons[pointer])
      const atEnd = input.step.phase === 'end'
      spans = spans.filter(({ name, owner, identity, visible }) => {
        const eid = identities.isAlive(identity) ? idOf(identity) : 0
        const backed = isStored(name)
          ? held.some((each) => each[0] === name && each[1] === owner && each[2] === eid)
          : !atEnd || pressing || (name === 'pinch' && input.pointers.length > 0)
        if (!backed && visible)
          violate(
            KINDS[name].invariant,
            `the ${name} of entity ${identity} is over, but it never got "${KINDS[name].closing}"`,
          )
        return backed
      })
      if (!atEnd) return
      retagged.clear()
      if (!input.pointers.length) lenient = false
    },
    stop(): void {
      for (const stop of stops) stop()
    },
  }
}
