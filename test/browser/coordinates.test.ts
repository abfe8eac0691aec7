import { expect, test } from 'vitest'
import { DESKTOP } from './support/harness.js'
import { openStage } from './support/stage.js'

const open = (css, options = {}, device = DESKTOP) =>
  openStage(
    ([css, options]) => {
      document.head.appendChild(document.createElement('style')).textContent = css
      box('all', [-1000, -1000, 3000, 3000], ['click', 'dragstart'])
      dom.attach(input, canvas, options)
    },
    [css, options],
    device,
  )

/** Paints a dot on the canvas and finds it in a screenshot, so the browser's own picture says where it is. */
async function findDot(page, x, y) {
  await page.evaluate(
    ([x, y]) => {
      const context = canvas.getContext('2d')
      context.reset()
      context.fillStyle = '#f00'
      context.fillRect(x - 4, y - 4, 8, 8)
    },
    [x, y],
  )
  const png = (await page.screenshot({ scale: 'css' })).toString('base64')
  return page.evaluate(async (png) => {
    const image = await createImageBitmap(await (await fetch(`data:image/png;base64,${png}`)).blob())
    const context = new OffscreenCanvas(image.width, image.height).getContext('2d')
    context.drawImage(image, 0, 0)
    const { data } = context.getImageData(0, 0, image.width, image.height)
    const sum = { x: 0, y: 0, weight: 0 }
    for (let pixel = 0; pixel < data.length / 4; pixel++) {
      const weight = data[pixel * 4] - data[pixel * 4 + 1]
      sum.x += weight * ((pixel % image.width) + 0.5)
      sum.y += weight * (Math.floor(pixel / image.width) + 0.5)
      sum.weight += weight
    }
    return [sum.x / sum.weight, sum.y / sum.weight]
  }, png)
}

const FRAME = 'margin: 30px; border: solid; border-width: 3px 5px 7px 11px; padding: 13px 17px 19px 23px;'
const WIDE = 'width: 700px; height: 240px;'

test.each([
  ['a border and padding', `canvas { ${FRAME} }`],
  ['a stretched border box', `canvas { ${FRAME} ${WIDE} box-sizing: border-box }`],
  ['padding in per cent', 'canvas { padding: 5%; width: 50.5% }'],
  ['object-fit: contain', `canvas { ${FRAME} ${WIDE} object-fit: contain }`],
  ['object-fit: cover', `canvas { ${WIDE} object-fit: cover; object-position: 0 30% }`],
  [
    'object-fit: none',
    'canvas { width: 700px; height: 500px; object-fit: none; object-position: right 20px bottom 35px }',
  ],
  ['object-fit: scale-down', `canvas { ${WIDE} object-fit: scale-down; object-position: -15px 10px }`],
  ['a scrolled page', 'canvas { margin: 2000px }'],
  ['a scale', `canvas { ${FRAME} transform: scale(1.5, 0.75); transform-origin: 0 0 }`],
  ['a rotated parent', `#frame { width: 500px; margin: 150px; rotate: 37deg } canvas { ${FRAME} scale: -1 1 }`],
  ['perspective', 'canvas { margin: 100px; transform: perspective(600px) rotateY(35deg) }'],
  ['CSS zoom', `#frame { zoom: 1.5 } canvas { ${FRAME} }`],
  ['a high pixel density', `canvas { ${FRAME} width: 200px }`, { ...DESKTOP, deviceScaleFactor: 2 }],
])('positions match the picture under %s', async (_, css, device) => {
  const { page, mouse, samples } = await open(css, {}, device)
  await page.evaluate(() => canvas.scrollIntoView())
  for (const [x, y] of [
    [60, 70],
    [330, 170],
  ]) {
    await mouse.move(...(await findDot(page, x, y)))
    const sample = (await samples()).at(-1)
    expect(Math.hypot(sample.x - x, sample.y - y)).toBeLessThan(1)
    expect(sample.outside).toBe(false)
  }
})

