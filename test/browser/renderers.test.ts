import { expect, test } from 'vitest'
import { DESKTOP, nextFrame, openPage, PHONE, screenshot, touchscreen } from './support/harness.js'

// WebGL is drawn in software here, so fewer pixels save much time. The ratio still differs from 1.
const COARSE_PHONE = { ...PHONE, deviceScaleFactor: 1.25 }

/** Runs in the page. Sums up the pixels that have a colour's hue, however they are lit. */
async function findColor([png, color]) {
  const image = await createImageBitmap(await (await fetch(`data:image/png;base64,${png}`)).blob())
  const context = new OffscreenCanvas(image.width, image.height).getContext('2d')
  context.drawImage(image, 0, 0)
  const { data } = context.getImageData(0, 0, image.width, image.height)
  const wanted = [1, 3, 5].map((at) => Number.parseInt(color.slice(at, at + 2), 16))
  const peak = Math.max(...wanted)
  const found = { x: 0, y: 0, area: 0 }
  for (let i = 0; i < data.length; i += 4) {
    const most = Math.max(data[i], data[i + 1], data[i + 2])
    if (most < 120 || wanted.some((part, channel) => Math.abs(part / peak - data[i + channel] / most) > 0.04)) continue
    found.x += (i / 4) % image.width
    found.y += Math.floor(i / 4 / image.width)
    found.area++
  }
  return { x: found.x / found.area, y: found.y / found.area, area: found.area }
}

/** The tests aim at what the renderer has really drawn, which they find by its colour. */
async function open(demo, device) {
  const page = await openPage(`/examples/${demo}/`, device)
  const box = await page.locator('canvas').boundingBox()
  async function find(color) {
    let found = { x: 0, y: 0, area: 0 }
    const look = async () => {
      await nextFrame(page)
      const png = (await page.screenshot({ clip: box, scale: 'css' })).toString('base64')
      found = await page.evaluate(findColor, [png, color])
      return found.area
    }
    await expect.poll(look, { timeout: 40_000 }).toBeGreaterThan(100)
    return { x: box.x + found.x, y: box.y + found.y, area: found.area }
  }
  async function drag(from, to, button = 'left') {
    await page.mouse.move(from.x, from.y)
    await page.mouse.down({ button })
    await page.mouse.move(to.x, to.y, { steps: 2 })
    await page.mouse.up({ button })
  }
  return {
    page,
    find,
    drag,
    middle: { x: box.x + box.width / 2, y: box.y + box.height / 2 },
    click: ({ x, y }) => (device.hasTouch ? page.touchscreen.tap(x, y) : page.mouse.click(x, y)),
    async status() {
      await nextFrame(page)
      return page.textContent('output')
    },
  }
}

const beside = ({ x, y }, dx, dy) => ({ x: x + dx, y: y + dy })
const gap = (a, b) => Math.hypot(a.x - b.x, a.y - b.y)

const [RED, AMBER, GREEN, BLUE, PINK] = ['#f85c4a', '#fbbf24', '#4ade80', '#38bdf8', '#f472b6']

test('three.js: a piece follows the mouse along the floor, and the hole in the ring shows the floor', async () => {
  const { page, find, drag, click, status } = await open('three', DESKTOP)
  const crate = await find(AMBER)
  const goal = beside(crate, 120, 50)
  await drag(crate, goal)
  expect(await status()).toMatch(/^Crate moved to/)
  await page.mouse.move(0, 0)
  expect(gap(await find(AMBER), goal)).toBeLessThan(10)

  await click(beside(await find(BLUE), -6, -2))
  expect(await status()).toMatch(/^Tile \d+ is mint, 1\d\.\d units away/)
  await screenshot(page, 'three-played')
})

test('three.js: on a phone, the bar chooses a paint and a tap paints the instance under it', async () => {
  const { find, click, status, middle } = await open('three', COARSE_PHONE)
  const swatch = await find(PINK)
  await click(swatch)
  expect(await status()).toBe('The paint is pink.')
  const spot = beside(middle, 20, 40)
  await click(spot)
  expect(await status()).toMatch(/^Tile \d+ is pink/)

  // The swatch is pink too, so its share is taken out.
  const both = await find(PINK)
  const [x, y] = ['x', 'y'].map(
    (key) => (both[key] * both.area - swatch[key] * swatch.area) / (both.area - swatch.area),
  )
  expect(gap({ x, y }, spot)).toBeLessThan(28)
})

