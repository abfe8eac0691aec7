import { entitiesIn } from 'bitecs-input'
import { countedJob, createScenery, createStage } from '../stage.js'

const MARQUEE = { x: 400, y: 400, width: 200, height: 200 }

function scan(entities, { position: { x, y }, size: { width, height } }) {
  const right = MARQUEE.x + MARQUEE.width
  const bottom = MARQUEE.y + MARQUEE.height
  const found = []
  for (let i = 0; i < entities.length; i++) {
    const eid = entities[i]
    if (x[eid] < right && y[eid] < bottom && x[eid] + width[eid] > MARQUEE.x && y[eid] + height[eid] > MARQUEE.y) {
      found.push(eid)
    }
  }
  return found
}

export default [
  {
    id: 'marquee',
    title: 'A marquee around 4% of n units',
    sizes: [1000, 10_000, 100_000],
    ours: (n) =>
      countedJob((count) => {
        const { input, fill } = createStage(n)
        fill()
        return () => entitiesIn(input, MARQUEE).length && count()
      }),
    baseline: {
      name: 'bare scan',
      create: (n) =>
        countedJob((count) => {
          const { stores, fill } = createScenery(n)
          const entities = fill()
          return () => scan(entities, stores).length && count()
        }),
    },
  },
]
