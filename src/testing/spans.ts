import { hasComponent, observe, onAdd, onRemove } from 'bitecs'
import type { AnyEvent, Input } from '../index.js'
import type { Identities, Identity } from './identities.js'
import { forEachHeld, isStored, KEY, KINDS, type Kind, type Owner, PRESS, readEvent, TOUCH } from './span-kinds.js'
import type { Violate } from './state-checks.js'

interface Span {
  kind: Kind
  owner: Owner
  identity: Identity
  /** The entity has had both handler tags throughout, so both its events must show. */
  visible: boolean
  /** The event that opened it, whose listeners may yet decline. */
  opening?: AnyEvent
  /** The last pass in which a store held it. */
  heldIn: number
}

/** Pairs each opening event with its closing one. */
export function watchSpans(input: Input, identities: Identities, violate: Violate) {
  const { world } = input
  let spans: Span[] = []
  let pass = 0
  /** Gestures that began before the watch are in no public store, so they may end unmatched until all is released. */
  let lenient = false
  /** The entities whose tags changed in this tick, and so may have missed an event. */
  let retagged: { kind: Kind; eid: number }[] = []

  const stops = KINDS.flatMap((kind) =>
    kind.tags.flatMap((tag) => {
      const note = (eid: number) => {
        retagged.push({ kind, eid })
        for (const span of spans) if (span.kind === kind && span.identity.eid === eid) span.visible = false
      }
      // Removing the entity also reports the tag, but leaves it in place meanwhile.
      return [
        observe(world, onAdd(tag), note),
        observe(world, onRemove(tag), (eid) => void (hasComponent(world, eid, tag) || note(eid))),
      ]
    }),
  )

  const mayHaveMissedOpening = (kind: Kind, eid: number) =>
    !eid || !hasComponent(world, eid, kind.tags[0]) || retagged.some((each) => each.kind === kind && each.eid === eid)

  const matches = ({ kind, owner, identity, opening }: Span, ofKind: Kind, ofOwner: Owner, eid: number) =>
    kind === ofKind && owner === ofOwner && eid === (identity.alive ? identity.eid : 0) && !isDeclined(opening)

  const isDeclined = (opening?: AnyEvent) => !!opening?.declined && opening.type !== 'touches'

  /** Marks a span as held, or takes on one that no event showed, such as the press of an entity with only `OnUp`. */
  function hold(kind: Kind, owner: Owner, eid: number, excused = kind === PRESS): void {
    let known = false
    for (const span of spans) {
      if (!matches(span, kind, owner, eid)) continue
      span.heldIn = pass
      known = true
    }
    if (known) return
    if (!excused && !mayHaveMissedOpening(kind, eid))
      violate(kind.invariant, `entity ${eid} holds a ${kind.name} that it was never told of`)
    spans.push({ kind, owner, identity: identities.of(eid), visible: false, opening: undefined, heldIn: pass })
  }

  /** Whether what no store holds still has a pointer that could keep it open. */
  function hasPointer({ kind, owner }: Span): boolean {
    const { pointers, Pointer } = input
    const fingerOf = (pointer: number) =>
      Pointer.kind[pointer] === 'touch' ? Pointer.id[pointer] : -1 - Pointer.id[pointer]
    if (kind === TOUCH) return pointers.some((pointer) => Pointer.buttons[pointer] && fingerOf(pointer) === owner)
    if (owner === 'trackpad') return pointers.length > 0
    return pointers.some((pointer) => Pointer.buttons[pointer])
  }

  function isOpen(span: Span): boolean {
    const { kind, identity, visible, opening, heldIn } = span
    if (isDeclined(opening)) return false
    const open = isStored(kind) ? heldIn === pass : input.step.phase !== 'end' || hasPointer(span)
    if (!open && visible)
      violate(kind.invariant, `the ${kind.name} of entity ${identity.eid} is over, but it was never told so`)
    return open
  }

  return {
    reset(): void {
      spans = []
      lenient = true
      forEachHeld(input, (kind, owner, eid) => hold(kind, owner, eid, true))
    },
    onDelivery(event: AnyEvent): void {
      const read = readEvent(event)
      if (!read) return
      const { kind, role } = read
      const { type, target } = event
      for (const owner of read.owners) {
        // Removed entities all have the target 0, so one that is owed the event comes first.
        const owed = spans.findIndex((span) => span.visible && matches(span, kind, owner, target))
        const at = owed >= 0 ? owed : spans.findIndex((span) => matches(span, kind, owner, target))
        if (role === 'opens') {
          // Keys, gestures and fingers have owners that need not be unique.
          if (owed >= 0 && isStored(kind) && kind !== KEY)
            violate(kind.invariant, `entity ${target} got "${type}" twice`)
          const visible = kind.tags.every((tag) => hasComponent(world, target, tag))
          spans.push({ kind, owner, identity: identities.of(target), visible, opening: event, heldIn: -1 })
        } else if (at >= 0) {
          if (role === 'closes') spans.splice(at, 1)
        } else if (!mayHaveMissedOpening(kind, target) && (isStored(kind) || !lenient))
          violate(kind.invariant, `entity ${target} got "${type}" with no ${kind.name} open`)
      }
    },
    /** After each pass of the systems. */
    afterPass(): void {
      pass++
      forEachHeld(input, hold)
      if (spans.length) spans = spans.filter(isOpen)
      if (input.step.phase !== 'end') return
      retagged = []
      if (!input.pointers.length) lenient = false
    },
    stop(): void {
      for (const stop of stops) stop()
    },
  }
}
