import { entitiesIn, type Input, type Point, type Rectangle } from '../index.js'

/** More outlines than this cost frames, and hide the game. */
const MOST_SHOWN = 500

export interface Areas {
  /** The entities to outline. */
  shown: number[]
  /** How many could be hit on the screen. */
  total: number
}

/** The entities that can be hit on the screen. Of a crowd, it shows those around the cursor. */
export function findAreas(input: Input, screen: Rectangle, cursor?: Point): Areas {
  let shown = entitiesIn(input, screen)
  const total = shown.length
  const { x, y } = cursor ?? { x: screen.x + screen.width / 2, y: screen.y + screen.height / 2 }
  let side = Math.sqrt(screen.width * screen.height)
  // A pile on one spot never thins out, hence the fixed number of tries.
  for (let tries = 0; tries < 3 && shown.length > MOST_SHOWN; tries++) {
    side *= 0.8 * Math.sqrt(MOST_SHOWN / shown.length)
    shown = entitiesIn(input, { x: x - side / 2, y: y - side / 2, width: side, height: side })
  }
  return { shown: shown.slice(0, MOST_SHOWN), total }
}
