import type { GeometryPicker } from '../pickers/picker.js'
import type { Input } from '../types.js'
import type { ScenePickerOptions } from './picker.js'

/** The options of `replaceScene`, `pushScene` and `popScene`. */
export interface SceneChangeOptions {
  /** How long both scenes stay in view, with neither of them hit, in milliseconds. @default 0 */
  transition?: number
}

/** A change of scene that is under way. Either scene may be 0. */
export interface Transition {
  from: number
  to: number
  /** From 0 to 1. */
  progress: number
}

/** A hierarchy with a draw order and a stack of scenes, for games that have none of their own. */
export interface SceneTree {
  /** A node's parent, or 0. Give this to `createInput`. */
  parentOf(eid: number): number
  /** Makes the tree's picker, which carries the point into each node's space and skips what a clip hides. */
  picker(options: ScenePickerOptions): GeometryPicker
  /** Sends the tree's events through an input. Using the tree's picker does this for you. */
  connect(input: Input): void

  /** Makes an entity the last child of a parent. One that has another parent leaves it first, without `cleanup`. */
  attach(child: number, parent: number): void
  /** Takes a node from its parent. It keeps its own children, and can be attached again. */
  detach(node: number, options?: { cleanup?: boolean }): void
  /** Detaches a node, and then removes it and its descendants from the world, unless a listener attached it again. */
  destroy(node: number): void
  /** Orders a node among its siblings; higher is in front, and negative is behind the parent. */
  setLocalZ(node: number, z: number): void
  /** Orders a node among all nodes, ahead of the tree's order. Children do not inherit it. */
  setGlobalZ(node: number, z: number): void
  /** A node's children, back to front. */
  childrenOf(node: number): number[]
  /** The nodes of the running scene, and of one that is leaving, back to front. Do not change the list. */
  drawOrder(): readonly number[]
  /** Whether a node has had `mount` and not yet `unmount`. */
  isRunning(node: number): boolean

  /** Runs a root node in place of the current scene, at the end of the next tick or of the one under way. */
  replaceScene(root: number, options?: SceneChangeOptions): void
  /** As `replaceScene`, but the current scene is kept, without `cleanup`, for `popScene` to bring back. */
  pushScene(root: number, options?: SceneChangeOptions): void
  popScene(options?: SceneChangeOptions): void
  /** The root of the running scene, or 0. */
  readonly scene: number
  readonly transition: Transition | undefined
}
