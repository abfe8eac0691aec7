import type { Input } from '../types.js'

type Test = (player: number) => boolean

// Kept apart from the input, since only the lobby and the actions need it, and neither may import the other.
const tests = new WeakMap<Input, Test[]>()

/** Tells the lobby how to know a player who plays from elsewhere, and so has no device here. */
export function addRemoteTest(input: Input, test: Test): void {
  tests.set(input, [...(tests.get(input) ?? []), test])
}

export const isRemote = (input: Input, player: number) => !!tests.get(input)?.some((test) => test(player))
