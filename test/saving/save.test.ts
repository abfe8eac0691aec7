import { addComponent, query, removeEntity } from 'bitecs'
import {
  addSystem,
  Clicked,
  createGestures,
  createState,
  createStore,
  Dragging,
  defineEvent,
  entityField,
  Focusable,
  Focused,
  Hovered,
  listField,
  numberField,
  OnClick,
  OnDrag,
  OnDragEnd,
  OnDrop,
  OnEnter,
  OnExit,
  OnLongPress,
  track,
} from 'bitecs-input'
import { describe, expect, test } from 'vitest'
import { click, createStage, down, move, up } from '../support/stage.js'

function createTable(spareEntities = 0, options = {}) {
  const stage = createStage(options)
  for (let i = 0; i < spareEntities; i++) stage.node('spare')
  const card = stage.box('card', [0, 0, 50, 50], [OnDrag, OnDragEnd, OnClick, Focusable])
  const pile = stage.box('pile', [100, 0, 50, 50], [OnDrop])
  /** Runs a tick on the input's own clock, which a load sets. */
  const next = (samples = [], elapsed = 16) => {
    for (const sample of samples) stage.input.push(sample)
    stage.input.update(stage.input.now + elapsed)
    return stage.input.events.map(stage.describe)
  }
  return { ...stage, card, pile, next }
}

function savedMidDrag() {
  const table = createTable()
  table.next([down(10, 10), move(60, 10)])
  return { ...table, text: JSON.stringify(table.input.save()) }
}

describe('load', () => {
  test('carries a drag on in a fresh instance, with its tags', () => {
    const { text } = savedMidDrag()
    const { input, card, has, next } = createTable()
    input.load(text)
    expect([has(card, Dragging), has(card, Focused), input.events]).toEqual([true, true, []])
    expect(next([move(110, 10), up(110, 10)])).toEqual(['drag card', 'drop pile', 'dragend card'])
  })

  test('keeps the time that a long press still has to wait', () => {
    const [first, second] = [createTable(), createTable()]
    for (const { input, world, pile } of [first, second]) {
      createGestures(input)
      addComponent(world, pile, OnLongPress)
    }
    first.next([down(110, 10, { kind: 'touch' })])
    first.next([], 400)
    second.input.load(first.input.save())
    expect([second.next([], 99), second.next([], 2)]).toEqual([[], ['longpress pile']])
  })

  test('goes back without sending events, and can go back to one state twice', () => {
    const { input, box, has, next } = createTable()
    const lamp = box('lamp', [0, 100, 50, 50], [OnEnter, OnExit])
    const state = input.save()
    for (let i = 0; i < 2; i++) {
      expect(next([move(10, 110)])).toEqual(['enter lamp'])
      input.load(state)
      expect([has(lamp, Hovered), next()]).toEqual([false, []])
    }
  })

  test('shows the one-tick tags of the saved tick for one tick', () => {
    const { input, world, card, next } = createTable()
    next(click(10, 10))
    const state = input.save()
    next()
    input.load(state)
    expect([...query(world, [Clicked])]).toEqual([card])
    next()
    expect([...query(world, [Clicked])]).toEqual([])
  })

  test('restores the samples that were waiting, and returns those that it displaced', () => {
    const { input, next } = createTable()
    for (const sample of [...click(10, 10), { type: 'motion', x: 0, y: 0, z: 0 }]) input.push(sample)
    const state = input.save()
    next()
    input.push(move(7, 8))
    expect(input.load(state)).toMatchObject([{ type: 'pointermove', x: 7, y: 8 }])
    expect(next()).toEqual(['click card'])
  })

  test('keeps what was dispatched since the last tick for the next log', () => {
    const [first, second] = [createTable(), createTable(2)]
    addComponent(first.world, first.card, defineEvent('flip'))
    first.input.dispatch('flip', { face: 'up' })
    second.input.load(JSON.stringify(first.input.save()), { remap: (eid) => eid + 2 })
    expect(second.next()).toEqual(['flip card'])
    expect(second.input.events[0].data).toEqual({ face: 'up' })
  })

  test('remaps ids', () => {
    const { text } = savedMidDrag()
    const { input, card, next } = createTable(3)
    input.load(text, { remap: (eid) => eid + 3 })
    expect(input.focused()).toBe(card)
    expect(next([up(110, 10)])).toEqual(['drop pile', 'dragend card'])
  })

  test('ends what an entity held, if it is remapped to 0', () => {
    const { text } = savedMidDrag()
    const { input, world, card, next } = createTable()
    removeEntity(world, card)
    input.load(text, { remap: (eid) => (eid === card ? 0 : eid) })
    expect(next([up(110, 10)])).toEqual(['blur', 'up', 'dragend'].map((type) => `${type} nobody (removed)`))
  })

  test.each([
    [
      'a saved entity is missing',
      ({ world, card }) => removeEntity(world, card),
      /Saved entity \d+ is not in the world/,
    ],
    ['a feature differs', ({ input }) => createGestures(input), /Only one of .* has "gestures"/],
  ])('is refused, and changes nothing, when %s', (_, change, cause) => {
    const { text } = savedMidDrag()
    const table = createTable()
    change(table)
    const before = table.input.save()
    expect(() => table.input.load(text)).toThrow(cause)
    expect(table.input.save()).toEqual(before)
  })

  test('is refused for other pool sizes', () => {
    expect(() => createTable(0, { maxTouches: 2 }).input.load(savedMidDrag().text)).toThrow(/maxTouches/)
  })

  test.each(['save', 'load'])('like save, cannot run in a listener: %s', (call) => {
    const { input, card, next } = createTable()
    const state = input.save()
    input.on(card, 'click', () => input[call](state))
    expect(() => next(click(10, 10))).toThrow(`${call}() cannot be called from inside a listener`)
  })
})

