/** Shows a value in an error message: briefly, and with strings quoted. */
export function show(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value.slice(0, 80))
  if (Array.isArray(value)) return `a list of ${value.length}`
  return Object(value) === value ? `${typeof value === 'function' ? 'a function' : 'an object'}` : String(value)
}

/** Refuses a value, naming it and the rule that it breaks. */
export function fail(name: string, rule: string, value: unknown): never {
  throw new TypeError(`${name} must be ${rule}; got ${show(value)}.`)
}

/** Bounded so that sums and differences stay finite, which keeps saved state valid JSON. */
export function checkNumber(name: string, value: unknown, least = -Number.MAX_SAFE_INTEGER): number {
  // Adding 0 turns -0 into 0, as a trip through JSON would.
  if (typeof value === 'number' && value >= least && value <= Number.MAX_SAFE_INTEGER) return value + 0
  return fail(name, least < 0 ? 'a finite number' : `a finite number, ${least} or more`, value)
}

export function checkPositive(name: string, value: unknown): number {
  return checkNumber(name, value) > 0 ? (value as number) : fail(name, 'more than 0', value)
}

export function checkInteger(name: string, value: unknown, least: number, most: number): number {
  if (Number.isInteger(value) && (value as number) >= least && (value as number) <= most) return (value as number) + 0
  return fail(name, `a whole number from ${least} to ${most}`, value)
}

interface Types {
  string: string
  boolean: boolean
  function: unknown
}

export function checkType<K extends keyof Types>(name: string, value: unknown, type: K): Types[K] {
  return typeof value === type ? (value as Types[K]) : fail(name, `a ${type}`, value)
}

export function checkChoice<T>(name: string, value: unknown, choices: readonly T[]): T {
  return choices.includes(value as T) ? (value as T) : fail(name, `one of ${choices.join(', ')}`, value)
}

export function checkObject(name: string, value: unknown): Record<string, unknown> {
  return value && typeof value === 'object' ? (value as Record<string, unknown>) : fail(name, 'an object', value)
}

export function checkList(name: string, value: unknown): unknown[] {
  return Array.isArray(value) ? value : fail(name, 'a list', value)
}

/** What an option may hold: a `typeof` result, where a number is finite and 0 or more, or anything. */
type OptionRule = keyof Types | 'number' | 'object' | 'any'

/** Refuses a misspelt option, which would otherwise do nothing in silence, and an option of the wrong type. */
export function checkOptions<T extends object>(name: string, options: T, rules: Record<keyof T, OptionRule>): void {
  for (const key in checkObject(`${name} options`, options)) {
    const rule = rules[checkChoice(`An option of ${name}`, key, Object.keys(rules)) as keyof T]
    const value = options[key as keyof T]
    if (value === undefined || rule === 'any') continue
    if (rule === 'number') checkNumber(key, value, 0)
    else if (rule === 'object') checkObject(key, value)
    else checkType(key, value, rule)
  }
}
