import { handlerTagOf, replay } from 'bitecs-input'
import { expect, test } from 'vitest'
import { createStage } from '../support/stage.js'
import { nextFrame } from './support/harness.js'
import { openStage } from './support/stage.js'

const TYPES = 'enter exit move down up click dragstart drag dragend drop scroll keydown keyup'.split(' ')
const BOXES = { a: [0, 0, 200, 300], b: [200, 0, 200, 300] }

test('a run with a real mouse and keyboard replays with identical events, in Node and in the page', async () => {
  const { page, mouse, keyboard } = await openStage(
    ([types, boxes]) => {
      for (const [name, area] of Object.entries(boxes)) box(name, area, types)
      dom.attach(input, canvas)
      window.ticks = []
      window.recorder = core.record(input)
      window.frame = requestAnimationFrame(function run(now) {
        input.update(now)
        ticks.push(input.events)
        window.frame = requestAnimationFrame(run)
      })
    },
    [TYPES, BOXES],
  )
  await mouse.dblclick(50, 50)
  await mouse.down()
  await mouse.move(300.5, 80.25, { steps: 5 })
  await mouse.up()
  await mouse.wheel(0, 40)
  await keyboard.press('KeyA')
  await expect
    .poll(() => page.evaluate(() => ticks.flat().map(({ type }) => type)))
    .toEqual(expect.arrayContaining(TYPES))
  await nextFrame(page)
  const { text, live, again } = await page.evaluate(() => {
    cancelAnimationFrame(frame)
    const text = JSON.stringify(recorder.stop())
    const again = []
    for (const playback = core.replay(input, text); playback.next(); ) again.push(input.events)
    return { text, live: JSON.stringify(ticks), again: JSON.stringify(again) }
  })
  expect(JSON.parse(again)).toEqual(JSON.parse(live))

  const { input, box } = createStage()
  for (const [name, area] of Object.entries(BOXES)) box(name, area, TYPES.map(handlerTagOf))
  const inNode = []
  for (const playback = replay(input, text); playback.next(); ) inNode.push(input.events)
  expect(JSON.parse(JSON.stringify(inNode))).toEqual(JSON.parse(live))
})
