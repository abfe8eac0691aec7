import { checkList } from '../check.js'
import { checkFormat, parseFile } from '../formats.js'
import { flagField, indexField, listField, numberField, recordField, textField } from '../state/fields.js'
import { addSavedPart } from '../state/store.js'
import type { Input } from '../types.js'
import { type Binding, readBindings, readKeys } from './bindings.js'
import type { Action } from './definitions.js'
import type { Seat, seatField } from './seat.js'
import type { BindingsFile } from './types.js'

const FORMAT = 'bitecs-input/bindings'

export function writeBindingsFile(actions: readonly Action[], seat: Seat): BindingsFile {
  const bindings: Binding[][] = JSON.parse(seat.bindingsText)
  return {
    format: FORMAT,
    version: 1,
    bindings: Object.fromEntries(actions.map(({ name, index }) => [name, bindings[index]])),
  }
}

export function readBindingsFile(actions: readonly Action[], given: unknown): Binding[][] {
  const parsed = parseFile('A bindings file', given)
  // The version is read before the rest, which a later release may have changed.
  const header = Object.fromEntries(Object.entries(parsed).map(([key, value]) => [key.trim().toLowerCase(), value]))
  checkFormat(
    { ...header, format: typeof header.format === 'string' ? header.format.trim().toLowerCase() : header.format },
    FORMAT,
    1,
  )
  const { bindings } = readKeys('key of a bindings file', parsed, ['format', 'version', 'bindings'])
  const byName = readKeys(
    'action',
    bindings,
    actions.map(({ name }) => name),
  )
  return actions.map(({ name, type, defaults }) =>
    Object.hasOwn(byName, name) ? readBindings(name, type, byName[name]) : defaults,
  )
}

/** Makes the seats part of the input's saved state. */
export function saveSeats(
  input: Input,
  name: string,
  actions: readonly Action[],
  seats: Seat[],
  field: ReturnType<typeof seatField>,
): void {
  const shown = {
    action: indexField(actions.length - 1),
    held: flagField,
    presses: indexField(2 ** 30),
    releases: indexField(2 ** 30),
    x: numberField,
    y: numberField,
  }
  const readText = (text: string) => {
    const lists = checkList('Saved bindings', parseFile('Saved bindings', text))
    return actions.map((action) => readBindings(action.name, action.type, lists[action.index]))
  }
  addSavedPart(input, name, {
    field: listField(recordField({ state: field, bindings: textField, shown: listField(recordField(shown)) })),
    get: () =>
      seats.map(({ state, bindingsText, player }) => ({
        state,
        bindings: bindingsText,
        shown: actions
          .filter(({ store }) => store.held[player] || store.releases[player])
          .map(({ index, store }) => ({
            action: index,
            held: store.held[player],
            presses: store.presses[player],
            releases: store.releases[player],
            x: store.x[player],
            y: store.y[player],
          })),
      })),
    check(saved) {
      if (saved.length !== seats.length)
        throw new RangeError(`The saved actions are for ${saved.length} players, not ${seats.length}.`)
      for (const [i, { bindings }] of saved.entries()) if (bindings !== seats[i].bindingsText) readText(bindings)
    },
    set(saved) {
      saved.forEach(({ state, bindings, shown: busy }, i) => {
        const seat = seats[i]
        if (bindings !== seat.bindingsText) seat.setBindings(readText(bindings))
        seat.state = state
        for (const action of actions) seat.write(action, false, 0, 0, 0, 0)
        for (const { action, held, presses, releases, x, y } of busy)
          seat.write(actions[action], held, presses, releases, x, y)
      })
    },
  })
}
