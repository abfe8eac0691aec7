import { checkType, fail } from './check.js'
import { checkIdle } from './tick.js'
import type { Input, System } from './types.js'

/** Inserts a system into the pipeline, just before another. */
export function addSystem(input: Input, system: System, before: System): void {
  checkIdle(input, 'addSystem')
  checkType('system', system, 'function')
  const at = input.systems.indexOf(before)
  if (at < 0)
    fail('The system to insert before', 'in input.systems; add features before you replace a system', before?.name)
  input.systems.splice(at, 0, system)
}
