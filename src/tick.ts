import { removeEntity } from 'bitecs'
import { checkNumber } from './check.js'
import { announce } from './dispatch/bus.js'
import { listenersOf, removeListener } from './dispatch/listeners.js'
import { NONE } from './lists.js'
import { attempt, runPasses } from './pipeline.js'
import { readSample } from './samples/sample.js'
import { checkOpen, throwErrors } from './state/errors.js'
import { applyStateTag, setTag } from './state/state-tags.js'
import { isSameEntity } from './state/tracking.js'
import type { Input } from './types.js'

export function checkIdle(input: Input, call: string): void {
  checkOpen(input)
  if (input.calls) throw new Error(`${call}() cannot be called from inside a listener or a system.`)
  if (input.lostEntity) {
    throw new Error(`Entity ${input.lostEntity} was removed, but the input needs it. Keep entities that are Reserved.`)
  }
}

function runSystems(input: Input, now: number): void {
  const { queue } = input
  input.elapsed = input.ticks ? Math.max(0, now - input.now) : 0
  input.now = now
  input.ticks++
  input.alarm = Infinity
  input.calls++
  if (!input.disposeRequested && !input.muted) {
    input.checkFeatures()
    for (let i = 0; i < input.pollHooks.length; i++) attempt(input, input.pollHooks[i])
  }
  queue.end = queue.samples.length
  runPasses(input)
  queue.trim()
  input.events = input.log.length ? input.log : NONE
  if (input.log.length) input.log = []
  announce(input)
  input.calls--
}

export function update(input: Input, now: number): void {
  checkIdle(input, 'update')
  runSystems(input, checkNumber('now', now))
  if (input.disposeRequested) dispose(input, input.events)
  else if (input.errors.length) throwErrors(input.errors.splice(0))
}

/** `unread` are the events of a tick that the game has not had the chance to read. */
export function dispose(input: Input, unread: Input['events'] = NONE): void {
  if (input.disposed) return
  input.disposeRequested = true
  // From inside a listener, the call that is under way finishes first and then comes back here.
  if (input.calls) return
  input.events = NONE
  input.enabled = false
  input.queue.reset([readSample({ type: 'disconnect' })])
  if (!input.lostEntity) runSystems(input, input.now)
  input.events = unread.concat(input.events)
  input.disposed = true

  for (const { entity, since, tag } of input.shownTags) setTag(input, entity, since, tag, false)
  for (const stateTag of input.stateTags) applyStateTag(input, stateTag, false, [])
  for (const listener of listenersOf(input)) removeListener(input, listener)
  const pool = [...input.pointerPool, ...input.players]
  for (const eid of pool) if (isSameEntity(input, eid, pool.length)) removeEntity(input.world, eid)
  for (const hook of input.disposeHooks.splice(0).reverse()) hook()
  input.bus.all.clear()
  throwErrors(input.errors.splice(0))
}
