import { createGestures } from 'bitecs-input'
import { createScene, down, finger, move, up } from '../core/helpers.js'

export { BUTTON, cancel, click, DRAG, decline, down, finger, LARGE, MEDIUM, move, SMALL, up } from '../core/helpers.js'

export const SCREEN = [0, 0, 1000, 1000]

export const land = (id, x, y, more = {}) => down(x, y, { ...finger(id), ...more })
export const slide = (id, x, y, more = {}) => move(x, y, { ...finger(id), ...more })
export const lift = (id, x, y, more = {}) => up(x, y, { ...finger(id), ...more })
export const tap = (id, x, y, more = {}) => [land(id, x, y, more), lift(id, x, y, more)]
export const zoom = (x, y, factor, more = {}) => ({ type: 'wheel', x, y, zoom: factor, ...more })

/** A scene with gestures, whose log lines read "pan start map", "swipe card" or "card loses drag to pan". */
export function createGestureScene(gestureOptions = {}, options = {}) {
  const scene = createScene(options)
  const { input, names } = scene
  createGestures(input, gestureOptions)

  function describe(event) {
    const { type, phase, target, gesture, winner } = event
    if (type === 'gesturelost') return `${names.get(target)} loses ${gesture}${winner && ` to ${winner}`}`
    return scene.describe({ ...event, type: phase ? `${type} ${phase}` : type })
  }

  function tick(samples = [], elapsed = 16) {
    scene.tick(samples, elapsed)
    return input.events.map(describe)
  }

  return {
    ...scene,
    tick,
    /** Runs a tick for each sample, and returns all their logs as one. */
    play: (...samples) => samples.flat().flatMap((sample) => tick(sample)),
    last: (type) => scene.eventsOf(type).at(-1),
  }
}
