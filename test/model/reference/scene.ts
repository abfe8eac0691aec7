// What the reference model reads from a scene. Nodes are plain objects, so it has no ids to reuse and nothing cached.

export const has = (node, ...tags) => tags.some((tag) => node.tags.includes(tag))

/** The node, its parent and so on. */
export const chainOf = (node) => (node ? [node, ...chainOf(node.parent)] : [])

/** The items up to and including the first that passes, or all of them. */
export function upTo(items, isLast) {
  const last = items.findIndex(isLast)
  return last < 0 ? items : items.slice(0, last + 1)
}

const isInactive = (node) => chainOf(node).some((each) => has(each, 'Inactive'))
const inherits = (node, tag) =>
  upTo(chainOf(node), (each) => has(each, 'IgnoresParents')).some((each) => has(each, tag))

/** Why the node takes no events, or false. */
export function barrierOf(node) {
  if (node.removed) return 'removed'
  if (isInactive(node)) return 'inactive'
  if (inherits(node, 'Disabled')) return 'disabled'
  return has(node, 'Paused') && 'paused'
}

export const isLive = (node) => !barrierOf(node)
export const handles = (node, ...tags) => isLive(node) && has(node, ...tags)

const contains = ({ box }, { x, y }) => x >= box.x && x < box.x + box.width && y >= box.y && y < box.y + box.height

function isHit(node, point) {
  if (!node.box || isInactive(node) || inherits(node, 'Unpickable')) return false
  const above = upTo(chainOf(node), (each) => has(each, 'Unclipped')).slice(1)
  const clips = above.filter((each) => each.box && has(each, 'Clips'))
  return [node, ...clips].every((each) => contains(each, point))
}

/** Parents before their children, and older siblings first. */
const paintOrder = (nodes, parent = undefined) =>
  nodes.filter((node) => node.parent === parent).flatMap((node) => [node, ...paintOrder(nodes, node)])

/** Everything under a point, front to back. */
export const hitsAt = (nodes, point) =>
  paintOrder(nodes)
    .filter((node) => isHit(node, point))
    .sort((a, b) => a.depth - b.depth)
    .reverse()

/** The hits up to the first opaque one, with each other ancestor right after its last descendant. */
export function scenePart(hits) {
  const read = upTo(hits, (hit) => !has(hit, 'SeeThrough'))
  const lastHitUnder = (ancestor) => read.findLast((hit) => chainOf(hit).includes(ancestor))
  return read.flatMap((hit) => [
    hit,
    ...chainOf(hit).filter((each) => !read.includes(each) && lastHitUnder(each) === hit),
  ])
}

/** A scene part between the listeners with a negative priority and those with a positive one. */
export function withListeners(nodes, part) {
  const listeners = nodes.filter((node) => node.priority).sort((a, b) => a.priority - b.priority)
  return [...listeners.filter((node) => node.priority < 0), ...part, ...listeners.filter((node) => node.priority > 0)]
}
