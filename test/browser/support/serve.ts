import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { createServer } from 'vite'
import { alias } from '../../../examples/vite.config.ts'
import { findChromium } from '../../../scripts/chromium.js'

/** Serves the whole repository on loopback, once for all browser tests. */
export default async function serve(project) {
  // Installing here keeps test files that run side by side from each trying to.
  findChromium()
  const cacheDir = mkdtempSync(join(tmpdir(), 'bitecs-input-vite-'))
  const server = await createServer({
    configFile: false,
    root: project.config.root,
    appType: 'mpa',
    cacheDir,
    logLevel: 'warn',
    resolve: { alias },
    optimizeDeps: { entries: ['examples/*/index.html', 'test/browser/**/*.html'] },
    server: { host: '127.0.0.1', port: 0, hmr: false, watch: null },
  })
  await server.listen()
  project.provide('origin', new URL(server.resolvedUrls.local[0]).origin)
  return async () => {
    await server.close()
    rmSync(cacheDir, { recursive: true, force: true })
  }
}
