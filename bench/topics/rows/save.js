import { OnClick, OnDown, OnUp } from 'bitecs-input'
import { createStage } from '../stage.js'

const FINGERS = 5

function createHeldStage(n) {
  const stage = createStage(n)
  stage.fill(OnDown, OnUp, OnClick)
  for (let id = 0; id < FINGERS; id++) {
    stage.input.push({ type: 'pointerdown', kind: 'touch', id, x: stage.anywhere(), y: stage.anywhere() })
  }
  stage.tick()
  return stage
}

const sizes = [1000, 10_000, 100_000]

export default [
  {
    id: 'save',
    title: 'Saving with five fingers down, among n entities',
    sizes,
    ours(n) {
      const { input } = createHeldStage(n)
      const first = JSON.stringify(input.save())
      let saved
      return {
        run() {
          saved = input.save()
        },
        worked: () => JSON.stringify(saved) === first,
      }
    },
  },
  {
    id: 'load',
    title: 'Loading that state',
    sizes,
    ours(n) {
      const { input, tick } = createHeldStage(n)
      const saved = input.save()
      input.push({ type: 'blur' })
      tick()
      return { run: () => input.load(saved), worked: () => input.pointers.length === FINGERS }
    },
  },
]
