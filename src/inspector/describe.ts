import { BUTTON_BITS, type EventType, explain, type Input, type Point } from '../index.js'
import type { Areas } from './areas.js'

/** The panel's lines, by heading. */
export type Rows = Record<string, string[]>

const MOST_LISTED = 5
const MOST_EXPLAINED = 2

/** Puts the state of an input into words. */
export function describe(
  input: Input,
  { shown, total }: Areas,
  cursor: Point | undefined,
  type: EventType,
  label: (eid: number) => string,
): Rows {
  const { pointers, Pointer, Hover, Press } = input
  const at = (x: number, y: number) => `${Math.round(x)}, ${Math.round(y)}`
  const list = (entities: readonly number[], separator = ', ') => {
    const more = entities.length - MOST_LISTED
    const labels = entities.slice(0, MOST_LISTED).map(label)
    return [...labels, ...(more > 0 ? [`${more} more`] : [])].join(separator) || 'nothing'
  }

  function describePointer(pointer: number): string {
    const presses = Press.flatMap((press, button) =>
      Pointer.buttons[pointer] & BUTTON_BITS[button]
        ? `button ${button}${press.winner[pointer] && ` (${press.winner[pointer]})`}`
        : [],
    )
    const place = Pointer.outside[pointer] ? 'outside' : `at ${at(Pointer.x[pointer], Pointer.y[pointer])}`
    return [`${Pointer.kind[pointer]} ${Pointer.id[pointer]} ${place}`, ...presses].join(', ')
  }

  function explainCursor({ x, y }: Point): string[] {
    const player = pointers.length ? Pointer.player[pointers[pointers.length - 1]] : undefined
    const question = { x, y, type, player }
    const { hits, route, receivers } = explain(input, question)
    const passedOver = hits.filter((eid) => !receivers.includes(eid)).slice(0, MOST_EXPLAINED)
    return [
      `at ${at(x, y)} hits ${list(hits)}`,
      `route: ${list(route, ' › ')}`,
      `${type} goes to ${list(receivers)}`,
      ...passedOver.map((entity) => explain(input, { ...question, entity }).text.split('\n')[0]),
    ]
  }

  return {
    Areas: [shown.length < total ? `${shown.length} of ${total}, around the cursor` : `${total}`],
    Pointers: pointers.map(describePointer),
    Hovered: pointers
      .filter((pointer) => Hover.entities[pointer].length)
      .map((pointer) => list(Hover.entities[pointer], ' › ')),
    Focus: input.players.flatMap((player, i) => {
      const focused = input.Player.focused[player]
      return focused ? `player ${i + 1}: ${label(focused)}` : []
    }),
    Explain: cursor ? explainCursor(cursor) : [],
  }
}
