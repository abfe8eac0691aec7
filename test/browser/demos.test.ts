import { expect, test } from 'vitest'
import { demos } from '../../examples/vite.config.js'
import { DESKTOP, nextFrame, openPage, PHONE, screenshot } from './support/harness.js'

const DEVICES = Object.entries({ desktop: DESKTOP, phone: PHONE })

test.each(DEVICES)('on a %s, the gallery links to every demo', async (name, device) => {
  const page = await openPage('/examples/', device)
  const links = await page.locator('.card').evaluateAll((cards) => cards.map((card) => card.getAttribute('href')))
  expect(links.toSorted()).toEqual(demos.map((demo) => `./${demo}/`))
  await screenshot(page, `gallery-${name}`)
})

test.each(demos.flatMap((demo) => DEVICES.map((device) => [demo, ...device])))(
  '%s loads on a %s, fits its width and shows its source',
  async (demo, name, device) => {
    const page = await openPage(`/examples/${demo}/`, device)
    await expect.poll(() => page.textContent('#source')).toContain("from 'bitecs-input'")
    await nextFrame(page)
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(device.viewport.width)
    await screenshot(page, `${demo}-${name}`)
  },
)

test('the quick start logs a click on its button, and none beside it', async () => {
  const page = await openPage('/examples/quick-start/')
  await page.click('canvas', { position: { x: 200, y: 40 } })
  await page.click('canvas', { position: { x: 80, y: 40 } })
  await nextFrame(page)
  expect(await page.textContent('output')).toMatch(/^Console, line 1: clicked \d+$/)
})
