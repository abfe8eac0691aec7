import { expect, test } from 'vitest'
import { openStage } from './support/stage.js'

/** All that an attachment could leave behind. The browser's debugger counts the listeners. */
async function traces(page) {
  const session = await page.context().newCDPSession(page)
  const expression =
    '[window, document, canvas].map((target) => Object.values(getEventListeners(target)).flat().length)'
  const { result } = await session.send('Runtime.evaluate', {
    expression,
    includeCommandLineAPI: true,
    returnByValue: true,
  })
  const rest = await page.evaluate(() => ({
    html: canvas.outerHTML,
    captured: canvas.hasPointerCapture(1),
    hooks: [input.systems, input.pollHooks].map((list) => list.length),
    awaitingDispose: input.disposeHooks.some((hook) => window.detachers?.includes(hook)),
  }))
  return { listeners: result.value, ...rest }
}

test.each([
  ['detaching, even twice,', () => [...detachers, ...detachers].map((detach) => detach())],
  ['disposing', () => input.dispose()],
])('%s in the middle of a press leaves nothing behind', async (_, end) => {
  const { page, mouse, tick } = await openStage(() => box('a', [0, 0, 100, 100], []))
  const before = await traces(page)
  await page.evaluate(() => {
    window.detachers = [
      dom.attach(input, canvas),
      dom.attachCursor(input, canvas, () => 'pointer'),
      dom.attachGamepads(input),
      dom.attachMotion(input),
      dom.onNativeActivate(input, () => {}),
    ]
  })
  await mouse.move(50, 50)
  await mouse.down()
  await tick()
  const during = await traces(page)
  for (const key in before) expect(during[key]).not.toEqual(before[key])
  await page.evaluate(end)
  expect(await traces(page)).toEqual(before)
})

test("detaching cancels what is held, and restores the canvas's own settings", async () => {
  const { page, mouse, keyboard, tick } = await openStage(() => {
    box('a', [0, 0, 100, 100], ['exit', 'up', 'click', 'keydown', 'keyup'])
    canvas.tabIndex = -1
    canvas.style.touchAction = 'pan-x'
    window.detach = dom.attach(input, canvas)
  })
  await page.evaluate(() => input.on(names.indexOf('a'), 'down', () => {}))
  await mouse.move(50, 50)
  await mouse.down()
  await keyboard.down('KeyW')
  await tick()
  await page.evaluate(() => detach())
  await mouse.up()
  expect(await tick()).toEqual(['up a disconnect', 'exit a disconnect', 'keyup a KeyW disconnect'])
  expect(await page.evaluate(() => [canvas.tabIndex, canvas.style.touchAction])).toEqual([-1, 'pan-x'])
})
