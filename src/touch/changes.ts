import { hasComponent } from 'bitecs'
import { OnPressMoveCapture, OnUpCapture } from '../components/handlers.js'
import { closeHolders, createWalk, stays, type Verdict, type Walk } from '../dispatch/queue.js'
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

  function add(changes: Changes, walk: Walk, captured: 'pressmove' | 'up', pointer: number): void {
    const [group] = walk.route
    const change = changes.get(group) ?? {
      walk,
      capture: createWalk(input, captured, walk.route, walk.reach),
      points: [],
      late: group > 0 && hasComponent(input.world, group, LateGroup),
    }
    if (!change.points.length) change.capture.pointer = pointer
    change.capture.button = 0
    change.capture.cancelled = change.walk.cancelled ||= walk.cancelled
    change.points.push(currentPoint(input, pointer))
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

  function lift(pointer: number, verdict: Verdict): void {
    for (const walk of closeHolders(input, holders[pointer], 'touches', input.step.player, verdict))
      add(lifts, walk, 'up', pointer)
  }

  function send(): void {
    sendMoves()
    sendLifts()
  }

  return {
    /** Notes what the step's `move` or `up` phase does to the groups that hold its finger. */
    note(): void {
      const { pointer, phase, moved, button, cancelled } = input.step
      lift(pointer, phase === 'up' ? () => cancelled : stays)
      // The motion that comes with a lift is told by the lift.
      if (!moved || button === 0) return
      for (const group of holders[pointer])
        add(moves, createWalk(input, 'touches', [group], 'stops'), 'pressmove', pointer)
    },
    isEmpty: () => !moves.size && !lifts.size,
    send,
    /** Takes a finger from the groups that lose it, after what they have yet to hear of its batch. */
    takeAway(pointer: number, verdict: Verdict): void {
      if (!holders[pointer].some(verdict)) return
      send()
      lift(pointer, verdict)
      send()
    },
  }
}
