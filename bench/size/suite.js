import { gzipSync } from 'node:zlib'
import { startTable } from '../harness/table.js'

const BUNDLES = [
  { id: 'size-core', title: 'createInput and shapes', file: 'core.js' },
  { id: 'size-quick-start', title: 'The quick start', file: 'quick-start.js', limit: 10_000 },
  { id: 'size-everything', title: 'Every export of the core and DOM entries', file: 'everything.js', limit: 26_000 },
]

const kilobytes = (bytes) => `${(bytes / 1000).toFixed(2)} kB`

/** Reports what the library adds to a game's bundle. */
export async function reportSize({ bundler, runRow }) {
  const addRow = startTable('Size, with mitt and without bitecs', ['Row', 'Bundle', 'Minified', 'Min+gzip', 'Target'])
  for (const { id, title, file, limit } of BUNDLES) {
    await runRow(id, async () => {
      const code = Buffer.from(await bundler.compile(new URL(file, import.meta.url), { external: ['bitecs'] }))
      const zipped = gzipSync(code, { level: 9 }).length
      const verdict = limit ? `${kilobytes(limit)}, ${zipped <= limit ? 'met' : '**over**'}` : ''
      addRow([id, title, kilobytes(code.length), kilobytes(zipped), verdict])
    })
  }
}
