import { entityExists } from 'bitecs'
import type { AnyEvent, Input } from '../index.js'
import type { Identities, Identity } from './identities.js'
import { chainOf, type Violate } from './state-checks.js'

/** What was seen of one press, apart from the stores that are being checked. */
interface SeenPress {
  route: Identity[]
  dragged: boolean
  /** Those that have had its click or its drop. */
  served: Identity[]
}

const ENTITY_KEYS = [
  'target',
  'capturing',
  'hit',
  'pressHit',
  'pressTarget',
  'clickTarget',
  'dragged',
  'dropTarget',
  'from',
  'to',
] as const
const CLICK = 'a click follows its press and never a drag'
const DROP = 'a drop only ends a drag'
const STALE = 'no event for a dead or recycled id'

/** Checks each delivery against the step that it belongs to. */
export function watchEvents(input: Input, identities: Identities, violate: Violate) {
  const presses = new Map<string, SeenPress>()
  /** Who each id under the pointer was when this pass's events were queued. */
  let queuedFor: Identity[] = []

  function checkRelease(
    event: AnyEvent & { pointer: number; button: number; dragged: number },
    invariant: string,
  ): void {
    const { step } = input
    const press = presses.get(`${event.pointer} ${event.button}`)
    const identity = identities.of(event.target)
    const wrong = (detail: string) => violate(invariant, `entity ${event.target} got "${event.type}" ${detail}`)
    if (step.phase !== 'up' || step.cancelled || step.pointer !== event.pointer) wrong('without a release')
    if (!input.Hits.entities[event.pointer].length) wrong('with nothing under the pointer')
    // The press may have begun before the watch did.
    if (!press) return
    if (press.served.includes(identity)) wrong('twice')
    press.served.push(identity)
    if (press.dragged !== (invariant === DROP)) wrong(press.dragged ? 'after a drag' : 'with no drag')
    if (invariant === CLICK && !press.route.includes(identity)) wrong('though it was not under the press')
    if (invariant === DROP && (!event.dragged || event.dragged === event.target)) wrong(`of entity ${event.dragged}`)
  }

  return {
    reset: () => presses.clear(),
    beforeBubble(): void {
      const { pointer, button, phase } = input.step
      queuedFor = pointer ? input.Hits.route[pointer].map(identities.of) : []
      for (const hit of pointer ? input.Hits.entities[pointer] : [])
        for (const eid of chainOf(input, hit)) queuedFor.push(identities.of(eid))
      if (phase === 'offer')
        presses.set(`${pointer} ${button}`, {
          route: input.Press[button].route[pointer].map(identities.of),
          dragged: false,
          served: [],
        })
    },
    afterPass(): void {
      const { pointer } = input.step
      if (!pointer || !input.Pointer.buttons[pointer]) return
      input.Press.forEach(({ dragging }, button) => {
        const press = dragging[pointer] && presses.get(`${pointer} ${button}`)
        if (press) press.dragged = true
      })
    },
    onDelivery(event: AnyEvent): void {
      // Code may dispatch what it likes.
      if (!event.player) return
      for (const key of ENTITY_KEYS) {
        const eid = (event as Partial<Record<typeof key, number>>)[key]
        if (eid && !entityExists(input.world, eid))
          violate(STALE, `"${event.type}" has dead entity ${eid} as its ${key}`)
      }
      if (!event.target && event.cancelled !== 'removed')
        violate(STALE, `"${event.type}" has no target, and not because it was removed`)
      const isHeir =
        event.target && 'pointerId' in event && queuedFor.some(({ eid, alive }) => !alive && eid === event.target)
      // A drag that wins a contest finds its zones after the step's first listeners, through the parents as they are then.
      const isNewZone = () =>
        event.type === 'dragenter' &&
        input.Hits.entities[event.pointer].some((hit) => chainOf(input, hit).includes(event.target))
      if (isHeir && !isNewZone())
        violate(STALE, `"${event.type}" went to a new entity ${event.target}, in place of the one that had its id`)
      if (event.type === 'click') checkRelease(event, CLICK)
      else if (event.type === 'drop') checkRelease(event, DROP)
    },
  }
}
