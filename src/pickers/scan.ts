import type { Box } from './picker.js'
import type { Column, ShapeOptions } from './shape-options.js'
import { valueAt } from './shape-reader.js'

// The first cut of every search. A scan may keep too much, but never too little; the exact test comes after it.
// Each rejects on one product, whose sign says "between the edges" in a single, predictable branch.
// An unset or NaN value makes the product NaN, which fails the comparison.

/** Keeps the upright rectangles that touch the box. */
function scanRectangles(
  entities: readonly number[],
  { x, y }: ShapeOptions['position'],
  { width, height }: { width: Column; height: Column },
  { left, top, right, bottom }: Box,
  kept: number[],
): void {
  for (let i = 0; i < entities.length; i++) {
    const eid = entities[i]
    const start = x[eid]
    if (
      (right - start) * (width[eid] - (left - start)) >= 0 &&
      (bottom - y[eid]) * (height[eid] - (top - y[eid])) >= 0
    ) {
      kept.push(eid)
    }
  }
}

const magnitude = (values: Column | number, eid: number) => Math.abs(valueAt(values, eid) || 0)

/**
 * Keeps the entities that could touch the box however they are turned: each reaches no further from its position
 * than `factor` times the sum of two columns, widened by its anchor, padding and scale.
 */
function scanReaches(
  entities: readonly number[],
  { position: { x, y }, anchor, padding, scale }: Pick<ShapeOptions, 'position' | 'anchor' | 'padding' | 'scale'>,
  first: Column,
  second: Column,
  factor: number,
  { left, top, right, bottom }: Box,
  kept: number[],
): void {
  const widened = !!(anchor || padding || scale)
  for (let i = 0; i < entities.length; i++) {
    const eid = entities[i]
    let reach = factor * (Math.abs(first[eid]) + Math.abs(second[eid]))
    if (widened) {
      if (anchor) reach *= 1 + Math.max(magnitude(anchor.x, eid), magnitude(anchor.y, eid))
      if (padding) {
        reach += magnitude(padding.left, eid) + magnitude(padding.top, eid)
        reach += magnitude(padding.right, eid) + magnitude(padding.bottom, eid)
      }
      if (scale) reach *= Math.max(1, magnitude(scale.x, eid), magnitude(scale.y, eid))
    }
    const middle = x[eid]
    if (
      (right + reach - middle) * (middle + reach - left) >= 0 &&
      (bottom + reach - y[eid]) * (y[eid] + reach - top) >= 0
    ) {
      kept.push(eid)
    }
  }
}

/** A little over 1, so that rounding in the first cut never loses a point on an edge. */
const SLACK = 1.000001

/** Adds to `kept` those of `entities` that may touch the box. */
export type Cut = (entities: readonly number[], box: Box, kept: number[]) => void

/** The first cut for each kind of shape that the options name. */
export function createCuts(options: ShapeOptions): { store: object; cut: Cut }[] {
  const { position, size, circle, polygon, anchor, rotation, scale, padding } = options
  const upright = !(anchor || rotation || scale || padding)
  return [size, circle, polygon].flatMap((store) => {
    const cut: Cut = (entities, box, kept) => {
      if (options.space === 'local' || store === polygon) for (const eid of entities) kept.push(eid)
      else if (circle && store === circle)
        scanReaches(entities, options, circle.radius, circle.radius, SLACK / 2, box, kept)
      else if (size && upright) scanRectangles(entities, position, size, box, kept)
      else if (size) scanReaches(entities, options, size.width, size.height, SLACK, box, kept)
    }
    return store ? { store, cut } : []
  })
}
