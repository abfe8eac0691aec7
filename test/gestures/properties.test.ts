import { observe, onRemove } from 'bitecs'
import { addSystem, bubble, canHandle, OnGestureLost, queueTask } from 'bitecs-input'
import fc from 'fast-check'
import { expect, test, vi } from 'vitest'
import { ANSWERS, DEEDS, GESTURE_TAGS, PLAIN, scripts, stageScript, TRAITS, timeline } from './scripts.js'

vi.setConfig({ testTimeout: 60_000 })

const RUNS = { seed: 5, numRuns: 200 }
const LASTING = ['pan', 'pinch', 'rotate', 'longpress']

const gestureOf = ({ type }) => (type === 'dragstart' || type === 'dragend' ? 'drag' : type)
const starts = (event) => !event.declined && (event.phase === 'start' || event.type === 'dragstart')
const ends = (event) => event.phase === 'end' || event.type === 'dragend'
const plain = (events) => JSON.parse(JSON.stringify(events))

test('every gesture that starts ends exactly once, and moves only in between', () => {
  const seen = new Set()
  fc.assert(
    fc.property(scripts(TRAITS, DEEDS), (script) => {
      const open = []
      for (const event of stageScript(script).play()) {
        const gesture = gestureOf(event)
        const at = open.findIndex((each) => each.gesture === gesture && each.target === event.target)
        if (starts(event)) open.push({ gesture, target: event.target })
        else if (event.phase === 'move') expect(at).not.toBe(-1)
        else if (ends(event)) {
          seen.add(gesture).add(event.cancelled)
          // The end of a removed entity names nobody.
          if (!event.target) open.push({ gesture, removed: true })
          else expect(open.splice(at < 0 ? open.length : at, 1)).toHaveLength(1)
        }
      }
      const left = (removed) => open.filter((each) => !each.removed !== removed).map((each) => each.gesture)
      expect(left(false).sort()).toEqual(left(true).sort())
    }),
    RUNS,
  )
  expect([...seen]).toEqual(
    expect.arrayContaining([...LASTING, 'drag', false, 'removed', 'disabled', 'blur', 'interrupted']),
  )
})

/** Plays a script, and lists each press with its contenders and the events from its start to its end. */
function pressesOf(script) {
  const { input, world, Node, play, has } = stageScript(script, { always: [OnGestureLost] })
  const presses = []
  let lasting = []
  const held = new Set<{ pointer; button; contenders; events; removed }>()
  // Registered first, so these hear even what a later listener stops.
  for (const type of [...Object.keys(GESTURE_TAGS), 'dragstart', 'click', 'gesturelost']) {
    input.on(Node, type, (event) => {
      if (event.phase === 'end')
        lasting = lasting.filter(
          (each) => each.type !== type || each.target !== event.target || each.kind !== event.kind,
        )
      else if (event.phase === 'start') lasting = [...lasting, event]
      for (const press of held) press.events.push(event)
    })
  }
  observe(world, onRemove(Node), (eid) => {
    for (const press of held) press.removed.push(eid)
  })
  addSystem(input, () => {
    const { phase, pointer, button } = input.step
    if (phase === 'up')
      for (const press of held) if (press.pointer === pointer && press.button === button) held.delete(press)
    if (phase !== 'offer') return
    const begun = { pointer, button, contenders: [], events: [], removed: [], lasting }
    held.add(begun)
    presses.push(begun)
  })
  // The contenders are read once `dragready` has been answered, which is just before the contest opens.
  const readContenders = () => {
    const { pointer, button } = input.step
    const { candidates, dragDeclined } = input.Press[button]
    for (const entity of candidates[pointer]) {
      for (const [gesture, [tag]] of Object.entries(GESTURE_TAGS)) {
        if (!has(entity, tag) || !canHandle(input, entity, gesture)) continue
        if (gesture === 'drag' && dragDeclined[pointer].includes(entity)) continue
        if (input.Pointer.kind[pointer] !== 'touch' && (gesture === 'pinch' || gesture === 'rotate')) continue
        presses.at(-1).contenders.push({ entity, gesture })
      }
    }
  }
  addSystem(input, () => input.step.phase === 'settle' && queueTask(input, readContenders), bubble)
  play()
  return presses
}

