import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { beforeAll, expect, test } from 'vitest'
import { demos } from '../../examples/vite.config.js'
import { serveSite } from '../package/site.js'
import { ROOT, run, temporaryFolder, tool } from '../package/support.js'
import { DESKTOP, nextFrame, openPage, PHONE, SIDEWAYS, screenshot } from './support/harness.js'

const DEVICES = Object.entries({ desktop: DESKTOP, phone: PHONE })

// These tests see the site as it would be published: built, and served from a sub-path.
const site = join(temporaryFolder(), 'site')
beforeAll(() => run(ROOT, tool('vite'), 'build', 'examples', '--outDir', site), 240_000)
const openBuilt = async (path: string, device = DESKTOP) => openPage((await serveSite(site)) + path, device)

test.each(DEVICES)('on a %s, the gallery links to every demo, and a demo links back', async (name, device) => {
  const page = await openBuilt('', device)
  const gallery = page.url()
  const links = await page.locator('.card').evaluateAll((cards) => cards.map((card) => card.href))
  expect(links.toSorted()).toEqual(demos.map((demo) => `${gallery}${demo}/`))
  await screenshot(page, `gallery-${name}`)
  await page.click('.card')
  await page.click('header a')
  await page.waitForURL(gallery)
})

test.each(demos.flatMap((demo) => DEVICES.map((device) => [demo, ...device])))(
  '%s loads on a %s, fits its width, shows its source and can be inspected',
  async (demo, name, device) => {
    const page = await openBuilt(`${demo}/`, device)
    await expect.poll(() => page.textContent('#source')).toContain("from 'bitecs-input")
    // A renderer may take a while to start, and `attach` is what sets this.
    await page.waitForSelector('canvas[style*="touch-action"]')
    await nextFrame(page)
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(device.viewport.width)
    await screenshot(page, `${demo}-${name}`)

    const toggle = page.getByRole('button', { name: 'Inspector' })
    await toggle.dispatchEvent('click')
    expect(await page.textContent('[data-inspector] dd')).toMatch(/^\d+/)
    await screenshot(page, `${demo}-${name}-inspected`)
    await toggle.dispatchEvent('click')
    expect(await page.locator('[data-inspector]').count()).toBe(0)
  },
)

test.each(demos)('on a phone that is held sideways, %s has its canvas above the fold', async (demo) => {
  const page = await openBuilt(`${demo}/`, SIDEWAYS)
  await page.waitForSelector('canvas[style*="touch-action"]')
  await nextFrame(page)
  await screenshot(page, `${demo}-sideways`)
  const { y, height } = await page.locator('canvas').boundingBox()
  expect(y + height).toBeLessThanOrEqual(SIDEWAYS.viewport.height)
})

test('the quick start logs a click on its button, and none beside it', async () => {
  const page = await openBuilt('quick-start/')
  await page.click('canvas', { position: { x: 200, y: 40 } })
  await page.click('canvas', { position: { x: 80, y: 40 } })
  await nextFrame(page)
  expect(await page.textContent('output')).toMatch(/^Console, line 1: clicked \d+$/)
})

test("a demo's other files are shown whole", async () => {
  const page = await openBuilt('quick-start/')
  await page.getByRole('button', { name: 'page.ts' }).click()
  await expect
    .poll(() => page.textContent('#source'))
    .toBe(readFileSync(join(ROOT, 'examples/quick-start/page.ts'), 'utf8'))
})
