import { addComponent, addEntity, createWorld, removeComponent, removeEntity } from 'bitecs'
import * as core from 'bitecs-input'
import { buildScene, createUser, InvariantError, runScript, watch } from 'bitecs-input/testing'
import { expect, test } from 'vitest'
import { createStage, down, keydown, move, up } from '../support/stage.js'

const { drag, hover, navigate, press, queueEvent, raycast } = core
const HANDLERS = 'enter exit down up click dragstart dragend drop focus blur keydown keyup pinch'.split(' ')

/** Uses every device on a small game, with one of its systems wrapped in a fault, and returns what was broken. */
function brokenBy(system, faulty) {
  const stage = createStage({ onError() {} })
  const { input, world, box } = stage
  core.createGestures(input)
  const actions = core.createActions(input, { jump: ['KeyJ'] })
  const tags = [core.Focusable, ...HANDLERS.map(core.handlerTagOf)]
  const [a, b] = [box('a', [0, 0, 100, 100], tags), box('b', [200, 0, 100, 100], tags)]
  const watcher = watch(input, { actions })
  if (system) input.systems[input.systems.indexOf(system)] = () => faulty(input, { ...stage, a, b, actions })
  const user = createUser(input)
  const [atA, atB] = [
    { x: 50, y: 50 },
    { x: 250, y: 50 },
  ]
  user.click(atA)
  user.drag(atA, atB)
  user.pinch(atB, 2)
  user.press('KeyJ', { hold: 32 })
  addComponent(world, b, core.Modal)
  user.wait(48)
  return watcher.violations.map(({ invariant }) => invariant)
}

/** A system that runs as it should, and then does something more in one phase. */
const andThen = (system, phase, fault) => [
  system,
  (input, stage) => {
    system(input)
    if (input.step.phase === phase) fault(input, stage, input.step)
  },
]

const FAULTS = [
  ['hover pairs', ...andThen(hover, 'move', (input, { a }) => queueEvent(input, 'enter', [a], 'all'))],
  ['hover equals the route', hover, (input) => input.step.moved || hover(input)],
  ['hover equals the route', raycast, (input) => input.Pointer.buttons[input.step.pointer] || raycast(input)],
  ['every press ends once', press, (input) => input.step.phase === 'up' || press(input)],
  ['every press ends once', ...andThen(press, 'up', (input, { a }) => queueEvent(input, 'up', [a], 'all'))],
  ['every drag ends once', drag, (input) => input.step.phase === 'up' || drag(input)],
  ['every key ends once', navigate, (input) => input.step.phase === 'keyup' || navigate(input)],
  [
    'every gesture ends once',
    ...andThen(drag, 'up', (input, { a }) =>
      Object.assign(queueEvent(input, 'pinch', [a], 'all'), { fields: { phase: 'start', pointerCount: 2 } }),
    ),
  ],
  [
    'every action ends once',
    ...andThen(core.bubble, 'keydown', (input, { actions }) => {
      input.systems.splice(-1, 0, () => actions.components.jump.releases.fill(0))
    }),
  ],
  [
    'a click follows its press and never a drag',
    ...andThen(
      press,
      'up',
      (input, { a }) => input.Press[0].dragging[input.step.pointer] && queueEvent(input, 'click', [a], 'all'),
    ),
  ],
  ['a drop only ends a drag', ...andThen(drag, 'up', (input, { a }) => queueEvent(input, 'drop', [a], 'all'))],
  [
    'one focus per player',
    ...andThen(navigate, 'keydown', (input, { a, b }, { player }) => input.Player.focusHolders[player].push(a, b)),
  ],
  ['focus stays inside its modal', navigate, (input) => input.step.player && navigate(input)],
  [
    'no event for a dead or recycled id',
    ...andThen(press, 'up', (input, { world }) => {
      const gone = addEntity(world)
      removeEntity(world, gone)
      queueEvent(input, 'enter', input.Hits.route[input.step.pointer], 'all').fields = { hit: gone }
    }),
  ],
  [
    'tags agree with stores',
    ...andThen(core.bubble, 'end', (_, { world, a }) => removeComponent(world, a, core.Hovered)),
  ],
]

test('the real systems break nothing', () => {
  expect(brokenBy()).toEqual([])
})

test.each(FAULTS)('"%s" catches a faulty system', (invariant, system, faulty) => {
  expect(brokenBy(system, faulty)).toContain(invariant)
})

test('an index that is not told of a move is caught, and update throws it', () => {
  const world = createWorld()
  const position = { x: [], y: [] }
  const size = { width: [], height: [] }
  const index = core.indexedShapes({ position, size })
  const input = core.createInput(world, { pickers: [index] })
  const eid = addEntity(world, position, size, core.Pickable)
  position.x[eid] = position.y[eid] = size.width[eid] = size.height[eid] = 10
  watch(input)
  const user = createUser(input)
  user.hover(eid)
  position.x[eid] = 50
  index.moved(eid)
  user.hover(eid)
  position.x[eid] = 500
  expect(() => user.wait(16)).toThrow(
    new InvariantError('an index is told of every move', `[${eid}] changed with no call to moved()`),
  )
})

test.each([
  ['pointer', down(10, 10)],
  ['key', keydown('KeyA')],
])('"nothing stays held" catches a %s whose device is never heard to go', (_, sample) => {
  const deafTo = (type) => () => {
    const { input } = createStage()
    const { push } = input
    input.push = (given) => given.type === type || push(given)
    return { input }
  }
  expect(() => runScript(deafTo('wheel'), [['push', sample]])).not.toThrow()
  expect(() => runScript(deafTo('disconnect'), [['push', sample]])).toThrow('Invariant "nothing stays held" is broken')
})

test('a watch can begin mid-drag, and leaves nothing behind when it stops', () => {
  const { input, box, tick } = createStage()
  core.createGestures(input)
  box('card', [0, 0, 50, 50], HANDLERS.map(core.handlerTagOf))
  tick([down(10, 10), move(40, 10)])
  const systems = [...input.systems]
  const watcher = watch(input)
  expect(tick(up(40, 10))).toEqual(['up card', 'dragend card'])
  watcher.stop()
  expect([watcher.violations, input.systems, input.deliveryHooks]).toEqual([[], systems, []])
})

test('two pinches on one entity, and two removed holders of one hover, are told apart', () => {
  const entity = { box: [0, 0, 120, 120], parent: -1, depth: 0, priority: 0, pickable: true, handlers: [], tags: [] }
  const entities = [entity, { ...entity, parent: 0, handlers: ['enter', 'exit', 'pinch'] }]
  const setup = () => buildScene({ picker: 'scan', features: true, entities })
  const [panel, map] = setup().entities
  const events = runScript(setup, [
    ['move', 'pen', [5, 5]],
    ['push', { type: 'wheel', x: 50, y: 50, zoom: 0.8 }],
    ['down', 'finger0', [40, 50]],
    ['down', 'finger1', [60, 50]],
    ['move', 'finger1', [110, 50]],
    ['up', 'finger0'],
    ['up', 'finger1'],
    ['tick', 16],
    ['remove', panel],
    ['remove', map],
  ])
  expect(events.filter(({ phase }) => phase === 'end').map(({ cancelled }) => cancelled)).toEqual([false, 'removed'])
})
