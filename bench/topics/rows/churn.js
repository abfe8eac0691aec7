import { entityExists, removeEntity } from 'bitecs'
import { OnEnter, Pickable } from 'bitecs-input'
import { createScenery, createStage, jumpingJob } from '../stage.js'

const POPULATION = 10_000

/** Returns a function that replaces the n oldest entities. */
function churner({ world, add, cell }, entities, n, onSpawn) {
  let next = 0
  return () => {
    for (let i = 0; i < n; i++, next = (next + 1) % POPULATION) {
      removeEntity(world, entities[next])
      entities[next] = add(cell(next), [Pickable, OnEnter])
      onSpawn?.(entities[next])
    }
  }
}

function churnWithInput(n, listener) {
  const stage = createStage(POPULATION)
  const churn = churner(stage, stage.fill(OnEnter), n, listener && ((eid) => stage.input.on(eid, 'enter', listener)))
  const jump = () => {
    churn()
    stage.jump()
  }
  return jumpingJob({ ...stage, jump }, OnEnter, 'enter')
}

const baseline = {
  name: 'bitECS alone',
  create(n) {
    const scenery = createScenery(POPULATION)
    const entities = scenery.fill(OnEnter)
    return { run: churner(scenery, entities, n), worked: () => entityExists(scenery.world, entities[0]) }
  },
}
const sizes = [100, 1000, 10_000]

export default [
  { id: 'churn', title: 'A move, with n of 10k entities replaced each tick', sizes, ours: churnWithInput, baseline },
  {
    id: 'churn-listeners',
    title: 'The same, with a listener on each new entity',
    sizes,
    ours: (n) => churnWithInput(n, () => {}),
    baseline,
  },
]
