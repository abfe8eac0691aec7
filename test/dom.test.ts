import { createWorld } from 'bitecs'
import { createInput } from 'bitecs-input'
import { attach, attachCursor, attachGamepads, attachMotion, onNativeActivate, rumble } from 'bitecs-input/dom'
import { expect, test } from 'vitest'

// There is no DOM here, so these also show that the entry imports in Node and refuses before it touches the page.
const canvas = { localName: 'canvas' }

test.each([
  ['canvas must be a <canvas> element; got null', (input) => attach(input, null)],
  ['input must be made with createInput', () => attach(createWorld(), canvas)],
  ['and not disposed', (input) => attach(input.dispose() ?? input, canvas)],
  ['got "contextmenu"', (input) => attach(input, canvas, { contextmenu: true })],
  ['size.height must be a finite number', (input) => attach(input, canvas, { size: { width: 1 } })],
  ['size must be an object; got "pixels"', (input) => attach(input, canvas, { size: 'pixels' })],
  ['lockPoint.y must be a finite number', (input) => attach(input, canvas, { lockPoint: { x: 1 } })],
  ['keyboard must be one of page, canvas, off', (input) => attach(input, canvas, { keyboard: false })],
  ['preventKeys must be a list', (input) => attach(input, canvas, { preventKeys: 'Space' })],
  ['cursorOf must be a function', (input) => attachCursor(input, canvas, 'pointer')],
  ['listener must be a function', (input) => onNativeActivate(input, 3)],
  ['deadZone must be less than 1; got 1', (input) => attachGamepads(input, { deadZone: 1 })],
  ['gravity must be a boolean', (input) => attachMotion(input, { gravity: 9.8 })],
  ['strong must be from 0 to 1; got 2', () => rumble('pad0', { strong: 2 })],
])('a bad argument is refused and changes nothing: %s', (message, call) => {
  const input = createInput(createWorld(), { pickers: [] })
  const { disposeHooks, pollHooks } = input
  const before = [[...disposeHooks], [...pollHooks]]
  expect(() => call(input)).toThrow(message)
  expect([disposeHooks, pollHooks]).toEqual(input.disposed ? [[], before[1]] : before)
})
