import { checkOptions } from '../check.js'
import { type Actions, type AnyEvent, addSystem, bubble, type Input } from '../index.js'
import { watchEvents } from './event-checks.js'
import { createIdentities } from './identities.js'
import { watchSpans } from './spans.js'
import { checkFocus, checkHover, checkIndexes, checkTags, watchActions } from './state-checks.js'

/** A rule that did not hold. */
export class InvariantError extends Error {
  override name = 'InvariantError'

  constructor(
    /** The name of the rule. */
    readonly invariant: string,
    detail: string,
  ) {
    super(`Invariant "${invariant}" is broken: ${detail.replace(/\.$/, '')}.`)
  }
}

/** The options of `watch`. */
export interface WatchOptions {
  /** The game's actions, to have their edges checked too. */
  actions?: Actions | readonly Actions[]
}

/** The checks that `watch` has put on an input. */
export interface Watcher {
  /** All that has been found. Each is also reported as a listener's error is: to `onError`, or by `update`. */
  readonly violations: readonly InvariantError[]
  /** Call it between ticks. */
  stop(): void
}

/** Checks a live input against the library's invariants at every step. Add it after your own systems and features. */
export function watch(input: Input, options: WatchOptions = {}): Watcher {
  checkOptions('watch', options, { actions: 'object' })
  const violations: InvariantError[] = []
  let reported = 0
  let delivered = false
  const violate = (invariant: string, detail: string) => void violations.push(new InvariantError(invariant, detail))
  const identities = createIdentities(input.world)
  const spans = watchSpans(input, identities, violate)
  const events = watchEvents(input, identities, violate)
  const actions = watchActions(input, [options.actions ?? []].flat(), violate)

  function beforeBubble(): void {
    delivered = false
    if (input.step.phase === 'begin') checkIndexes(input, violate)
    checkHover(input, violate)
    events.beforeBubble()
  }

  function onDelivery(event: AnyEvent): void {
    delivered = true
    spans.onDelivery(event)
    events.onDelivery(event)
  }

  function afterPass(): void {
    spans.afterPass()
    events.afterPass()
    if (input.step.phase === 'begin' && !delivered) checkFocus(input, violate)
    if (input.step.phase === 'end') {
      checkTags(input, violate)
      actions.afterTick()
    }
    const [first] = violations.slice(reported)
    reported = violations.length
    if (first) throw first
  }

  function reset(): void {
    for (const part of [spans, events, actions]) part.reset()
  }

  function stop(): void {
    const added: [unknown[], unknown][] = [
      [input.systems, beforeBubble],
      [input.systems, afterPass],
      [input.deliveryHooks, onDelivery],
      [input.loadHooks, reset],
      [input.disposeHooks, stop],
    ]
    for (const [list, item] of added) if (list.includes(item)) list.splice(list.indexOf(item), 1)
    spans.stop()
    identities.stop()
  }

  addSystem(input, beforeBubble, bubble)
  addSystem(input, afterPass)
  input.deliveryHooks.push(onDelivery)
  input.loadHooks.push(reset)
  input.disposeHooks.push(stop)
  reset()
  return { violations, stop }
}
