import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { build } from 'vite'

/** Makes production bundles in a temporary directory, with 'bitecs-input' taken from the source. */
export function createBundler({ src, profile }) {
  const directory = mkdtempSync(join(tmpdir(), 'bitecs-input-bench-'))
  process.on('exit', () => rmSync(directory, { recursive: true }))
  const files = new Map()

  async function compile(entry, { external = [], minify = true } = {}) {
    const { output } = await build({
      configFile: false,
      logLevel: 'silent',
      resolve: {
        alias: [
          { find: /^bitecs-input$/, replacement: `${src}/index.ts` },
          { find: /^bitecs-input\/(pixi|three)$/, replacement: `${src}/renderers/$1.ts` },
          { find: /^bitecs-input\/(.+)$/, replacement: `${src}/$1/index.ts` },
        ],
      },
      build: {
        write: false,
        minify,
        target: 'es2022',
        modulePreload: false,
        rolldownOptions: {
          input: fileURLToPath(entry),
          external,
          preserveEntrySignatures: 'strict',
          output: { codeSplitting: false },
        },
      },
    })
    return output[0].code
  }

  return {
    directory,
    compile,
    /** Bundles a module once, and returns the bundle's name inside `directory`. */
    async fileOf(entry) {
      if (!files.has(entry.href)) {
        const file = `${files.size}.mjs`
        writeFileSync(join(directory, file), await compile(entry, { minify: !profile }))
        files.set(entry.href, file)
      }
      return files.get(entry.href)
    },
  }
}
