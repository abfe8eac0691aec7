import { expect, test } from 'vitest'
import { DESKTOP, nextFrame, openPage, PHONE, screenshot, touchscreen } from './support/harness.js'

async function open(device) {
  const page = await openPage('/examples/replay/', device)
  await nextFrame(page)
  const box = await page.locator('canvas').boundingBox()
  const at = (x: number, y: number) => ({ x: box.x + (x * box.width) / 480, y: box.y + (y * box.width) / 480 })
  return {
    page,
    marble: (number: number) => at(84 * number - 12, 92),
    bowl: (number: number) => at(140 * number - 40, 256),
    /** What the page shows of the game in one frame. */
    async look() {
      await nextFrame(page)
      return page.evaluate(() => ({
        tick: document.querySelector('input').valueAsNumber,
        events: document.querySelector('#events').textContent,
        picture: document.querySelector('canvas').toDataURL(),
      }))
    },
    scrubTo: (tick: number) => page.locator('input').fill(`${tick}`),
  }
}

test('scrubbing back and forth shows each tick exactly as it was played', async () => {
  const { page, marble, bowl, look, scrubTo } = await open(DESKTOP)
  const moveTo = ({ x, y }) => page.mouse.move(x, y, { steps: 3 })
  const start = await look()
  await moveTo(marble(1))
  await page.mouse.down()
  await moveTo(bowl(2))
  const held = await look()
  await page.mouse.up()
  await page.mouse.click(marble(3).x, marble(3).y)
  const end = await look()
  expect(end.events).toMatch(/^click +marble 3\ndrop +bowl 2\ndragstart +marble 1$/)

  for (const moment of [held, end, start, held]) {
    await scrubTo(moment.tick)
    expect(await look()).toEqual(moment)
  }
  await screenshot(page, 'replay-scrubbed')

  // The live mouse has no part in a replay.
  await page.mouse.click(marble(5).x, marble(5).y)
  await page.click('#play')
  await expect.poll(() => page.textContent('output'), { timeout: 30_000 }).toMatch(/^Tick (\d+) of \1\. Paused/)
  expect((await look()).events).toBe(end.events)
})

test('on a phone, a bowl declines the wrong colour, and Record starts afresh', async () => {
  const { page, marble, bowl, look } = await open(PHONE)
  const start = await look()
  const fingers = await touchscreen(page)
  await fingers.down({ 1: marble(1), 2: marble(3) })
  await fingers.move({ 1: bowl(1), 2: bowl(3) })
  await screenshot(page, 'replay-fingers')
  await fingers.up(1)
  await fingers.up(2)
  expect((await look()).events).toMatch(/^drop +bowl 3\n(.*\n)*drop +bowl 1, declined/)
  await page.tap('#record')
  expect(await look()).toEqual(start)
})

test('the fuzzer plays, and its run can be scrubbed too', async () => {
  const { page, look, scrubTo } = await open(DESKTOP)
  await page.click('#fuzz')
  await expect.poll(() => page.textContent('#events'), { timeout: 40_000 }).toContain('marble')
  expect(await page.textContent('output')).toContain('Fuzzing: ["')
  const moment = await look()
  await screenshot(page, 'replay-fuzzer')
  await scrubTo(0)
  expect((await look()).events).toBe('No events yet.')
  await scrubTo(moment.tick)
  expect(await look()).toEqual(moment)
})
