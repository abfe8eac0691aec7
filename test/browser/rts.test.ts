import { expect, test } from 'vitest'
import { barPlace, buttonPlace, rowPlace, stickPlace } from '../../examples/rts/layout.js'
import { DESKTOP, nextFrame, openPage, ownClock, PHONE, SIDEWAYS, screenshot, touchscreen } from './support/harness.js'

const [CONTROLS, HALT, CLEAR] = [0, 1, 2].map(buttonPlace)
const [SELECT_ALL_ROW, RESET_ROW, DONE_ROW] = [0, 4, 5].map(rowPlace)
const GREETING = 'Select some units, then tap the ground.'

async function open(device) {
  const page = await openPage('/examples/rts/', device, ownClock)
  await nextFrame(page)
  const canvas = await page.locator('canvas').evaluate((canvas) => {
    const { x, y } = canvas.getBoundingClientRect()
    return { x: x + canvas.clientLeft, y: y + canvas.clientTop, width: canvas.clientWidth, height: canvas.clientHeight }
  })
  const middleOf = (place) => {
    const { x, y, width, height } = place(canvas.width, canvas.height)
    return { x: canvas.x + x + width / 2, y: canvas.y + y + height / 2 }
  }
  return {
    page,
    middleOf,
    /** A point of the page, measured from the middle of the canvas. */
    at: (x, y) => ({ x: canvas.x + canvas.width / 2 + x, y: canvas.y + canvas.height / 2 + y }),
    click: (place) => page.mouse.click(middleOf(place).x, middleOf(place).y).then(() => nextFrame(page)),
    news: () => nextFrame(page).then(() => page.textContent('output')),
    view: () => nextFrame(page).then(() => page.evaluate("import('/examples/rts/camera.ts').then(({ view }) => view)")),
  }
}

const near = (value) => expect.closeTo(value, 0)

test('the mouse selects with a marquee, orders with a click, pans with the right button and zooms', async () => {
  const { page, at, news, view } = await open(DESKTOP)
  const moveTo = ({ x, y }) => page.mouse.move(x, y, { steps: 2 })
  await moveTo(at(85, 85))
  await page.mouse.down()
  await moveTo(at(-85, -85))
  await screenshot(page, 'rts-marquee')
  await page.mouse.up()
  // The squad in the middle has 250 units, and the corners reach a few of its neighbours'.
  const count = Number.parseInt(await news(), 10)
  expect(count).toBeGreaterThanOrEqual(250)
  expect(count).toBeLessThan(300)
  await page.mouse.click(at(100, 40).x, at(100, 40).y)
  expect(await news()).toMatch(new RegExp(`^${count} sent to 22[45]\\d, 2(09|10)\\d`))

  await page.mouse.down({ button: 'right' })
  await moveTo(at(0, 0))
  await page.mouse.up({ button: 'right' })
  expect(await view()).toMatchObject({ x: near(2250), y: near(2100), zoom: 0.4 })
  await page.mouse.wheel(0, -400)
  await expect.poll(view).toMatchObject({ zoom: 0.8 })
})

test('a click on the HUD gives no order', async () => {
  const { page, click, news } = await open(DESKTOP)
  await page.keyboard.press('f')
  await click(barPlace)
  expect(await news()).toBe('10000 selected.')
  await click(HALT)
  expect(await news()).toBe('10000 halted.')
  await click(CLEAR)
  expect(await news()).toBe('0 selected.')
})

