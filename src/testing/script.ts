import type { Actions, EventType, Input, Sample } from '../index.js'

/** Your game, as the kit drives it. */
export interface Game {
  input: Input
  /** Runs one frame, which must call `input.update(now)`. @default only that */
  tick?(now: number): void
  /** Your own rules, by name, checked after each tick. One breaks by throwing or by returning false. */
  invariants?: Record<string, () => unknown>
  actions?: Actions | readonly Actions[]
  /** Your own ways of changing the world, by name, such as giving one entity the other as its parent. */
  changes?: Record<string, (eid: number, other: number) => void>
  /** Names an entity in the comments of a failing script. */
  nameOf?(eid: number): string | undefined
}

/** `'mouse'`, `'pen'`, or `'finger0'`, `'finger1'` and so on. */
export type PointerName = 'mouse' | 'pen' | `finger${number}`

/** An id; the nth of the entities that are there at that moment; or, inside a listener, its event's target. */
export type EntityRef = number | { nth: number } | 'target'

/** The middle of an entity, or a screen point. */
export type Place = EntityRef | readonly [x: number, y: number]

export const TOGGLES = [
  'Disabled',
  'Inactive',
  'Paused',
  'Unpickable',
  'Pickable',
  'SeeThrough',
  'Bubbles',
  'Modal',
] as const

/** The changes that the kit can make to any game. */
export const BUILT_IN_CHANGES = [
  'remove',
  'reuse',
  'toggle',
  'focus',
  'dispatch',
  'switch',
  'throw',
  'decline',
  'stop',
] as const

/** Something done to the world or the input, between ticks or inside a listener. */
export type Change =
  | readonly ['remove', EntityRef]
  /** Removes the entity, and gives its id and its components to a new one. */
  | readonly ['reuse', EntityRef]
  | readonly ['toggle', EntityRef, (typeof TOGGLES)[number]]
  | readonly ['focus', EntityRef]
  | readonly ['dispatch', EntityRef, EventType]
  /** Flips `input.enabled`. */
  | readonly ['switch']
  /** One of the game's own `changes`. */
  | readonly ['change', EntityRef, EntityRef, string]
  /** These three mean something only inside a listener. */
  | readonly ['throw' | 'decline' | 'stop']

/** One line of a script: an input, the passing of time, or a change. */
export type ScriptStep =
  /** The last number is the button. Without a place, the pointer stays where it is. */
  | readonly ['down' | 'up' | 'move', PointerName, (Place | null)?, number?]
  | readonly ['nudge', PointerName, dx: number, dy: number]
  | readonly ['cancel' | 'leave', PointerName]
  | readonly ['keydown' | 'keyup', code: string, device?: string]
  | readonly ['push', Sample]
  /** Lets so many milliseconds pass, with or without a tick at the end. */
  | readonly ['tick' | 'wait', number]
  /** Makes a change inside the next delivery of an event. */
  | readonly ['inside', EventType, Change]
  | Change

/** What happens to a game, as plain data. */
export type Script = readonly ScriptStep[]

/** Writes a script as source code, one step a line. */
export function formatScript(script: Script, comments: readonly string[] = []): string {
  const lines = script.map(
    (step, i) =>
      `  ${JSON.stringify(step).replaceAll(',', ', ')},${comments[i] ? ` // ${comments[i].replace(/\s/g, ' ')}` : ''}`,
  )
  return ['[', ...lines, ']'].join('\n')
}
