import { Modal, OnNavigate } from 'bitecs-input'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { createMenu, keydown, lean } from '../menus/helpers.js'

const RUNS = { seed: 1, numRuns: 100 }

test('a held direction navigates at once, after the delay, and then after each interval', () => {
  const settings = fc.record({
    repeatDelay: fc.integer({ min: 5, max: 60 }),
    repeatInterval: fc.integer({ min: 5, max: 20 }),
  })
  const holds = fc.constantFrom(keydown('ArrowDown'), lean(0.8, 0.1))
  const property = fc.property(settings, holds, (navigation, hold) => {
    const { input, column, tick } = createMenu({ navigation })
    input.focus(column('a', [OnNavigate])[0])
    const ticks = [...Array(100).keys()]
    const navigated = ticks.filter((time) => tick(time ? [] : hold, 1).includes('navigate a'))
    // Each wait must be exceeded, so a repeat comes one tick after it is due.
    const isDue = (time) =>
      time >= navigation.repeatDelay && (time - navigation.repeatDelay) % navigation.repeatInterval === 0
    expect(navigated).toEqual(ticks.filter((time) => time === 0 || isDue(time - 1)))
  })
  fc.assert(property, RUNS)
})

test('closing the top modal gives focus back to where it was when that modal opened', () => {
  const steps = fc.array(fc.tuple(fc.constantFrom('open', 'close', 'focus'), fc.nat(2)), { maxLength: 30, size: 'max' })
  const property = fc.property(steps, (script) => {
    const { input, node, column, add, remove, tick } = createMenu()
    const createLayer = () => {
      const panel = node('panel')
      return { panel, items: column('abc', [], panel), returnTo: input.focused() }
    }
    const layers = [createLayer()]
    for (const [kind, i] of script) {
      if (kind === 'focus') expect(input.focus(layers.at(-1).items[i])).toBe(true)
      else if (kind === 'open') {
        layers.push(createLayer())
        add(layers.at(-1).panel, Modal)
        tick()
        expect(layers.at(-1).items).toContain(input.focused())
      } else if (layers.length > 1) {
        const { panel, returnTo } = layers.pop()
        remove(panel, Modal)
        tick()
        expect(input.focused()).toBe(returnTo)
      }
    }
  })
  fc.assert(property, RUNS)
})