test.each([14, 56, 224])(
  'the first column of a picture between bars of %i pixels in all is exactly 0',
  async (bars) => {
    const { mouse, samples } = await open(`canvas { width: ${400 + bars}px; height: 300px; object-fit: contain }`)
    await mouse.move(bars / 2, 100)
    expect((await samples()).at(-1)).toMatchObject({ x: 0, y: 100, outside: false })
  },
)

test.each([
  ['a letterbox bar', `canvas { ${WIDE} object-fit: contain }`, [100, 100]],
  ['the border', 'canvas { border: 40px solid }', [20, 100]],
  ['padding that crops the picture', `canvas { ${WIDE} padding: 40px; object-fit: cover }`, [300, 20]],
])('%s hits nothing', async (_, css, point) => {
  const { mouse, tick } = await open(css)
  await mouse.click(...point)
  expect(await tick()).toEqual([])
  await mouse.click(350, 120)
  expect(await tick()).toEqual(['click all'])
})

test.each([
  [undefined, { x: 200, y: 100, pixelRatio: 2 }],
  ['css', { x: 100, y: 50, pixelRatio: 1 }],
  [
    { width: 20, height: 15 },
    { x: 10, y: 5, pixelRatio: 0.1 },
  ],
])('size %j sets the units', async (size, expected) => {
  const { mouse, samples } = await open('canvas { width: 200px }', { size })
  await mouse.move(100, 50)
  const sample = (await samples()).at(-1)
  for (const key in expected) expect(sample[key]).toBeCloseTo(expected[key])
})

test.each([
  ['CSS size', 'canvas { width: 100px }'],
  ['a transform', 'canvas { scale: 3; transform-origin: 0 0 }'],
])('the drag threshold stays in CSS pixels under %s', async (_, css) => {
  const { mouse, tick } = await open(css)
  await mouse.move(20, 20)
  await mouse.down()
  await mouse.move(29, 20)
  expect(await tick()).toEqual([])
  await mouse.move(31, 20)
  expect(await tick()).toEqual(['dragstart all'])
})

test.each([
  ['canvas { rotate: 45deg }', 1],
  ['canvas { transform: rotate(-30deg) scale(2) }', 0.5],
  ['#frame { width: 400px; rotate: 20deg; scale: 2 0.5 } canvas { rotate: 25deg; zoom: 0.5 }', 2],
  ['canvas { transform: skewX(40deg) }', 1],
  ['canvas { rotate: y 60deg }', Math.SQRT2],
  ['canvas { rotate: 1 1 0 60deg }', Math.SQRT2],
])('pixelRatio follows the scale and not the turn of %s', async (css, pixelRatio) => {
  const { page, mouse, samples } = await open(`#frame { margin: 200px } ${css}`)
  const { x, y, width, height } = await page.locator('canvas').boundingBox()
  await mouse.move(x + width / 2, y + height / 2)
  expect((await samples()).at(-1).pixelRatio).toBeCloseTo(pixelRatio)
})

test('a scaled canvas works on a page that has a form named "host"', async () => {
  const { page, mouse, samples } = await open('canvas { scale: 2 }')
  await page.evaluate(() => document.body.insertAdjacentHTML('beforeend', '<form name="host"></form>'))
  await mouse.move(100, 50)
  expect((await samples()).at(-1).pixelRatio).toBeCloseTo(0.5)
})

test('a change of layout counts from the next event', async () => {
  const { page, mouse, samples } = await open('')
  await mouse.move(100, 50)
  await page.evaluate(() => Object.assign(canvas.style, { width: '800px', marginLeft: '20px' }))
  await mouse.move(120, 50)
  expect((await samples()).at(-1)).toMatchObject({ x: 50, y: 25 })
})

test('a canvas in a closed shadow root takes clicks', async () => {
  const { page, mouse, tick } = await open('')
  await page.evaluate(() => document.querySelector('#frame').attachShadow({ mode: 'closed' }).append(canvas))
  await mouse.click(50, 50)
  expect(await tick()).toEqual(['click all'])
})
