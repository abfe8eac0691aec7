import { createActions, Disabled, OnKeyDown, OnKeyUp } from 'bitecs-input'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { createScene } from '../core/helpers.js'

const RUNS = { seed: 1, numRuns: 100 }
const CODES = ['KeyA', 'KeyB', 'KeyC']

/** Each step is a kind, and which of three things it is about. */
const stepsOf = (...kinds) => fc.array(fc.tuple(fc.constantFrom(...kinds), fc.nat(2)), { maxLength: 30, size: 'max' })

test('whoever heard a key go down hears it end, in the very tick of its release, a blur or being disabled', () => {
  const property = fc.property(stepsOf('keydown', 'keydown', 'keyup', 'toggle', 'toggle', 'blur'), (steps) => {
    const { fixed, tick, has, tag, untag } = createScene()
    const listeners = [1, 2, 3].map((priority) => fixed(priority, priority, [OnKeyDown, OnKeyUp]))
    const held = new Set()
    let owed = []
    for (const [type, i] of steps) {
      const code = CODES[i]
      const expected = []
      const close = (ends, reason) => {
        expected.push(...owed.filter(ends).map(({ who }) => `keyup ${who + 1}${reason}`))
        owed = owed.filter((each) => !ends(each))
      }
      if (type === 'toggle') {
        ;(has(listeners[i], Disabled) ? untag : tag)(listeners[i], Disabled)
        close(({ who }) => who === i, ' (disabled)')
      } else if (type === 'blur') {
        held.clear()
        close(() => true, ' (blur)')
      } else if (type === 'keyup') {
        held.delete(code)
        close((each) => each.code === code, '')
      } else if (!held.has(code)) {
        held.add(code)
        const hearers = [0, 1, 2].filter((who) => !has(listeners[who], Disabled))
        owed.push(...hearers.map((who) => ({ who, code })))
        expected.push(...hearers.map((who) => `keydown ${who + 1}`))
      }
      expect(tick(type === 'toggle' ? [] : { type, code })).toEqual(expected)
    }
  })
  fc.assert(property, RUNS)
})

test('an action is held from a press in its context until the release, or until another context is on top', () => {
  const contexts = ['walk', 'drive', 'menu']
  const property = fc.property(stepsOf('keydown', 'keydown', 'keyup', 'push', 'pop'), (steps) => {
    const { input, tick } = createScene()
    const definitions = contexts.map((context, i) => [context, { bindings: [CODES[i]], context }])
    const actions = createActions(input, Object.fromEntries(definitions))
    const stack = [contexts[0]]
    const down = new Set()
    let held = []
    for (const [type, i] of steps) {
      const name = contexts[i]
      if (type === 'push') {
        actions.pushContext(name)
        stack.push(name)
      } else if (type === 'pop' && stack.length > 1) {
        actions.popContext()
        stack.pop()
      } else if (type === 'keyup') down.delete(name)
      else if (type === 'keydown' && !down.has(name)) {
        down.add(name)
        held.push(name)
      }
      held = held.filter((each) => down.has(each) && each === stack.at(-1))
      tick(type.startsWith('key') ? { type, code: CODES[i] } : [])
      expect(contexts.filter((each) => actions.held(each))).toEqual(held)
    }
  })
  fc.assert(property, RUNS)
})
