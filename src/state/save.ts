import { entityExists, query, removeComponent } from 'bitecs'
import { checkList, checkObject, checkOptions, fail } from '../check.js'
import { Dragging, Focused, Hovered, Pressed } from '../components/tags.js'
import { checkFormat, checksumOf, checkWhole, parseFile } from '../formats.js'
import type { Sample } from '../samples/sample.js'
import { checkIdle } from '../tick.js'
import type { Input } from '../types.js'
import { enter } from './errors.js'
import { ONE_TICK_TAGS } from './saved-core.js'
import { markStale, setTag, updateStateTags } from './state-tags.js'
import { track } from './tracking.js'

const FORMAT = 'bitecs-input/state'

/** What `input.save()` returns. Store it whole: a change to any of it is refused as damage. */
export interface SavedState {
  format: typeof FORMAT
  version: number
  content: unknown
  checksum: number
}

/** The options of `input.load`. */
export interface LoadOptions {
  /** Gives the id that a saved entity has in this world, or 0 if it is gone. @default the same id */
  remap?(eid: number): number | undefined
}

const poolOf = ({ players, pointerPool }: Input) => [...players, ...pointerPool]
const sizesOf = ({ options }: Input) => `${options.maxPlayers}, ${options.maxCursors} and ${options.maxTouches}`

export function save(input: Input): SavedState {
  checkIdle(input, 'save')
  const parts: Record<string, unknown> = {}
  for (const [name, { field, get }] of input.savedParts) parts[name] = field.copy(get(), name, (eid) => eid)
  const content = { sizes: sizesOf(input), pool: poolOf(input), parts }
  return { format: FORMAT, version: 1, content, checksum: checksumOf(content) }
}

export function load(input: Input, state: unknown, options: LoadOptions = {}): Sample[] {
  checkIdle(input, 'load')
  checkOptions('load', options, { remap: 'function' })
  const { world, savedParts, queue } = input
  const file = parseFile('Saved state', state)
  checkFormat(file, FORMAT, 1)
  const content = checkObject('content', file.content)
  checkWhole('Saved state', content, file.checksum)
  if (content.sizes !== sizesOf(input))
    fail('The saved maxPlayers, maxCursors and maxTouches', sizesOf(input), content.sizes)
  const parts = checkObject('parts', content.parts)
  for (const name of [...savedParts.keys(), ...Object.keys(parts)]) {
    if (savedParts.has(name) !== name in parts)
      throw new Error(`Only one of the saved state and this input has "${name}".`)
  }

  const savedPool = checkList('pool', content.pool)
  const pool = poolOf(input)
  const remap = (eid: number) => pool[savedPool.indexOf(eid)] ?? (options.remap ? (options.remap(eid) ?? 0) : eid)
  const held: number[] = []
  const remapHeld = (saved: number) => {
    const eid = remap(saved)
    if (eid && !entityExists(world, eid))
      throw new Error(`Saved entity ${saved} is not in the world. Restore it, or remap it to 0.`)
    held.push(eid)
    return eid
  }
  // Everything is read and checked before anything is changed.
  const read = [...savedParts].map(([name, part]) => ({ part, value: part.field.copy(parts[name], name, remapHeld) }))
  for (const { part, value } of read) part.check?.(value)

  const waiting = queue.samples.slice(queue.next) as Sample[]
  enter(input, () => {
    // A restored world may have brought tags of its own.
    for (const tag of [Hovered, Pressed, Dragging, Focused, ...ONE_TICK_TAGS]) {
      for (const eid of [...query(world, [tag])]) removeComponent(world, eid, tag)
    }
    for (const eid of held) track(input, eid)
    for (const { part, value } of read) part.set(value, remap, !!options.remap)
    for (const { entity, since, tag } of input.shownTags) setTag(input, entity, since, tag, true)
    markStale(input)
    updateStateTags(input)
    for (const hook of input.loadHooks) hook()
  })
  return waiting
}
