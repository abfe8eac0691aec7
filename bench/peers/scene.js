import { createRandom } from '../harness/random.js'

export const WIDTH = 1920
export const HEIGHT = 1080

/** Motion and pointer paths repeat after this many frames, so that every right answer is known beforehand. */
export const FRAMES = 1000

const LEVELS = 11
const ORBIT_STEPS = 10
const orbit = (wave) =>
  Int32Array.from({ length: ORBIT_STEPS }, (_, step) => Math.round(12 * wave((2 * Math.PI * step) / ORBIT_STEPS)))
const ORBIT_X = orbit(Math.cos)
const ORBIT_Y = orbit(Math.sin)

/** Scatters shapes that together cover the view about once. */
function scatter({ count, shape, x, y, width, height, rotation }, random) {
  const side = Math.sqrt((WIDTH * HEIGHT) / count)
  const length = () => Math.round(side * (0.5 + random()))
  for (let i = 0; i < count; i++) {
    width[i] = length()
    height[i] = shape === 'circle' ? width[i] : length()
    const corner = shape === 'rectangle' ? 0.5 : 0
    x[i] = Math.floor(random() * WIDTH - corner * width[i])
    y[i] = Math.floor(random() * HEIGHT - corner * height[i])
    if (shape === 'rotated') rotation[i] = random() * 2 * Math.PI
  }
}

/** Splits the view into panels within panels. Every third level clips, and its content is scrolled partly out of it. */
function nest({ count, x, y, width, height, parent, clips }) {
  let next = 0
  const add = (above, level, descendants, box) => {
    const i = next++
    parent[i] = above
    ;[x[i], y[i], width[i], height[i]] = box
    clips[i] = descendants && level % 3 === 0 ? 1 : 0
    const children = Math.min(descendants, Math.max(2, Math.round(descendants ** (1 / (LEVELS - level)))))
    const wide = width[i] >= height[i]
    const [along, across] = wide ? [width[i], height[i]] : [height[i], width[i]]
    const pitch = Math.floor(along / children)
    const scroll = clips[i] ? pitch >> 3 : 0
    for (let child = 0; child < children; child++) {
      const offset = child * pitch - scroll
      const share = Math.floor((descendants + child) / children)
      add(i, level + 1, share - 1, wide ? [offset, 1, pitch - 1, across - 2] : [1, offset, across - 2, pitch - 1])
    }
  }
  add(-1, 1, count - 1, [0, 0, WIDTH, HEIGHT])
}

/**
 * A row's scene as columns in paint order, in whole pixels. A position is relative to the parent (-1 for none): the
 * top-left corner of an upright rectangle, or the centre of a rotated one or a circle, whose diameter is `width`.
 */
export function createScene({ count, shape = 'rectangle', nested = false, moving = 0 }) {
  const column = () => new Float32Array(count)
  const scene = {
    count,
    shape,
    nested,
    x: column(),
    y: column(),
    width: column(),
    height: column(),
    rotation: column(),
    parent: new Int32Array(count).fill(-1),
    clips: new Uint8Array(count),
  }
  if (nested) nest(scene)
  else scatter(scene, createRandom(20_240_229))

  const { x, y } = scene
  const homeX = x.slice()
  const homeY = y.slice()
  const groups = Array.from({ length: moving && 1 / moving }, () => [])
  if (moving) for (let i = 0; i < count; i++) groups[i % groups.length].push(i)

  /** Moves the group whose turn it is, and returns its members. */
  function advance(frame) {
    if (!moving) return []
    const movers = groups[frame % groups.length]
    const turn = Math.floor(frame / groups.length)
    for (let k = 0; k < movers.length; k++) {
      const i = movers[k]
      x[i] = homeX[i] + ORBIT_X[(turn + k) % ORBIT_STEPS]
      y[i] = homeY[i] + ORBIT_Y[(turn + k) % ORBIT_STEPS]
    }
    return movers
  }

  // Start where a cycle ends, so that the first cycle is like all the others.
  for (let frame = FRAMES - groups.length; frame < FRAMES; frame++) advance(frame)
  return { ...scene, advance }
}
