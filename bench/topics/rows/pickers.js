import { OnEnter, Pickable, shapes } from 'bitecs-input'
import { createStage, createStores, jumpingJob } from '../stage.js'

/** Shares n entities among one picker for each column type given. */
const layers = (columnTypes) => (n) => {
  const stores = columnTypes.map((Column) => createStores(n, Column))
  const stage = createStage(n, () => ({ pickers: stores.map((layer) => shapes(layer)) }))
  for (let i = 0; i < n; i++) stage.add(stage.cell(i), [Pickable, OnEnter], stores[i % stores.length])
  return jumpingJob(stage, OnEnter, 'enter')
}

const sizes = [1000, 10_000, 100_000]
const baseline = { name: 'one picker', create: layers([Float32Array]) }

export default [
  {
    id: 'several-pickers',
    title: 'A move over n entities in five pickers',
    sizes,
    ours: layers(Array(5).fill(Float32Array)),
    baseline,
  },
  {
    id: 'two-column-types',
    title: 'The same, on typed and plain columns',
    sizes,
    ours: layers([Float32Array, Array, Float32Array, Array, Float32Array]),
    baseline,
  },
  {
    id: 'mixed-columns',
    title: 'The same, each picker with another type of column',
    sizes,
    ours: layers([Float32Array, Float64Array, Array, Int32Array, Int16Array]),
    baseline,
  },
]
