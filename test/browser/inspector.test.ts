import { expect, test } from 'vitest'
import { DESKTOP, nextFrame, PHONE, screenshot, touchscreen } from './support/harness.js'
import { openStage } from './support/stage.js'

const AREA = '56,189,248'
const HOVERED = '74,222,128'

/** A stage with `inspect` as a global. `setUp` runs first, and the inspector is switched on unless `on` is false. */
async function open(setUp, argument?, { device = DESKTOP, on = true } = {}) {
  const stage = await openStage(setUp, argument, device)
  const { page } = stage
  await page.evaluate(`import('/src/inspector/index.ts').then(({ inspect }) => { window.inspect = inspect })`)
  if (on)
    await page.evaluate(() => void Object.assign(window, { off: inspect(canvas, { labelOf: (eid) => names[eid] }) }))
  const settle = async () => {
    await stage.tick()
    await nextFrame(page)
  }
  return {
    ...stage,
    /** The panel's text by heading, after a tick, with the ids left out. */
    async rows() {
      await settle()
      const cells = await page.locator('[data-inspector] :is(dt, dd)').allTextContents()
      const withoutIds = (text) => text.replace(/ #\d+/g, '').replace(/ntity \d+/g, 'ntity')
      return Object.fromEntries(cells.flatMap((text, i) => (i % 2 ? [] : [[text, withoutIds(cells[i + 1])]])))
    },
    /** The bounds in the window of all that is drawn in a colour, after a tick. */
    async drawn(color) {
      await settle()
      return page.locator('[data-inspector] canvas').evaluate((sheet, color) => {
        const { data, width, height } = sheet.getContext('2d').getImageData(0, 0, sheet.width, sheet.height)
        const wanted = color.split(',')
        const box = [Infinity, Infinity, -Infinity, -Infinity]
        for (let i = 0; i < width * height; i++) {
          if (data[4 * i + 3] < 90 || wanted.some((value, k) => Math.abs(data[4 * i + k] - value) > 8)) continue
          const [x, y] = [(i % width) + 0.5, Math.floor(i / width) + 0.5]
          box.splice(0, 4, Math.min(box[0], x), Math.min(box[1], y), Math.max(box[2], x), Math.max(box[3], y))
        }
        return box.map((edge) => edge / devicePixelRatio)
      }, color)
    },
  }
}

function expectNear(actual: number[], expected: number[]) {
  const error = Math.max(...actual.map((edge, i) => Math.abs(edge - expected[i])))
  expect(error, `${actual} against ${expected}`).toBeLessThanOrEqual(2)
}

/** The bounds of the red that the game painted, as the browser really shows it. */
async function paintedBounds(page) {
  const picture = (await page.screenshot({ scale: 'css' })).toString('base64')
  return page.evaluate(async (picture) => {
    const image = await createImageBitmap(await (await fetch(`data:image/png;base64,${picture}`)).blob())
    const context = new OffscreenCanvas(image.width, image.height).getContext('2d')
    context.drawImage(image, 0, 0)
    const { data, width } = context.getImageData(0, 0, image.width, image.height)
    const red = []
    for (let i = 0; i < data.length / 4; i++) if (data[4 * i] > 200 && data[4 * i + 1] < 128) red.push(i)
    const xs = [...new Set(red.map((i) => i % width))]
    return [Math.min(...xs), Math.floor(red[0] / width), Math.max(...xs) + 1, Math.floor(red.at(-1) / width) + 1]
  }, picture)
}

test.each([
  [
    'uneven borders and padding',
    'canvas { border: solid; border-width: 3px 30px 9px 17px; padding: 5% 1px 40px 22px }',
  ],
  ['a stretched border box', 'canvas { box-sizing: border-box; width: 700px; height: 240px; padding: 20px 0 0 50px }'],
  ['a letterbox', 'canvas { width: 800px; height: 300px; object-fit: contain; object-position: 80% 0 }'],
  ['a crop', 'canvas { width: 200px; height: 400px; margin: 90px; object-fit: cover; object-position: 30% 0 }'],
  [
    'nested transforms',
    '#frame { transform: translate(200px, 150px) rotate(12deg) } canvas { scale: -1.2 0.8; rotate: 20deg }',
  ],
  ['zoom on the page and on a parent', 'html { zoom: 1.25 } #frame { zoom: 1.5; padding: 10px }'],
  ['a scrolled page', 'body { padding: 900px }'],
  [
    'rules that match any element',
    'div, dl, canvas { margin: 30px !important; transform: scale(0.9) } * { direction: rtl }',
  ],
])('an outline lies on what the game painted, under %s', async (_, css) => {
  const { page, drawn } = await open(
    (css) => {
      document.head.append(Object.assign(document.createElement('style'), { textContent: css }))
      canvas.scrollIntoView({ block: 'center', inline: 'center' })
      Object.assign(canvas.getContext('2d'), { fillStyle: 'red' }).fillRect(100, 60, 80, 50)
      box('a', [50, 30, 40, 25], [])
      dom.attach(input, canvas, { size: { width: 200, height: 150 } })
    },
    css,
    { on: false },
  )
  const painted = await paintedBounds(page)
  await page.evaluate(() => void inspect(canvas))
  expectNear(await drawn(AREA), painted)
})

test('it follows a canvas that moves, and shows nothing for one that is hidden', async () => {
  const { page, drawn } = await open(() => {
    box('a', [20, 20, 100, 50], [])
    dom.attach(input, canvas, { size: 'css' })
  })
  await page.addStyleTag({ content: 'canvas { margin: 100px; width: 800px }' })
  expectNear(await drawn(AREA), [120, 120, 220, 170])
  await page.addStyleTag({ content: '#frame { display: none }' })
  expect((await drawn(AREA))[0]).toBe(Infinity)
  expect(await page.locator('[data-inspector] dl').isVisible()).toBe(false)
})

test.each([
  ['circle', [140, 40, 250, 160]],
  ['polygon', [200, 100, 240, 180]],
])('a %s is drawn through its camera and cut at its viewport, with no attachment', async (shape, bounds) => {
  const { page, drawn } = await open(() => {}, undefined, { on: false })
  await page.evaluate((shape) => {
    const world = bitecs.createWorld()
    const Shape = { x: [], y: [], radius: [], points: [] }
    const camera = { viewport: { x: 100, y: 0, width: 150, height: 300 }, toWorld: (x, y) => ({ x: x / 2, y: y / 2 }) }
    const pickers = [core.withCamera(core.shapes({ position: Shape, [shape]: Shape }), camera)]
    const eid = bitecs.addEntity(world, Shape, core.Pickable)
    for (const [key, value] of Object.entries({ x: 50, y: 50, radius: 30, points: [0, 0, 20, 10, 10, 40] })) {
      Shape[key][eid] = value
    }
    inspect(canvas, { input: core.createInput(world, { pickers }) })
  }, shape)
  const edges = await drawn(AREA)
  expectNear(edges, bounds)
})

const dialog = () => {
  const panel = box('panel', [20, 20, 300, 200], ['click'])
  const button = box('button', [40, 40, 100, 50], ['down', 'pressmove', 'up', 'click'], panel)
  bitecs.addComponent(world, button, core.Focusable)
  input.on(button, 'up', (event) => event.shiftKey && bitecs.removeEntity(world, button))
  dom.attach(input, canvas)
}

test('it shows the pointer, the hovered chain, focus, events and why an entity is passed over', async () => {
  const { page, mouse, rows, drawn, tick } = await open(dialog)
  await mouse.move(60, 60)
  expectNear(await drawn(HOVERED), [20, 20, 320, 220])
  await mouse.down()
  for (const x of [61, 62, 63]) {
    await mouse.move(x, 60)
    await tick()
  }
  expect(await rows()).toEqual({
    Areas: '2',
    Pointers: expect.stringMatching(/^mouse \d at 63, 60, button 0$/),
    Hovered: 'button › panel',
    Focus: 'player 1: button',
    Explain: expect.stringMatching(
      /^at 63, 60 hits button, panel\nroute: button › panel\nclick goes to button\nEntity would not get "click": .*swallowed/,
    ),
    Events: 'down → button\npressmove → button, ×3',
  })
  await screenshot(page, 'inspector')
})

test('an entity that is removed keeps its name in the log, though its id is reused', async () => {
  const { page, mouse, keyboard, rows } = await open(dialog)
  await mouse.move(60, 60)
  await mouse.down()
  await rows()
  await keyboard.down('Shift')
  await mouse.up()
  await rows()
  await page.evaluate(() => box('stranger', [0, 0, 1, 1], []))
  expect((await rows()).Events).toBe('down → button\nup → (removed)')
})

test('on a phone, it still explains a tap that reached nobody, after the finger has lifted', async () => {
  const { page, rows } = await open(dialog, undefined, { device: PHONE })
  const fingers = await touchscreen(page)
  await fingers.down({ 1: { x: 350, y: 250 } })
  await fingers.up(1)
  expect(await rows()).toMatchObject({ Pointers: '–', Explain: expect.stringContaining('at 350, 250 hits nothing') })
})

test('a label stays text', async () => {
  const name = '<img src=x onerror="throw 1"><b>a</b>'
  const { page, mouse, rows } = await open((name) => {
    box(name, [0, 0, 100, 100], ['click'])
    dom.attach(input, canvas)
  }, name)
  await mouse.click(50, 50)
  expect(await rows()).toMatchObject({ Hovered: name, Events: `click → ${name}` })
  expect(await page.locator('img, b').count()).toBe(0)
})

test('a click under the panel reaches the game, and the panel moves out of the way', async () => {
  const { page, mouse, tick, rows } = await open(() => {
    canvas.style.cssText = 'display: block; width: 100vw; height: 100vh'
    box('all', [0, 0, 400, 300], ['click'])
    dom.attach(input, canvas)
  })
  await rows()
  const panel = page.locator('[data-inspector] dl')
  const { x, y } = await panel.boundingBox()
  await mouse.click(x + 30, y + 30)
  expect(await tick()).toEqual(['click all'])
  await rows()
  expect((await panel.boundingBox()).y).toBe(8)
})

test('it stays in front of a fullscreen canvas', async () => {
  const { page, mouse } = await open(() => {
    Object.assign(canvas.getContext('2d'), { fillStyle: 'red' }).fillRect(0, 0, 400, 300)
    canvas.style.objectFit = 'fill'
    canvas.onclick = () => canvas.requestFullscreen()
    dom.attach(input, canvas)
  })
  await mouse.click(10, 10)
  await page.waitForFunction(() => document.fullscreenElement)
  await nextFrame(page)
  const clip = await page.locator('[data-inspector] dl').boundingBox()
  const shown = await page.screenshot({ clip })
  await page.evaluate(() => off())
  expect(shown.equals(await page.screenshot({ clip }))).toBe(false)
})

test('of 10,000 entities it outlines at most 500, around the cursor', async () => {
  const { mouse, rows, drawn } = await open(() => {
    for (let i = 0; i < 10_000; i++) box(`cell ${i}`, [(i % 100) * 4, Math.floor(i / 100) * 3, 4, 3], [])
    dom.attach(input, canvas)
  })
  await mouse.move(301, 100)
  const { Areas, Hovered } = await rows()
  expect(Hovered).toBe('cell 3375')
  expect(Areas).toMatch(/^[234]\d\d of 10000/)
  const [left, top, right, bottom] = await drawn(AREA)
  expect(Math.hypot((left + right) / 2 - 301, (top + bottom) / 2 - 100)).toBeLessThan(6)
})

test.each(['off()', 'input.dispose()'])('%s leaves no element, hook or frame request behind', async (end) => {
  const { page, mouse, rows } = await open(dialog, undefined, { on: false })
  const traces = () =>
    page.evaluate(() => [document.querySelectorAll('*').length, input.disposeHooks.length, input.systems.length])
  const [elements, hooks, systems] = await traces()
  await page.evaluate(() => {
    window.readings = 0
    window.off = inspect(canvas, { labelOf: () => void window.readings++ })
  })
  await mouse.move(60, 60)
  await rows()
  const readings = await page.evaluate(`${end}; off(); readings`)
  await nextFrame(page)
  expect(readings).toBeGreaterThan(0)
  expect(await page.evaluate('[readings, input.deliveryHooks.length]')).toEqual([readings, 0])
  expect(await traces()).toEqual([elements, end === 'off()' ? hooks : 0, systems])
})

test.each([
  ['inspect(input)', 'canvas must be a <canvas> element'],
  ['inspect(canvas)', 'canvas must be attached first, unless input is given'],
  ['dom.attach(input, canvas)(); inspect(canvas)', 'canvas must be attached first'],
  ['inspect(canvas, { input, label: String })', 'got "label"'],
  ['inspect(canvas, { input, type: "clik" })', 'clik'],
  ['inspect(canvas, { input, size: { width: 1 } })', 'size.height must be'],
])('%s is refused, and adds nothing', async (call, message) => {
  const { page } = await open(() => {}, undefined, { on: false })
  await expect(page.evaluate(call)).rejects.toThrow(message)
  expect(await page.locator('[data-inspector]').count()).toBe(0)
})
