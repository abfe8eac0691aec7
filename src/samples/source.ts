import { checkType, fail } from '../check.js'
import type { Input } from '../types.js'
import type { Sample } from './sample.js'

/** A named stream of samples that can be switched off. All enabled sources feed the one queue at once. */
export interface Source {
  /** While false, samples are dropped. Switching it off cancels every press, hover and key that the source holds. */
  enabled: boolean
  /** Returns false if the sample was dropped or refused. */
  push(sample: Sample): boolean
}

/** Makes a source. Two sources with the same name share their pointers and keys. */
export function createSource(input: Input, name: string): Source {
  if (!checkType('The name of a source', name, 'string')) fail('The name of a source', 'not empty', name)
  let enabled = true
  return {
    get enabled() {
      return enabled
    },
    set enabled(on) {
      checkType('enabled', on, 'boolean')
      if (enabled && !on && !input.disposed) input.push({ type: 'disconnect', source: name })
      enabled = on
    },
    push(sample) {
      if (!enabled) return false
      // V8 is slow to add a field after a spread, and quick to overwrite one.
      const named = { source: name, ...sample }
      named.source = name
      return input.push(named)
    },
  }
}
