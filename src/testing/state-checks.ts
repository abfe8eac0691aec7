import { entityExists, hasComponent, query } from 'bitecs'
import {
  type Actions,
  BUTTON_BITS,
  Detached,
  Dragging,
  explain,
  Focused,
  Hovered,
  Inactive,
  type Input,
  Modal,
  Pressed,
  Unbounded,
} from '../index.js'

export type Violate = (invariant: string, detail: string) => void

const listed = (entities: Iterable<number>) => `[${[...new Set(entities)].filter(Boolean).sort((a, b) => a - b)}]`

/** An entity and its ancestors, read straight from the game. */
export function chainOf({ world, options }: Input, eid: number): number[] {
  const chain = new Set<number>()
  for (let link = eid; link && entityExists(world, link) && !chain.has(link); link = options.parentOf?.(link) ?? 0)
    chain.add(link)
  return [...chain]
}

const ownerOf = (input: Input, eid: number) =>
  chainOf(input, eid)
    .map((link) => input.options.ownerOf?.(link))
    .find(Boolean)

/** To be called between hover and bubble, while the scene is as raycast saw it. */
export function checkHover(input: Input, violate: Violate): void {
  const { world, step, Pointer, Hits, Hover } = input
  const { pointer, player, phase } = step
  if (!pointer || phase === 'settle' || (phase === 'up' && step.cancelled)) return
  const nowhere = phase === 'leave' || Pointer.outside[pointer]
  const hits = nowhere ? [] : explain(input, { x: Pointer.x[pointer], y: Pointer.y[pointer], type: null, player }).hits
  if (`${hits}` !== `${Hits.entities[pointer]}`)
    violate('hover equals the route', `the hits are [${Hits.entities[pointer]}], but the scene has [${hits}]`)
  const wanted = Hits.route[pointer].filter(
    (eid) => !hasComponent(world, eid, Unbounded) && (ownerOf(input, eid) ?? player) === player,
  )
  if (`${wanted}` !== `${Hover.entities[pointer]}`)
    violate('hover equals the route', `[${Hover.entities[pointer]}] is hovered, but the route is [${wanted}]`)
}

export function checkTags(input: Input, violate: Violate): void {
  const { world, pointers, players, Pointer, Hover, Player } = input
  const presses = pointers.flatMap((pointer) =>
    input.Press.filter((_, button) => Pointer.buttons[pointer] & BUTTON_BITS[button]).map((Press) => ({
      pointer,
      Press,
    })),
  )
  const expected: [string, object, readonly number[]][] = [
    ['Hovered', Hovered, pointers.flatMap((pointer) => Hover.entities[pointer])],
    ['Focused', Focused, players.map((player) => Player.focused[player])],
    ['Dragging', Dragging, presses.flatMap(({ pointer, Press }) => Press.dragHolders[pointer])],
    [
      'Pressed',
      Pressed,
      [
        ...presses.flatMap(({ pointer, Press }) => [...Press.claims[pointer], Press.clickTarget[pointer]]),
        ...players.flatMap((player) => Player.keys[player].map((key) => key.pressed)),
      ],
    ],
    ['Pointer', Pointer, pointers],
    ...input.Press.map((Press, button): [string, object, number[]] => [
      `Press[${button}]`,
      Press,
      presses.filter((each) => each.Press === Press).map(({ pointer }) => pointer),
    ]),
  ]
  for (const [name, tag, entities] of expected) {
    const tagged = listed(query(world, [tag]))
    if (tagged !== listed(entities))
      violate('tags agree with stores', `${name} is on ${tagged}, but the stores say ${listed(entities)}`)
  }
}

/** To be called after a pass in which no listener ran, since one may open a modal that focus has yet to follow. */
export function checkFocus(input: Input, violate: Violate): void {
  const { world, Player } = input
  for (const player of input.players) {
    const focused = Player.focused[player]
    const holders = Player.focusHolders[player].filter(Boolean)
    if (`${holders}` !== `${focused || ''}`)
      violate('one focus per player', `player ${player} has focus on ${focused}, but [${holders}] were told so`)
    if (!Player.joined[player]) continue
    const isOff = (eid: number) =>
      chainOf(input, eid).some((link) => hasComponent(world, link, Inactive) || hasComponent(world, link, Detached))
    const open = [...query(world, [Modal])].filter(
      (modal) => !isOff(modal) && (ownerOf(input, modal) ?? player) === player,
    )
    const stack = Player.modals[player].map(({ modal }) => modal)
    if (listed(open) !== listed(stack))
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
