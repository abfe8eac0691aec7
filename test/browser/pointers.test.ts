import { expect, test } from 'vitest'
import { nextFrame } from './support/harness.js'
import { openHalves, openStage } from './support/stage.js'

const PRESS = ['down', 'up', 'click']
const DRAG = ['dragstart', 'dragend']

const cover = (page) =>
  page.evaluate(() => {
    const style = 'position: fixed; left: 100px; top: 0; width: 100px; height: 100px'
    document.body.insertAdjacentHTML('beforeend', `<div id="cover" style="${style}"></div>`)
  })

test('a mouse hovers, clicks and leaves', async () => {
  const { mouse, tick } = await openHalves(['enter', 'exit', ...PRESS])
  await mouse.click(50, 50)
  await mouse.move(600, 50)
  expect(await tick()).toEqual(['enter a', 'down a', 'up a', 'click a', 'exit a'])
})

test('each button of a chord gets its own press and release', async () => {
  const { mouse, samples } = await openHalves(PRESS)
  await mouse.move(50, 50)
  await samples()
  for (const button of ['left', 'right', 'middle']) await mouse.down({ button })
  for (const button of ['left', 'middle', 'right']) await mouse.up({ button })
  expect((await samples()).map(({ type, button }) => `${type} ${button}`)).toEqual([
    ...['pointerdown 0', 'pointerdown 2', 'pointerdown 1'],
    ...['pointerup 0', 'pointerup 1', 'pointerup 2'],
  ])
})

test('the side buttons click, and do not leave the page', async () => {
  const { page, tick } = await openHalves(['click'])
  await page.evaluate(() => history.pushState(null, '', '#game'))
  const session = await page.context().newCDPSession(page)
  for (const [button, buttons] of Object.entries({ forward: 16, back: 8 })) {
    const at = { x: 50, y: 50, button, clickCount: 1 }
    await session.send('Input.dispatchMouseEvent', { type: 'mousePressed', buttons, ...at })
    await session.send('Input.dispatchMouseEvent', { type: 'mouseReleased', buttons: 0, ...at })
  }
  await tick()
  expect(await page.evaluate(() => [location.hash, ...input.events.map((event) => event.button)])).toEqual([
    '#game',
    4,
    3,
  ])
})

test('a release outside the canvas gives one up and no click', async () => {
  const { mouse, tick } = await openHalves(PRESS)
  await mouse.move(50, 50)
  await mouse.down()
  await mouse.move(700, 500)
  await mouse.up()
  expect(await tick()).toEqual(['down a', 'up a'])
})

test('a release outside the frame that holds the canvas gives one up and no click', async () => {
  const { page, mouse } = await openStage(() => {
    document.body.innerHTML = `<iframe src="${location}" width="420" height="320"></iframe>`
    return new Promise((loaded) => document.querySelector('iframe').addEventListener('load', loaded))
  })
  const [, frame] = page.frames()
  await frame.evaluate((types) => box('a', [0, 0, 400, 300], types) && void dom.attach(input, canvas), PRESS)
  await nextFrame(page)
  await mouse.move(50, 50)
  await mouse.down()
  await mouse.move(700, 500)
  await mouse.up()
  expect(await frame.evaluate(() => tick())).toEqual(['down a', 'up a'])
})

test('a button that went down elsewhere on the page presses nothing', async () => {
  const { mouse, tick } = await openHalves(['enter', ...PRESS])
  await mouse.move(700, 50)
  await mouse.down()
  await mouse.move(350, 50, { steps: 12 })
  await mouse.up()
  expect(await tick()).toEqual(['enter b'])
})

test('an element that appears over a still mouse ends the hover, and its removal restores it', async () => {
  const { page, mouse, tick } = await openHalves(['enter', 'exit'])
  await mouse.move(150, 50)
  expect(await tick()).toEqual(['enter a'])
  await cover(page)
  await expect.poll(tick).toEqual(['exit a'])
  await page.evaluate(() => document.querySelector('#cover').remove())
  await expect.poll(tick).toEqual(['enter a'])
})

test('a drag goes on under a covering element, where nothing is hovered or dropped on', async () => {
  const { page, mouse, tick } = await openHalves(['enter', 'exit', 'drag', 'drop', ...DRAG])
  await cover(page)
  await mouse.move(250, 50)
  await mouse.down()
  await mouse.move(150, 50)
  await mouse.up()
  expect(await tick()).toEqual(['enter b', 'exit b', 'dragstart b', 'drag b', 'dragend b'])
})

