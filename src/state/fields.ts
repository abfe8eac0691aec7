import { checkChoice, checkInteger, checkList, checkNumber, checkObject, checkType } from '../check.js'
import type { Tag } from '../components/tags.js'

/** Gives the id that an entity has on the other side of a save or a load. */
export type Remap = (eid: number) => number

/** An entity that is being removed. It still has its components. */
export interface Removal {
  entity: number
  has(tag: Tag): boolean
}

/** Describes a piece of state once, so that it can be reset, cleared of removed entities, saved and loaded. */
export interface Field<T> {
  initial(): T
  /** Checks a value and returns a JSON-safe copy. `path` names it in errors. */
  copy(value: unknown, path: string, remap: Remap): T
  /** Returns the value without a removed entity. It may change the value in place. */
  forget?(value: T, removal: Removal): T
}

/** The values that an object of fields describes. */
export type Values<F> = { [K in keyof F]: F[K] extends Field<infer T> ? T : never }

/** A finite number; 0 at first. */
export const numberField: Field<number> = { initial: () => 0, copy: (value, path) => checkNumber(path, value) }

/** A string; empty at first. */
export const textField: Field<string> = { initial: () => '', copy: (value, path) => checkType(path, value, 'string') }

/** A boolean; false at first. */
export const flagField: Field<boolean> = {
  initial: () => false,
  copy: (value, path) => checkType(path, value, 'boolean'),
}

/** An entity id, which becomes 0 when the entity is removed. Pass the entity to `track` when you store it. */
export const entityField: Field<number> = {
  initial: () => 0,
  copy: (value, path, remap) => checkInteger(path, value, 0, 2 ** 31) && remap(value as number),
  forget: (value, { entity }) => (value === entity ? 0 : value),
}

/** A whole number from 0 to `most`. */
export function indexField(most: number): Field<number> {
  return { initial: () => 0, copy: (value, path) => checkInteger(path, value, 0, most) }
}

/** One of a few values; the first at first. */
export function choiceField<const T>(choices: readonly T[]): Field<T> {
  return { initial: () => choices[0], copy: (value, path) => checkChoice(path, value, choices) }
}

/** A list; empty at first. */
export function listField<T>(item: Field<T>): Field<T[]> {
  const { forget } = item
  return {
    initial: () => [],
    copy: (value, path, remap) => Array.from(checkList(path, value), (each) => item.copy(each, path, remap)),
    forget:
      forget &&
      ((list, removal) => {
        for (let i = 0; i < list.length; i++) list[i] = forget(list[i], removal)
        return list
      }),
  }
}

/** An object with fixed keys. */
export function recordField<F extends Record<string, Field<unknown>>>(fields: F): Field<Values<F>> {
  const entries = Object.entries(fields)
  const build = (make: (field: Field<unknown>, key: string) => unknown) => {
    const record: Record<string, unknown> = {}
    for (const [key, field] of entries) record[key] = make(field, key)
    return record as Values<F>
  }
  const forgetful = entries.filter(([, field]) => field.forget)
  return {
    initial: () => build((field) => field.initial()),
    copy(value, path, remap) {
      const record = checkObject(path, value)
      return build((field, key) => field.copy(record[key], `${path}.${key}`, remap))
    },
    forget(value, removal) {
      const record: Record<string, unknown> = value
      for (const [key, field] of forgetful) record[key] = field.forget?.(record[key], removal)
      return value
    },
  }
}

export const entitiesField: Field<number[]> = listField(entityField)

/**
 * The entities that are owed a closing event. A removed one leaves a 0 behind if it had the closing event's
 * handler tag, so that the log can still carry that event.
 */
export function holdersField(closingTag: Tag): Field<number[]> {
  return {
    ...entitiesField,
    forget(holders, { entity, has }) {
      const at = holders.indexOf(entity)
      if (at >= 0 && has(closingTag)) holders[at] = 0
      else if (at >= 0) holders.splice(at, 1)
      return holders
    },
  }
}
