import { hasComponent } from 'bitecs'
import { Clips, Unclipped } from '../components/tags.js'
import { inherit, parentOf } from '../queries/hierarchy.js'
import { type Members, membersOf, watchQuery } from '../state/members.js'
import type { Input } from '../types.js'
import { IDENTITY, multiply } from './matrix.js'
import type { Geometry, Matrix, Outline, Point } from './picker.js'
import { plainSizeOf, type ShapeOptions, type Values } from './shape-options.js'

export const valueAt = (values: Values, eid: number): number | undefined =>
  typeof values === 'number' ? values : values[eid]

/** Whether a store counts for an entity. One that no entity has ever had is just a set of columns. */
const counts = (holders: Members | undefined, eid: number) =>
  holders !== undefined && (holders.has(eid) || !holders.used)

/** A share of 0 is 0 even of an infinite length. Adding 0 turns -0 into 0. */
const partOf = (share: number, length: number) => (share === 0 ? 0 : share * length + 0)

/** Whether a point of an outline's own space is inside it. Left and top edges are; right and bottom edges are not. */
export function isInside({ left, top, right, bottom, round, points }: Outline, x: number, y: number): boolean {
  if (round) {
    const width = right - left
    const height = bottom - top
    if (width + height === Infinity) return Number.isFinite(x + y)
    const distance = Math.hypot((2 * x - left - right) * height, (2 * y - top - bottom) * width)
    return width > 0 && height > 0 && distance <= width * height
  }
  if (!(x >= left && x < right && y >= top && y < bottom)) return false
  if (!points) return true
  let inside = false
  for (let i = 0, j = (points.length & ~1) - 2; i + 1 < points.length; j = i, i += 2) {
    const startY = points[j + 1]
    const endY = points[i + 1]
    if (startY <= y !== endY <= y && x < points[j] + ((y - startY) * (points[i] - points[j])) / (endY - startY)) {
      inside = !inside
    }
  }
  return inside
}

/** All that is known of the shapes in a game's columns, apart from how to search them. */
export interface ShapeReader extends Required<Omit<Geometry, 'pick' | 'near' | 'compare' | 'audit'>> {
  /** Takes a point from the space that the entity is placed in to its own. */
  inward(eid: number, x: number, y: number): Point
  /** Whether a point of the entity's own space is in its shape and passes the filter. */
  contains(eid: number, x: number, y: number): boolean
  hasShape(eid: number): boolean
  /** In local space, a world point as the children of a parent are placed. */
  pointUnder(parent: number, x: number, y: number): Point
  /** The entities that match the picker's `query`, if it has one. */
  scope: Members | undefined
  /** Whether the entity is this picker's. */
  owns(eid: number): boolean
  /** The whole test of one entity at a world point, clips included. */
  isHit(eid: number, x: number, y: number): boolean
}

