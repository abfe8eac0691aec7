import { checkType, fail } from './check.js'
import { checkIdle } from './tick.js'
import type { Input, System } from './types.js'

/** Inserts a system into the pipeline, just before another or else at the end, where a step's answers are in. */
export function addSystem(input: Input, system: System, before?: System): void {
  checkIdle(input, 'addSystem')
  checkType('system', system, 'function')
  const at = before ? input.systems.indexOf(before) : input.systems.length
  if (at < 0)
    fail('The system to insert before', 'in input.systems; add features before you replace a system', before?.name)
  input.systems.splice(at, 0, system)
}
