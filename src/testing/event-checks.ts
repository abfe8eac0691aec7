import { entityExists } from 'bitecs'
import type { AnyEvent, Input } from '../index.js'
import type { Identities } from './identities.js'
import { chainOf, type Violate } from './state-checks.js'

/** What was seen of one press, apart from the stores that are being checked. */
interface SeenPress {
  route: string[]
  dragged: boolean
  /** Those that have had its click or its drop. */
  served: string[]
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
]
const CLICK = 'a click follows its press and never a drag'
const DROP = 'a drop only ends a drag'
const STALE = 'no event for a dead or recycled id'

/** Checks each delivery against the step that it belongs to. */
export function watchEvents(input: Input, identities: Identities, violate: Violate) {
  const presses = new Map<string, SeenPress>()
  /** Who each id under the pointer was when this pass's events were queued. */
  let queuedFor = new Map<number, string>()

  function checkRelease(
    event: AnyEvent & { pointer: number; button: number; dragged: number },
    invariant: string,
  ): void {
    const { step } = input
    const press = presses.get(`${event.pointer} ${event.button}`)
    const identity = identities.of(event.target)
    const wrong = (detail: string) => violate(invariant, `entity ${identity} got "${event.type}" ${detail}`)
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
      const under = pointer
        ? [...input.Hits.route[pointer], ...input.Hits.entities[pointer].flatMap((eid) => chainOf(input, eid))]
        : []
      queuedFor = new Map(under.map((eid) => [eid, identities.of(eid)]))
      if (phase === 'offer')
        presses.set(`${pointer} ${button}`, {
          route: input.Press[button].route[pointer].map(identities.of),
          dragged: false,
          served: [],
        })
    },
    afterPass(): void {
      const { pointer } = input.step
      input.Press.forEach(({ dragging }, button) => {
        const press = presses.get(`${pointer} ${button}`)
        if (press && dragging[pointer]) press.dragged = true
      })
    },
    onDelivery(event: AnyEvent): void {
      // Code may dispatch what it likes.
      if (!event.player) return
      for (const [key, eid] of Object.entries(event)) {
        if (eid && ENTITY_KEYS.includes(key) && !entityExists(input.world, eid))
          violate(STALE, `"${event.type}" has dead entity ${eid} as its ${key}`)
      }
      if (!event.target && event.cancelled !== 'removed')
        violate(STALE, `"${event.type}" has no target, and not because it was removed`)
      const meant = queuedFor.get(event.target)
      if ('pointerId' in event && meant && meant !== identities.of(event.target) && event.target) {
        violate(STALE, `"${event.type}" was meant for entity ${meant}, but went to ${identities.of(event.target)}`)
      }
      if (event.type === 'click') checkRelease(event, CLICK)
      else if (event.type === 'drop') checkRelease(event, DROP)
    },
  }
}
