import { query } from 'bitecs'
import { OnEnter, Pickable } from 'bitecs-input'
import { createScenery, createStage } from '../stage.js'

/** A job that builds a world of n entities, and holds it until the next `prepare`. */
const building = (build) => (n) => {
  let built
  return {
    prepare() {
      built = undefined
    },
    run() {
      built = build(n)
    },
    worked: () => query(built.world, [Pickable]).length === n,
  }
}

const withInput = (listener) =>
  building((n) => {
    const stage = createStage(n)
    const entities = stage.fill(OnEnter)
    if (listener) for (const eid of entities) stage.input.on(eid, 'enter', listener)
    stage.jump()
    return stage
  })

const baseline = {
  name: 'bitECS alone',
  create: building((n) => {
    const scenery = createScenery(n)
    scenery.fill(OnEnter)
    return scenery
  }),
}

const shared = { sizes: [1000, 10_000, 100_000], perItem: true, baseline }
const tagged = { ...shared, ours: withInput() }
const listening = { ...shared, ours: withInput(() => {}) }

export default [
  { ...tagged, id: 'set-up', title: 'Making an input and n entities, and the first move' },
  { ...listening, id: 'set-up-listeners', title: 'The same, with a listener on each' },
  { ...tagged, id: 'memory-kept', title: 'Kept by a world of n entities', measure: 'kept' },
  { ...listening, id: 'memory-kept-listeners', title: 'The same, with a listener on each', measure: 'kept' },
]
