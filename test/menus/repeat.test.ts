import { Modal, OnNavigate } from 'bitecs-input'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { createMenu, keydown, keyup, lean, pad, stroke } from './helpers.js'

/** Plays samples, given by their times, on one focused entity, and returns its navigate events. */
function play(script, until, { navigation = {}, interval = 10 } = {}) {
  const { input, column } = createMenu({ navigation })
  input.focus(column('a', [OnNavigate])[0])
  for (const [time, sample] of Object.entries(script)) input.push({ ...sample, time: Number(time) })
  const events = []
  for (let i = 0; i * interval <= until; i++) {
    input.update(i * interval)
    events.push(...input.events)
  }
  return events
}
const timesOf = (...given) => play(...given).map(({ time }) => time)
const stepsOf = (...given) => play(...given).map(({ direction, time }) => `${direction} ${time}`)

test.each([
  [0.59, 0, []],
  [0.42, 0.42, []],
  [0.6, 0, ['right']],
  [-0.5, 0.4, ['left']],
  [0.3, -0.9, ['up']],
  [0.7, 0.7, ['down']],
  [-0.7, -0.7, ['up']],
])('a stick at %d, %d gives %j', (x, y, directions) => {
  expect(play({ 0: lean(x, y) }, 50).map(({ direction }) => direction)).toEqual(directions)
})

test.each([
  ['key', keydown('ArrowDown')],
  ['d-pad', keydown('PadDown', pad(0))],
  ['stick', lean(0, 1)],
])('a held %s navigates at once, after the delay, and then steadily', (_, sample) => {
  const steps = play({ 0: sample }, 750).map(({ time, repeat }) => [time, repeat])
  expect(steps).toEqual([
    [0, false],
    [510, true],
    [610, true],
    [710, true],
  ])
})

test('the sticks, dead zone, delay and interval can be set', () => {
  const navigation = { sticks: ['RightStick'], deadZone: 0.2, repeatDelay: 100, repeatInterval: 30 }
  expect(timesOf({ 0: lean(0.3, 0, { code: 'RightStick' }) }, 180, { navigation })).toEqual([0, 110, 140, 170])
  expect(timesOf({ 0: lean(1, 0) }, 180, { navigation })).toEqual([])
})

test('a small turn continues a run, and a right angle starts another', () => {
  expect(stepsOf({ 0: lean(1, 0), 200: lean(0.3, 0.9) }, 600)).toEqual(['right 0', 'down 510'])
  expect(stepsOf({ 0: lean(1, 0), 200: lean(0, 1) }, 800)).toEqual(['right 0', 'down 200', 'down 710'])
})

test('a stick keeps the spacing across runs, and a fresh key press never waits', () => {
  expect(timesOf({ 0: lean(1, 0), 20: lean(0, 0), 40: lean(1, 0) }, 200)).toEqual([0, 110])
  const [press, release] = stroke('PadDown')
  expect(timesOf({ 0: press, 1: release, 2: press, 3: release }, 800)).toEqual([0, 2])
})

test('a stick that is inside the dead zone when a repeat is due ends its run', () => {
  expect(timesOf({ 0: lean(1, 0), 300: lean(0.3, 0), 600: lean(1, 0) }, 1150)).toEqual([0, 600, 1110])
})

test('noise around the threshold adds no step', () => {
  const noise = Object.fromEntries(Array.from({ length: 49 }, (_, i) => [i * 10, lean(i % 2 ? 0.58 : 0.62, 0)]))
  expect(timesOf(noise, 650)).toEqual([0, 510, 610])
})

test('missed repeats are not made up', () => {
  expect(timesOf({ 0: keydown('ArrowDown') }, 4000, { interval: 2000 })).toEqual([0, 2000, 4000])
})

test.each([
  ['ArrowLeft', 'left'],
  ['ArrowDown', 'down'],
])('rolling from %s to the right arrow gives one step each', (code, way) => {
  const script = { 0: keydown(code), 200: keydown('ArrowRight'), 230: keyup(code) }
  expect(stepsOf(script, 750)).toEqual([`${way} 0`, 'right 200', 'right 710'])
})

test('a direction that two keys hold repeats until both are up', () => {
  const script = { 0: keydown('ArrowDown'), 10: keydown('PadDown'), 20: keyup('PadDown'), 650: keyup('ArrowDown') }
  expect(timesOf(script, 1500)).toEqual([0, 10, 520, 620])
})

test('a stick after a released key starts a run of its own', () => {
  expect(timesOf({ 0: keydown('ArrowDown'), 20: keyup('ArrowDown'), 200: lean(0, 1) }, 600)).toEqual([0, 200])
})

test.each(['blur', 'disconnect'])('a %s ends the repeats of its own device only', (type) => {
  expect(timesOf({ 0: lean(0, 1), 200: { type, ...pad(0) } }, 650)).toEqual([0])
  const other = { 0: keydown('PadWest', pad(2)), 10: lean(0, 1), 200: { type, ...pad(2) } }
  expect(timesOf(other, 650)).toEqual([10, 520, 620])
})

test('Tab does not repeat', () => {
  const { column, tick, focused } = createMenu()
  column('abc')
  tick(keydown('Tab'))
  tick([], 1000)
  expect(focused()).toBe('a')
})

const CONTEXT_CHANGES = {
  'navigation is switched on': ({ input, column }) => {
    input.focus(column('abc')[0])
    input.navigates = false
    return () => Object.assign(input, { navigates: true })
  },
  'a menu appears':
    ({ input, column }) =>
    () =>
      input.focus(column('abc')[0]),
  'a modal opens': ({ input, column, node }) => {
    input.focus(column('xyz')[0])
    return () => column('abc', [], node('dialog', [Modal]))
  },
}
const HOLDS = { key: stroke('ArrowDown'), stick: [lean(0, 1), lean(0, 0)] }

test.each(Object.keys(CONTEXT_CHANGES).flatMap((change) => Object.keys(HOLDS).map((hold) => [hold, change])))(
  'a %s that is held when %s does nothing there until it is pressed again',
  (hold, change) => {
    const menu = createMenu()
    const [press, release] = HOLDS[hold]
    const changeContext = CONTEXT_CHANGES[change](menu)
    menu.tick(press)
    changeContext()
    for (let i = 0; i < 10; i++) menu.tick(hold === 'stick' ? lean(i / 100, 1) : [], 100)
    expect(menu.focused()).toBe('a')
    menu.tick([release, press])
    expect(menu.focused()).toBe('b')
  },
)

test('repeats come at the same times at 30 and at 240 ticks a second, to within a tick', () => {
  const settings = fc.record({
    repeatDelay: fc.integer({ min: 40, max: 600 }),
    repeatInterval: fc.integer({ min: 35, max: 200 }),
  })
  const holds = fc.constantFrom(keydown('ArrowDown'), lean(0.8, 0.1))
  const property = fc.property(settings, holds, fc.nat(300), (navigation, hold, start) => {
    const [slow, fast] = [30, 240].map((rate) =>
      timesOf({ [start]: hold }, 3000, { navigation, interval: 1000 / rate }),
    )
    expect(slow.length).toBeGreaterThan(10)
    expect(Math.abs(fast.length - slow.length)).toBeLessThanOrEqual(1)
    for (const [i, time] of slow.entries())
      expect(Math.abs(time - (fast[i] ?? time))).toBeLessThanOrEqual(1000 / 30 + 1e-6)
  })
  fc.assert(property, { seed: 4, numRuns: 40 })
})
