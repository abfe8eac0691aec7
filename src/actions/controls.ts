import leven from 'leven'
import { checkType, fail, show } from '../check.js'

const words = (text: string) => text.split(' ')
const numbered = (prefix: string, from: number, to: number) =>
  Array.from({ length: to - from + 1 }, (_, i) => prefix + (from + i))
const prefixed = (prefix: string, names: string) => words(names).map((name) => prefix + name)

export const MODIFIERS = ['Control', 'Alt', 'Shift', 'Meta']
export const MOUSE_BUTTONS = ['MouseLeft', 'MouseMiddle', 'MouseRight', 'MouseBack', 'MouseForward', 'PenEraser']
/** The controls with two axes. Each can also be bound by one axis or direction, as in `LeftStickX` or `WheelUp`. */
export const PLANES = ['LeftStick', 'RightStick', 'Wheel', 'MouseMotion']
/** The directions that each of those endings reads, as bits. */
export const DIRECTIONS: Record<string, number> = { Left: 1, Right: 2, X: 3, Up: 4, Down: 8, Y: 12, '': 15 }

const ALIASES =
  'ctrl:Control ctl:Control cmd:Meta command:Meta win:Meta windows:Meta super:Meta option:Alt opt:Alt esc:Escape return:Enter ' +
  'spacebar:Space up:ArrowUp down:ArrowDown left:ArrowLeft right:ArrowRight del:Delete ins:Insert pgup:PageUp pgdn:PageDown ' +
  'lmb:MouseLeft mmb:MouseMiddle rmb:MouseRight leftclick:MouseLeft rightclick:MouseRight middleclick:MouseMiddle'
const MARKS = "`-=[]\\;',./"
const MARK_KEYS = 'Backquote Minus Equal BracketLeft BracketRight Backslash Semicolon Quote Comma Period Slash'

/** A name without the differences that people's typing brings. A hyphen at either end stays, as it may mean a sign. */
export const simplify = (name: string) =>
  name.normalize('NFKC').toLowerCase().replace(/[\s_]/g, '').replace(/\b-\b/g, '')

export const spellingsOf = (names: readonly string[]) => new Map(names.map((name) => [simplify(name), name]))

/** Every control by its simplified spellings. */
function listControls(): Map<string, string> {
  const letters = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ']
  const names = [
    ...letters.map((letter) => `Key${letter}`),
    ...numbered('Digit', 0, 9),
    ...numbered('Numpad', 0, 9),
    ...numbered('F', 1, 24),
    ...numbered('Lang', 1, 5),
    ...words(MARK_KEYS),
    ...MODIFIERS.flatMap((name) => [name, `${name}Left`, `${name}Right`]),
    ...prefixed('Arrow', 'Up Down Left Right'),
    ...prefixed('Numpad', 'Add Subtract Multiply Divide Decimal Enter Equal Comma'),
    ...prefixed('Intl', 'Backslash Ro Yen'),
    ...words('Space Enter Escape Tab Backspace Delete Insert Home End PageUp PageDown CapsLock NumLock ScrollLock'),
    ...words('Pause PrintScreen ContextMenu Convert NonConvert KanaMode BrowserBack BrowserForward'),
    ...prefixed('Pad', 'South East West North Up Down Left Right Select Start Home'),
    ...prefixed('Pad', 'LeftShoulder RightShoulder LeftTrigger RightTrigger LeftStick RightStick'),
    ...numbered('PadButton', 0, 63),
    ...numbered('PadAxis', 0, 31),
    ...MOUSE_BUTTONS,
    ...PLANES.flatMap((name) => Object.keys(DIRECTIONS).map((ending) => name + ending)),
    ...words('LeftTrigger RightTrigger Touch'),
  ]
  const controls = spellingsOf(names)
  for (const name of names) if (/^(Key|Digit).$/.test(name)) controls.set(simplify(name.slice(-1)), name)
  for (const [i, name] of words(MARK_KEYS).entries()) controls.set(MARKS[i], name)
  for (const [alias, name] of words(ALIASES).map((pair) => pair.split(':'))) controls.set(alias, name)
  for (const [spelling, name] of [...controls]) {
    if (!MODIFIERS.includes(name)) continue
    for (const hand of ['Left', 'Right']) {
      for (const sided of [hand + spelling, spelling + hand, hand[0] + spelling])
        controls.set(simplify(sided), name + hand)
    }
  }
  return controls
}

let controls: Map<string, string> | undefined

const sorted = (name: string) => [...name].sort().join('')

/** Edit distance alone is harsh on swapped letters or words, as in `UpArrow`, and on a part of a name, as in `Caps`. */
function distanceOf(typed: string, spelling: string): number {
  const edits = leven(typed, spelling)
  const isAlike = sorted(typed) === sorted(spelling) || (typed.length > 3 && spelling.includes(typed))
  return isAlike ? edits / 100 : edits
}

/** Finds a name among spellings, or throws an error that quotes it and suggests the nearest. */
export function lookUp(what: string, name: string, spellings: ReadonlyMap<string, string>): string {
  const simple = simplify(name).slice(0, 64)
  const found = spellings.get(simple)
  if (found) return found
  const distances = [...spellings].map(([spelling, meant]) => ({ meant, distance: distanceOf(simple, spelling) }))
  const [nearest] = distances.sort((a, b) => a.distance - b.distance)
  throw new RangeError(`Unknown ${what} ${show(name)}.${nearest ? ` Did you mean "${nearest.meant}"?` : ''}`)
}

/** The proper name of one control. */
export function readControl(name: string): string {
  const screen = /^screen:([^+]+)$/.exec(simplify(name))
  if (screen) return `Screen:${screen[1]}`
  controls ??= listControls()
  return lookUp('control', name, controls)
}

export function isControl(name: string): boolean {
  controls ??= listControls()
  return controls.get(simplify(name)) === name
}

/** `Control` for `ControlLeft` and the like, or `undefined` for a control that is no modifier key. */
export const familyOf = (control: string) => MODIFIERS.find((name) => control.startsWith(name))

/** `LeftStick` for `LeftStickX` and the like, or `undefined` for a control that is no part of a plane. */
export const planeOf = (control: string) => PLANES.find((name) => control.startsWith(name))

/** The proper name of a control or a chord: modifier keys first, and last the control that sets it off. */
export function readChord(value: unknown): string {
  const text = checkType('A control', value, 'string')
  const parts = text.split('+')
  if (parts.some((part) => !part.trim())) {
    throw new RangeError(
      `The binding ${show(text)} has an empty part. Write "Space", "Equal" or "NumpadAdd" for those keys.`,
    )
  }
  const order = (control: string) => [...MODIFIERS, undefined].indexOf(familyOf(control))
  const chord = [...new Set(parts.map(readControl))].sort((a, b) => order(a) - order(b))
  if (chord.slice(0, -1).some(planeOf)) fail('A stick, wheel or motion', 'last in its chord', text)
  return chord.join('+')
}
