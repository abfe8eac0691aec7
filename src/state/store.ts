import { fail } from '../check.js'
import type { Input } from '../types.js'
import { type Field, listField, numberField, type Remap, recordField, type Values } from './fields.js'

/** A component made of columns, each indexed by entity. */
export type Store<F> = { readonly [K in keyof F]: Values<F>[K][] }

/** A named part of what an input saves and loads. */
export interface SavedPart<T = unknown> {
  field: Field<T>
  get(): T
  /** Throws if a well-formed value does not fit this input. It runs before any part is set. */
  check?(value: T): void
  /** `remap` is for ids that the field does not mark, and `remapped` says whether the game gave one. */
  set(value: T, remap: Remap, remapped: boolean): void
}

/** Puts a row back to its initial values. */
export function resetRow<F extends Record<string, Field<unknown>>>(store: Store<F>, fields: F, row: number): void {
  for (const key in fields) {
    // A write that met both kinds of column would have V8 box every number in them from then on.
    if (fields[key] === numberField) (store[key] as number[])[row] = 0
    else (store[key] as unknown[])[row] = fields[key].initial()
  }
}

/** Makes some state part of `input.save()` and `input.load()`. */
export function addSavedPart<T>(input: Input, name: string, part: SavedPart<T>): void {
  if (input.savedParts.has(name)) fail('The name of a store or saved part', 'new to this input', name)
  input.savedParts.set(name, part)
}

/** Makes an object of state that is saved and loaded with the input, and from which removed entities are cleared. */
export function createState<F extends Record<string, Field<unknown>>>(
  input: Input,
  name: string,
  fields: F,
): Values<F> {
  const field = recordField(fields)
  const state = field.initial()
  addSavedPart(input, name, { field, get: () => state, set: (saved) => Object.assign(state, saved) })
  input.removalHooks.push((removal) => field.forget?.(state, removal))
  return state
}

/**
 * Makes a component for pointers or for players. The library resets a pointer's row when the pointer arrives,
 * clears the ids of removed entities, and saves and loads the rows.
 */
export function createStore<F extends Record<string, Field<unknown>>>(
  input: Input,
  name: string,
  owner: 'pointers' | 'players',
  fields: F,
): Store<F> {
  return addStore(input, name, owner, fields)
}

/** {@link createStore}, where `room` is the length that the columns start with. */
export function addStore<F extends Record<string, Field<unknown>>>(
  input: Input,
  name: string,
  owner: 'pointers' | 'players',
  fields: F,
  room = 0,
): Store<F> {
  const columns = Object.entries(fields).map(([key, field]) => ({
    key,
    field,
    values: (field === numberField ? new Array(room).fill(0) : new Array(room)) as unknown[],
  }))
  const store = Object.fromEntries(columns.map(({ key, values }) => [key, values])) as Store<F>
  const reset = (row: number) => resetRow(store, fields, row)
  const pool = owner === 'pointers' ? input.pointerPool : input.players
  // Row 0 stands for "no pointer" in events that are dispatched from code.
  for (const row of [0, ...pool]) reset(row)
  if (owner === 'pointers') input.arrivalHooks.push(reset)

  const forgetful = columns.filter(({ field }) => field.forget)
  input.removalHooks.push((removal) => {
    for (const row of input[owner]) {
      for (const { field, values } of forgetful) values[row] = field.forget?.(values[row], removal)
    }
  })

  addSavedPart(input, name, {
    field: listField(recordField<Record<string, Field<unknown>>>(fields)),
    get: () => input[owner].map((row) => Object.fromEntries(columns.map(({ key, values }) => [key, values[row]]))),
    set(rows) {
      input[owner].forEach((row, i) => {
        for (const { key, field, values } of columns) values[row] = rows[i]?.[key] ?? field.initial()
      })
    },
  })
  return store
}