/** With one button, an event's pointer tells its press. */
const oneButton = (script) => ({ ...script, steps: script.steps.map((step) => ({ ...step, button: 0 })) })
const isTaken = (event) => starts(event) || (!event.declined && (event.type === 'swipe' || event.type === 'doubletap'))

test('every contender either takes part in its gesture or is told once that it lost', () => {
  const outcomes = new Set()
  fc.assert(
    fc.property(scripts(TRAITS, DEEDS).map(oneButton), (script) => {
      for (const { pointer, contenders, events, removed, lasting } of pressesOf(script)) {
        const own = events.filter((event) => event.pointer === pointer && event.pointerCount !== 0)
        for (const { entity, gesture } of contenders) {
          if (removed.includes(entity)) continue
          const told = own.filter((event) => event.target === entity && event.gesture === gesture).length
          const isIt = (event) => event.target === entity && gestureOf(event) === gesture
          const started = own.some((event) => isIt(event) && isTaken(event))
          // A finger can join a gesture that another finger's event started.
          const shared = [...lasting, ...events].some((event) => isIt(event) && starts(event) && event.kind === 'touch')
          if (!LASTING.includes(gesture) || !shared) expect(told + +started).toBe(1)
          else expect(told).toBeLessThanOrEqual(1)
          outcomes.add(`${gesture} ${started}`)
        }
        const lost = own.filter((event) => event.type === 'gesturelost')
        for (const { target, gesture } of lost) expect(contenders).toContainEqual({ entity: target, gesture })
      }
    }),
    RUNS,
  )
  expect(outcomes.size).toBe(2 * Object.keys(GESTURE_TAGS).length)
})

test('a press has one winner, which shares it only among pan, pinch and rotate', () => {
  fc.assert(
    fc.property(scripts(TRAITS, DEEDS).map(oneButton), (script) => {
      for (const { pointer, events } of pressesOf(script)) {
        const winners = events
          .filter((event) => event.pointer === pointer && event.pointerCount !== 0)
          .filter((event) => isTaken(event) || event.phase === 'move' || (event.type === 'click' && !event.declined))
          .map((event) => `${event.target} ${gestureOf(event).replace(/pinch|rotate/, 'pan')}`)
        expect(new Set(winners).size).toBeLessThanOrEqual(1)
      }
    }),
    RUNS,
  )
})

test('with only plain drags in the scene, adding gestures changes no event', () => {
  fc.assert(
    fc.property(scripts(PLAIN, DEEDS), (script) => {
      const [before, after] = [false, true].map((gestures) => plain(stageScript(script, { gestures }).play()))
      expect(after).toEqual(before)
    }),
    RUNS,
  )
})

test('timed samples give the same gestures however they are split into ticks', () => {
  const isGesture = ({ type }) =>
    type in GESTURE_TAGS || ['dragstart', 'dragend', 'click', 'gesturelost'].includes(type)
  fc.assert(
    fc.property(scripts(TRAITS, ANSWERS), (script) => {
      const [whole, ...split] = [() => false, () => true, undefined].map((endsTick) =>
        plain(stageScript(script).play(endsTick).filter(isGesture)),
      )
      for (const events of split) expect(events).toEqual(whole)
    }),
    RUNS,
  )
})

test('gestures go on in another input that loads the state at any tick', () => {
  fc.assert(
    fc.property(scripts(TRAITS, ANSWERS), (script) => {
      const [steady, ...relay] = [0, 1, 2].map(() => stageScript(script).input)
      for (const { samples, time } of timeline(script.steps)) {
        const [runner, next] = relay.reverse()
        for (const input of [steady, runner]) {
          for (const sample of samples) input.push(sample)
          input.update(time)
        }
        expect(plain(runner.events)).toEqual(plain(steady.events))
        next.load(plain(runner.save()))
      }
    }),
    { ...RUNS, numRuns: 40 },
  )
})
