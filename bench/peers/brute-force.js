/** How far a point is outside a shape; negative inside it. */
function distanceTo({ shape, x, y, width, height, rotation, parent }, i, pointX, pointY) {
  let dx = pointX
  let dy = pointY
  for (let node = i; node >= 0; node = parent[node]) {
    dx -= x[node]
    dy -= y[node]
  }
  if (shape === 'rectangle') return Math.max(-dx, dx - width[i], -dy, dy - height[i])
  if (shape === 'circle') return Math.sqrt(dx * dx + dy * dy) - width[i] / 2
  const cos = Math.cos(rotation[i])
  const sin = Math.sin(rotation[i])
  return Math.max(Math.abs(dx * cos + dy * sin) - width[i] / 2, Math.abs(dy * cos - dx * sin) - height[i] / 2)
}

function isClipped(scene, i, x, y) {
  for (let node = scene.parent[i]; node >= 0; node = scene.parent[node]) {
    if (scene.clips[node] && distanceTo(scene, node, x, y) > 0) return true
  }
  return false
}

/** The frontmost shape at a point or -1; `undefined` if an edge that could change the answer is within `margin`. */
export function topHit(scene, x, y, margin) {
  for (let i = scene.count - 1; i >= 0; i--) {
    const distance = distanceTo(scene, i, x, y)
    if (Math.abs(distance) < margin) return undefined
    if (distance < 0 && !isClipped(scene, i, x, y)) return i
  }
  return -1
}
