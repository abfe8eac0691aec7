import { expect, test } from 'vitest'
import { DESKTOP, touchscreen } from './support/harness.js'
import { openStage } from './support/stage.js'

async function open(options = {}) {
  const setUp = (options) => {
    window.button = box('button', [0, 0, 100, 100], ['activate', 'dragstart'])
    box('link', [100, 0, 100, 100], ['click'])
    box('crosshair', [190, 140, 20, 20], ['enter', 'exit', 'down', 'up'])
    bitecs.addComponent(world, button, core.Focusable)
    dom.attach(input, canvas, options)
    window.calls = []
    window.stop = dom.onNativeActivate(input, (eid) => {
      calls.push(`${names[eid]} in ${event.type}`)
      window.gated?.()
    })
  }
  const stage = await openStage(setUp, options, { ...DESKTOP, hasTouch: true })
  return { ...stage, calls: () => stage.page.evaluate(() => calls.splice(0)) }
}

test('a click, a tap, Enter and Space each call back inside the browser event that grants activation', async () => {
  const { page, mouse, keyboard, calls } = await open()
  await mouse.click(150, 50)
  const fingers = await touchscreen(page)
  await fingers.down({ 1: { x: 50, y: 50 } })
  expect(await calls()).toEqual(['link in pointerup'])
  await fingers.up(1)
  expect(await calls()).toEqual(['button in pointerup'])
  await page.evaluate(() => input.focus(button))
  for (const key of ['Enter', 'Space', 'KeyA', 'Control+Enter']) await keyboard.press(key)
  expect(await calls()).toEqual(['button in keydown', 'button in keydown'])
})

test('what will not be a click does not call back', async () => {
  const { page, mouse, keyboard, tick, calls } = await open()
  await keyboard.press('Enter')
  await mouse.click(50, 50, { button: 'right' })
  for (const [from, to] of [
    [150, 50],
    [20, 80],
  ]) {
    await mouse.move(from, 50)
    await mouse.down()
    await mouse.move(to, 50)
    await tick()
    await mouse.up()
  }
  await page.evaluate(() => bitecs.addComponent(world, button, core.Disabled))
  await mouse.click(50, 50)
  await page.evaluate(() => stop())
  await mouse.click(150, 50)
  expect(await calls()).toEqual([])
})

test('a button can ask for fullscreen, and positions follow the new layout', async () => {
  const { page, mouse, samples } = await open()
  await page.evaluate(() => {
    window.gated = () => canvas.requestFullscreen()
  })
  await mouse.click(50, 50)
  await page.waitForFunction(() => document.fullscreenElement === canvas && canvas.clientWidth === innerWidth)
  await samples()
  await mouse.move(...(await page.evaluate(() => [innerWidth / 2, innerHeight / 4])))
  const { x, y } = (await samples()).at(-1)
  expect([Math.round(x), Math.round(y)]).toEqual([200, 75])
})

async function lock({ page, mouse, tick }) {
  await page.evaluate(() => {
    window.gated = () => canvas.requestPointerLock()
  })
  await mouse.click(50, 50)
  await page.waitForFunction(() => samples.at(-1).locked)
  return tick()
}

test('a locked mouse picks at the centre and moves by scaled deltas, until the lock ends', async () => {
  const stage = await open({ sensitivity: 2 })
  const { page, mouse, tick, samples } = stage
  expect(await lock(stage)).toContain('enter crosshair')
  await mouse.move(50, 50)
  await samples()
  await mouse.move(57, 47)
  expect(await samples()).toContainEqual(expect.objectContaining({ locked: true, x: 200, y: 150, dx: 14, dy: -6 }))
  await mouse.down()
  await mouse.up()
  expect(await tick()).toEqual(['down crosshair', 'up crosshair'])
  await page.evaluate(() => document.exitPointerLock())
  await expect.poll(tick).toEqual(['exit crosshair'])
})

test('lockPoint says where a locked mouse picks', async () => {
  const stage = await open({ lockPoint: { x: 100, y: 250 } })
  await lock(stage)
  expect((await stage.samples()).at(-1)).toMatchObject({ locked: true, x: 100, y: 250 })
})
