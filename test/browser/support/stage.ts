import { DESKTOP, nextFrame, openPage } from './harness.js'

/** Opens a page with a 400 by 300 canvas at its corner, and runs `setUp` there. See stage-page.ts for its globals. */
export async function openStage(setUp, argument?, device = DESKTOP) {
  const page = await openPage('/test/browser/support/stage.html', device)
  await page.evaluate(setUp, argument)
  const settled = async (read) => {
    await nextFrame(page)
    return page.evaluate(read)
  }
  return {
    page,
    mouse: page.mouse,
    keyboard: page.keyboard,
    /** Runs an update and describes its events. */
    tick: () => settled(() => tick()),
    /** The samples pushed since the last call. */
    samples: () => settled(() => samples.splice(0)),
    /** For each key press, wheel turn and context menu since the last call, whether its default was prevented. */
    prevented: () => settled(() => takePrevented()),
    /** Takes focus from the window for real, by giving it to a frame. */
    blur: () =>
      page.evaluate(() => {
        const frame = document.body.appendChild(document.createElement('iframe'))
        frame.contentWindow.focus()
      }),
    refocus: () => page.evaluate(() => window.focus()),
  }
}

/** A stage that is attached, with its left half `a` and its right half `b` listening for the same events. */
export const openHalves = (types, options = {}, device = DESKTOP) =>
  openStage(
    ([types, options]) => {
      box('a', [0, 0, 200, 300], types)
      box('b', [200, 0, 200, 300], types)
      dom.attach(input, canvas, options)
    },
    [types, options],
    device,
  )
