import type { Point } from '../pickers/picker.js'
import type { ActionType, Binding, Tuning } from './bindings.js'

/** An action in full. A plain list of bindings is short for a button. */
export interface ActionObject extends Tuning {
  /** @default 'button' */
  type?: ActionType
  bindings: readonly Binding[]
  /** The contexts in which it works. @default all */
  context?: string | readonly string[]
  /** A control that is already held when its context comes on top counts at once, as suits movement. @default false */
  carryOver?: boolean
}

/** An action: a button's list of bindings, or an object. */
export type ActionDefinition = readonly Binding[] | ActionObject

/** The options of `createActions`. */
export interface ActionOptions {
  /** Every context. Each player starts in the first. @default those that the actions name, in order */
  contexts?: readonly string[]
}

/** One action as a component of the player entities. */
export interface ActionStore {
  readonly held: boolean[]
  /** How many times it was pressed and released in this tick. */
  readonly presses: number[]
  readonly releases: number[]
  /** The value. A button's `x` is 0 or 1. */
  readonly x: number[]
  readonly y: number[]
}

/** Another action that a control also sets off, in a context that the two share. */
export interface Conflict<Name extends string = string> {
  action: Name
  control: string
}

/** One player's bindings, ready for `JSON.stringify`. */
export interface BindingsFile {
  format: 'bitecs-input/bindings'
  version: 1
  bindings: Record<string, Binding[]>
}

/** An entity that acts as a button or a stick. */
export interface ScreenControl {
  /** Where the finger is, from -1 to 1 across the entity, for drawing a knob. */
  readonly vector: Point
  /** Stops the entity being a control. Removing the entity does this too. */
  remove(): void
}

/** A game's actions. Every `player` is a player entity, and the first by default. */
export interface Actions<Name extends string = string> {
  /** Whether the action is on. An axis or vector is on while it is not zero. */
  held(action: Name, player?: number): boolean
  /** Whether it came on in this tick, even if it has gone off again. */
  pressed(action: Name, player?: number): boolean
  /** Whether it went off in this tick. */
  released(action: Name, player?: number): boolean
  /** An axis's value. Wheel and mouse motion are summed over the tick, in pixels. */
  value(action: Name, player?: number): number
  /** A vector's value. Keys and sticks give a length of at most 1, before `scale`. */
  vector(action: Name, player?: number): Point
  /** The actions as components, which every player entity has. */
  readonly components: Readonly<Record<Name, ActionStore>>

  /** Puts a context on top of a player's stack. Only the top one is on. */
  pushContext(context: string, player?: number): void
  /** Takes off the context that was pushed last. Throws if there is none. */
  popContext(player?: number): void
  /** The context on top, or `''` if the game has none. */
  context(player?: number): string

  /** A copy of an action's bindings, with every name spelt properly. */
  bindings(action: Name, player?: number): Binding[]
  /** Replaces an action's bindings, and returns the conflicts that it now has. After an error the old ones stay. */
  rebind(action: Name, bindings: readonly Binding[], player?: number): Conflict<Name>[]
  /** The conflicts that `rebind` would return. */
  conflicts(action: Name, bindings: readonly Binding[], player?: number): Conflict<Name>[]
  /**
   * "Press the key you want": takes the player's next key, chord, button, wheel turn or stick push, which then does
   * nothing else. The answer fits wherever a key does. Escape, or a later capture, gives `undefined`. A mouse press
   * that something handles is left to it. Returns its undo.
   */
  capture(done: (control: string | undefined) => void, player?: number): () => void
  /** All of a player's bindings, as a versioned file. */
  saveBindings(player?: number): BindingsFile
  /** Takes a saved file, as an object or as JSON text. Actions that it leaves out get their defaults. */
  loadBindings(file: unknown, player?: number): void
  /** Gives every action its default bindings. */
  resetBindings(player?: number): void

  /** Makes an entity the control `Screen:name`: a button while it is pressed, and a stick about its middle. */
  addScreenControl(eid: number, name: string): ScreenControl

  /** A player's actions in this tick, exactly, as a few bytes with no entity ids. */
  pack(player?: number): Uint8Array
  /** Queues packed actions for a player's next tick. Their own devices are ignored from then until `drive(null)`. */
  drive(packed: Uint8Array | null, player?: number): void
}
