import { addEntity, createWorld } from 'bitecs'
import * as core from 'bitecs-input'

/** The game that the version 1 fixtures were made from. It must stay as it is, ids included. */
export function createFixtureGame() {
  const world = createWorld()
  const position = { x: [], y: [] }
  const size = { width: [], height: [] }
  const tree = core.createSceneTree(world)
  const input = core.createInput(world, { pickers: [tree.picker({ position, size })], parentOf: tree.parentOf })
  core.createGestures(input)
  core.createTouchGroups(input)
  core.createFrames(input)
  const actions = core.createActions(input, { run: ['KeyR'], charge: [{ control: 'KeyC', hold: 300 }] })
  const root = addEntity(world)
  const names = []
  const boxes = {
    card: [core.OnDragStart, core.OnDragEnd, core.Focusable, core.OnSubmit],
    pile: [core.OnDrop],
    map: [core.OnPinch],
    pad: [core.OnTouches],
  }
  for (const [i, [name, tags]] of Object.entries(boxes).entries()) {
    const eid = addEntity(world, position, size, core.Pickable, ...tags)
    position.x[eid] = i * 100
    position.y[eid] = 0
    size.width[eid] = size.height[eid] = 90
    names[eid] = name
    tree.attach(eid, root)
  }
  tree.replaceScene(root)

  /** The last tick's events and action edges, in words. */
  const describe = () => [
    ...input.events.map(({ type, target, phase }) => [type, names[target], phase].filter(Boolean).join(' ')),
    ...['run', 'charge'].flatMap((name) =>
      ['pressed', 'released'].filter((edge) => actions[edge](name)).map((edge) => `${name} ${edge}`),
    ),
  ]
  function tick(now, samples) {
    for (const sample of samples) input.push(sample)
    input.update(now)
    return describe()
  }
  return { input, actions, tick, describe }
}

const mouse = (type, x) => ({ type: `pointer${type}`, x, y: 40 })
const finger = (id, type, x) => ({ ...mouse(type, x), kind: 'touch', id })

/** Up to the save: a drag, a pinch, a finger in a group, a held action and one that is charging. */
const OPENING = [
  [0, []],
  [50, [finger(1, 'down', 240), finger(2, 'down', 250), finger(2, 'move', 280)]],
  [100, [mouse('down', 40), mouse('move', 70), { type: 'keydown', code: 'KeyR' }, { type: 'keydown', code: 'KeyC' }]],
  [200, [finger(3, 'down', 340), { type: 'keydown', code: 'Tab' }]],
]

/** After the save. The recording holds these ticks. */
export const ENDING = [
  [300, [mouse('move', 140), mouse('up', 140), finger(2, 'move', 285)]],
  [450, [finger(1, 'up', 240), finger(2, 'up', 285), finger(3, 'up', 340)]],
  [
    500,
    [
      { type: 'keyup', code: 'KeyR' },
      { type: 'keydown', code: 'Enter' },
    ],
  ],
]

export function makeFixtures() {
  const { input, tick } = createFixtureGame()
  for (const [now, samples] of OPENING) tick(now, samples)
  const state = input.save()
  const recorder = core.record(input)
  for (const [now, samples] of ENDING) tick(now, samples)
  return { state, recording: recorder.stop() }
}
