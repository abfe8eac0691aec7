import type { Container, RenderLayer } from 'pixi.js'

/** The container that draws an object: its render layer if it has one, or else its parent. */
export const drawerOf = (object: Container): Container | null => object.parentRenderLayer ?? object.parent

/** An object's place among all that its drawer draws. */
interface Turn {
  index: number
  count: number
}

/** How many binary digits a number keeps exactly. */
const DIGITS = 52

/** Works out from Pixi's live lists which of two objects is drawn later. */
export function createDrawOrder() {
  // Only hints: each is checked against the list before it is used.
  const indices = new WeakMap<Container, number>()

  /** The turns that lead from the root to an object. */
  function pathTo(object: Container): Turn[] {
    const path: Turn[] = []
    for (let link = object, drawer = drawerOf(link); drawer; link = drawer, drawer = drawerOf(link)) {
      if (drawer.sortableChildren) drawer.sortChildren()
      const drawn = link.parentRenderLayer ? (drawer as RenderLayer).renderLayerChildren : drawer.children
      if (drawn[indices.get(link) ?? -1] !== link) for (const [i, each] of drawn.entries()) indices.set(each, i)
      path.push({ index: indices.get(link) ?? 0, count: drawn.length })
    }
    return path.reverse()
  }

  return {
    /** Higher for an object that is drawn later: its path as a binary fraction. Very deep paths may tie. */
    depthOf(object: Container): number {
      let depth = 0
      let digits = 0
      for (const { index, count } of pathTo(object)) {
        digits += 32 - Math.clz32(count)
        if (digits > DIGITS) break
        depth += (index + 1) / 2 ** digits
      }
      return depth
    },
    /** Negative if `a` is drawn after `b`. */
    compare(a: Container, b: Container): number {
      const first = pathTo(a)
      const second = pathTo(b)
      const fork = first.findIndex(({ index }, level) => index !== (second[level]?.index ?? index))
      return fork < 0 ? second.length - first.length : second[fork].index - first[fork].index
    },
  }
}
