// A hit test and the listeners, with no library and no index.
import { trialOf } from '../trial.js'

const finders = {
  rectangle:
    ({ count, x, y, width, height }) =>
    (pointX, pointY) => {
      for (let i = count - 1; i >= 0; i--) {
        const dx = pointX - x[i]
        if (dx * (width[i] - dx) > 0 && pointY > y[i] && pointY < y[i] + height[i]) return i
      }
      return -1
    },
  circle:
    ({ count, x, y, width }) =>
    (pointX, pointY) => {
      for (let i = count - 1; i >= 0; i--) {
        const dx = pointX - x[i]
        const dy = pointY - y[i]
        if (4 * (dx * dx + dy * dy) < width[i] * width[i]) return i
      }
      return -1
    },
  rotated:
    ({ count, x, y, width, height, rotation }) =>
    (pointX, pointY) => {
      for (let i = count - 1; i >= 0; i--) {
        const dx = pointX - x[i]
        const dy = pointY - y[i]
        if (4 * (dx * dx + dy * dy) > width[i] * width[i] + height[i] * height[i]) continue
        const cos = 2 * Math.cos(rotation[i])
        const sin = 2 * Math.sin(rotation[i])
        if (Math.abs(dx * cos + dy * sin) < width[i] && Math.abs(dy * cos - dx * sin) < height[i]) return i
      }
      return -1
    },
  nested({ x, y, width, height, parent, clips }) {
    const children = Array.from(parent, () => [])
    for (const [i, above] of parent.entries()) children[above]?.unshift(i)
    const search = (i, dx, dy) => {
      const inside = dx > 0 && dx < width[i] && dy > 0 && dy < height[i]
      if (clips[i] && !inside) return -1
      for (const child of children[i]) {
        const hit = search(child, dx - x[child], dy - y[child])
        if (hit >= 0) return hit
      }
      return inside ? i : -1
    }
    return (pointX, pointY) => search(0, pointX - x[0], pointY - y[0])
  },
}

export default trialOf((scene, { crossed, moved }, touches) => {
  const { parent } = scene
  const find = finders[scene.nested ? 'nested' : scene.shape](scene)
  const hovered = new Int32Array(touches || 1).fill(-1)
  return {
    place() {},
    move(id, x, y) {
      const hit = find(x, y)
      // A parent comes before its children, so climbing from the later node meets the common ancestor.
      for (let from = hovered[id], to = hit; from !== to; crossed()) {
        if (from > to) from = parent[from]
        else to = parent[to]
      }
      hovered[id] = hit
      for (let i = hit; i >= 0; i = parent[i]) moved(i, i === hit)
    },
  }
})
