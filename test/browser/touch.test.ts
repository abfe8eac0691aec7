import { expect, test } from 'vitest'
import { DESKTOP, touchscreen } from './support/harness.js'
import { openHalves } from './support/stage.js'

const PRESS = ['down', 'up', 'click']
const DRAG = ['dragstart', 'dragend']

const open = (types, options = {}) => openHalves(types, options, { ...DESKTOP, hasTouch: true })

test('a tap is one click, with no mouse made from it and no hover left', async () => {
  const { page, tick } = await open(['enter', 'exit', ...PRESS])
  await page.touchscreen.tap(50, 50)
  expect(await tick()).toEqual(['enter a', 'down a', 'up a', 'click a', 'exit a'])
  expect(await page.evaluate(() => input.pointers)).toEqual([])
})

test('fingers take the lowest free id, and those that change together share a batch', async () => {
  const { page, samples } = await open(PRESS)
  const fingers = await touchscreen(page)
  await fingers.down({ 7: { x: 50, y: 50 }, 8: { x: 250, y: 50 } })
  await fingers.up(7)
  await fingers.down({ 9: { x: 100, y: 200 } })
  const sent = await samples()
  expect(sent.map(({ type, id }) => `${type} ${id}`)).toEqual([
    'pointerdown 0',
    'pointerdown 1',
    'pointerup 0',
    'pointerdown 0',
  ])
  expect(sent[0].batch).toBe(sent[1].batch)
  expect(sent[3].batch).toBeGreaterThan(sent[1].batch)
})

test('fifteen fingers and the mouse are down at once', async () => {
  const { page, mouse, tick } = await open(['down'])
  await mouse.move(250, 50)
  await mouse.down()
  const fingers = await touchscreen(page)
  await fingers.down(Object.fromEntries(Array.from({ length: 15 }, (_, id) => [id, { x: 50, y: 10 + id * 19 }])))
  expect(await tick()).toEqual(['down b', ...Array(15).fill('down a')])
})

test('a finger hovers what it slides onto, though the browser captures it', async () => {
  const { page, tick } = await open(['enter'])
  const fingers = await touchscreen(page)
  await fingers.down({ 1: { x: 50, y: 50 } })
  await fingers.move({ 1: { x: 250, y: 50 } })
  expect(await tick()).toEqual(['enter a', 'enter b'])
})

test('an interrupted finger cancels its drag, with no drop', async () => {
  const { page, tick } = await open([...DRAG, 'drop', 'click'])
  const fingers = await touchscreen(page)
  await fingers.down({ 1: { x: 50, y: 50 } })
  await fingers.move({ 1: { x: 250, y: 50 } })
  await fingers.cancel()
  expect(await tick()).toEqual(['dragstart a', 'dragend a interrupted'])
})

test.each([
  [undefined, false, 'up a'],
  ['pan-y', true, 'up a interrupted'],
])('with touchAction %s, a finger scrolls the page: %s', async (touchAction, scrolls, end) => {
  const { page, tick } = await open(['down', 'up'], { touchAction })
  await page.addStyleTag({ content: 'body { height: 3000px }' })
  await tick()
  const fingers = await touchscreen(page)
  await fingers.down({ 1: { x: 50, y: 280 } })
  for (const y of [240, 180, 100]) await fingers.move({ 1: { x: 50, y } })
  await fingers.up(1)
  expect(await tick()).toEqual(['down a', end])
  expect(await page.evaluate(() => scrollY > 0)).toBe(scrolls)
})

test('a pointer that cannot be captured still clicks, and one that is no device is ignored', async () => {
  const { page, tick } = await open(['click'])
  await page.evaluate(() => {
    for (const pointerId of [4321, -1]) {
      const init = { pointerId, pointerType: 'touch', clientX: 50, clientY: 50, bubbles: true }
      for (const type of ['pointerdown', 'pointerup']) canvas.dispatchEvent(new PointerEvent(type, init))
    }
  })
  expect(await tick()).toEqual(['click a'])
})
