import { addEntity } from 'bitecs'
import { defineEvent } from 'bitecs-input'
import mitt from 'mitt'
import { countedJob, createStage } from '../stage.js'

const payload = { power: 3 }

export default [
  {
    id: 'custom-event',
    title: 'A custom event broadcast to n entities, each with a listener',
    sizes: [1, 100, 10_000, 100_000],
    ours: (n) =>
      countedJob((count) => {
        defineEvent('explode')
        const { world, input, tick } = createStage(n)
        for (let i = 0; i < n; i++) input.on(addEntity(world), 'explode', () => count())
        let logged = 0
        return () => {
          input.dispatch('explode', payload)
          // Deliveries pile up for `input.events` until an update, as they would over a frame.
          logged += n
          if (logged < 100) return
          logged = 0
          tick()
        }
      }),
    baseline: {
      name: 'mitt',
      create: (n) =>
        countedJob((count) => {
          const emitter = mitt()
          for (let i = 0; i < n; i++) emitter.on('explode', () => count())
          return () => emitter.emit('explode', payload)
        }),
    },
  },
]
