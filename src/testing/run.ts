import { entityExists } from 'bitecs'
import { checkList, checkNumber, checkObject, fail } from '../check.js'
import { type AnyEvent, handlerTagOf, type Point, type Sample, screenOutlinesOf } from '../index.js'
import { pointOn } from '../queries/screen.js'
import { applyChange, PlantedError, targetsIn } from './changes.js'
import type { Change, EntityRef, Game, Place, PointerName, Script, ScriptStep } from './script.js'
import { InvariantError, watch } from './watch.js'

const POINTER_TYPES = {
  down: 'pointerdown',
  up: 'pointerup',
  move: 'pointermove',
  nudge: 'pointermove',
  cancel: 'pointercancel',
  leave: 'pointerleave',
} as const

const FOCUS_EVENTS = ['focus', 'blur', 'focuswithin']

function ignorePlanted(work: () => void): void {
  try {
    work()
  } catch (error) {
    const errors = error instanceof AggregateError ? error.errors : [error]
    for (const each of errors) if (!(each instanceof PlantedError)) throw each
  }
}

/** Plays steps on a game one at a time, with no checks. */
export interface ScriptPlayer {
  /** Turns each `nth` of a step into the id that it means now. */
  resolve(step: ScriptStep): ScriptStep
  play(step: ScriptStep): void
}

/** Makes a player of script steps. `afterTick` runs after each tick. */
export function createScriptPlayer(game: Game, afterTick?: () => void): ScriptPlayer {
  const { input, tick = input.update } = game
  const positions = new Map<PointerName, Point>()
  let time = input.now
  /** The events inside which changes are being made, outermost first. */
  const inside: (string | undefined)[] = []

  function resolve(ref: unknown): unknown {
    if (Array.isArray(ref)) return ref.map(resolve)
    if (!ref || typeof ref !== 'object' || !('nth' in ref)) return ref
    const targets = targetsIn(input)
    return targets[(ref.nth as number) % targets.length] ?? 0
  }

  function pointAt(place: Place): Point | undefined {
    if (Array.isArray(place)) return { x: place[0], y: place[1] }
    const [outline] = entityExists(input.world, place as number) ? screenOutlinesOf(input, place as number) : []
    return outline && pointOn(outline, 0.5, 0.5)
  }

  function pushPointer(verb: keyof typeof POINTER_TYPES, name: PointerName, to: Point, button = 0): void {
    const finger = /^finger(\d+)$/.exec(name)
    if (!finger && name !== 'mouse' && name !== 'pen') fail('A pointer', 'mouse, pen, or finger and a number', name)
    const pointer = finger
      ? ({ kind: 'touch', id: Number(finger[1]), batch: time } as const)
      : { kind: name as 'mouse' }
    positions.set(name, to)
    input.push({ type: POINTER_TYPES[verb], ...pointer, ...to, button, time } as Sample)
  }

  function runTick(): void {
    ignorePlanted(() => tick(time))
    afterTick?.()
  }

  function change(what: Change, event?: AnyEvent): void {
    const named = what.map((part) => ((part as EntityRef) === 'target' ? (event?.target ?? 0) : part))
    inside.push(event?.type)
    try {
      // Focus may not move while it is moving, and the refusal would read as a failure.
      if (what[0] !== 'focus' || !FOCUS_EVENTS.some((type) => inside.includes(type)))
        applyChange(game, named as unknown as Change, event)
    } finally {
      inside.pop()
    }
  }

  return {
    resolve: (step) => resolve(step) as ScriptStep,
    play(given) {
      const step = resolve(checkList('A step', given)) as ScriptStep
      const at = (name: PointerName) => positions.get(name) ?? { x: 0, y: 0 }
      switch (step[0]) {
        case 'down':
        case 'up':
        case 'move':
          pushPointer(step[0], step[1], (step[2] && pointAt(step[2])) || at(step[1]), step[3])
          break
        case 'nudge':
          pushPointer(step[0], step[1], { x: at(step[1]).x + step[2], y: at(step[1]).y + step[3] })
          break
        case 'cancel':
        case 'leave':
          pushPointer(step[0], step[1], at(step[1]))
          break
        case 'keydown':
        case 'keyup':
          input.push({ type: step[0], code: step[1], device: step[2], time })
          break
        case 'push':
          input.push({ time, ...step[1] })
          break
        case 'wait':
        case 'tick':
          time += checkNumber('The time of a step', step[1], 0)
          if (step[0] === 'tick') runTick()
          break
        case 'inside':
          input.on(handlerTagOf(step[1]), step[1], (event) => change(step[2], event), { once: true })
          break
        default:
          // It may dispatch to a listener that was armed to throw.
          ignorePlanted(() => change(step))
      }
    },
  }
}

function checkOwnInvariants({ invariants = {} }: Game): void {
  for (const [name, holds] of Object.entries(invariants)) {
    let result: unknown
    try {
      result = holds()
    } catch (cause) {
      throw Object.assign(new InvariantError(name, cause instanceof Error ? cause.message : `${cause}`), { cause })
    }
    if (result === false) throw new InvariantError(name, 'it returned false')
  }
}

/** After the script, every device goes away, so that whatever has started must end. */
const WIND_DOWN: Script = [
  ['tick', 16],
  ['push', { type: 'disconnect' }],
  ['tick', 1000],
  ['tick', 16],
]

export interface Run {
  events: AnyEvent[]
  /** The steps that were played, with ids in place of `nth`, and for each the names of its entities. */
  played: ScriptStep[]
  names: string[]
  failure?: { error: unknown }
}

/** The entities that a step names. */
function entitiesOf(step: ScriptStep): unknown[] {
  if (step[0] === 'inside') return entitiesOf(step[2])
  if (step[0] === 'down' || step[0] === 'up' || step[0] === 'move') return [step[2]]
  return ['remove', 'reuse', 'toggle', 'focus', 'dispatch', 'change'].includes(step[0]) ? step.slice(1, 3) : []
}

export function attempt(setup: () => Game, script: Script): Run {
  const game = checkObject('What setup returns', setup()) as unknown as Game
  const input = game.input ?? fail('What setup returns', 'an object with an input', game)
  const watcher = watch(input, { actions: game.actions })
  const run: Run = { events: [], played: [], names: [] }
  const player = createScriptPlayer(game, () => {
    for (const event of input.events) run.events.push(event)
    // The game's onError may have swallowed it.
    if (watcher.violations.length) throw watcher.violations[0]
    checkOwnInvariants(game)
  })
  const nameOf = (eid: unknown) =>
    (typeof eid === 'number' && entityExists(input.world, eid) && game.nameOf?.(eid)) || []
  try {
    for (const step of script) {
      const resolved = player.resolve(step)
      run.played.push(resolved)
      run.names.push(game.nameOf ? entitiesOf(resolved).flatMap(nameOf).join(', ') : '')
      if (!input.disposed) player.play(resolved)
    }
    for (const step of WIND_DOWN) if (!input.disposed) player.play(step)
    const held = input.pointers.length + input.players.flatMap((each) => input.Player.keys[each]).length
    if (held) throw new InvariantError('nothing stays held', 'a pointer or key outlived its device')
  } catch (error) {
    run.failure = { error }
  }
  return run
}

/** Plays a script on a fresh game under all invariants, and returns every event. It throws what fails. */
export function runScript(setup: () => Game, script: Script): AnyEvent[] {
  const { events, failure } = attempt(setup, checkList('script', script) as Script)
  if (failure) throw failure.error
  return events
}
