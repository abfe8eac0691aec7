import { createRelation } from 'bitecs'
import { OnEnter, OnExit, OnMove, Pickable, parentFrom, shapes } from 'bitecs-input'
import { createStage, jumpingJob } from '../stage.js'

const CHILDREN_EACH = 100
const ChildOf = createRelation({ exclusive: true })

const createRelatedStage = (n, space) =>
  createStage(n + n / CHILDREN_EACH, ({ world, stores }) => ({
    pickers: [shapes({ ...stores, space })],
    parentOf: parentFrom(world, ChildOf),
  }))

function groups(n, space) {
  const stage = createRelatedStage(n, space)
  const parents = Array.from({ length: n / CHILDREN_EACH }, () => stage.add([0, 0, 0, 0], []))
  for (let i = 0; i < n; i++) {
    stage.add(stage.cell(i), [Pickable, OnEnter, ChildOf(parents[Math.floor(i / CHILDREN_EACH)])])
  }
  return jumpingJob(stage, OnEnter, 'enter')
}

function groupsByColumn(n, space) {
  const parents = new Int32Array(2 * n + 64)
  const stage = createStage(n + n / CHILDREN_EACH, ({ stores }) => ({
    pickers: [shapes({ ...stores, space })],
    parentOf: (eid) => parents[eid],
  }))
  const groups = Array.from({ length: n / CHILDREN_EACH }, () => stage.add([0, 0, 0, 0], []))
  for (let i = 0; i < n; i++)
    parents[stage.add(stage.cell(i), [Pickable, OnEnter])] = groups[Math.floor(i / CHILDREN_EACH)]
  return jumpingJob(stage, OnEnter, 'enter')
}

/** Every link covers the left half of the view, so the pointer often enters and leaves the whole chain. */
function chain(n, space) {
  const stage = createRelatedStage(Math.ceil(n / CHILDREN_EACH) * CHILDREN_EACH, space)
  for (let i = 0, parent = 0; i < n; i++) {
    parent = stage.add([0, 0, 500, 1000], [Pickable, OnEnter, OnExit, OnMove, ...(parent ? [ChildOf(parent)] : [])])
  }
  return jumpingJob(stage, OnMove, 'move')
}

export default [
  {
    id: 'local-space',
    title: 'A move over n local-space shapes under ChildOf',
    sizes: [100, 1000, 10_000],
    ours: (n) => groups(n, 'local'),
    baseline: { name: 'world space', create: (n) => groups(n, 'world') },
  },
  {
    id: 'local-space-column',
    title: 'The same, with parents in a column',
    sizes: [100, 1000, 10_000],
    ours: (n) => groupsByColumn(n, 'local'),
    baseline: { name: 'world space', create: (n) => groupsByColumn(n, 'world') },
  },
  {
    id: 'chain-world',
    title: 'A move on and off a ChildOf chain n deep',
    sizes: [10, 100, 1000],
    ours: (n) => chain(n, 'world'),
  },
  {
    id: 'chain-local',
    title: 'The same chain in local space',
    sizes: [10, 100, 1000],
    ours: (n) => chain(n, 'local'),
  },
]