test.each([
  ['loses its capture', () => canvas.releasePointerCapture(1)],
  ['is removed', () => canvas.remove()],
  ['is hidden', () => canvas.toggleAttribute('hidden')],
])('a press is cancelled if the canvas %s and the release lands elsewhere', async (_, disturb) => {
  const { page, mouse, tick } = await openHalves(PRESS)
  await mouse.move(50, 50)
  await mouse.down()
  await mouse.move(52, 50)
  await page.evaluate(disturb)
  await mouse.move(700, 500)
  await mouse.up()
  expect(await tick()).toEqual(['down a', 'up a interrupted'])
})

test('a release that never arrives cancels the press at the next move', async () => {
  const { page, mouse, tick } = await openHalves(PRESS)
  await mouse.move(50, 50)
  await mouse.down({ button: 'right' })
  await page.evaluate(() =>
    addEventListener('pointerup', (event) => event.stopImmediatePropagation(), { capture: true, once: true }),
  )
  await mouse.up({ button: 'right' })
  await mouse.move(55, 50)
  expect(await tick()).toEqual(['down a', 'up a interrupted'])
  await mouse.click(55, 50)
  expect(await tick()).toEqual(['down a', 'up a', 'click a'])
})

test.each([
  [false, [true], ['down a', 'up a', 'click a']],
  [true, [false], ['down a', 'up a interrupted']],
])('with contextMenu %s, a right click is prevented: %j', async (contextMenu, wasPrevented, events) => {
  const { mouse, tick, prevented } = await openHalves(PRESS, { contextMenu })
  await mouse.click(50, 50, { button: 'right' })
  expect(await prevented()).toEqual(wasPrevented)
  expect(await tick()).toEqual(events)
})

test.each([
  ['loses focus', (stage) => stage.blur()],
  ['is hidden', (stage) => stage.page.evaluate(() => setHidden(true))],
])('a press is cancelled when the window %s, and does not come back', async (_, leave) => {
  const stage = await openHalves(PRESS)
  await stage.mouse.move(50, 50)
  await stage.mouse.down()
  await leave(stage)
  await stage.mouse.move(60, 50)
  await stage.mouse.up()
  expect(await stage.tick()).toEqual(['down a', 'up a blur'])
})

test('a pen carries pressure and tilt, beside the mouse', async () => {
  const { page, mouse, tick } = await openHalves(['down'])
  await mouse.move(250, 50)
  const session = await page.context().newCDPSession(page)
  const pen = { pointerType: 'pen', x: 50, y: 50, button: 'left', buttons: 1, force: 0.25, tiltX: 30, tiltY: -10 }
  await session.send('Input.dispatchMouseEvent', { type: 'mousePressed', clickCount: 1, ...pen })
  expect(await tick()).toEqual(['down a'])
  expect(await page.evaluate(() => ({ ...input.events[0] }))).toMatchObject({
    kind: 'pen',
    pressure: 0.25,
    tiltX: 30,
    tiltY: -10,
  })
  expect(await page.evaluate(() => input.pointers.map((pointer) => input.Pointer.kind[pointer]))).toEqual([
    'mouse',
    'pen',
  ])
})

test.each([false, true])('with coalesced %s, merged moves are sent as the list or as its parent', async (coalesced) => {
  const { page, mouse, samples } = await openHalves([], { coalesced })
  await mouse.move(1, 50)
  await samples()
  await page.evaluate(() => {
    window.merged = []
    canvas.addEventListener('pointermove', (event) =>
      merged.push(event.getCoalescedEvents().map((move) => move.clientX)),
    )
  })
  const session = await page.context().newCDPSession(page)
  const move = (x) => session.send('Input.dispatchMouseEvent', { type: 'mouseMoved', x, y: 50 })
  const burst = async () => {
    await Promise.all([10, 20, 30, 40, 50, 60].map(move))
    return page.evaluate(() => merged.some((list) => list.length > 1))
  }
  await expect.poll(burst).toBe(true)
  const sent = (await samples()).map((sample) => sample.x)
  const merged = await page.evaluate(() => merged)
  expect(sent).toEqual(coalesced ? merged.flat() : merged.map((list) => list.at(-1)))
})

test('samples carry no time unless asked, so any game clock works', async () => {
  const untimed = await openHalves(['click'])
  await untimed.mouse.click(50, 50)
  expect(await untimed.page.evaluate(() => input.update(0) ?? input.events.length)).toBe(1)

  const timed = await openHalves(['click'], { eventTime: true })
  await timed.mouse.click(50, 50)
  expect(await timed.page.evaluate(() => input.update(0) ?? input.events.length)).toBe(0)
  expect(await timed.page.evaluate(() => input.update(performance.now() + 1000) ?? input.events.length)).toBe(1)
})
