import { expect, test } from 'vitest'
import { openStage } from './support/stage.js'

async function open(options = {}) {
  const stage = await openStage((options) => {
    document.body.style.height = '3000px'
    box('list', [0, 0, 200, 300], ['scroll'])
    dom.attach(input, canvas, options)
  }, options)
  await stage.mouse.move(50, 50)
  const scrolled = async () => {
    await expect.poll(stage.tick).toEqual(['scroll list'])
    return stage.page.evaluate(() => ({ ...input.events[0] }))
  }
  return { ...stage, scrolled }
}

test('the wheel scrolls a handler and not the page, but the page where there is no handler', async () => {
  const { page, mouse, scrolled, prevented } = await open()
  await mouse.wheel(10, 120)
  expect(await scrolled()).toMatchObject({ deltaX: 10, deltaY: 120, zoom: 1 })
  expect(await prevented()).toEqual([true])
  await mouse.move(300, 50)
  await mouse.wheel(0, 70)
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(70)
})

test.each([
  ['lines', 1, { deltaX: 16, deltaY: -32 }],
  ['pages', 2, { deltaX: 400, deltaY: -600 }],
])('deltas in %s arrive as pixels', async (_, deltaMode, expected) => {
  const { page, scrolled } = await open()
  const init = { deltaMode, deltaX: 1, deltaY: -2, clientX: 50, clientY: 50 }
  await page.evaluate((init) => canvas.dispatchEvent(new WheelEvent('wheel', init)), init)
  expect(await scrolled()).toMatchObject(expected)
})

test('a trackpad pinch is a zoom, with no Control key and no scrolling', async () => {
  const { page, tick, prevented } = await open()
  const session = await page.context().newCDPSession(page)
  await session.send('Input.synthesizePinchGesture', { x: 100, y: 100, scaleFactor: 2, gestureSourceType: 'mouse' })
  await tick()
  const events = await page.evaluate(() => input.events.map((event) => ({ ...event })))
  for (const event of events) expect(event).toMatchObject({ ctrlKey: false, deltaY: 0 })
  expect(events.reduce((scale, event) => scale * event.zoom, 1)).toBeCloseTo(2, 1)
  expect(await prevented()).toContain(true)
})

test('the wheel with Control really held keeps its deltas and its modifier', async () => {
  const { mouse, keyboard, scrolled } = await open({ keyboard: 'off' })
  await keyboard.down('Control')
  await mouse.wheel(0, 120)
  expect(await scrolled()).toMatchObject({ deltaY: 120, zoom: 1, ctrlKey: true })
})
