import {
  addComponent,
  addEntity,
  entityExists,
  getAllEntities,
  getEntityComponents,
  hasComponent,
  removeComponent,
  removeEntity,
} from 'bitecs'
import { fail } from '../check.js'
import {
  Activated,
  type AnyEvent,
  Bubbles,
  Clicked,
  Detached,
  Disabled,
  Dragging,
  Dropped,
  Focusable,
  Focused,
  Hovered,
  Inactive,
  type Input,
  Modal,
  Paused,
  Pickable,
  Pressed,
  Reserved,
  SeeThrough,
  Submitted,
  Unpickable,
} from '../index.js'
import { BUILT_IN_CHANGES, type Change, type Game } from './script.js'
import { chainOf } from './state-checks.js'

const TAGS = { Disabled, Inactive, Paused, Unpickable, Pickable, SeeThrough, Bubbles, Modal }
const VERBS = [...BUILT_IN_CHANGES, 'change']
const LIBRARY_TAGS: unknown[] = [Hovered, Pressed, Dragging, Focused, Clicked, Submitted, Dropped, Activated, Detached]

/** What a `throw` step throws. It is no failure. */
export class PlantedError extends Error {}

/** The entities worth aiming at: those that can be hit or focused, and their ancestors. */
export function targetsIn(input: Input): number[] {
  const { world } = input
  const all = getAllEntities(world)
  const targets = new Set<number>()
  for (const eid of all) {
    if (hasComponent(world, eid, Pickable) || hasComponent(world, eid, Focusable))
      for (const link of chainOf(input, eid)) targets.add(link)
  }
  return targets.size ? [...targets] : all.filter((eid) => !hasComponent(world, eid, Reserved))
}

function reuse({ world }: Input, eid: number): void {
  const components = getEntityComponents(world, eid).filter((component) => !LIBRARY_TAGS.includes(component))
  removeEntity(world, eid)
  const heir = addEntity(world)
  // Relations carry hidden symbols, and are not copied, since their targets may have gone with the entity.
  for (const component of components)
    if (!Object.getOwnPropertySymbols(component).length) addComponent(world, heir, component)
}

export const ownChange = ({ changes }: Game, name: string) =>
  changes?.[name] ?? fail('A change', "built in, or one of the game's changes", name)

/** Makes a change whose entities are ids. One that names a dead entity does nothing. */
export function applyChange(game: Game, change: Change, event?: AnyEvent): void {
  const { input } = game
  const { world } = input
  if (!VERBS.includes(change[0])) fail('A step', 'one that scripts have', change[0])
  if (change.length === 1) {
    const [verb] = change
    if (verb === 'switch') input.enabled = !input.enabled
    else if (verb !== 'throw') event?.[verb]()
    else if (event) throw new PlantedError('A script threw this on purpose.')
    return
  }
  const eid = change[1] as number
  if (!entityExists(world, eid)) return
  if (change[0] === 'remove') removeEntity(world, eid)
  else if (change[0] === 'reuse') reuse(input, eid)
  else if (change[0] === 'dispatch') input.dispatch(change[2], undefined as never, { target: eid, climb: true })
  else if (change[0] === 'toggle') {
    const tag = TAGS[change[2]] ?? fail('The tag to toggle', `one of ${Object.keys(TAGS).join(', ')}`, change[2])
    ;(hasComponent(world, eid, tag) ? removeComponent : addComponent)(world, eid, tag)
  } else if (change[0] === 'change') {
    const own = ownChange(game, change[3])
    if (entityExists(world, change[2] as number)) own(eid, change[2] as number)
  } else if (change[0] === 'focus') input.focus(eid)
}
