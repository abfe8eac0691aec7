import { expect, test } from 'vitest'
import { DESKTOP, nextFrame, openPage, PHONE, screenshot, touchscreen } from './support/harness.js'

async function open(device) {
  const page = await openPage('/examples/touch-phases/', device)
  await nextFrame(page)
  /** A point of the scene, in page pixels. */
  async function at(x, y) {
    await page.evaluate(() => scrollTo(0, 0))
    const box = await page.locator('canvas').boundingBox()
    return { x: box.x + (x * box.width) / 360, y: box.y + (y * box.width) / 360 }
  }
  async function trace() {
    await nextFrame(page)
    return page.locator('#trace li').allTextContents()
  }
  /** Clicks where all four boxes overlap, and returns the route of `down`. */
  async function press() {
    const { x, y } = await at(210, 130)
    await page.mouse.click(x, y)
    return (await trace()).filter((line) => line.includes('down'))
  }
  const flip = (name) => page.getByLabel(name, { exact: true }).click()
  return { page, at, trace, press, flip }
}

test('a press is captured, reaches its target and bubbles, and its claimants follow it', async () => {
  const { page, at, trace } = await open(DESKTOP)
  const route = (type) =>
    ['inner', 'middle', 'outer'].flatMap((name) => [`outer captures ${type} for ${name}`, `${name} gets ${type}`])
  const { x, y } = await at(210, 130)
  await page.mouse.move(x, y)
  await page.mouse.down()
  expect(await trace()).toEqual(route('down'))
  await screenshot(page, 'touch-phases-pressed')
  await page.mouse.move(x - 200, y, { steps: 5 })
  await page.mouse.up()
  expect(await trace()).toEqual(['down', 'pressmove', 'up'].flatMap(route))
})

test('the switches change the route', async () => {
  const { press, flip } = await open(DESKTOP)
  await flip('OnDownCapture on outer')
  await flip('Bubbles on inner')
  expect(await press()).toEqual(['inner gets down'])
  await flip('declines on inner')
  await flip('stops on middle')
  expect(await press()).toEqual(['inner gets down, declines', 'middle gets down, stops'])
  await flip('Unpickable on middle')
  for (const name of ['OnDownCapture', 'vetoes', 'SeeThrough']) await flip(`${name} on outer`)
  expect(await press()).toEqual(['outer captures down for outer, vetoes', 'behind gets down'])
})

test('on a phone, a group takes a second finger wherever it lands', async () => {
  const { page, at, trace, flip } = await open(PHONE)
  await flip('OnTouches on behind')
  const fingers = await touchscreen(page)
  await fingers.down({ 1: await at(320, 150) })
  await fingers.down({ 2: await at(60, 225) })
  await fingers.up(1)
  await fingers.up(2)
  const phases = (await trace()).map((line) => line.replace(/ \[\d+\]$/, ''))
  expect(phases).toEqual(['began', 'added', 'removed', 'ended'].map((phase) => `behind gets ${phase}`))
  await screenshot(page, 'touch-phases-fingers')
})

test('a touch takes focus from a text field, and is still delivered', async () => {
  const { page, at, trace } = await open(PHONE)
  await page.evaluate(() => document.body.appendChild(document.createElement('textarea')).focus())
  const fingers = await touchscreen(page)
  await fingers.down({ 1: await at(320, 150) })
  expect(await trace()).toEqual(['behind gets down'])
  expect(await page.evaluate(() => document.activeElement.localName)).not.toBe('textarea')
})
