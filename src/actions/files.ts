import { checkFormat, parseFile } from '../formats.js'
import { type Binding, readBindings, readKeys } from './bindings.js'
import { simplify } from './controls.js'
import type { Action } from './definitions.js'
import type { Seat } from './seat.js'
import type { BindingsFile } from './types.js'

const FORMAT = 'bitecs-input/bindings'

export function writeBindingsFile({ actions, state }: Seat): BindingsFile {
  const lists: Binding[][] = JSON.parse(state.bindings)
  return { format: FORMAT, version: 1, bindings: Object.fromEntries(actions.map(({ name }, i) => [name, lists[i]])) }
}

export function readBindingsFile(actions: readonly Action[], given: unknown): Binding[][] {
  const file = parseFile('A bindings file', given)
  // The version is read before the rest, which a later release may have changed.
  const { format, version } = Object.fromEntries(Object.entries(file).map(([key, value]) => [simplify(key), value]))
  checkFormat({ format: typeof format === 'string' ? format.trim().toLowerCase() : format, version }, FORMAT, 1)
  const { bindings } = readKeys('A bindings file', 'key', file, ['format', 'version', 'bindings'])
  const names = actions.map(({ name }) => name)
  const lists = readKeys('bindings', 'action', bindings, names)
  return actions.map(({ name, type, defaults }) =>
    Object.hasOwn(lists, name) ? readBindings(name, type, lists[name]) : defaults,
  )
}
