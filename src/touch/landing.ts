import { hasComponent } from 'bitecs'
import { OnDownCapture } from '../components/handlers.js'
import { Bubbles } from '../components/tags.js'
import { type Answer, createWalk, type Walk } from '../dispatch/queue.js'
import { isVetoed, runWalk, survivor } from '../dispatch/walker.js'
import { broadcastRoute } from '../queries/route.js'
import type { QueuedSample } from '../samples/sample.js'
import type { Input } from '../types.js'
import { type Holders, holdsAnyFinger, widenRoute } from './holders.js'
import { byId, currentPoint, landedPoint, type TouchPoint } from './points.js'
import { LateGroup, OnTouches } from './tags.js'

interface Finger {
  down: Walk
  point: TouchPoint
}

/** Gives one batch of new fingers to the groups that they reach. */
export function createLanding(input: Input, holders: Holders, samples: readonly QueuedSample[]) {
  const { world } = input
  /** The fingers that have been offered and that nobody swallowed. */
  let free: Finger[] = []
  /** A group has swallowed or stopped the batch, with the fingers that are still to come. */
  let swallowed = false
  /** The walks of the groups that were called, each of which has claimed the fingers that are still to come. */
  const called: Walk[] = []
  const groupOf = (walk: Walk) => survivor(input, walk, walk.route[0])

  /** Returns the group's walk, unless it was vetoed. It holds the fingers whatever its listeners answer. */
  function give(group: number, down: Walk, fingers: Finger[], toCome: TouchPoint[]): Walk | undefined {
    const walk = createWalk(input, 'touches', [group], 'stops')
    walk.intercept = () => {
      if (isVetoed(input, down, group, OnDownCapture) || !groupOf(walk)) return 'declined'
      if (!hasComponent(world, group, OnTouches) || input.access.barrier(group, walk.player)) return 'declined'
      const taken = fingers.filter((finger) => !finger.down.declined?.includes(group))
      const phase = holdsAnyFinger(input, holders, group) ? 'added' : 'began'
      walk.fields = { phase, points: byId(taken.map((finger) => finger.point).concat(toCome)) }
      for (const finger of taken) holders[finger.down.pointer].push(group)
      called.push(walk)
      return undefined
    }
    return runWalk(input, walk) === called.at(-1) ? walk : undefined
  }

  return {
    /** Runs before a finger's `down` is walked. */
    prepare(down: Walk): void {
      for (const walk of called) holders[down.pointer].push(groupOf(walk))
      widenRoute(input, holders, down)
    },

    /** Answers for a group that a finger's `down` has reached, and calls it if this is the first to. */
    reach(down: Walk, group: number): Answer {
      const swallows = !hasComponent(world, group, Bubbles)
      const toCome = samples
        .slice(samples.indexOf(input.step.sample as QueuedSample) + 1)
        .map(({ id, x = 0, y = 0 }) => landedPoint(input, id, x, y))
      const walk =
        called.find((each) => groupOf(each) === group) ??
        give(group, down, [...free, { down, point: currentPoint(input) }], toCome)
      if (!walk) return 'declined'
      down.stopped ||= walk.stopped
      swallowed ||= swallows || walk.stopped
      if (swallowed) free = []
      return 'accepted'
    },

    /** Runs after a finger's `down` was walked. */
    settle(down: Walk): void {
      if (!swallowed && !down.swallower && !down.stopped) free.push({ down, point: currentPoint(input) })
    },

    /** Gives what nobody swallowed to the late groups that it reached. */
    finish(): void {
      if (!free.length) return
      for (const group of broadcastRoute(input, OnTouches)) {
        const first = free.find(({ down }) => survivor(input, down, group) && down.route.includes(group))
        if (!first || !hasComponent(world, group, LateGroup)) continue
        if (give(group, first.down, free, [])?.stopped || first.down.stopped) return
      }
    },
  }
}
