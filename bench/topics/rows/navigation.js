import { Focusable } from 'bitecs-input'
import { countedJob, createScenery, createStage } from '../stage.js'

/** Entities of the grid's left half, so that there is always one further right. */
function startsAmong(entities, { stores, anywhere }) {
  const starts = entities.filter((eid) => stores.position.x[eid] < 500)
  return () => starts[Math.floor((anywhere() / 1000) * starts.length)]
}

/** The nearest centre to the right, weighing sideways distance more, pruned by the best score so far. */
function scanRight(entities, { position: { x, y }, size: { width, height } }, from) {
  const fromX = x[from] + width[from] / 2
  const fromY = y[from] + height[from] / 2
  let best = 0
  let bestScore = Infinity
  for (let i = 0; i < entities.length; i++) {
    const eid = entities[i]
    const ahead = x[eid] + width[eid] / 2 - fromX
    if (ahead <= 0 || ahead >= bestScore) continue
    const score = ahead + 2 * Math.abs(y[eid] + height[eid] / 2 - fromY)
    if (score >= bestScore) continue
    best = eid
    bestScore = score
  }
  return best
}

const navigation = {
  id: 'navigation',
  title: 'A tick with one ArrowRight among n Focusable entities',
  sizes: [1000, 10_000, 100_000],
  ours(n) {
    const stage = createStage(n)
    const { input, tick, stores } = stage
    const nextStart = startsAmong(stage.fill(Focusable), stage)
    let start
    return {
      prepare() {
        start = nextStart()
        input.push({ type: 'keyup', code: 'ArrowRight' })
        input.focus(start)
        tick()
      },
      run() {
        input.push({ type: 'keydown', code: 'ArrowRight' })
        tick()
      },
      worked: () => stores.position.x[input.focused()] > stores.position.x[start],
    }
  },
  baseline: {
    name: 'bare scan',
    create: (n) =>
      countedJob((count) => {
        const scenery = createScenery(n)
        const entities = scenery.fill(Focusable)
        const nextStart = startsAmong(entities, scenery)
        return () => scanRight(entities, scenery.stores, nextStart()) && count()
      }),
  },
}

const fromEdge = {
  ...navigation,
  id: 'navigation-edge',
  title: 'The same from the right edge, where there is no neighbour',
  ours(n) {
    const stage = createStage(n)
    const { input, tick, stores } = stage
    const start = stage.fill(Focusable).reduce((a, b) => (stores.position.x[b] > stores.position.x[a] ? b : a))
    input.focus(start)
    return {
      prepare() {
        input.push({ type: 'keyup', code: 'ArrowRight' })
        tick()
      },
      run() {
        input.push({ type: 'keydown', code: 'ArrowRight' })
        tick()
      },
      worked: () => input.focused() === start,
    }
  },
}

export default [navigation, fromEdge]
