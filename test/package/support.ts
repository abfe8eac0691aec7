import { execFile } from 'node:child_process'
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { afterAll } from 'vitest'

export const ROOT = fileURLToPath(new URL('../..', import.meta.url))

/** A folder outside the checkout that lasts as long as the test file. */
export function temporaryFolder() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'bitecs-input-')))
  afterAll(() => rmSync(folder, { recursive: true, force: true }), 60_000)
  return folder
}

/** Writes files by their relative paths. Anything but text is written as JSON. */
export function writeFiles(folder: string, files: Record<string, unknown>) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true })
    writeFileSync(join(folder, path), typeof content === 'string' ? content : JSON.stringify(content))
  }
}

// Vitest's NODE_ENV and a git hook's GIT_DIR would change what the programs do.
const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^(NODE_ENV$|GIT_)/.test(name)))

/** Runs a program and returns what it printed. If it fails, the error holds all of its output. */
export function run(cwd: string, program: string, ...args: string[]) {
  return new Promise<string>((resolve, reject) => {
    execFile(program, args, { cwd, env, timeout: 240_000 }, (error, stdout) =>
      error ? reject(new Error(`${error.message}\n${stdout}`)) : resolve(stdout),
    )
  })
}

/** The path of one of the checkout's development tools. */
export const tool = (name: string) => join(ROOT, 'node_modules/.bin', name)
