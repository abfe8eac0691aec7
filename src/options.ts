import { checkInteger, checkList, checkOptions } from './check.js'
import { type NavigationOptions, readNavigation } from './focus/options.js'
import { type Picker, readPicker } from './pickers/picker.js'

/** The options of {@link createInput}. */
export interface InputOptions {
  /** What finds the entities under a pointer. Earlier pickers are in front. */
  pickers: readonly Picker[]
  /** An entity's parent; 0 or `undefined` for none. It is asked afresh at each step. See {@link parentFrom}. */
  parentOf?(eid: number): number | undefined
  /** The player that an entity and its descendants belong to; 0 or `undefined` to inherit. Others cannot use them. */
  ownerOf?(eid: number): number | undefined
  /** How far a press travels before it becomes a drag, in CSS pixels. @default 10 */
  dragThreshold?: number
  /** Gets what listeners and pickers throw. Without it, that is rethrown once the tick has finished. */
  onError?(error: unknown): void
  /** How keys and sticks move focus. */
  navigation?: NavigationOptions
  /** How many fingers can be down at once. An extra one is ignored from its down to its up. @default 15 */
  maxTouches?: number
  /** How many mice and pens, real or driven from code, can be present at once. Past that, an idle one leaves. @default 8 */
  maxCursors?: number
  /** How many players can join. @default 4 */
  maxPlayers?: number
}

export function readOptions(options: InputOptions) {
  checkOptions('createInput', options, {
    pickers: 'any',
    parentOf: 'function',
    ownerOf: 'function',
    dragThreshold: 'number',
    onError: 'function',
    navigation: 'object',
    maxTouches: 'any',
    maxCursors: 'any',
    maxPlayers: 'any',
  })
  const {
    pickers,
    parentOf,
    ownerOf,
    onError,
    dragThreshold = 10,
    maxTouches = 15,
    maxCursors = 8,
    maxPlayers = 4,
  } = options
  return {
    pickers: (checkList('pickers', pickers) as Picker[]).map(readPicker),
    parentOf,
    ownerOf,
    onError,
    dragThreshold,
    navigation: readNavigation(options.navigation ?? {}),
    maxTouches: checkInteger('maxTouches', maxTouches, 0, 256),
    maxCursors: checkInteger('maxCursors', maxCursors, 0, 256),
    maxPlayers: checkInteger('maxPlayers', maxPlayers, 1, 256),
  }
}

/** The options of an input, with defaults filled in. */
export type Settings = Readonly<ReturnType<typeof readOptions>>