test('Pixi: a card goes to the pile and back, and its masked part cannot be grabbed', async () => {
  const { page, find, drag, click, status, middle } = await open('pixi', DESKTOP)
  const pile = beside(middle, 0, -110)
  const card = await find(GREEN)
  await drag(beside(card, 0, 65), pile)
  expect(await status()).toBe('The pile is empty.')
  await drag(card, pile)
  expect(await status()).toBe('Card 4 is on the pile.')
  await drag(await find(RED), pile)
  expect(await status()).toBe('Card 1 is on the pile.')
  await screenshot(page, 'pixi-played')
  await click(pile)
  expect(await status()).toBe('Card 1 is in the hand.')
})

test('Pixi: on a phone, two fingers each carry a card', async () => {
  const { page, find, status, middle } = await open('pixi', COARSE_PHONE)
  const fingers = await touchscreen(page)
  await fingers.down({ 1: await find(RED), 2: await find(BLUE) })
  await fingers.move({ 1: beside(middle, -130, -100), 2: beside(middle, 0, -90) })
  expect(gap(await find(RED), beside(middle, -130, -100))).toBeLessThan(10)
  await fingers.up(2)
  expect(await status()).toBe('Card 5 is on the pile.')
  await fingers.up(1)
  expect(await status()).toBe('Card 1 is in the hand.')
})

/** Expects a status that names Moss, and a world point at its centre. */
function expectMoss(status) {
  const [x, y] = status
    .match(/^Moss, at (-?\d+), (-?\d+)/)
    .slice(1)
    .map(Number)
  expect(gap({ x, y }, { x: 135 * Math.cos(1.9), y: 135 * Math.sin(1.9) })).toBeLessThan(4)
}

test('Phaser: a planet is clicked where it is drawn, after a pan, a zoom and a turn', async () => {
  const { page, find, drag, click, status, middle } = await open('phaser', DESKTOP)
  const start = await find(GREEN)
  await drag(middle, beside(middle, 90, -70))
  const panned = await find(GREEN)
  expect(gap(panned, beside(start, 90, -70))).toBeLessThan(3)
  await page.mouse.wheel(0, -200)
  await expect.poll(async () => (await find(GREEN)).area / panned.area).toBeGreaterThan(1.7)
  const zoomed = await find(GREEN)
  await drag(middle, beside(middle, 300, 0), 'right')
  const turned = await find(GREEN)
  expect(gap(turned, zoomed)).toBeGreaterThan(80)

  await click(zoomed)
  expect(await status()).not.toMatch(/^Moss/)
  await click(turned)
  expectMoss(await status())
  await screenshot(page, 'phaser-played')
})

test('Phaser: on a phone, a planet is tapped where it is drawn after a pinch and a twist', async () => {
  const { page, find, click, status, middle } = await open('phaser', COARSE_PHONE)
  const start = await find(GREEN)
  const fingers = await touchscreen(page)
  await fingers.down({ 1: beside(middle, -50, 0), 2: beside(middle, 50, 0) })
  await fingers.move({ 1: beside(middle, -50, 40), 2: beside(middle, 50, -40) })
  await fingers.up(1, 2)
  const moved = await find(GREEN)
  expect(moved.area / start.area).toBeGreaterThan(1.3)
  expect(moved.x - start.x).toBeGreaterThan(40)
  await click(moved)
  expectMoss(await status())
})

test('Phaser: the view keeps its middle when the window is resized', async () => {
  const { page, find, click, status } = await open('phaser', DESKTOP)
  const before = await find(GREEN)
  await page.setViewportSize({ ...DESKTOP.viewport, width: DESKTOP.viewport.width - 140 })
  const after = await find(GREEN)
  expect(gap(after, beside(before, -70, 0))).toBeLessThan(3)
  await click(after)
  expectMoss(await status())
})
