import type { Input } from '../types.js'

/** Hands an error to `onError`, or keeps it to be thrown when the outermost call into the library ends. */
export function report(input: Input, error: unknown): void {
  try {
    if (!input.options.onError) throw error
    input.options.onError(error)
  } catch (unhandled) {
    input.errors.push(unhandled)
  }
}

export function throwErrors(errors: unknown[]): void {
  const [first] = errors
  if (errors.length === 1) throw first
  if (errors.length) throw new AggregateError(errors, `${first} (and ${errors.length - 1} more)`)
}

export function checkOpen(input: Input): void {
  if (input.disposed) throw new Error('This input has been disposed.')
}

/** Runs a public call that reads the scene or runs user code: it sees fresh data, and reported errors surface. */
export function enter<T>(input: Input, work: () => T): T {
  checkOpen(input)
  const earlier = input.errors.length
  let result: T
  input.epoch++
  input.calls++
  try {
    result = work()
  } finally {
    input.calls--
  }
  if (!input.calls) {
    const errors = input.errors.splice(earlier)
    if (input.disposeRequested) input.dispose()
    throwErrors(errors)
  }
  return result
}
