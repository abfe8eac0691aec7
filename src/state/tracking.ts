import { addComponent, entityExists, hasComponent, observe, onRemove, removeComponent } from 'bitecs'
import { fail } from '../check.js'
import type { Tag } from '../components/tags.js'
import type { Input } from '../types.js'
import { fit } from './members.js'

/**
 * Asks to be told when an entity is removed. bitECS reuses a freed id at once, so every id that the library
 * holds is tracked, and is cleared from its stores on removal.
 */
export function track(input: Input, eid: number): void {
  if (!eid || input.trackedSince[eid] > 0) return
  trackUnstored(input, eid)
  input.trackedSince[eid] *= -1
}

/** As {@link track}, for an id that goes in no store, so that its removal need not search them. */
export function trackUnstored(input: Input, eid: number): void {
  if (!eid || input.trackedSince[eid]) return
  addComponent(input.world, eid, input.Tracked)
  input.trackedSince = fit(input.trackedSince, eid)
  input.trackedSince[eid] = -++input.trackings
}

/** Whether an id still means the entity that it meant when `input.trackings` was `since`. */
export function isSameEntity(input: Input, eid: number, since: number): boolean {
  const tracked = Math.abs(input.trackedSince[eid])
  return tracked > 0 && tracked <= since
}

export function watchRemovals(input: Input): void {
  const { world, Tracked } = input
  const stop = observe(world, onRemove(Tracked), (entity) => {
    const tracked = input.trackedSince[entity]
    if (!tracked) return
    input.trackedSince[entity] = 0
    input.epoch++
    for (const { listeners } of input.channels.values()) if (entity < listeners.length) listeners[entity] = undefined
    if (tracked < 0) return
    const removal = { entity, has: (tag: Tag) => hasComponent(world, entity, tag) }
    for (const hook of input.removalHooks) hook(removal)
  })
  input.disposeHooks.push(() => {
    stop()
    input.trackedSince.forEach((since, eid) => {
      if (since) removeComponent(world, eid, Tracked)
    })
  })
}

export function checkEntity(input: Input, name: string, eid: unknown): number {
  const alive = Number.isInteger(eid) && entityExists(input.world, eid as number)
  return alive ? (eid as number) : fail(name, 'a living entity', eid)
}
