/** A seeded generator of numbers from 0 up to 1: the Park-Miller sequence. */
export function createRandom(seed) {
  let state = seed
  return () => {
    state = (state * 48271) % 2147483647
    return state / 2147483647
  }
}
