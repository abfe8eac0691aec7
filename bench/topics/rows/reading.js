import { query } from 'bitecs'
import { Clicked, OnClick } from 'bitecs-input'
import { countedJob, createStage } from '../stage.js'

const BUTTONS = 100

/** `createReader(stage, buttons, count)` sets up one way of reading, and may return what to do after each tick. */
const clicks = (createReader) => (n) =>
  countedJob((count) => {
    const stage = createStage(BUTTONS)
    const read = createReader(stage, stage.fill(OnClick), count)
    return () => {
      for (let i = 0; i < n; i++) {
        const x = stage.anywhere()
        const y = stage.anywhere()
        stage.input.push({ type: 'pointerdown', x, y })
        stage.input.push({ type: 'pointerup', x, y })
      }
      stage.tick()
      read?.()
    }
  })

const row = (id, way, createReader) => ({
  id,
  title: `A tick with n clicks, read from ${way}`,
  sizes: [1, 10, 100],
  ours: clicks(createReader),
})

export default [
  row('read-tags', 'the Clicked tag', ({ world }, _, count) => () => {
    for (const eid of query(world, [Clicked])) count(eid)
  }),
  row('read-events', 'input.events', ({ input }, _, count) => () => {
    for (const event of input.events) if (event.type === 'click') count(event)
  }),
  row('read-on', 'input.on', ({ input }, buttons, count) => {
    for (const eid of buttons) input.on(eid, 'click', count)
  }),
  row('read-bus', 'the bus', ({ input }, _, count) => {
    input.bus.on('click', count)
  }),
]
