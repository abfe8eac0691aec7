import { hasComponent } from 'bitecs'
import { OnPressMoveCapture, OnUpCapture } from '../components/handlers.js'
import { closeHolders, createWalk, stays, type Walk } from '../dispatch/queue.js'
import { isVetoed, runWalk } from '../dispatch/walker.js'
import type { Input } from '../types.js'
import { type Holders, holdsAnyFinger } from './holders.js'
import { byId, currentPoint, type TouchPoint } from './points.js'
import { LateGroup } from './tags.js'

/** What one group is to be told. `capture` is the event that its ancestors see first. */
interface Change {
  walk: Walk
  capture: Walk
  points: TouchPoint[]
  late: boolean
}

/** Keyed by group, or by walk for a group that was removed and so has no id. */
type Changes = Map<number | Walk, Change>

/** Gathers the moves and lifts of held fingers over a batch, so that each group hears them in one event. */
export function createChanges(input: Input, holders: Holders) {
  const moves: Changes = new Map()
  const lifts: Changes = new Map()

  function add(changes: Changes, walk: Walk, captured: 'pressmove' | 'up'): void {
    const [group] = walk.route
    const change = changes.get(group) ?? {
      walk,
      capture: createWalk(input, captured, walk.route, walk.reach),
      points: [],
      late: group > 0 && hasComponent(input.world, group, LateGroup),
    }
    change.capture.button = 0
    change.capture.cancelled = change.walk.cancelled ||= walk.cancelled
    change.points.push(currentPoint(input))
    changes.set(group || walk, change)
  }

  function take(changes: Changes): Change[] {
    const list = [...changes.values()].sort((a, b) => +a.late - +b.late)
    changes.clear()
    return list
  }

  function sendMoves(): void {
    // A stop withholds only the fingers of the event that was stopped.
    const stopped = new Set<number>()
    for (const { walk, capture, points } of take(moves)) {
      const left = points.filter(({ id }) => !stopped.has(id))
      if (!left.length) continue
      walk.fields = { phase: 'moved', points: byId(left) }
      walk.intercept = (group) => (isVetoed(input, capture, group, OnPressMoveCapture) ? 'declined' : undefined)
      if (runWalk(input, walk).stopped || capture.stopped) for (const { id } of left) stopped.add(id)
    }
  }

  function sendLifts(): void {
    for (const { walk, capture, points } of take(lifts)) {
      walk.fields = (group) => ({
        phase: walk.cancelled ? 'cancelled' : holdsAnyFinger(input, holders, group) ? 'removed' : 'ended',
        points: byId(points),
      })
      walk.intercept = (group) => void isVetoed(input, capture, group, OnUpCapture)
      runWalk(input, walk)
    }
  }

  return {
    /** Notes what the step's `move` or `up` phase does to the groups that hold its finger. */
    note(): void {
      const { pointer, phase, player, moved, button, cancelled } = input.step
      const groups = holders[pointer]
      const verdict = phase === 'up' ? () => cancelled : stays
      for (const walk of closeHolders(input, groups, 'touches', player, verdict)) add(lifts, walk, 'up')
      // The motion that comes with a lift is told by the lift.
      if (!moved || button === 0) return
      for (const group of groups) add(moves, createWalk(input, 'touches', [group], 'stops'), 'pressmove')
    },
    isEmpty: () => !moves.size && !lifts.size,
    send(): void {
      sendMoves()
      sendLifts()
    },
  }
}
