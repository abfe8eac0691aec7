import * as fc from 'fast-check'

// fast-check 5 has only asynchronous runners, and a call that nobody awaits would pass in silence.
// So the arbitraries are driven from here, through the `generate` and `shrink` that both versions have.

/** What `fc.Random` draws from. Early releases of fast-check 4 call `unsafeNext`. */
interface BitSource {
  next(): number
  unsafeNext(): number
  jump(): void
  clone(): BitSource
  getState(): number[]
}

/** Mulberry32. */
function createGenerator(seed: number): BitSource {
  let state = seed
  function next(): number {
    state = (state + 0x6d2b79f5) | 0
    let bits = Math.imul(state ^ (state >>> 15), state | 1)
    bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61)
    return bits ^ (bits >>> 14)
  }
  return { next, unsafeNext: next, jump: next, clone: () => createGenerator(state), getState: () => [state] }
}

/** Tries values until `test` returns a failure, then shrinks that value, and returns the last failure. */
export function search<T, Failure>(
  arbitrary: fc.Arbitrary<T>,
  test: (value: T) => Failure | undefined,
  runs: number,
  seed: number,
): Failure | undefined {
  const random = new fc.Random(createGenerator(seed))
  function* generate() {
    for (let run = 0; run < runs; run++) yield arbitrary.generate(random, undefined)
  }
  function firstFailing(candidates: Iterable<fc.Value<T>>) {
    for (const candidate of candidates) {
      const failure = test(candidate.value)
      if (failure) return { candidate, failure }
    }
    return undefined
  }

  let failure: Failure | undefined
  let found = firstFailing(generate())
  while (found) {
    failure = found.failure
    found = firstFailing(arbitrary.shrink(found.candidate.value, found.candidate.context))
  }
  return failure
}
