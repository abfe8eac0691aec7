import { expect, test } from 'vitest'
import { listPlace, SLOTS_PER_BAG, slotPlace } from '../../examples/inventory/layout.js'
import { DESKTOP, nextFrame, openPage, ownClock, PHONE, screenshot, touchscreen } from './support/harness.js'

async function open(device) {
  const page = await openPage('/examples/inventory/', device, ownClock)
  await nextFrame(page)
  const canvas = await page.locator('canvas').evaluate((canvas) => {
    const { x, y } = canvas.getBoundingClientRect()
    return { x, y, width: canvas.clientWidth, height: canvas.clientHeight }
  })
  const [pack, chest] = [0, 1].map((list) =>
    Array.from({ length: SLOTS_PER_BAG }, (_, index) => {
      const { x, y, width, height } = slotPlace(index, listPlace(list, canvas.width, canvas.height), 0)
      return { x: canvas.x + x + width / 2, y: canvas.y + y + height / 2 }
    }),
  )
  const read = async (what) => {
    await nextFrame(page)
    return page.evaluate(what)
  }
  return {
    page,
    pack,
    chest,
    moveTo: ({ x, y }) => page.mouse.move(x, y, { steps: 3 }),
    status: () => read(() => document.querySelector('output').textContent),
    cursor: () => read(() => document.querySelector('canvas').style.cursor),
  }
}

test('the mouse drags an item to an empty slot, and onto another item to swap', async () => {
  const { page, pack, chest, moveTo, status, cursor } = await open(DESKTOP)
  await moveTo(pack[0])
  expect(await cursor()).toBe('grab')
  await page.mouse.down()
  await moveTo({ x: chest[4].x - 25, y: chest[4].y + 25 })
  expect(await cursor()).toBe('grabbing')
  await screenshot(page, 'inventory-drag')
  await page.mouse.up()
  expect(await status()).toBe('Sword to Chest 5.')

  await moveTo(pack[1])
  await page.mouse.down()
  await moveTo(chest[0])
  await page.mouse.up()
  expect(await status()).toBe('Shield to Chest 1, swapped with Gem.')
})

test('an item let go off the canvas returns to its slot', async () => {
  const { page, pack, moveTo, status, cursor } = await open(DESKTOP)
  await moveTo(pack[0])
  await page.mouse.down()
  await moveTo({ x: 5, y: 5 })
  await page.mouse.up()
  expect(await cursor()).toBe('')
  await moveTo(pack[0])
  await expect.poll(cursor).toBe('grab')
  expect(await status()).toBe('Nothing has moved yet.')
})

test('a double click sends an item across, and a single click does not', async () => {
  const { page, pack, status } = await open(DESKTOP)
  await page.mouse.click(pack[1].x, pack[1].y)
  expect(await status()).toBe('Shield picked.')
  await page.mouse.dblclick(pack[2].x, pack[2].y)
  expect(await status()).toBe('Potion to Chest 2.')
})

test('the wheel scrolls a list', async () => {
  const { page, pack, moveTo, status } = await open(DESKTOP)
  await moveTo(pack[1])
  await page.mouse.wheel(0, pack[5].y - pack[1].y)
  // The items glide to their new places.
  await nextFrame(page, 500)
  await page.mouse.click(pack[1].x, pack[1].y)
  expect(await status()).toBe('Key picked.')
})

const aside = ({ x, y }, dx) => ({ x: x + dx, y })

test('by touch, a vertical slide on an item scrolls its list, and a tap clicks', async () => {
  const { page, pack, status } = await open(PHONE)
  const fingers = await touchscreen(page)
  await fingers.down({ 1: pack[5] })
  await fingers.move({ 1: pack[1] })
  // A rest before the release leaves the list no speed, and keeps the tap from being a double click.
  await nextFrame(page, 400)
  await fingers.up(1)
  expect(await status()).toBe('Nothing has moved yet.')
  await screenshot(page, 'inventory-scrolled')
  await page.touchscreen.tap(pack[1].x, pack[1].y)
  expect(await status()).toBe('Key picked.')
})

test('by touch, a hold lets a vertical slide drag', async () => {
  const { page, pack, chest, status } = await open(PHONE)
  const fingers = await touchscreen(page)
  await fingers.down({ 1: pack[0] })
  await nextFrame(page, 450)
  await fingers.move({ 1: chest[4] })
  await fingers.up(1)
  expect(await status()).toBe('Sword to Chest 5.')
})

test('three fingers each slide an item out sideways and carry it', async () => {
  const { page, pack, chest, status } = await open(PHONE)
  const fingers = await touchscreen(page)
  await fingers.down({ 1: pack[0], 2: pack[2], 3: chest[7] })
  await fingers.move({ 1: aside(pack[0], 30), 2: aside(pack[2], 30), 3: aside(chest[7], -30) })
  await fingers.move({ 1: chest[4], 2: chest[3], 3: pack[6] })
  await screenshot(page, 'inventory-fingers')
  await fingers.up(2)
  expect(await status()).toBe('Potion to Chest 4.')
  await fingers.up(1)
  expect(await status()).toBe('Sword to Chest 5.')
  await fingers.cancel()
  expect(await status()).toBe('Sword to Chest 5.')
})
