import { createEntityIndex, createWorld, getAllEntities, query, withVersioning } from 'bitecs'
import {
  Clips,
  createInput,
  Disabled,
  defineEvent,
  OnClick,
  OnDown,
  OnDownCapture,
  OnDrag,
  OnMove,
  OnUp,
  Pressed,
} from 'bitecs-input'
import { expect, test } from 'vitest'
import { BUTTON, click, createScene, DRAG, down, finger, HOVER, MEDIUM, move, SMALL, up } from './helpers.js'

const QUEUE_LIMIT = 65_536

/** Drags the leaf of a chain in which every link is a hit, a clip and a handler, and counts the `parentOf` calls. */
function dragAtDepth(levels) {
  let calls = 0
  const parentOf = (eid) => {
    calls++
    return parent[eid]
  }
  const { box, node, tick, parent, eventsOf } = createScene({ parentOf, ownerOf: () => 0 }, { space: 'local' })
  node('unrelated', [Disabled])
  let link = box('root', MEDIUM, [...DRAG, OnDownCapture])
  for (let i = 1; i < levels; i++) link = box('link', MEDIUM, [...HOVER, ...BUTTON, Clips], link)
  const log = tick([down(5, 5, finger(1)), move(30, 5, finger(1)), up(30, 5, finger(1))])
  expect(log).toContain('dragend root')
  expect([eventsOf('enter').length, eventsOf('exit').length]).toEqual([levels - 1, levels - 1])
  return calls
}

test('a hierarchy 1,000 deep works, with parentOf calls in proportion to its depth', () => {
  expect(dragAtDepth(1000) / dragAtDepth(100)).toBeLessThan(11)
})

test.each([1, 2, 50])(
  'a cycle of %i gives an error that names an entity on it, and passes once it is cut',
  (length) => {
    const errors = []
    const { box, node, tick, parent } = createScene({ onError: (error) => errors.push(error.message) })
    const ring = Array.from({ length }, () => node('link'))
    for (const [i, eid] of ring.entries()) parent[eid] = ring[(i + 1) % length]
    box('leaf', SMALL, [OnClick], ring[0])
    tick(move(5, 5))
    expect(errors[0]).toMatch(/cycle/)
    expect(ring).toContain(Number(errors[0].match(/\d+/)))
    errors.length = parent[ring[0]] = 0
    expect([tick(click(5, 5)), errors]).toEqual([['click leaf'], []])
  },
)

function createEcho(depth, branches = 1) {
  defineEvent('echo')
  const { input, node } = createScene()
  const heard = []
  const eid = node('cave')
  for (let i = 0; i < branches; i++) {
    input.on(eid, 'echo', ({ data }) => {
      heard.push(data)
      if (data < depth) input.dispatch('echo', data + 1)
    })
  }
  return { heard, shout: (from = 1) => input.dispatch('echo', from) }
}

test('dispatch nests 64 deep', () => {
  const { heard, shout } = createEcho(64)
  shout()
  expect(heard).toHaveLength(64)
})

test('deeper dispatch gives an error that names the event, and the next one works', () => {
  const { heard, shout } = createEcho(65)
  expect(shout).toThrow(/"echo".*64/)
  expect(heard.splice(0)).toHaveLength(64)
  shout(2)
  expect(heard).toHaveLength(64)
})

test('endless dispatch from two listeners ends too', () => {
  expect(createEcho(Infinity, 2).shout).toThrow(/"echo"/)
})

test('update inside a listener throws, and the tick goes on', () => {
  const errors = []
  const { input, box, tick } = createScene({ onError: (error) => errors.push(error.message) })
  input.on(box('button', SMALL, [OnClick]), 'down', () => input.update(99))
  expect(tick(click(5, 5))).toEqual(['down button', 'click button'])
  expect(errors).toEqual([expect.stringMatching(/update.*inside a listener/)])
})

test('a full queue loses and merges nothing', () => {
  const { input, box } = createScene()
  box('item', SMALL, [OnMove])
  for (let i = 0; i < QUEUE_LIMIT; i++) input.push(move(i % 2, 0))
  input.update(0)
  expect(input.events.length).toBe(QUEUE_LIMIT)
}, 30_000)

test("past the limit moves merge, keeping every edge and each pointer's last position", () => {
  const { input, box, tick, eventsOf } = createScene()
  box('item', MEDIUM, [...BUTTON, OnDrag])
  input.push(down(1, 1))
  input.push(down(1, 1, finger(1)))
  for (let i = 0; i < QUEUE_LIMIT; i++) input.push(move(20 + (i % 7), 1, i % 2 ? finger(1) : {}))
  tick([move(60, 1), move(70, 1, finger(1)), up(60, 1), up(70, 1, finger(1))])
  expect(input.events.length).toBeLessThan(QUEUE_LIMIT)
  expect(eventsOf('up')).toMatchObject([{ cancelled: false }, { cancelled: false }])
  const travel = (kind) => eventsOf('drag').reduce((sum, event) => sum + (event.kind === kind ? event.dx : 0), 0)
  expect([travel('mouse'), travel('touch')]).toEqual([59, 69])
})

test('when merging is not enough, input is refused and reported once, and nothing stays held', () => {
  const errors = []
  const { input, box, tick, world } = createScene({ onError: (error) => errors.push(error.message) })
  box('item', SMALL, BUTTON)
  tick(down(5, 5))
  // Releases of a finger that is not down cannot merge, and cost nothing to run.
  for (let i = 0; i < QUEUE_LIMIT; i++) input.push(up(0, 0, finger(9)))
  expect(errors).toEqual([])
  expect([input.push(up(5, 5)), input.push(down(5, 5))]).toEqual([false, false])
  expect(errors).toEqual([expect.stringContaining('65536')])
  expect(tick()).toEqual(['up item (overflow)'])
  expect(query(world, [Pressed])).toHaveLength(0)
  expect(tick(click(5, 5))).toEqual(['down item', 'up item', 'click item'])
})

test.each([
  [15, {}],
  [2, { maxTouches: 2 }],
])('with room for %i fingers, an extra one is ignored from its down to its up', (limit, options) => {
  const { box, tick } = createScene(options)
  box('item', SMALL, [OnDown, OnUp, OnMove])
  const extra = finger(limit)
  expect(tick(Array.from({ length: limit + 1 }, (_, id) => down(5, 5, finger(id))))).toHaveLength(limit)
  expect(tick([up(5, 5, finger(0)), move(6, 6, extra), up(6, 6, extra)])).toEqual(['up item'])
  expect(tick(down(5, 5, extra))).toEqual(['down item'])
})

test('versioned entity ids are refused at set-up, with the reason', () => {
  const world = createWorld(createEntityIndex(withVersioning(8)))
  expect(() => createInput(world, { pickers: [] })).toThrow(/Versioned.*columns/)
  expect(getAllEntities(world)).toEqual([])
})

test('merging keeps the moves of different devices apart', () => {
  const { input, tick } = createScene()
  for (let i = 0; i < QUEUE_LIMIT; i++) input.push(move(1, 1))
  tick(move(2, 2, { device: 'wand' }))
  expect(input.pointers.map((pointer) => input.Pointer.x[pointer])).toEqual([1, 2])
})
