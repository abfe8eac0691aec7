import { attach } from 'bitecs-input/dom'
import { expect, test } from 'vitest'
import { createGame } from './game.js'

/** A game attached to the least of a page that the keyboard needs. */
function createPage(definitions) {
  const game = createGame(definitions)
  const window = Object.assign(new EventTarget(), { document: new EventTarget() })
  const canvas = Object.assign(new EventTarget(), {
    localName: 'canvas',
    ownerDocument: Object.assign(window.document, { defaultView: window }),
    style: {},
    matches: () => false,
    hasAttribute: () => true,
    getAttribute: () => 'touch-action: none',
  })
  attach(game.input, canvas)

  /** Sends a key event to an element, and says whether its default was prevented. */
  function send(type, code, more = {}, localName = 'body') {
    const event = Object.assign(new Event(type, { cancelable: true }), { code, key: code, ...more })
    return !window.dispatchEvent(Object.defineProperty(event, 'composedPath', { value: () => [{ localName }] }))
  }
  return { ...game, send }
}

test('a key whose release is withheld under Meta lets go with Meta', () => {
  const { send, play } = createPage({ walk: ['KeyW'], save: ['Meta+KeyS'] })
  send('keydown', 'KeyW')
  send('keydown', 'MetaLeft', { metaKey: true })
  send('keydown', 'KeyS', { metaKey: true })
  expect(play()).toEqual(['+walk', '+save'])
  send('keyup', 'MetaLeft', { metaKey: false })
  expect(play()).toEqual(['-walk', '-save'])
})

test.each(['input', 'textarea'])('typing in <%s> is left alone, but an earlier key still lets go', (field) => {
  const { send, play } = createPage({ walk: ['KeyW'], jump: ['Space'] })
  expect([send('keydown', 'KeyW'), play()]).toEqual([true, ['+walk']])
  expect(send('keydown', 'Space', {}, field)).toBe(false)
  send('keyup', 'KeyW', {}, field)
  expect(play()).toEqual(['-walk'])
})
