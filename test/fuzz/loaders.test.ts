import { record, replay } from 'bitecs-input'
import { buildScene, scenes, scripts } from 'bitecs-input/testing'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { checksumOf } from '../../src/formats.js'
import { framesOf, holds } from './play.js'

/** Games in mid-play, each with the files that it made some steps ago. */
const played = fc
  .sample(fc.tuple(scenes(), scripts(), scripts()), { seed: 1, numRuns: 12, unbiased: true })
  .map(([scene, script, later]) => {
    const game = buildScene(scene)
    const recorder = record(game.input)
    framesOf(game, script)
    const files = { state: JSON.stringify(game.input.save()), recording: JSON.stringify(recorder.stop()) }
    framesOf(game, later)
    return { input: game.input, files, present: game.input.save() }
  })
const games = fc.nat(played.length - 1)
const junk = fc.constantFrom(undefined, null, -1, 0.5, 1e300, 999, '', 'x', true, [], {}, [null], { toString: 1 })

function pathsIn(value, path = []) {
  const children = value && typeof value === 'object' ? Object.entries(value) : []
  return [...(path.length ? [path] : []), ...children.flatMap(([key, child]) => pathsIn(child, [...path, key]))]
}

function replaceOne(data, nth, value) {
  const paths = pathsIn(data)
  const path = paths[nth % paths.length]
  path.slice(0, -1).reduce((parent, key) => parent[key], data)[path.at(-1)] = value
}

const open = { state: (input, file) => input.load(file), recording: replay }

describe.each(['state', 'recording'])('a %s file', (kind) => {
  function expectRefusal({ input, present }, file, cause) {
    expect(() => open[kind](input, file)).toThrow(cause)
    expect(input.save()).toEqual(present)
  }

  test('that is cut short is refused as not whole', () => {
    const property = fc.property(games, fc.nat(), (i, length) => {
      const text = played[i].files[kind]
      expectRefusal(played[i], text.slice(0, length % text.length), /not whole, valid JSON/)
    })
    holds(property, 100)
  }, 600_000)

  test('with one character changed is refused', () => {
    const property = fc.property(games, fc.nat(), fc.constantFrom(...'0179a-",]}'), (i, at, character) => {
      const text = played[i].files[kind]
      const changed = [...text].with(at % text.length, character).join('')
      // A minus sign or a 17th digit may leave a number as it was.
      fc.pre(changed !== text && !/\d{12}/.test(text.slice((at % text.length) - 14, (at % text.length) + 2)))
      expectRefusal(played[i], changed, /valid JSON|damaged|(format|version|content) must be/)
    })
    holds(property, 200)
  }, 600_000)

  test('with one value changed is refused', () => {
    const property = fc.property(games, fc.nat(), junk, (i, nth, value) => {
      const file = JSON.parse(played[i].files[kind])
      replaceOne(file, nth, value)
      fc.pre(JSON.stringify(file) !== played[i].files[kind])
      expectRefusal(played[i], JSON.stringify(file), /damaged|(format|version|content) must be/)
    })
    holds(property, 200)
  }, 600_000)

  test('that a tool has edited and summed again is loaded whole or not at all', () => {
    const property = fc.property(games, fc.nat(), junk, (i, nth, value) => {
      const { input, present, files } = played[i]
      const file = JSON.parse(files[kind])
      replaceOne(file.content, nth, value)
      file.checksum = checksumOf(file.content)
      try {
        open[kind](input, file)
        input.load(present)
      } catch (error) {
        expect(error.message).toMatch(/must be|valid JSON|damaged|not in the world|Only one of|are for/)
      }
      expect(input.save()).toEqual(present)
    })
    holds(property, 300)
  }, 600_000)

  test('from a later release, of the other kind or of no kind is refused as that', () => {
    const [game] = played
    expectRefusal(game, { ...JSON.parse(game.files[kind]), version: 2 }, /version must be .*1, the latest.*got 2/)
    expectRefusal(game, game.files[kind === 'state' ? 'recording' : 'state'], /format must be "bitecs-input/)
    const property = fc.property(fc.json(), (text) => expectRefusal(game, text, /must be/))
    holds(property, 50)
  }, 600_000)
})
