import { createRandom } from '../harness/random.js'
import { topHit } from './brute-force.js'
import { createScene, FRAMES, HEIGHT, WIDTH } from './scene.js'

/** A closed, looping curve that sweeps the view at some 10 pixels a frame. `along` runs from 0 to 1. */
function handAt(along) {
  const angle = 2 * Math.PI * along
  return [
    WIDTH * (0.5 + 0.4 * Math.sin(2 * angle) + 0.04 * Math.sin(11 * angle)),
    HEIGHT * (0.5 + 0.38 * Math.cos(3 * angle) + 0.05 * Math.cos(13 * angle)),
  ]
}

/**
 * The points that every side is given, `perFrame` a frame, and the top hits that brute force finds at them.
 * `hits` leaves out the misses; `hitsBy[frame]` is how many there have been once that frame is over.
 */
export function writeScript(row) {
  const scene = createScene(row)
  const random = createRandom(19_700_101)
  const perFrame = row.touches ?? row.samples ?? 1
  // Konva reads its hits from pixels, which are blurred along a curved or slanted edge.
  const margin = scene.shape === 'rectangle' ? 0 : 1
  const script = { perFrame, xs: [], ys: [], hits: [], hitsBy: [] }
  const { xs, ys } = script
  // Only some sides report a move to where the pointer already is.
  const isRepeat = (x, y) => [0, xs.length - (row.touches ?? 1)].some((i) => xs[i] === x && ys[i] === y)

  function addPoint() {
    for (let attempt = 0; ; attempt++) {
      const [nearX, nearY] =
        row.path === 'hand' ? handAt(xs.length / (FRAMES * perFrame)) : [random() * WIDTH, random() * HEIGHT]
      // The centre of a pixel is on no upright edge, where the sides' rules differ.
      const x = Math.floor(nearX) + 0.5 + (row.path === 'hand' ? attempt : 0)
      const y = Math.floor(nearY) + 0.5
      const hit = isRepeat(x, y) ? undefined : topHit(scene, x, y, margin)
      if (hit === undefined) continue
      xs.push(x)
      ys.push(y)
      if (hit >= 0) script.hits.push(hit)
      return
    }
  }

  for (let frame = 0; frame < FRAMES; frame++) {
    scene.advance(frame)
    for (let i = 0; i < perFrame; i++) addPoint()
    script.hitsBy.push(script.hits.length)
  }
  return script
}
