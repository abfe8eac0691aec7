import { expect, test } from 'vitest'
import { DESKTOP, nextFrame, openPage, ownClock, PHONE, screenshot } from './support/harness.js'

const [SOUTH, EAST, DOWN, RIGHT] = [0, 1, 13, 15]

function scriptPads() {
  window.pads = []
  navigator.getGamepads = () => window.pads
}

async function open(device = DESKTOP) {
  const page = await openPage('/examples/menus/', device, (page) =>
    Promise.all([ownClock(page), page.addInitScript(scriptPads)]),
  )
  await nextFrame(page)
  const status = async () => {
    await nextFrame(page)
    return page.textContent('output')
  }
  async function type(keys) {
    for (const key of keys.split(' ')) await page.keyboard.press(key)
    return status()
  }
  async function setPad(index, held = -1, axes = [0, 0, 0, 0]) {
    const buttons = Array.from({ length: 17 }, (_, i) => ({ pressed: i === held, value: Number(i === held) }))
    const pad = { index, id: 'Scripted', connected: true, mapping: 'standard', buttons, axes }
    await page.evaluate((pad) => Object.assign(window.pads, { [pad.index]: pad }), pad)
    return status()
  }
  async function press(index, ...buttons) {
    for (const held of buttons.flatMap((button) => [button, -1])) await setPad(index, held)
    return status()
  }
  return { page, status, type, setPad, press }
}

test('two players share a keyboard, each with a focus and a dialog', async () => {
  const { page, type } = await open()
  expect(await type('d d')).toBe('Player 1: volume 60.')
  expect(await type('ArrowLeft')).toBe('Player 2: volume 45.')
  expect(await type('s s Space')).toBe('Player 1: fly the Amber Falcon, or go back.')
  await type(Array(20).fill('ArrowDown').join(' '))
  await screenshot(page, 'menus-keyboard')
  expect(await type('Enter')).toBe('Player 2: fly the Onyx Falcon, or go back.')
  expect(await type('w s a Space')).toBe('Player 1: launched the Amber Falcon.')
  expect(await type('Escape')).toBe('Player 2: left the Onyx Falcon.')
  expect(await type('ArrowUp Enter')).toBe('Player 2: fly the Onyx Comet, or go back.')
})

test('Tab leaves the canvas after the last row', async () => {
  const { page, type } = await open()
  const active = () => page.evaluate(() => document.activeElement.localName)
  await page.focus('canvas')
  await type(Array(29).fill('s').join(' '))
  await type('Tab')
  expect(await active()).toBe('canvas')
  await type('Tab')
  expect(await active()).toBe('summary')
})

test('pads join in turn, and a held stick repeats', async () => {
  const { page, status, setPad, press } = await open()
  expect(await setPad(2)).toBe('Player 1 has a pad.')
  expect(await setPad(0)).toBe('Player 2 has a pad.')
  expect(await press(2, DOWN, SOUTH)).toBe('Player 1: fly the Amber Comet, or go back.')
  await setPad(0, -1, [1, 0, 0, 0])
  for (let i = 0; i < 10; i++) await nextFrame(page, 500)
  expect(await status()).toBe('Player 2: volume 100.')
  await setPad(0)
  expect(await press(2, RIGHT, SOUTH)).toBe('Player 1: launched the Amber Comet.')
  expect(await press(0, DOWN, SOUTH, EAST)).toBe('Player 2: left the Amber Comet.')
})

test('the mouse works in either half, and a press outside a dialog closes it', async () => {
  const { page, status } = await open()
  const click = (x, y) => page.click('canvas', { position: { x, y } }).then(status)
  expect(await click(600, 115)).toBe('Player 2: fly the Amber Comet, or go back.')
  expect(await click(60, 66)).toBe('Player 1: volume 0.')
  expect(await click(600, 20)).toBe('Player 2: left the Amber Comet.')
})

test('on a phone the halves are stacked, and a tap opens a dialog', async () => {
  const { page, status } = await open(PHONE)
  const { height } = await page.locator('canvas').boundingBox()
  await page.tap('canvas', { position: { x: 100, y: height / 2 + 150 } })
  expect(await status()).toBe('Player 2: fly the Amber Falcon, or go back.')
  await screenshot(page, 'menus-tap')
})
