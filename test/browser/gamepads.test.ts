import { expect, test } from 'vitest'
import { openStage } from './support/stage.js'

async function open(options = {}) {
  const stage = await openStage((options) => {
    window.pads = [null, null]
    window.plugged = []
    navigator.getGamepads = () => pads
    window.plug = (index, { id = 'Pad', mapping = 'standard' } = {}) => {
      const buttons = Array.from({ length: 18 }, () => ({ value: 0, pressed: false }))
      pads[index] = { index, id, mapping, connected: true, buttons, axes: [0, 0, 0, 0] }
    }
    plug(0)
    box('game', [0, 0, 0, 0], ['keydown', 'keyup'])
    dom.attachGamepads(input, {
      ...options,
      onConnect: (device) => plugged.push(`+${device}`),
      onDisconnect: (device) => plugged.push(`-${device}`),
    })
  }, options)
  const change = async (script, argument?) => {
    await stage.page.evaluate(script, argument)
    return stage.tick()
  }
  return {
    ...stage,
    change,
    button: (index, value, pad = 0) =>
      change(([index, value, pad]) => Object.assign(pads[pad].buttons[index], { value }), [index, value, pad]),
    tilt: (...axes) => change((axes) => Object.assign(pads[0].axes, axes), axes),
    axes: () =>
      stage.page.evaluate(() =>
        input.Player.axes[input.players[0]].map(({ code, x, y }) => `${code} ${+x.toFixed(2)} ${+y.toFixed(2)}`),
      ),
  }
}

test('the standard layout has names, and further buttons have numbers', async () => {
  const { change } = await open()
  const events = await change(() => pads[0].buttons.map((button) => Object.assign(button, { pressed: true })))
  expect(events.join(' ').replaceAll('keydown game Pad', '')).toBe(
    'South East West North LeftShoulder RightShoulder LeftTrigger RightTrigger Select Start LeftStick RightStick ' +
      'Up Down Left Right Home Button17',
  )
})

test('a pad with no standard mapping is raw', async () => {
  const { change, button, tilt, axes } = await open()
  await change(() => plug(0, { mapping: '' }))
  expect(await button(0, 1)).toEqual(['keydown game PadButton0'])
  await tilt(0.1, -1)
  expect(await axes()).toEqual(['PadAxis1 -1 0'])
})

test('the dead zone is round, keeps the direction and rescales to at most 1', async () => {
  const { tilt, axes, samples } = await open({ deadZone: 0.2 })
  await tilt(0.14, 0.14, Number.NaN, 0)
  expect(await samples()).toEqual([])
  await tilt(0.36, -0.48, 1, 1)
  expect(await axes()).toEqual(['LeftStick 0.3 -0.4', 'RightStick 0.71 0.71'])
  await tilt(0.1, 0, 0, 0)
  expect(await axes()).toEqual([])
})

test('a trigger is an axis and a button, and trembling at the press point adds no edges', async () => {
  const { button, axes } = await open({ triggerDeadZone: 0 })
  const events = []
  for (const value of [0.45, 0.55, 0.45, 0.55, 0.3, 0.45]) events.push(...(await button(7, value)))
  expect(events).toEqual(['keydown game PadRightTrigger', 'keyup game PadRightTrigger'])
  expect(await axes()).toEqual(['RightTrigger 0.45 0'])
})

test('unplugging a pad releases what it held, and only that', async () => {
  const { page, change, button, tilt, axes } = await open()
  await change(() => plug(1))
  await button(0, 1)
  await button(3, 1, 1)
  await tilt(1, 0)
  expect(await change(() => pads.fill(null, 0, 1))).toEqual(['keyup game PadSouth disconnect'])
  expect(await axes()).toEqual([])
  expect(await button(3, 0, 1)).toEqual(['keyup game PadNorth'])
  expect(await page.evaluate(() => plugged)).toEqual(['+pad0', '+pad1', '-pad0'])
})

test.each([
  ['another model', () => plug(0, { id: 'Other' })],
  [
    'the same model',
    () => dispatchEvent(Object.assign(new Event('gamepaddisconnected'), { gamepad: pads[0] })) && plug(0),
  ],
])('%s that takes an index between two polls starts afresh', async (_, swap) => {
  const { page, button } = await open()
  await button(0, 1)
  await page.evaluate(swap)
  expect(await button(0, 1)).toEqual(['keyup game PadSouth disconnect', 'keydown game PadSouth'])
})

test('losing focus releases everything, and what is still held on return does not fire', async () => {
  const { button, tilt, axes, tick, blur, refocus } = await open()
  await button(0, 1)
  await tilt(0.9, 0)
  await blur()
  expect(await tick()).toEqual(['keyup game PadSouth blur'])
  expect(await button(1, 1)).toEqual([])
  await refocus()
  expect([...(await tick()), ...(await tilt(0.92, 0)), ...(await button(0, 0)), ...(await axes())]).toEqual([])
  expect(await button(0, 1)).toEqual(['keydown game PadSouth'])
  await tilt(0, 1)
  expect(await axes()).toEqual(['LeftStick 0 1'])
})

test('with unfocused, a pad is read without focus but not across a hidden spell', async () => {
  const { change, button, blur } = await open({ unfocused: true })
  await blur()
  expect(await button(0, 1)).toEqual(['keydown game PadSouth'])
  expect(await change(() => [true, false].map(setHidden))).toEqual(['keyup game PadSouth blur'])
})

test('a page that may not read pads has none', async () => {
  const { change, button } = await open()
  await button(0, 1)
  const forbid = () => {
    navigator.getGamepads = () => {
      throw new DOMException('Disallowed by permissions policy.', 'SecurityError')
    }
  }
  expect(await change(forbid)).toEqual(['keyup game PadSouth disconnect'])
})

test('rumble plays on a pad with motors, and is false for any other device or a refusal', async () => {
  const { page } = await open()
  const results = await page.evaluate(async () => {
    const effects = []
    plug(1)
    plug(2)
    pads[1].vibrationActuator = { playEffect: async (...effect) => effects.push(effect) && 'complete' }
    pads[2].vibrationActuator = { playEffect: () => Promise.reject(new Error('Not supported.')) }
    const played = ['pad0', 'pad1', 'pad2', 'keyboard'].map((device) => dom.rumble(device, { weak: 0.5 }))
    return { played: await Promise.all(played), effects }
  })
  expect(results).toEqual({
    played: [false, true, false, false],
    effects: [['dual-rumble', { duration: 200, strongMagnitude: 1, weakMagnitude: 0.5 }]],
  })
})
