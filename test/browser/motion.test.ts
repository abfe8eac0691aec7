import { expect, test } from 'vitest'
import { PHONE } from './support/harness.js'
import { openStage } from './support/stage.js'

const G = 9.80665

async function open(prepare = () => {}, options = {}) {
  const stage = await openStage(prepare, undefined, PHONE)
  const { page } = stage
  await page.evaluate((options) => {
    window.permissions = []
    box('game', [0, 0, 0, 0], ['motion'])
    dom.attachMotion(input, { ...options, onPermission: (permission) => permissions.push(permission) })
  }, options)
  const read = (init) =>
    page.evaluate((init) => {
      dispatchEvent(new DeviceMotionEvent('devicemotion', init))
      tick()
      return input.events.map(({ x, y, z }) => [x, y, z].map((value) => +value.toFixed(6)))
    }, init)
  return {
    ...stage,
    read,
    tilt: (x, y, z) => read({ accelerationIncludingGravity: { x, y, z } }),
    permissions: () => page.evaluate(() => permissions),
  }
}

test('readings are in g, and point the way that gravity pulls', async () => {
  const { tilt } = await open()
  expect(await tilt(0, 0, G)).toEqual([[0, 0, -1]])
  expect(await tilt(-G / 2, G, 0)).toEqual([[0.5, -1, 0]])
})

test("Apple's browsers, which invert the signs, give the same readings", async () => {
  const { tilt } = await open(() => void Object.defineProperty(navigator, 'vendor', { value: 'Apple Computer, Inc.' }))
  expect(await tilt(0, 0, -G)).toEqual([[0, 0, -1]])
})

test.each([
  ['landscapePrimary', 90, [G, G / 2]],
  ['portraitSecondary', 180, [G / 2, -G]],
  ['landscapeSecondary', 270, [-G, -G / 2]],
])('in %s, the axes are those of the screen', async (type, angle, [x, y]) => {
  const { page, tilt } = await open()
  const session = await page.context().newCDPSession(page)
  const metrics = { width: 400, height: 400, deviceScaleFactor: 1, mobile: true, screenOrientation: { type, angle } }
  await session.send('Emulation.setDeviceMetricsOverride', metrics)
  await page.waitForFunction((angle) => screen.orientation.angle === angle, angle)
  expect(await tilt(x, y, 0)).toEqual([[0.5, -1, 0]])
})

test('an absent reading gives no event, and a reading of zero gives one', async () => {
  const { read, tilt } = await open()
  expect([...(await read({})), ...(await tilt(0, null, G))]).toEqual([])
  expect(await tilt(0, 0, 0)).toEqual([[0, 0, 0]])
})

test('gravity can be left out', async () => {
  const { read } = await open(undefined, { gravity: false })
  const init = { acceleration: { x: G, y: 0, z: 0 }, accelerationIncludingGravity: { x: G, y: 0, z: G } }
  expect(await read(init)).toEqual([[-1, 0, 0]])
})

test('a permission that needs a gesture is asked for at the next tap, once, and a denial is reported', async () => {
  const { page, permissions, tick } = await open(() => {
    DeviceMotionEvent.requestPermission = async () => {
      if (window.event?.isTrusted) return 'denied'
      throw new DOMException('A gesture is needed.', 'NotAllowedError')
    }
  })
  expect(await permissions()).toEqual(['prompt'])
  for (const x of [50, 250]) await page.touchscreen.tap(x, 50)
  await tick()
  expect(await permissions()).toEqual(['prompt', 'denied'])
})

test.each([
  ['granted', () => delete DeviceMotionEvent.requestPermission],
  ['unsupported', () => delete window.DeviceMotionEvent],
])('a browser that never asks reports %s', async (permission, prepare) => {
  const { permissions } = await open(prepare)
  expect(await permissions()).toEqual([permission])
})
