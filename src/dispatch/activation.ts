import { hasComponent } from 'bitecs'
import { handlerTagsOf } from '../components/handlers.js'
import type { Input } from '../types.js'
import { createWalk, queueEvent, queueTask, type Walk } from './queue.js'
import { runWalk, survivor } from './walker.js'

/** Queues a primary click or a submit, and then `activate` for those that accept it. `OnActivate` alone accepts. */
export function queueActivation(input: Input, by: 'click' | 'submit', route: readonly number[]): Walk {
  const tags = handlerTagsOf(by)
  const handlers = route.filter((eid) => tags.some((tag) => hasComponent(input.world, eid, tag)))
  const accepted: number[] = []
  const walk = queueEvent(input, by, handlers, 'swallows')
  walk.tagless = true
  walk.holders = accepted
  queueTask(input, () => {
    const alive = accepted.map((eid) => survivor(input, walk, eid))
    const activation = createWalk(input, 'activate', alive, 'stops')
    activation.fields = { by }
    runWalk(input, activation)
  })
  return walk
}
