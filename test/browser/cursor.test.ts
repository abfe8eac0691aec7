import { expect, test } from 'vitest'
import { openStage } from './support/stage.js'

async function open() {
  const stage = await openStage(() => {
    const panel = box('panel', [0, 0, 200, 300], ['drag'])
    box('label', [0, 0, 100, 100], [], panel)
    box('field', [0, 100, 100, 100], [], panel)
    canvas.style.cursor = 'crosshair'
    dom.attach(input, canvas)
    window.detach = dom.attachCursor(input, canvas, (eid) => ({ panel: 'move', field: 'text' })[names[eid]])
  })
  const cursorAt = async (x, y) => {
    await stage.mouse.move(x, y)
    await stage.tick()
    return stage.page.evaluate(() => canvas.style.cursor)
  }
  return { ...stage, cursorAt }
}

test("the cursor is the nearest one up the hovered chain, or else the canvas's own", async () => {
  const { page, cursorAt } = await open()
  expect(await cursorAt(50, 50)).toBe('move')
  expect(await cursorAt(300, 50)).toBe('crosshair')
  expect(await cursorAt(50, 150)).toBe('text')
  await page.evaluate(() => detach())
  expect(await cursorAt(50, 50)).toBe('crosshair')
})

test('a drag keeps its cursor until it ends', async () => {
  const { mouse, cursorAt } = await open()
  await cursorAt(50, 50)
  await mouse.down()
  expect(await cursorAt(50, 150)).toBe('move')
  expect(await cursorAt(300, 50)).toBe('move')
  await mouse.up()
  expect(await cursorAt(300, 50)).toBe('crosshair')
})

test('a pointer driven from code does not set the cursor', async () => {
  const { page, cursorAt } = await open()
  await page.evaluate(() => input.push({ type: 'pointermove', x: 50, y: 150 }))
  expect(await cursorAt(300, 50)).toBe('crosshair')
})
