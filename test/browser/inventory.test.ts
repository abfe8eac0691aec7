import { expect, test } from 'vitest'
import { layOut } from '../../examples/inventory/layout.js'
import { DESKTOP, nextFrame, openPage, PHONE, screenshot, touchscreen } from './support/harness.js'

async function open(device) {
  const page = await openPage('/examples/inventory/', device)
  await nextFrame(page)
  const canvas = await page.locator('canvas').evaluate((canvas) => {
    const { x, y } = canvas.getBoundingClientRect()
    return { x, y, width: canvas.clientWidth, height: canvas.clientHeight }
  })
  const slots = layOut(canvas.width, canvas.height).map(({ x, y, width, height }) => ({
    x: canvas.x + x + width / 2,
    y: canvas.y + y + height / 2,
  }))
  const read = async (what) => {
    await nextFrame(page)
    return page.evaluate(what)
  }
  return {
    page,
    slots,
    moveTo: ({ x, y }) => page.mouse.move(x, y, { steps: 3 }),
    status: () => read(() => document.querySelector('output').textContent),
    cursor: () => read(() => document.querySelector('canvas').style.cursor),
  }
}

test('the mouse drags an item to an empty slot, and onto another item to swap', async () => {
  const { page, slots, moveTo, status, cursor } = await open(DESKTOP)
  await moveTo(slots[0])
  expect(await cursor()).toBe('grab')
  await page.mouse.down()
  await moveTo({ x: slots[16].x - 25, y: slots[16].y + 25 })
  expect(await cursor()).toBe('grabbing')
  await screenshot(page, 'inventory-drag')
  await page.mouse.up()
  expect(await status()).toBe('Sword to Chest 5.')

  await moveTo(slots[1])
  await page.mouse.down()
  await moveTo(slots[12])
  await page.mouse.up()
  expect(await status()).toBe('Shield to Chest 1, swapped with Gem.')
})

test('an item let go off the canvas returns to its slot', async () => {
  const { page, slots, moveTo, status, cursor } = await open(DESKTOP)
  await moveTo(slots[0])
  await page.mouse.down()
  await moveTo({ x: 5, y: 5 })
  await page.mouse.up()
  expect(await cursor()).toBe('')
  await moveTo(slots[0])
  await expect.poll(cursor).toBe('grab')
  expect(await status()).toBe('Nothing has moved yet.')
})

test('a double click sends an item across, and a single click does not', async () => {
  const { page, slots, status } = await open(DESKTOP)
  await page.mouse.click(slots[1].x, slots[1].y)
  expect(await status()).toBe('Nothing has moved yet.')
  await page.mouse.dblclick(slots[2].x, slots[2].y)
  expect(await status()).toBe('Potion to Chest 2.')
})

test('on a phone, three fingers each carry an item', async () => {
  const { page, slots, status } = await open(PHONE)
  const fingers = await touchscreen(page)
  await fingers.down({ 1: slots[0], 2: slots[2], 3: slots[23] })
  await fingers.move({ 1: slots[20], 2: slots[19], 3: slots[10] })
  await screenshot(page, 'inventory-fingers')
  await fingers.up(2)
  expect(await status()).toBe('Potion to Chest 8.')
  await fingers.up(1)
  expect(await status()).toBe('Sword to Chest 9.')
  await fingers.cancel()
  expect(await status()).toBe('Sword to Chest 9.')
})
