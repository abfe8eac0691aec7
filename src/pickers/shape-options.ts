import { checkChoice, checkList, checkObject, checkOptions, fail } from '../check.js'

/** Numbers by entity id: a plain array or a typed one. */
export type Column = ArrayLike<number>

/** A column, or one number for every entity. */
export type Values = Column | number

/**
 * Where your entities keep their shapes. Columns are read live and never copied.
 *
 * A store that the world uses as a component counts only for the entities that have it. An object that merely
 * gathers columns, such as `{ x: Transform.scaleX, y: Transform.scaleY }`, counts for all.
 */
export interface ShapeOptions {
  /** A rectangle's anchor point, a circle's centre, or the origin of a polygon's points. */
  position: { x: Column; y: Column }
  /** Makes rectangles. */
  size?: { width: Column; height: Column }
  /** Makes circles. A circle wins over a rectangle on the same entity. */
  circle?: { radius: Column }
  /** Makes polygons, each a list x, y, x, y and so on. A polygon wins over the other shapes. */
  polygon?: { points: ArrayLike<ArrayLike<number> | undefined> }
  /** The point of a rectangle that sits at its position, from 0 to 1 each way. @default the top-left corner */
  anchor?: { x: Values; y: Values }
  /** In radians, clockwise on the screen, about the position. */
  rotation?: Column
  /** About the position. */
  scale?: { x: Values; y: Values }
  /** Higher is in front. It is not inherited. @default 0 */
  depth?: Column
  /** Shrinks a rectangle or circle; negative values grow it. */
  padding?: { left: Values; top: Values; right: Values; bottom: Values }
  /** Has the last word on a point inside the shape, given in the entity's own space. */
  filter?(eid: number, x: number, y: number): boolean
  /** With `'local'`, position, rotation and scale are relative to the entity's parent. @default 'world' */
  space?: 'world' | 'local'
  /** Further query terms, for pickers that share stores: `[Hud]` for one and `[Not(Hud)]` for the other. */
  query?: readonly object[]
}

const STORE_COLUMNS = {
  position: ['x', 'y'],
  size: ['width', 'height'],
  circle: ['radius'],
  polygon: ['points'],
  anchor: ['x', 'y'],
  scale: ['x', 'y'],
  padding: ['left', 'top', 'right', 'bottom'],
}

function checkColumn(name: string, column: unknown, constant: boolean): void {
  if (Array.isArray(column) || ArrayBuffer.isView(column) || (constant && Number.isFinite(column))) return
  fail(name, constant ? 'an array or a number' : 'an array', column)
}

export function checkShapeOptions(options: ShapeOptions): void {
  checkOptions('shapes', options, {
    position: 'any',
    size: 'any',
    circle: 'any',
    polygon: 'any',
    anchor: 'any',
    rotation: 'any',
    scale: 'any',
    depth: 'any',
    padding: 'any',
    filter: 'function',
    space: 'any',
    query: 'any',
  })
  Object.entries(STORE_COLUMNS).forEach(([name, keys], i) => {
    const store = options[name as keyof ShapeOptions]
    if (i && store === undefined) return
    for (const key of keys) checkColumn(`${name}.${key}`, checkObject(name, store)[key], i > 3)
  })
  for (const name of ['rotation', 'depth'] as const)
    if (options[name] !== undefined) checkColumn(name, options[name], false)
  if (!options.size && !options.circle && !options.polygon)
    fail('size', 'given, unless circle or polygon is', undefined)
  checkChoice('space', options.space ?? 'world', ['world', 'local'])
  for (const term of checkList('query', options.query ?? [])) checkObject('A query term', term)
}

/** The `size` store, if every shape is a rectangle that runs from its position to its size. */
export function plainSizeOf({ size, circle, polygon, anchor, padding }: ShapeOptions): ShapeOptions['size'] {
  return circle || polygon || anchor || padding ? undefined : size
}
