import { report } from './state/errors.js'
import { bubble, bubbleRests } from './systems/bubble.js'
import { drag } from './systems/drag.js'
import { hover } from './systems/hover.js'
import { navigate, navigateRests } from './systems/navigate.js'
import { press } from './systems/press.js'
import { raycast } from './systems/raycast.js'
import { sample } from './systems/sample.js'
import type { Input, System } from './types.js'

/** The pipeline that every input starts with. */
export const defaultSystems: readonly System[] = [sample, raycast, hover, press, drag, navigate, bubble]

export function attempt(input: Input, system: System): void {
  try {
    system(input)
  } catch (error) {
    report(input, error)
  }
}

function isDefault(systems: readonly System[]): boolean {
  let same = 0
  while (same < systems.length && systems[same] === defaultSystems[same]) same++
  return same === systems.length && same === defaultSystems.length
}

/** Whether this is a tick's first or last pass, which has no pointer, and the default systems have no other work. */
const isIdle = (input: Input) =>
  (input.step === input.firstStep || input.step === input.lastStep) && navigateRests(input) && bubbleRests(input)

/** Runs the systems once for each phase of each step of a tick. */
export function runPasses(input: Input): void {
  const { systems } = input
  // Any other system may have work in any pass.
  const maySkip = isDefault(systems)
  do {
    const { passes } = input
    for (let i = 0; i < systems.length; i++) {
      attempt(input, systems[i])
      if (i === 0 && maySkip && isIdle(input)) break
    }
    if (input.passes === passes) {
      report(input, new Error('input.systems must run the sample system.'))
      break
    }
  } while (input.step.phase !== 'end')
}
