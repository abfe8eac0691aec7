import { addEntity, getAllEntities, getEntityComponents, Not, query } from 'bitecs'
import { hitsAt, OnClick, OnUp, Pickable, Pressed, Reserved, shapes } from 'bitecs-input'
import { expect, test, vi } from 'vitest'
import { BUTTON, click, createBareWorld, createScene, down, move, SMALL, up } from './helpers.js'

test('dispose closes all that is held, then leaves only what the game added', () => {
  const { input, tick, box, world, describe, Position, Size } = createScene()
  const item = box('item', SMALL, [OnClick])
  const closed = []
  for (const type of ['exit', 'up', 'dragend', 'blur']) input.on(item, type, (event) => closed.push(describe(event)))
  tick([...click(5, 5), down(5, 5), move(30, 5)])
  input.focus(item)
  closed.length = 0
  input.dispose()
  expect(closed.sort()).toEqual(['blur', 'dragend', 'exit', 'up'].map((type) => `${type} item (disposed)`))
  expect(getAllEntities(world)).toEqual([item])
  const own = [Position, Size, Pickable, OnClick]
  expect(
    getEntityComponents(world, item)
      .map((component) => own.indexOf(component))
      .sort(),
  ).toEqual([0, 1, 2, 3])
})

test('a disposed input refuses calls, but may be disposed again', () => {
  const { input, node } = createScene()
  const eid = node('item')
  input.dispose()
  input.dispose()
  for (const call of [
    () => input.push(move(1, 1)),
    () => input.update(1),
    () => input.on(eid, 'click', () => {}),
    () => input.dispatch('click', {}),
    () => input.focus(eid),
    () => input.setPriority(eid, 1),
    () => hitsAt(input, 1, 1),
  ]) {
    expect(call).toThrow(/disposed/)
  }
})

test('dispose from inside a listener lets the tick finish, and closes what it opened', () => {
  const { input, tick, box, world } = createScene()
  const item = box('item', SMALL, [OnUp])
  input.on(item, 'down', () => input.dispose())
  expect(tick(down(5, 5))).toEqual(['down item', 'up item (disposed)'])
  expect(input.disposed).toBe(true)
  expect(getAllEntities(world)).toEqual([item])
})

test('dispose works from a dispatched listener and from the bus', () => {
  const dispatched = createScene().input
  const eid = addEntity(dispatched.world)
  dispatched.on(eid, 'click', () => dispatched.dispose())
  dispatched.dispatch('click', {}, { target: eid })
  const { input, tick, box } = createScene()
  box('item', SMALL, [OnClick])
  input.bus.on('click', () => input.dispose())
  tick(click(5, 5))
  expect([dispatched.disposed, input.disposed]).toEqual([true, true])
})

test('a world can have a new input after the last was disposed', () => {
  const { position, size, box, start } = createBareWorld()
  const picker = shapes({ position, size })
  const button = box(SMALL, OnClick)
  const first = start([picker])
  first.run(down(5, 5))
  first.input.dispose()
  expect(start([picker]).run(click(5, 5))).toMatchObject([{ type: 'click', target: button }])
})

test('two worlds with the same ids do not affect each other', () => {
  const [one, two] = [createScene(), createScene()]
  const [first, second] = [one, two].map(({ box }) => box('item', SMALL, BUTTON))
  expect(first).toBe(second)
  const heard = vi.fn()
  two.input.on(second, 'down', heard)
  one.tick(down(5, 5))
  two.tick(move(90, 90))
  expect([one.has(first, Pressed), two.has(second, Pressed)]).toEqual([true, false])
  two.remove(second)
  two.input.dispose()
  expect(one.tick(up(5, 5))).toEqual(['up item', 'click item'])
  expect(heard).not.toHaveBeenCalled()
})

test('a world can be cleared of all but its Reserved entities', () => {
  const { tick, box, world, remove } = createScene()
  box('old', SMALL, BUTTON)
  tick(down(5, 5))
  for (const eid of [...query(world, [Not(Reserved)])]) remove(eid)
  box('new', SMALL, [OnClick])
  expect(tick([up(5, 5), ...click(5, 5)])).toEqual(['up nobody (removed)', 'click new'])
})

test("removing a Reserved entity is an error, and dispose spares its id's next owner", () => {
  const { input, tick, node, remove, world } = createScene()
  const [player] = input.players
  remove(player)
  const heir = node('heir')
  expect(tick).toThrow(new RegExp(`${player}.*Reserved`))
  input.dispose()
  expect(getAllEntities(world)).toEqual([heir])
})

test('a picker that fails at set-up leaves nothing in the world', () => {
  const { world, start } = createBareWorld()
  const create = () => {
    throw new Error('broken')
  }
  expect(() => start([{ create }])).toThrow('broken')
  expect(getAllEntities(world)).toEqual([])
})

test('after dispose, the log holds the closing events alone', () => {
  const { input, tick, box, describe } = createScene()
  box('item', SMALL, BUTTON)
  tick(down(5, 5))
  input.dispose()
  expect(input.events.map(describe)).toEqual(['up item (disposed)'])
})
