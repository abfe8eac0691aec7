import { preview } from 'vite'
import { onTestFinished } from 'vitest'

/** Serves a folder of static files under a sub-path until the test ends, and returns its URL. */
export async function serveSite(folder: string) {
  const server = await preview({
    configFile: false,
    base: '/some/sub-path/',
    appType: 'mpa',
    build: { outDir: folder },
    preview: { host: '127.0.0.1', port: 0 },
  })
  onTestFinished(() => server.close())
  return server.resolvedUrls.local[0]
}
