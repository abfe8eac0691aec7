import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { launchChromium } from '../../scripts/chromium.js'

// Every request is answered from disk, so nothing listens here. Isolation needs a trusted origin such as this one.
const ORIGIN = 'http://localhost'
const HOST = fileURLToPath(new URL('host.js', import.meta.url))

/** These make the page cross-origin isolated, which takes the clock's tick from 100 µs to 5 µs. */
const headers = { 'cross-origin-opener-policy': 'same-origin', 'cross-origin-embedder-policy': 'require-corp' }

/** Starts each host in a browser context, and so a renderer process, of its own. */
export function createChromiumRuntime(directory) {
  let launching
  const browser = () => {
    launching ??= launchChromium()
    return launching
  }

  function serve(route) {
    const { pathname } = new URL(route.request().url())
    if (pathname === '/') return route.fulfill({ headers, contentType: 'text/html', body: '<body style="margin:0">' })
    const path = pathname === '/host.js' ? HOST : join(directory, pathname)
    return route.fulfill({ headers, contentType: 'text/javascript', path })
  }

  return {
    describe: async () => `Chromium ${(await browser()).version()}`,
    urlOf: (file) => `${ORIGIN}/${file}`,
    async startHost() {
      const page = await (await browser()).newPage({ viewport: { width: 1920, height: 1080 } })
      await page.route(/\/$|\.m?js$/, serve)
      await page.goto(ORIGIN)
      if (!(await page.evaluate('crossOriginIsolated'))) throw new Error('The page is not cross-origin isolated.')
      return {
        call: (name, argument) =>
          page.evaluate(`import('/host.js').then((host) => host.${name}(${JSON.stringify(argument)}))`),
        close: () => page.close(),
      }
    },
    close: async () => (await launching)?.close(),
  }
}
