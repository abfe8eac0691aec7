import { OnMove } from 'bitecs-input'
import { attach } from 'bitecs-input/dom'
import { countedJob, createStage, jumpingJob } from '../stage.js'

const addCanvas = () =>
  document.body.appendChild(Object.assign(document.createElement('canvas'), { width: 1000, height: 1000 }))

/** Returns a function that sends n native moves to the canvas. */
function sender(canvas, n) {
  const fields = { bubbles: true, pointerId: 1, pointerType: 'mouse', isPrimary: true, button: -1, clientY: 50 }
  const events = [50, 150].map((clientX) => new PointerEvent('pointermove', { ...fields, clientX }))
  let sent = 0
  return () => {
    for (let i = 0; i < n; i++) canvas.dispatchEvent(events[sent++ & 1])
  }
}

export default [
  {
    id: 'dom-move',
    title: 'The DOM adapter taking n native pointermove events between ticks',
    sizes: [1, 10, 100],
    page: true,
    perItem: true,
    ours(n) {
      const canvas = addCanvas()
      const stage = createStage(100)
      stage.fill(OnMove)
      attach(stage.input, canvas)
      const { worked } = jumpingJob(stage, OnMove, 'move')
      // What one run sends is delivered before the next.
      return { prepare: () => stage.input.update(performance.now()), run: sender(canvas, n), worked, minRuns: 2 }
    },
    baseline: {
      name: 'a listener that measures the canvas',
      create: (n) =>
        countedJob((count) => {
          const canvas = addCanvas()
          canvas.addEventListener('pointermove', (event) => count(event.clientX - canvas.getBoundingClientRect().left))
          return sender(canvas, n)
        }),
    },
  },
]
