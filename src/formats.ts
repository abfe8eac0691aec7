import { checkObject, fail } from './check.js'

/** Parses a stored file if it is still text. */
export function parseFile(what: string, file: unknown): Record<string, unknown> {
  if (typeof file !== 'string') return checkObject(what, file)
  let parsed: unknown
  try {
    // Trimming also drops a byte order mark.
    parsed = JSON.parse(file.trim())
  } catch (cause) {
    throw new SyntaxError(`${what} is not whole, valid JSON: ${(cause as Error).message}`, { cause })
  }
  return checkObject(what, parsed)
}

/** Refuses a file of another kind, and one from a later release. */
export function checkFormat({ format, version }: Record<string, unknown>, expected: string, latest: number): void {
  if (format !== expected) fail('format', `"${expected}"`, format)
  if (version !== latest) fail('version', `the number ${latest}, the latest that this release reads`, version)
}

const float = new Float64Array(1)
const halves = new Int32Array(float.buffer)
const mix = (sum: number, word: number) => Math.imul(((sum << 5) | (sum >>> 27)) ^ word, 0x9e3779b1)

/** Sums up JSON data, so that damage which leaves it well-formed is still noticed. The order of keys does not count. */
export function checksumOf(value: unknown, seed = 1, depth = 0): number {
  let sum = seed
  if (typeof value === 'number') {
    float[0] = value + 0
    return mix(mix(sum, halves[0]), halves[1])
  }
  // No file nests this deep, and the limit keeps a circular object from overflowing the stack.
  if (!value || typeof value !== 'object' || depth > 16) {
    const text = typeof value === 'object' ? '' : String(value)
    for (let i = 0; i < text.length; i++) sum = mix(sum, text.charCodeAt(i))
    return mix(sum, +(text === value))
  }
  if (Array.isArray(value)) for (const item of value) sum = checksumOf(item, sum, depth + 1)
  else
    for (const [key, item] of Object.entries(value))
      if (item !== undefined) sum = (sum + checksumOf(item, checksumOf(key), depth + 1)) | 0
  return mix(sum, Array.isArray(value) ? 2 : 3)
}

export function checkWhole(what: string, content: unknown, checksum: unknown): void {
  if (checksumOf(content) !== checksum) throw new RangeError(`${what} is damaged: it does not match its checksum.`)
}