test('a muted tick runs listeners and fills the log, but feeds no bus and polls no device', () => {
  const { input, card, next } = createTable()
  const heard = []
  input.on(card, 'click', () => heard.push('listener'))
  input.bus.on('click', () => heard.push('bus'))
  input.pollHooks.push(() => heard.push('poll'))
  input.muted = true
  expect(next(click(10, 10))).toEqual(['click card'])
  expect(heard.splice(0)).toEqual(['listener'])
  input.muted = false
  next(click(10, 10))
  expect(heard).toEqual(['poll', 'listener', 'bus'])
})

describe("a system of one's own", () => {
  function withOdometer(table) {
    const { input } = table
    const Odometer = createStore(input, 'Odometer', 'pointers', { distance: numberField })
    const visits = createState(input, 'visits', { entities: listField(entityField) })
    addSystem(input, ({ step: { phase, pointer }, Pointer, Hits }) => {
      if (phase !== 'move') return
      Odometer.distance[pointer] += Math.abs(Pointer.dx[pointer])
      const top = Hits.top[pointer]
      track(input, top)
      if (top && !visits.entities.includes(top)) visits.entities.push(top)
    })
    return { ...table, Odometer, visits }
  }

  test('has its stores saved, remapped and cleared of removed entities', () => {
    const first = withOdometer(createTable())
    first.next([move(10, 10), move(110, 10), move(80, 10)])
    const { input, world, card, pile, next, Odometer, visits } = withOdometer(createTable(1))
    input.load(JSON.stringify(first.input.save()), { remap: (eid) => eid + 1 })
    next([move(75, 10)])
    expect([Odometer.distance[input.pointers[0]], visits.entities]).toEqual([135, [card, pile]])
    removeEntity(world, card)
    expect(visits.entities).toEqual([0, pile])
  })

  test('cannot save a value that JSON would lose', () => {
    const { input, next, Odometer } = withOdometer(createTable())
    next([move(10, 10)])
    Odometer.distance[input.pointers[0]] = Number.NaN
    expect(() => input.save()).toThrow('Odometer.distance must be a finite number; got NaN.')
  })
})
