import { expect, test } from 'vitest'
import { openStage } from './support/stage.js'

async function open(options = {}) {
  const stage = await openStage((options) => {
    canvas.insertAdjacentHTML('beforebegin', '<button id="before">Before</button>')
    canvas.insertAdjacentHTML('afterend', '<input><textarea></textarea><p contenteditable>a</p><span></span>')
    document.querySelector('span').attachShadow({ mode: 'open' }).innerHTML = '<input id="shadowed">'
    box('game', [0, 0, 0, 0], ['keydown', 'keyup'])
    dom.attach(input, canvas, { ...options, deviceOf: (code) => (code.startsWith('Arrow') ? 'arrows' : undefined) })
  }, options)
  const addMenu = () =>
    stage.page.evaluate(() => {
      const entries = ['first', 'second'].map((name, row) => box(name, [0, row * 50, 100, 40], ['focus', 'submit']))
      for (const entry of entries) bitecs.addComponent(world, entry, core.Focusable)
      return entries
    })
  return { ...stage, addMenu }
}

const DOWN_UP = ['keydown game KeyW', 'keyup game KeyW']

test('a key gives one press and one release, however it repeats', async () => {
  const { keyboard, samples } = await open()
  for (let i = 0; i < 3; i++) await keyboard.down('KeyW')
  await keyboard.up('KeyW')
  expect(await samples()).toMatchObject([
    { type: 'keydown', code: 'KeyW', key: 'w' },
    { type: 'keyup', code: 'KeyW' },
  ])
})

test('a key is released when the window loses focus, and its repeats do not press it again', async () => {
  const { keyboard, tick, blur, refocus } = await open()
  await keyboard.down('KeyW')
  await blur()
  await refocus()
  await keyboard.down('KeyW')
  await keyboard.up('KeyW')
  expect(await tick()).toEqual(['keydown game KeyW', 'keyup game KeyW blur'])
})

/** Drops the next keyup before the page sees it, as an operating system may. */
async function loseRelease(page, key) {
  const session = await page.context().newCDPSession(page)
  await session.send('Input.setIgnoreInputEvents', { ignore: true })
  await page.keyboard.up(key)
  await session.send('Input.setIgnoreInputEvents', { ignore: false })
}

test('a key whose release is withheld under Meta can be pressed again, and comes up with Meta', async () => {
  const { page, keyboard, tick } = await open()
  await keyboard.down('Shift')
  await keyboard.down('Meta')
  await tick()
  await keyboard.down('KeyW')
  await loseRelease(page, 'KeyW')
  expect(await tick()).toEqual(['keydown game KeyW'])
  await keyboard.down('KeyW')
  await loseRelease(page, 'KeyW')
  expect(await tick()).toEqual(['keyup game KeyW', 'keydown game KeyW'])
  await keyboard.up('Meta')
  expect(await tick()).toEqual(['keyup game MetaLeft', 'keyup game KeyW'])
})

test('a modifier whose release was lost comes up at the next key', async () => {
  const { page, keyboard, tick } = await open()
  await keyboard.down('Meta')
  await loseRelease(page, 'Meta')
  await keyboard.press('KeyW')
  expect(await tick()).toEqual(['keydown game MetaLeft', 'keyup game MetaLeft', ...DOWN_UP])
})

test.each(['input', 'textarea', '[contenteditable]', '#shadowed'])(
  'typing in %s is left alone, but an earlier key is still released',
  async (selector) => {
    const { page, keyboard, tick, prevented } = await open({ preventKeys: ['KeyA'] })
    await keyboard.down('KeyW')
    await page.focus(selector)
    await keyboard.press('KeyA')
    await keyboard.up('KeyW')
    expect(await tick()).toEqual(DOWN_UP)
    expect(await prevented()).toEqual([false, false])
  },
)

test('keys that an IME is handling, or that have no code, are ignored', async () => {
  const { page, samples, prevented } = await open()
  const session = await page.context().newCDPSession(page)
  await session.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', code: 'KeyA', windowsVirtualKeyCode: 229 })
  await session.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', key: 'Unidentified' })
  await page.evaluate(() =>
    canvas.dispatchEvent(new KeyboardEvent('keydown', { code: 'KeyA', isComposing: true, bubbles: true })),
  )
  expect(await prevented()).toHaveLength(3)
  expect(await samples()).toEqual([])
})

test('a focused HTML button keeps Enter, Space and Tab, and the game hears the rest', async () => {
  const { page, keyboard, tick } = await open()
  await page.focus('#before')
  for (const key of ['Enter', 'Space', 'KeyW', 'Tab']) await keyboard.press(key)
  expect(await tick()).toEqual(DOWN_UP)
})

test.each([
  ['page', DOWN_UP, DOWN_UP],
  ['canvas', [], DOWN_UP],
  ['off', [], []],
])("keyboard '%s' decides whether keys need the canvas to have focus", async (scope, unfocused, focused) => {
  const { page, keyboard, tick } = await open({ keyboard: scope })
  await keyboard.press('KeyW')
  expect(await tick()).toEqual(unfocused)
  await page.click('canvas')
  await keyboard.press('KeyW')
  expect(await tick()).toEqual(focused)
})

test('the default is prevented only for keys that are listed or used, repeats included', async () => {
  const { page, keyboard, prevented, addMenu } = await open({ preventKeys: ['KeyP'] })
  for (const key of ['KeyP', 'KeyP', 'KeyQ', 'Space']) await keyboard.down(key)
  expect(await prevented()).toEqual([true, true, false, false])
  await page.evaluate(([first]) => input.focus(first), await addMenu())
  for (const key of ['ArrowDown', 'ArrowDown', 'KeyQ']) await keyboard.down(key)
  expect(await prevented()).toEqual([true, true, false])
})

test('Tab enters the canvas, visits its entities and leaves it', async () => {
  const { page, keyboard, tick, addMenu } = await open()
  await addMenu()
  await page.focus('#before')
  const stops = []
  for (let i = 0; i < 4; i++) {
    await keyboard.press('Tab')
    await tick()
    stops.push(await page.evaluate(() => `${document.activeElement.localName} ${names[input.focused()] ?? '-'}`))
  }
  expect(stops).toEqual(['canvas -', 'canvas first', 'canvas second', 'input -'])
})

test('deviceOf splits the keyboard', async () => {
  const { page, keyboard, tick } = await open()
  for (const key of ['KeyW', 'ArrowUp']) await keyboard.press(key)
  await tick()
  expect(await page.evaluate(() => input.events.map((event) => event.device))).toEqual([
    'keyboard',
    'keyboard',
    'arrows',
    'arrows',
  ])
})
