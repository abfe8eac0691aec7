import { checkNumber, checkObject, checkOptions, fail } from '../check.js'
import type { Input } from '../types.js'

/** A position. y points down. */
export interface Point {
  x: number
  y: number
}

/** A rectangle by its top-left corner. Its left and top edges are inside it; its right and bottom edges are not. */
export interface Rectangle extends Point {
  width: number
  height: number
}

/** A rectangle by its edges. */
export interface Box {
  left: number
  top: number
  right: number
  bottom: number
}

/** Takes a point (u, v) to (a·u + c·v + x, b·u + d·v + y). */
export interface Matrix extends Point {
  a: number
  b: number
  c: number
  d: number
}

/** An entity's hit area: a box in its local space, or the circle or polygon inside that box. */
export interface Outline extends Box {
  /** From local space to the picker's world. @default the identity */
  matrix?: Matrix
  /** The area is the ellipse that fills the box. */
  round?: boolean
  /** The area is this polygon: x, y, x, y and so on. */
  points?: ArrayLike<number>
}

/** Reports a hit. A higher depth is in front. `detail` comes back on hits and events. */
export type ReportHit = (eid: number, depth?: number, detail?: unknown) => void

/**
 * Reports every entity at a point of its world, in any order.
 * The library drops those that are not `Pickable`, and sorts the rest.
 */
export type PickFunction = (x: number, y: number, hit: ReportHit, input: Input) => void

/** What a picker knows about its entities. Each optional method returns `undefined` for another picker's entity. */
export interface Geometry {
  pick: PickFunction
  /** Orders broadcasts and `Unbounded` entities. */
  depthOf?(eid: number): number | undefined
  /** Orders two of its entities of equal depth: negative if `a` is in front. 0 leaves it to the library. */
  compare?(a: number, b: number): number
  /** Gives events their `localX` and `localY`. */
  toLocal?(eid: number, x: number, y: number): Point | undefined
  /** Serves navigation, rectangle queries and tools. */
  outlineOf?(eid: number): Outline | undefined
  /** A quick first cut for searches: returns at least those of `entities` whose outlines touch the box. */
  near?(entities: readonly number[], box: Box): readonly number[]
  /** For a picker that is told what moved: the entities that moved untold since the last call. Tests call it. */
  audit?(): number[]
  /** The ancestor whose clip hides the entity at a point, or 0. */
  clipAt?(eid: number, x: number, y: number): number
}

/** How a picker's world is shown. Both members are read live. */
export interface Camera {
  /** The part of the screen that shows it. @default everywhere */
  viewport?: Rectangle
  /** Takes a point measured from the viewport's top-left corner to the world. @default the same point */
  toWorld?(x: number, y: number): Point
}

/** A picker that knows more than its hits. */
export interface GeometryPicker {
  /** Called once by each input that uses the picker. */
  create(input: Input): Geometry
  camera?: Camera
  /** @internal The picker that `withCamera` was given. */
  base?: GeometryPicker
}

/** Finds the entities at a point. */
export type Picker = PickFunction | GeometryPicker

/** A picker as one input uses it. */
export interface View {
  geometry: Geometry
  camera: Camera | undefined
}

export function checkRectangle(name: string, rectangle: Rectangle): void {
  for (const key of ['x', 'y', 'width', 'height']) checkNumber(`${name}.${key}`, checkObject(name, rectangle)[key])
}

export function readPicker(picker: Picker): GeometryPicker {
  if (typeof picker === 'function') return { create: () => ({ pick: picker }) }
  return typeof picker?.create === 'function' ? picker : fail('A picker', 'a function or such as shapes()', picker)
}

/** Shows a picker through a camera. For split screen, list one picker several times with different cameras. */
export function withCamera(picker: Picker, camera: Camera): GeometryPicker {
  const { viewport, toWorld } = checkObject('camera', camera) as Camera
  checkOptions('withCamera', { viewport, toWorld }, { viewport: 'object', toWorld: 'function' })
  if (!viewport && !toWorld) fail('A camera', 'an object with viewport, toWorld or both', camera)
  if (viewport) checkRectangle('viewport', viewport)
  const read = readPicker(picker)
  const base = read.base ?? read
  return { create: (input) => base.create(input), camera, base }
}

export function createViews(input: Input, pickers: readonly GeometryPicker[]): View[] {
  // One picker under several cameras keeps one geometry, and so one index.
  const geometries = new Map<unknown, Geometry>()
  return pickers.map((picker) => {
    const geometry = geometries.get(picker.base ?? picker) ?? picker.create(input)
    geometries.set(picker.base ?? picker, geometry)
    return { geometry, camera: picker.camera }
  })
}
