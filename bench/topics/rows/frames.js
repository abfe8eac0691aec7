import { addEntity } from 'bitecs'
import { createFrames } from 'bitecs-input'
import { countedJob, createStage } from '../stage.js'

export default [
  {
    id: 'frames',
    title: 'A tick with frame listeners on n entities',
    sizes: [1000, 10_000, 100_000],
    ours: (n) =>
      countedJob((count) => {
        const { world, input, tick } = createStage(n)
        createFrames(input)
        for (let i = 0; i < n; i++) input.on(addEntity(world), 'frame', count)
        return tick
      }),
  },
]
