import type { Container, Point as PixiPoint, Polygon, RenderLayer, ShapePrimitive, ViewContainer } from 'pixi.js'
import type { Outline, Point } from '../../index.js'
import { drawerOf } from './draw-order.js'

/** Pixi marks an object that serves as a mask as not measurable. */
const isDrawn = (object: Container) => object.visible && object.renderable && object.measurable

const hasPoint = (object: Container, local: Point) =>
  'containsPoint' in object && (object as ViewContainer).containsPoint(local)

/** Whether an object is on the stage, with nothing hidden among its parents or above its render layer. */
export function isShown(object: Container, stage: Container): boolean {
  for (let link: Container | null = object; link && isDrawn(link); link = link.parent) {
    if (link === stage) return true
    const layer = link.parentRenderLayer
    if (layer && !(layer.parent && isShown(layer.parent, stage))) return false
  }
  return false
}

/** Whether a mask or any of its descendants covers a point of the stage. */
function covers(mask: Container, point: Point): boolean {
  return hasPoint(mask, mask.toLocal(point)) || mask.children.some((child) => child.visible && covers(child, point))
}

/** The container whose mask hides an object at a point. A render layer lifts its objects out of their parents' masks. */
export function maskerAt(object: Container, point: Point): Container | undefined {
  for (let link: Container | null = object; link; link = drawerOf(link)) {
    const { mask } = link
    // A number masks colour channels, not an area.
    if (mask && typeof mask === 'object' && covers(mask, point) === !!link._maskOptions?.inverse) return link
  }
  return undefined
}

/** The ancestor whose `hitArea` leaves out a point. */
export function fenceAt(object: Container, point: Point): Container | undefined {
  for (let link = object.parent; link; link = link.parent) {
    const local = link.hitArea && link.toLocal(point)
    if (local && !link.hitArea?.contains(local.x, local.y)) return link
  }
  return undefined
}

/** Every object whose own area has a point, masks aside. The point is carried down, so no world transform is stale. */
export function objectsAt(stage: Container, point: Point): Container[] {
  const found: Container[] = []
  const local = { x: 0, y: 0 } as PixiPoint
  function visit(siblings: readonly Container[], x: number, y: number): void {
    for (let i = 0; i < siblings.length; i++) {
      const object = siblings[i]
      if (object.sortableChildren && 'renderLayerChildren' in object) (object as RenderLayer).sortRenderLayerChildren()
      if (!isDrawn(object)) continue
      object.updateLocalTransform()
      local.x = x
      local.y = y
      const { x: localX, y: localY } = object.localTransform.applyInverse(local, local)
      const { hitArea, children } = object
      if (hitArea && !hitArea.contains(localX, localY)) continue
      if (hitArea || hasPoint(object, local)) found.push(object)
      if (children.length > 0) visit(children, localX, localY)
    }
  }
  visit([stage], point.x, point.y)
  return found
}

/** An object's `hitArea` if that is one of Pixi's shapes, or else the box around it and its descendants. */
export function outlineOf(object: Container): Outline {
  const shape = object.hitArea as Partial<ShapePrimitive> | null | undefined
  const { x, y, width, height } = shape?.getBounds?.() ?? object.getLocalBounds()
  const { a, b, c, d, tx, ty } = object.getGlobalTransform()
  return {
    left: x,
    top: y,
    right: x + width,
    bottom: y + height,
    matrix: { a, b, c, d, x: tx, y: ty },
    round: shape?.type === 'circle' || shape?.type === 'ellipse',
    points: shape?.type === 'polygon' ? (shape as Polygon).points : undefined,
  }
}
