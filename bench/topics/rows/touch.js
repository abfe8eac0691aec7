import { createGestures, createTouchGroups, OnPan, OnPinch, OnPressMove, OnTouches, Pickable } from 'bitecs-input'
import { countedJob, createStage } from '../stage.js'

/** A job in which `fingers` slide about on one board, in front of n other entities. It counts `type` in `phase`. */
const sliding = (fingers, setUp, tags, type, phase) => (n) =>
  countedJob((count) => {
    const { input, fill, add, tick } = createStage(n)
    setUp?.(input)
    fill()
    input.on(add([0, 0, 1000, 1000], [Pickable, ...tags]), type, (event) => event.phase === phase && count())
    let batch = 0
    function touch(type) {
      const reach = 60 + (batch++ % 20)
      for (let id = 0; id < fingers; id++) input.push({ type, kind: 'touch', id, x: reach * (id + 1), y: reach, batch })
      tick()
    }
    touch('pointerdown')
    return () => touch('pointermove')
  })

const row = (id, title, fingers, ...how) => ({
  id,
  title,
  sizes: [100, 1000, 10_000],
  ours: sliding(fingers, ...how),
  baseline: { name: 'as pressmove', create: sliding(fingers, undefined, [OnPressMove], 'pressmove') },
})

export default [
  row(
    'touch-pinch',
    'Two fingers that pan and pinch, among n entities',
    2,
    createGestures,
    [OnPan, OnPinch],
    'pinch',
    'move',
  ),
  row('touch-group', 'Ten fingers that slide as a touch group', 10, createTouchGroups, [OnTouches], 'touches', 'moved'),
]
