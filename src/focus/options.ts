import { checkChoice, checkList, checkOptions, checkPositive, checkType } from '../check.js'
import type { Direction } from '../dispatch/events.js'

/** What a key can ask of a menu. With Shift, `next` means previous. */
export type Command = Direction | 'submit' | 'cancel'

/** The `navigation` option of `createInput`. */
export interface NavigationOptions {
  /** The codes for each command. A list replaces that command's defaults, and an empty one switches it off. */
  keys?: { [C in Command]?: readonly string[] }
  /** The sticks that navigate. @default ['LeftStick'] */
  sticks?: readonly string[]
  /** How far a stick must lean. Exactly this far counts. @default 0.6 */
  deadZone?: number
  /** How long a direction is held before it repeats, in milliseconds. @default 500 */
  repeatDelay?: number
  /** The time between repeats, in milliseconds. @default 100 */
  repeatInterval?: number
  /** Explicit links: where focus goes from an entity, 0 for nowhere, or `undefined` to search as usual. */
  linkOf?(eid: number, direction: Direction): number | undefined
  /** A column. Tab goes from low to high, and equal values in the order they became `Focusable`. Negative is skipped. */
  tabIndex?: ArrayLike<number>
}

const DEFAULT_KEYS: Record<Command, readonly string[]> = {
  up: ['ArrowUp', 'PadUp'],
  down: ['ArrowDown', 'PadDown'],
  left: ['ArrowLeft', 'PadLeft'],
  right: ['ArrowRight', 'PadRight'],
  next: ['Tab'],
  previous: [],
  submit: ['Enter', 'NumpadEnter', 'Space', 'PadSouth'],
  cancel: ['Escape', 'PadEast'],
}

export const readCodes = (name: string, codes: unknown) =>
  checkList(name, codes).map((code) => checkType(name, code, 'string'))

export function readNavigation(options: NavigationOptions) {
  checkOptions('navigation', options, {
    keys: 'object',
    sticks: 'any',
    deadZone: 'number',
    repeatDelay: 'number',
    repeatInterval: 'any',
    linkOf: 'function',
    tabIndex: 'object',
  })
  const {
    keys = {},
    sticks = ['LeftStick'],
    deadZone = 0.6,
    repeatDelay = 500,
    repeatInterval = 100,
    linkOf,
    tabIndex,
  } = options
  const commands = new Map<string, Command>()
  const defaults = Object.entries(DEFAULT_KEYS).filter(([name]) => !keys[name as Command])
  // The game's own keys come last, so that they win over the default use of the same code.
  for (const [name, codes = []] of [...defaults, ...Object.entries(keys)]) {
    const command = checkChoice('A navigation command', name, Object.keys(DEFAULT_KEYS) as Command[])
    for (const code of readCodes(`keys.${name}`, codes)) commands.set(code, command)
  }
  return {
    commands,
    sticks: readCodes('sticks', sticks),
    deadZone,
    repeatDelay,
    repeatInterval: checkPositive('repeatInterval', repeatInterval),
    linkOf,
    tabIndex,
  }
}
