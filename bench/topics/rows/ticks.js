import { addEntity, query } from 'bitecs'
import { Hovered, OnEnter, OnExit, OnMove } from 'bitecs-input'
import { createStage, jumpingJob } from '../stage.js'

function createFilledStage(n) {
  const stage = createStage(n)
  stage.fill(OnEnter, OnExit, OnMove)
  return stage
}

function idle(n) {
  const { input, tick } = createFilledStage(n)
  return { run: tick, worked: () => input.now > 0 && !input.pointers.length }
}

function resting(n) {
  const { world, input, tick } = createFilledStage(n)
  input.push({ type: 'pointermove', x: 333, y: 333 })
  return { run: tick, worked: () => query(world, [Hovered]).length === 1 }
}

const busy = (n) => jumpingJob(createFilledStage(n), OnMove, 'move')

/** The input is made after n entities, so its pointers get high ids. */
function late(n) {
  const stage = createStage(100, ({ world, fill }) => {
    fill(OnEnter, OnExit, OnMove)
    for (let i = 0; i < n; i++) addEntity(world)
  })
  return jumpingJob(stage, OnMove, 'move')
}

const timed = { sizes: [1000, 10_000, 100_000] }
const allocated = { ...timed, measure: 'allocated' }

export default [
  { ...timed, id: 'tick-idle', title: 'A tick with no pointer, among n entities', ours: idle },
  { ...timed, id: 'tick-resting', title: 'A tick with a still mouse', ours: resting },
  {
    ...timed,
    id: 'late-input',
    title: 'A move over 100 entities, in an input made after n others',
    ours: late,
    baseline: { name: 'made first', create: () => busy(100) },
  },
  { ...allocated, id: 'memory-idle', title: 'Allocated by a tick with no pointer', ours: idle },
  { ...allocated, id: 'memory-resting', title: 'Allocated by a tick with a still mouse', ours: resting },
  { ...allocated, id: 'memory-busy', title: 'Allocated by a tick with exit, enter and move', ours: busy },
]
