import * as api from 'bitecs-input'
import { defaultSystems, defineEvent, OnClick, queueEvent, queueTask, takeOver } from 'bitecs-input'
import { expect, test, vi } from 'vitest'
import { APART, BUTTON, click, createScene, DRAG, down, LARGE, move, SMALL, up } from './helpers.js'

const insertBefore = ({ systems }, next, system) => systems.splice(systems.indexOf(next), 0, system)

test('the seven systems are exported, in one order that each input copies', () => {
  const order = [api.sample, api.raycast, api.hover, api.press, api.drag, api.navigate, api.bubble]
  const { input } = createScene()
  expect(input.systems).toEqual(order)
  input.systems.pop()
  expect(defaultSystems).toEqual(order)
})

test("a user's system runs for each step, and reads that step's hits", () => {
  const { input, tick, box, names } = createScene()
  box('first', SMALL)
  box('second', APART)
  const seen = []
  insertBefore(input, api.hover, ({ step, Hits }) => {
    seen.push(step.pointer ? `${step.phase} ${names.get(Hits.top[step.pointer])}` : step.phase)
  })
  tick([down(5, 5), up(310, 5)])
  expect(seen.splice(0)).toEqual([
    'begin',
    'move first',
    'offer first',
    'settle first',
    'move second',
    'up second',
    'end',
  ])
  tick()
  expect(seen).toEqual(['begin', 'move second', 'end'])
})

test("a user's system can queue an event of its own, and read the answer", () => {
  const OnPoke = defineEvent('poke')
  const { input, tick, box } = createScene()
  const panel = box('panel', LARGE, [OnPoke])
  box('label', SMALL, [], panel)
  const takers = []
  insertBefore(input, api.bubble, ({ step, Hits }) => {
    if (step.phase !== 'up') return
    const walk = queueEvent(input, 'poke', Hits.route[step.pointer], 'swallows')
    queueTask(input, () => takers.push(walk.taker))
  })
  expect(tick(click(5, 5))).toEqual(['poke panel'])
  expect(takers).toEqual([panel])
})

test("a user's system can take a press over, which leaves no click or drag", () => {
  const { input, tick, box } = createScene()
  box('item', SMALL, [...BUTTON, ...DRAG])
  insertBefore(input, api.drag, ({ step }) => step.moved && takeOver(input, step.pointer, 0, 'lasso', 0))
  expect(tick([down(5, 5), move(30, 5), up(30, 5)])).toEqual(['down item', 'up item (gesture)'])
})

test('an alarm gives a step at its time, in order among the samples', () => {
  const { input, tick } = createScene()
  const times = []
  insertBefore(input, api.bubble, ({ step }) => {
    if (step.phase === 'begin') input.alarm = 5
    else times.push(`${step.phase} ${step.time}`)
  })
  tick([move(1, 1, { time: 2 }), move(2, 2, { time: 9 })])
  expect(times).toEqual(['move 2', 'alarm 5', 'move 9', 'end 16'])
})

test('a system can be replaced', () => {
  const { input, tick, box } = createScene()
  box('item', SMALL, [OnClick, ...DRAG])
  input.systems[input.systems.indexOf(api.drag)] = () => {}
  expect(tick([down(5, 5), move(30, 5), up(30, 5)])).toEqual(['click item'])
})

test('a system that throws is reported, and the tick goes on', () => {
  const onError = vi.fn()
  const { input, tick, box } = createScene({ onError })
  box('item', SMALL, [OnClick])
  insertBefore(input, api.press, ({ step }) => {
    if (step.phase === 'offer') throw new Error('broken')
  })
  expect(tick(click(5, 5))).toEqual(['click item'])
  expect(onError).toHaveBeenCalledExactlyOnceWith(new Error('broken'))
})

test('a pipeline without the sample system is an error, not a hang', () => {
  const { input, tick } = createScene()
  input.systems.shift()
  expect(tick).toThrow(/sample system/)
})

test("what a user's system writes to a tick's first and last steps is gone by the next tick", () => {
  const { input, tick } = createScene()
  const seen = []
  input.systems.push(({ step }) => {
    seen.push([step.phase, step.time, step.used, step.player, step.walk])
    Object.assign(step, { used: true, player: input.players[0], walk: {} })
  })
  tick()
  tick()
  expect(seen.slice(2)).toEqual([
    ['begin', 32, false, 0, undefined],
    ['end', 32, false, 0, undefined],
  ])
})