export function createShapeReader(input: Input, options: ShapeOptions): ShapeReader {
  const { position, size, circle, polygon, anchor, rotation, scale, depth, padding, filter, query } = options
  const [positioned, sized, circled, polygoned, anchored, scaled, padded] = [
    position,
    size,
    circle,
    polygon,
    anchor,
    scale,
    padding,
  ].map((store) => store && membersOf(input, store))
  const clips = membersOf(input, Clips)
  const scope = query?.length ? watchQuery(input, [...query]) : undefined
  const local = options.space === 'local'
  // The engine drops the code behind a constant that is false, but not behind one that is undefined.
  const transforms = !!(rotation || scale)
  const filters = !!filter

  const scaleOf = (axis: 'x' | 'y', eid: number) =>
    scale && counts(scaled, eid) ? (valueAt(scale[axis], eid) ?? 1) : 1
  const isPlaced = (eid: number) => counts(positioned, eid) && position.x[eid] !== undefined
  const owns = (eid: number) => (!scope || scope.has(eid)) && isPlaced(eid)

  function ownMatrix(eid: number): Matrix {
    // A parent with no position only groups its children.
    if (!isPlaced(eid)) return IDENTITY
    const angle = rotation?.[eid] ?? 0
    const cos = angle === 0 ? 1 : Math.cos(angle)
    const sin = angle === 0 ? 0 : Math.sin(angle)
    const scaleX = scaleOf('x', eid)
    const scaleY = scaleOf('y', eid)
    return {
      a: cos * scaleX,
      b: sin * scaleX,
      c: -sin * scaleY,
      d: cos * scaleY,
      x: position.x[eid],
      y: position.y[eid],
    }
  }
  const worldMatrix = local ? inherit(input, IDENTITY, (eid, above) => multiply(above, ownMatrix(eid))) : ownMatrix

  function unturn(eid: number, point: Point): void {
    const { x, y } = point
    const angle = rotation?.[eid] ?? 0
    if (angle !== 0) {
      point.x = x * Math.cos(angle) + y * Math.sin(angle)
      point.y = y * Math.cos(angle) - x * Math.sin(angle)
    }
    point.x /= scaleOf('x', eid)
    point.y /= scaleOf('y', eid)
  }

  function inward(eid: number, x: number, y: number): Point {
    const placed = isPlaced(eid)
    const point = { x: placed ? x - position.x[eid] : x, y: placed ? y - position.y[eid] : y }
    if (transforms && placed) unturn(eid, point)
    return point
  }

  // Entities at one point share their ancestors' local points and clips, so those are kept while it stays the same.
  let point = { x: Number.NaN, y: Number.NaN }
  const pointIn = inherit(input, point, (eid, above) => inward(eid, above.x, above.y))
  const isUnclipped = (eid: number) => hasComponent(input.world, eid, Unclipped)
  const clipBelow = inherit(input, 0, (eid, above) => {
    if (above && !isUnclipped(eid)) return above
    const own = clips.has(eid) && hasShape(eid) && toOwn(eid, point.x, point.y)
    return own && !contains(eid, own.x, own.y) ? eid : 0
  })
  function aimAt(x: number, y: number): void {
    point = { x, y }
    pointIn.restart(point)
    clipBelow.restart(0)
  }

  function clipAt(eid: number, x: number, y: number): number {
    if (!clips.size || isUnclipped(eid)) return 0
    if (x !== point.x || y !== point.y) aimAt(x, y)
    return clipBelow(parentOf(input, eid))
  }

  function pointUnder(parent: number, x: number, y: number): Point {
    if (x !== point.x || y !== point.y) aimAt(x, y)
    return pointIn(parent)
  }

  const toOwn = (eid: number, x: number, y: number) => (local ? pointUnder(eid, x, y) : inward(eid, x, y))

  function isHit(eid: number, x: number, y: number): boolean {
    const own = toOwn(eid, x, y)
    return owns(eid) && contains(eid, own.x, own.y) && !clipAt(eid, x, y)
  }

  function shapeOf(eid: number): Outline | undefined {
    const points = polygon && counts(polygoned, eid) ? polygon.points[eid] : undefined
    const radius = circle && counts(circled, eid) ? circle.radius[eid] : 0
    const round = !points && radius > 0
    const shape = { left: -radius, top: -radius, right: radius, bottom: radius, round, points, matrix: undefined }
    if (points) {
      shape.left = shape.top = Infinity
      shape.right = shape.bottom = -Infinity
      for (let i = 0; i + 1 < points.length; i += 2) {
        shape.left = Math.min(shape.left, points[i])
        shape.right = Math.max(shape.right, points[i])
        shape.top = Math.min(shape.top, points[i + 1])
        shape.bottom = Math.max(shape.bottom, points[i + 1])
      }
      return shape
    }
    if (!round) {
      if (!size || !counts(sized, eid) || size.width[eid] === undefined) return undefined
      const hasAnchor = anchor && counts(anchored, eid)
      const anchorX = hasAnchor ? (valueAt(anchor.x, eid) ?? 0) : 0
      const anchorY = hasAnchor ? (valueAt(anchor.y, eid) ?? 0) : 0
      shape.left = partOf(-anchorX, size.width[eid])
      shape.top = partOf(-anchorY, size.height[eid])
      shape.right = partOf(1 - anchorX, size.width[eid])
      shape.bottom = partOf(1 - anchorY, size.height[eid])
    }
    if (padding && counts(padded, eid)) {
      shape.left += valueAt(padding.left, eid) ?? 0
      shape.top += valueAt(padding.top, eid) ?? 0
      shape.right -= valueAt(padding.right, eid) ?? 0
      shape.bottom -= valueAt(padding.bottom, eid) ?? 0
    }
    return shape
  }

  const plainSize = plainSizeOf(options)
  function isInShape(eid: number, x: number, y: number): boolean {
    const shape = shapeOf(eid)
    return !!shape && isInside(shape, x, y)
  }
  const passes = (eid: number, x: number, y: number) => isPlaced(eid) && !!filter?.(eid, x, y)
  // The commonest shape is tested without building its outline.
  const contains = (eid: number, x: number, y: number): boolean =>
    (plainSize
      ? x >= 0 && x < plainSize.width[eid] && y >= 0 && y < plainSize.height[eid] && counts(sized, eid)
      : isInShape(eid, x, y)) &&
    (!filters || passes(eid, x, y))
  const hasShape = (eid: number) =>
    isPlaced(eid) && (plainSize ? counts(sized, eid) && plainSize.width[eid] !== undefined : !!shapeOf(eid))

  return {
    inward,
    contains,
    hasShape,
    scope,
    owns,
    clipAt,
    isHit,
    pointUnder,
    toLocal: (eid, x, y) => (isPlaced(eid) ? toOwn(eid, x, y) : undefined),
    depthOf: (eid) => (owns(eid) || (input.unbounded.has(eid) && depth?.[eid]) ? (depth?.[eid] ?? 0) : undefined),
    outlineOf(eid) {
      const outline = owns(eid) ? shapeOf(eid) : undefined
      if (outline) outline.matrix = worldMatrix(eid)
      return outline
    },
  }
}
