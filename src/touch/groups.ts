import { hasComponent } from 'bitecs'
import { Bubbles } from '../components/tags.js'
import { type Answer, queueTask, type Walk } from '../dispatch/queue.js'
import { addSystem } from '../extend.js'
import type { QueuedSample } from '../samples/sample.js'
import { holdersField } from '../state/fields.js'
import { createStore } from '../state/store.js'
import { bubble } from '../systems/bubble.js'
import type { Input } from '../types.js'
import { batchFrom } from './batch.js'
import { createChanges } from './changes.js'
import { holdsAnotherPress } from './holders.js'
import { createLanding } from './landing.js'
import { LateGroup, OnTouches, SingleFinger } from './tags.js'

/** Adds the all-at-once and single-finger styles of touch to the route of `down`. Calling it again does nothing. */
export function createTouchGroups(input: Input): void {
  if (input.savedParts.has('groups')) return
  addSystem(input, touchGroups, bubble)
  const { world } = input
  const holders = createStore(input, 'groups', 'pointers', { groups: holdersField(OnTouches) }).groups
  // A batch never spans two ticks, so none of this is saved.
  const changes = createChanges(input, holders)
  let batch: QueuedSample[] = []
  let landing = createLanding(input, holders, batch)
  input.takeOverHooks.push((pointer, winner, reason) => {
    // The press target would not do: a group also swallows the fingers of its batch that never reached it.
    const keeps = (group: number) =>
      group === winner || [Bubbles, LateGroup].some((tag) => hasComponent(world, group, tag))
    queueTask(input, () => changes.takeAway(pointer, (group) => (keeps(group) ? undefined : reason)))
  })

  function answer(down: Walk, eid: number): Answer | undefined {
    if (hasComponent(world, eid, SingleFinger) && holdsAnotherPress(input, eid)) {
      down.declined?.push(eid)
      return 'accepted'
    }
    const isGroup = !down.button && hasComponent(world, eid, OnTouches) && !hasComponent(world, eid, LateGroup)
    return isGroup ? landing.reach(down, eid) : undefined
  }

  function touchGroups(): void {
    const { pointer, phase, sample, walk: down, button } = input.step
    if (!pointer) return
    if (sample && !batch.includes(sample)) {
      batch = batchFrom(input, sample)
      if (sample.type === 'pointerdown') landing = createLanding(input, holders, batch)
    }
    const isLast = !sample || sample === batch.at(-1)

    if (phase === 'offer' && down) {
      if (!button) landing.prepare(down)
      down.intercept = (eid) => answer(down, eid)
    } else if (phase === 'settle' && down && !button) {
      landing.settle(down)
      if (isLast) queueTask(input, landing.finish)
    } else if (holders[pointer].length && (phase === 'move' || (phase === 'up' && !button))) changes.note()

    const willLift = phase === 'move' && button === 0
    if (isLast && !willLift && !changes.isEmpty()) queueTask(input, changes.send)
  }
}
