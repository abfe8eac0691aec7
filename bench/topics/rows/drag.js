import { OnDrag, OnDragEnter, OnDragExit, OnDrop, OnEnter, OnExit, Pickable } from 'bitecs-input'
import { createStage, jumpingJob } from '../stage.js'

export default [
  {
    id: 'drag',
    title: 'A tick of a drag over n drop zones',
    sizes: [100, 1000, 10_000],
    ours(n) {
      const stage = createStage(n)
      stage.fill(OnDragEnter, OnDragExit, OnDrop)
      stage.add([-100, -100, 50, 50], [Pickable, OnDrag])
      stage.input.push({ type: 'pointerdown', x: -75, y: -75 })
      return jumpingJob(stage, OnDrop, 'dragenter')
    },
    baseline: {
      name: 'hovering',
      create(n) {
        const stage = createStage(n)
        stage.fill(OnEnter, OnExit)
        return jumpingJob(stage, OnEnter, 'enter')
      },
    },
  },
]
