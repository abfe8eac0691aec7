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
  if (version !== latest) fail('version', `${latest}, the latest that this release reads`, version)
}