test('the rebinding screen takes a key, reports a conflict, mutes the game and saves', async () => {
  const { page, click, news } = await open(DESKTOP)
  await click(CONTROLS)
  await page.keyboard.press('f')
  expect(await news()).toBe(GREETING)
  await click(SELECT_ALL_ROW)
  await screenshot(page, 'rts-rebinding')
  await page.keyboard.press('h')
  expect(await news()).toBe('Select all is on KeyH, and so is Halt.')
  await click(SELECT_ALL_ROW)
  await page.keyboard.press('j')
  await page.keyboard.press('Escape')
  await page.keyboard.press('f')
  expect(await news()).toBe('Select all is on KeyJ.')
  await page.keyboard.press('j')
  expect(await news()).toBe('10000 selected.')

  await page.reload()
  await nextFrame(page)
  await page.keyboard.press('j')
  expect(await news()).toBe('10000 selected.')
  for (const place of [CLEAR, CONTROLS, RESET_ROW, DONE_ROW]) await click(place)
  await page.keyboard.press('f')
  expect(await news()).toBe('10000 selected.')
})

test('two fingers pinch, and the one that stays pans without a jump or a tap', async () => {
  const { page, at, news, view } = await open(PHONE)
  const fingers = await touchscreen(page)
  await fingers.down({ 1: at(-40, 0), 2: at(40, 0) })
  await fingers.move({ 1: at(-120, 0), 2: at(120, 0) })
  expect(await view()).toMatchObject({ x: near(2000), y: near(2000), zoom: expect.closeTo(1.2) })
  await screenshot(page, 'rts-pinch')
  await fingers.up(1)
  await fingers.move({ 2: at(60, 120) })
  await fingers.up(2)
  expect(await view()).toMatchObject({ x: near(2050), y: near(1900), zoom: expect.closeTo(1.2) })
  expect(await news()).toBe(GREETING)
})

test('a finger that holds first draws a marquee and leaves the camera alone', async () => {
  const { page, at, news, view } = await open(PHONE)
  const fingers = await touchscreen(page)
  await fingers.down({ 1: at(-85, -85) })
  await nextFrame(page, 450)
  await fingers.move({ 1: at(85, 85) })
  await screenshot(page, 'rts-hold')
  await fingers.up(1)
  expect(await news()).toMatch(/^2[5-9]\d selected/)
  expect(await view()).toMatchObject({ x: near(2000), y: near(2000) })
})

test('one finger steers with the stick while another taps a button', async () => {
  const { page, middleOf, news, view } = await open(PHONE)
  const fingers = await touchscreen(page)
  const stick = middleOf(stickPlace)
  await fingers.down({ 1: { ...stick, x: stick.x + 3 } })
  await fingers.down({ 2: middleOf(HALT) })
  await fingers.up(2)
  expect(await news()).toBe('0 halted.')
  const { x } = await view()
  expect(x).toBeGreaterThan(2000)
  expect((await view()).x).toBeGreaterThan(x)
  await fingers.up(1)
  const rested = await view()
  expect(await view()).toEqual(rested)
  expect(rested.zoom).toBe(0.4)
})

test.each(Object.entries({ upright: PHONE, sideways: SIDEWAYS }))(
  'a finger works the rebinding screen, %s',
  async (name, device) => {
    const { page, middleOf, news } = await open(device)
    for (const { x, y } of [CONTROLS, RESET_ROW].map(middleOf))
      await page.touchscreen.tap(x, y).then(() => nextFrame(page))
    expect(await news()).toBe('The controls are reset.')
    await screenshot(page, `rts-rebinding-${name}`)
    const { x, y } = middleOf(DONE_ROW)
    await page.touchscreen.tap(x, y)
    await page.keyboard.press('f')
    expect(await news()).toBe('10000 selected.')
  },
)

test('a trackpad pinch zooms the map and not the page', async () => {
  const { page, at, view } = await open(DESKTOP)
  await page.evaluate(() => addEventListener('wheel', (event) => (document.title = `${event.defaultPrevented}`)))
  const session = await page.context().newCDPSession(page)
  // Browsers report a pinch as a wheel turn with Control, though no key is down.
  const pinch = { type: 'mouseWheel', ...at(0, 0), deltaX: 0, deltaY: -100 * Math.LN2, modifiers: 2 }
  await session.send('Input.dispatchMouseEvent', pinch)
  await expect.poll(view).toMatchObject({ zoom: expect.closeTo(0.8) })
  expect(await page.title()).toBe('true')
})
