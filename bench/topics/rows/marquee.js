import { entitiesIn, shapes } from 'bitecs-input'
import { createStage } from '../stage.js'

/** A square marquee that jumps about a view of side 1000, which n units fill. */
const marquee = (side, search, configure) => (n) => {
  const stage = createStage(n, configure)
  const units = stage.fill()
  const corner = () => stage.anywhere() * (1 - side / 1000)
  let found = []
  return {
    run() {
      found = search(stage, units, { x: corner(), y: corner(), width: side, height: side })
    },
    worked: () => found.length >= n * (side / 1000) ** 2 * 0.9,
  }
}

const ours = ({ input }, _, rectangle) => entitiesIn(input, rectangle)

function byHand({ stores: { position, size } }, units, { x, y, width, height }) {
  const found = []
  for (const eid of units) {
    const left = position.x[eid]
    const top = position.y[eid]
    if (left < x + width && left + size.width[eid] > x && top < y + height && top + size.height[eid] > y)
      found.push(eid)
  }
  return found
}

const turned = ({ stores }) => ({ pickers: [shapes({ ...stores, rotation: stores.size.width.map((_, eid) => eid) })] })

const row = (id, title, side, configure) => ({
  id,
  title,
  sizes: [10_000, 100_000],
  ours: marquee(side, ours, configure),
  baseline: { name: 'a bare loop over upright boxes', create: marquee(side, byHand) },
})

export default [
  row('marquee', 'A marquee around 4% of n units', 200),
  row('marquee-all', 'A marquee around all n units', 1000),
  row('marquee-turned', 'A marquee around 4% of n rotated units', 200, turned),
]
