import { createScene, FRAMES } from './scene.js'

/**
 * Turns a side into a job that plays a row's script and throws at the first top hit that is not brute force's.
 *
 * `createSide(scene, listeners, touches)` puts an enter, an exit and a move listener on every object, lands that many
 * fingers, and returns:
 *   place(movers)      untimed: copies the movers' positions from the scene
 *   refresh(movers)    optional, timed: brings a hit index up to date
 *   move(id, x, y)     timed: one pointer sample
 *   endFrame()         optional, timed
 */
export function trialOf(createSide) {
  return async ({ row, script }) => {
    const { perFrame, hits, hitsBy } = script
    const xs = Float64Array.from(script.xs)
    const ys = Float64Array.from(script.ys)
    const { touches = 0 } = row
    const scene = createScene(row)
    let frame = 0
    let movers
    let heard = 0
    let wrong
    let crossings = 0

    const listeners = {
      crossed() {
        crossings++
      },
      /** Every move listener calls this with its object's index, and whether that object is the top hit. */
      moved(index, isTop) {
        if (isTop && index !== hits[heard++]) wrong ??= `hit ${index} where brute force hit ${hits[heard - 1]}`
      },
    }
    const side = await createSide(scene, listeners, touches)

    function prepare() {
      movers = scene.advance(frame)
      side.place(movers)
    }

    function run() {
      if (movers) side.refresh?.(movers)
      const first = frame * perFrame
      for (let i = 0; i < perFrame; i++) side.move(touches ? i : 0, xs[first + i], ys[first + i])
      side.endFrame?.()
      if (heard !== hitsBy[frame]) wrong ??= `${heard} hits so far where brute force has ${hitsBy[frame]}`
      if (wrong) throw new Error(`Frame ${frame}: ${wrong}.`)
      if (++frame === FRAMES) frame = heard = 0
    }

    return {
      prepare: row.moving ? prepare : undefined,
      run,
      worked: () => crossings > 0 || heard === 0,
      minRuns: side.minRuns,
    }
  }
}
