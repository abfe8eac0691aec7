import { join } from 'node:path'
import type { Browser, BrowserContextOptions, Page } from 'playwright-core'
import { afterAll, beforeAll, expect, inject, onTestFinished } from 'vitest'
import { launchChromium } from '../../../scripts/chromium.js'

export const DESKTOP = { viewport: { width: 1100, height: 760 } }
export const PHONE = { viewport: { width: 390, height: 780 }, deviceScaleFactor: 3, isMobile: true, hasTouch: true }
export const SIDEWAYS = { ...PHONE, viewport: { width: 780, height: 360 }, deviceScaleFactor: 1 }

let browser: Browser
beforeAll(async () => {
  browser = await launchChromium()
})
afterAll(() => browser?.close())

/**
 * Opens a path of the repository, such as '/examples/inventory/', or a whole URL, until the test ends.
 * The test fails if the page throws or logs an error. `before` runs ahead of loading, to add scripts or listeners.
 */
export async function openPage(
  path: string,
  options: BrowserContextOptions = DESKTOP,
  before?: (page: Page) => unknown,
) {
  const context = await browser.newContext(options)
  const page = await context.newPage()
  const errors: string[] = []
  page.on('pageerror', (error) => errors.push(error.stack ?? error.message))
  page.on(
    'console',
    (message) => message.type() === 'error' && errors.push(`${message.text()} ${message.location().url}`),
  )
  onTestFinished(async () => {
    await context.close()
    expect(errors, 'errors on the page').toEqual([])
  })
  await before?.(page)
  await page.goto(new URL(path, inject('origin')).href)
  return page
}

/**
 * Give this to `openPage` as `before`, for a page with holds, repeats or double clicks. Its frames still run, but their
 * time passes only in `nextFrame`, so a slow machine cannot turn a slide into a hold.
 */
export function ownClock(page: Page) {
  return page.addInitScript(() => {
    const request = requestAnimationFrame
    window.frameTime = 0
    window.requestAnimationFrame = (callback) => request(() => callback(window.frameTime))
  })
}

/** Waits until the page has handled the input so far and run a frame with it. On its own clock, `elapsed` then passes. */
export function nextFrame(page: Page, elapsed = 16) {
  return page.evaluate(async (elapsed) => {
    await new Promise(requestAnimationFrame)
    if ('frameTime' in window) window.frameTime += elapsed
    await new Promise(requestAnimationFrame)
  }, elapsed)
}

type Fingers = Record<number, { x: number; y: number }>

/** Real multi-touch. Fingers are given by id, in page pixels: `down({ 1: { x, y }, 2: { x, y } })`. */
export async function touchscreen(page: Page) {
  const session = await page.context().newCDPSession(page)
  let held: Fingers = {}
  const send = async (type, fingers: Fingers) => {
    const touchPoints = Object.entries(fingers).map(([id, point]) => ({ id: Number(id), ...point }))
    await session.send('Input.dispatchTouchEvent', { type, touchPoints })
    await nextFrame(page)
  }
  return {
    down: (fingers: Fingers) => send('touchStart', Object.assign(held, fingers)),
    move: (fingers: Fingers) => send('touchMove', Object.assign(held, fingers)),
    up(...ids: number[]) {
      const lifted = Object.fromEntries(ids.map((id) => [id, held[id]]))
      for (const id of ids) delete held[id]
      return send('touchEnd', lifted)
    },
    cancel() {
      held = {}
      return send('touchCancel', held)
    },
  }
}

/** Saves a picture of the page, if SCREENSHOTS names a folder. */
export async function screenshot(page: Page, name: string) {
  if (process.env.SCREENSHOTS) await page.screenshot({ path: join(process.env.SCREENSHOTS, `${name}.png`) })
}
