import { entityExists, hasComponent, query } from 'bitecs'
import {
  type Actions,
  BUTTON_BITS,
  Detached,
  Dragging,
  Focused,
  Hovered,
  hitsAt,
  Inactive,
  type Input,
  Modal,
  Pressed,
  Unbounded,
} from '../index.js'

export type Violate = (invariant: string, detail: string) => void

const listed = (entities: Iterable<number>) => `[${[...new Set(entities)].filter(Boolean).sort((a, b) => a - b)}]`

const sameOrder = (a: readonly number[], b: readonly number[]) =>
  a.length === b.length && a.every((eid, i) => eid === b[i])

/** Zeros, repeats and order do not count. */
const sameSet = (a: readonly number[], b: readonly number[]) =>
  a.every((eid) => !eid || b.includes(eid)) && b.every((eid) => !eid || a.includes(eid))

/** An entity and its ancestors, read straight from the game. */
export function chainOf({ world, options }: Input, eid: number): number[] {
  const chain: number[] = []
  // On a cycle, the link comes round to the one half as far up.
  for (let link = eid; link && entityExists(world, link) && link !== chain[chain.length >> 1]; ) {
    chain.push(link)
    link = options.parentOf?.(link) ?? 0
  }
  return chain
}

const ownerOf = (input: Input, eid: number) =>
  input.options.ownerOf &&
  chainOf(input, eid)
    .map((link) => input.options.ownerOf?.(link))
    .find(Boolean)

/** To be called between hover and bubble, while the scene is as raycast saw it. */
export function checkHover(input: Input, violate: Violate): void {
  const { world, step, Pointer, Hits, Hover } = input
  const { pointer, player, phase } = step
  if (!pointer || phase === 'settle' || (phase === 'up' && step.cancelled)) return
  const nowhere = phase === 'leave' || Pointer.outside[pointer]
  const hits = nowhere ? [] : hitsAt(input, Pointer.x[pointer], Pointer.y[pointer]).map((hit) => hit.entity)
  if (!sameOrder(hits, Hits.entities[pointer]))
    violate('hover equals the route', `the hits are [${Hits.entities[pointer]}], but the scene has [${hits}]`)
  const wanted = Hits.route[pointer].filter(
    (eid) => !hasComponent(world, eid, Unbounded) && (ownerOf(input, eid) ?? player) === player,
  )
  if (!sameOrder(wanted, Hover.entities[pointer]))
    violate('hover equals the route', `[${Hover.entities[pointer]}] is hovered, but the route is [${wanted}]`)
}

export function checkTags(input: Input, violate: Violate): void {
  const { world, pointers, players, Pointer, Hover, Player } = input
  function expectOn(name: string, tag: object, entities: readonly number[]): void {
    const tagged = query(world, [tag]) as readonly number[]
    if (!sameSet(tagged, entities))
      violate('tags agree with stores', `${name} is on ${listed(tagged)}, but the stores say ${listed(entities)}`)
  }
  const hovered: number[] = []
  const pressed: number[] = []
  const dragged: number[] = []
  for (const pointer of pointers) hovered.push(...Hover.entities[pointer])
  for (const player of players) for (const key of Player.keys[player]) pressed.push(key.pressed)
  input.Press.forEach((Press, button) => {
    const pressing = pointers.filter((pointer) => Pointer.buttons[pointer] & BUTTON_BITS[button])
    for (const pointer of pressing) {
      pressed.push(...Press.claims[pointer], Press.clickTarget[pointer])
      dragged.push(...Press.dragHolders[pointer])
    }
    expectOn('A Press', Press, pressing)
  })
  expectOn('Pointer', Pointer, pointers)
  expectOn('Hovered', Hovered, hovered)
  expectOn('Pressed', Pressed, pressed)
  expectOn('Dragging', Dragging, dragged)
  expectOn(
    'Focused',
    Focused,
    players.map((player) => Player.focused[player]),
  )
}

/** To be called after a pass in which no listener ran, since one may open a modal that focus has yet to follow. */
export function checkFocus(input: Input, violate: Violate): void {
  const { world, Player } = input
  for (const player of input.players) {
    const focused = Player.focused[player]
    const holders = Player.focusHolders[player].filter(Boolean)
    if (!sameOrder(holders, focused ? [focused] : []))
      violate('one focus per player', `player ${player} has focus on ${focused}, but [${holders}] were told so`)
    if (!Player.joined[player]) continue
    const isOff = (eid: number) =>
      chainOf(input, eid).some((link) => hasComponent(world, link, Inactive) || hasComponent(world, link, Detached))
    const open = [...query(world, [Modal])].filter(
      (modal) => !isOff(modal) && (ownerOf(input, modal) ?? player) === player,
    )
    const stack = Player.modals[player].map(({ modal }) => modal)
    if (!sameSet(open, stack))
      violate(
        'focus stays inside its modal',
        `player ${player} is held by ${listed(stack)}, but ${listed(open)} are open`,
      )
    const top = stack.at(-1)
    if (top && focused && !chainOf(input, focused).includes(top))
      violate('focus stays inside its modal', `entity ${focused} has focus outside modal ${top}`)
  }
}

export function checkIndexes(input: Input, violate: Violate): void {
  for (const { geometry } of input.views) {
    const untold = geometry.audit?.() ?? []
    if (untold.length) violate('an index is told of every move', `${listed(untold)} changed with no call to moved()`)
  }
}

/** Follows each action from tick to tick. */
export function watchActions(input: Input, sets: readonly Actions[], violate: Violate) {
  const stores = sets.flatMap((actions) => Object.entries(actions.components))
  const read = () => stores.map(([, { held }]) => input.players.map((player) => held[player]))
  let before = read()
  return {
    reset(): void {
      before = read()
    },
    afterTick(): void {
      stores.forEach(([name, { held, presses, releases }], i) => {
        input.players.forEach((player, k) => {
          if (+before[i][k] + presses[player] - releases[player] === +held[player]) return
          violate(
            'every action ends once',
            `"${name}" went from ${before[i][k]} to ${held[player]} by ${presses[player]} presses and ${releases[player]} releases`,
          )
        })
      })
      before = read()
    },
  }
}
