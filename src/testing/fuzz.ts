import { checkInteger, checkNumber, checkOptions, checkType } from '../check.js'
import { type ScriptOptions, scripts } from './arbitraries.js'
import { ownChange } from './changes.js'
import { attempt, type Run } from './run.js'
import { BUILT_IN_CHANGES, formatScript, type Game, type Script } from './script.js'
import { search } from './search.js'

/** The options of `fuzz`. */
export interface FuzzOptions extends ScriptOptions {
  /** How many scripts to try. @default 200 */
  runs?: number
  /** The same seed tries the same scripts. @default a new one each time */
  seed?: number
}

/** A failure, with the shortest script that was found to cause it. `cause` is what the game threw. */
export class FuzzError extends Error {
  override name = 'FuzzError'
  /** Give this to {@link runScript} to see the failure again. */
  readonly script: Script

  constructor({ played, names, failure }: Run, seed: number) {
    const cause = failure?.error
    super(
      `${cause instanceof Error ? cause.message : cause}\nReplay it with runScript(setup, ${formatScript(played, names)})\nSeed: ${seed}`,
      { cause },
    )
    this.script = played
  }
}

/** The same for two failures that differ only in their numbers. */
export const kindOf = ({ failure }: Run): string | undefined =>
  failure && `${failure.error}`.replace(/\[.*?\]|\d+/g, '#')

/** fast-check shrinks whole acts. This then drops single steps for as long as the same thing fails. */
export function shorten(setup: () => Game, failing: Run): Run {
  let shortest = failing
  for (let before = Infinity; shortest.played.length < before; ) {
    before = shortest.played.length
    for (let i = before - 1; i >= 0; i--) {
      const tried = attempt(setup, shortest.played.toSpliced(i, 1))
      if (kindOf(tried) === kindOf(failing)) shortest = tried
    }
  }
  return shortest
}

/**
 * Plays random scripts on fresh copies of your game, aimed at its entities, under the library's invariants and yours.
 * `setup` must build the same game each time. A failure is thrown as a {@link FuzzError}, so any test runner will do.
 */
export function fuzz(setup: () => Game, options: FuzzOptions = {}): void {
  checkType('setup', setup, 'function')
  checkOptions('fuzz', options, {
    runs: 'any',
    seed: 'any',
    width: 'any',
    height: 'any',
    keys: 'any',
    changes: 'any',
    events: 'any',
    length: 'any',
  })
  const { runs = 200, seed = Math.floor(Math.random() * 2 ** 31), ...scriptOptions } = options
  // A mistake in setup is thrown as it is, not shrunk.
  const unprovoked = attempt(setup, [])
  if (unprovoked.failure) throw unprovoked.failure.error
  const arbitrary = scripts(scriptOptions)
  for (const name of options.changes ?? [])
    if (!BUILT_IN_CHANGES.some((each) => each === name)) ownChange(setup(), name)
  function failingRun(script: Script): Run | undefined {
    const run = attempt(setup, script)
    return run.failure && run
  }
  const failing = search(arbitrary, failingRun, checkInteger('runs', runs, 1, 2 ** 31), checkNumber('seed', seed))
  if (failing) throw new FuzzError(shorten(setup, failing), seed)
}
