import { fail } from '../check.js'
import { parseFile } from '../formats.js'
import { type Field, indexField, listField, numberField, recordField } from '../state/fields.js'
import { addSavedPart } from '../state/store.js'
import type { Input } from '../types.js'
import { readBindings } from './bindings.js'
import type { Action } from './definitions.js'
import { setBindings } from './links.js'
import { busyActions, signatureOf } from './packets.js'
import type { Seat, SeatState } from './seat.js'
import { triggersOf } from './triggers.js'

/** Writes a player's row of an action's store, which is idle by default. */
export function writeRow({ store }: Action, player: number, { x = 0, y = 0, presses = 0, releases = 0 } = {}): void {
  store.held[player] = x !== 0 || y !== 0
  store.presses[player] = presses
  store.releases[player] = releases
  store.x[player] = x
  store.y[player] = y
}

/** Makes the seats and the stores part of the input's saved state. */
export function saveSeats(input: Input, name: string, seats: Seat[], stateField: Field<SeatState>): void {
  const [{ actions }] = seats
  const signature = signatureOf(actions)
  const count = indexField(2 ** 30)
  const rowField = recordField({
    action: indexField(actions.length - 1),
    x: numberField,
    y: numberField,
    presses: count,
    releases: count,
  })

  function bindingsOf({ bindings }: SeatState) {
    const lists = parseFile('Saved bindings', bindings)
    return actions.map((action) => readBindings(action.name, action.type, lists[action.index]))
  }

  addSavedPart(input, name, {
    field: listField(recordField({ signature: count, state: stateField, rows: listField(rowField) })),
    get: () =>
      seats.map((seat) => ({
        signature,
        state: seat.state,
        rows: busyActions(seat).map(({ index, store: { x, y, presses, releases } }) => ({
          action: index,
          x: x[seat.player],
          y: y[seat.player],
          presses: presses[seat.player],
          releases: releases[seat.player],
        })),
      })),
    check(saved) {
      if (saved.length !== seats.length) fail('The number of saved players', `${seats.length}`, saved.length)
      saved.forEach(({ state, signature: theirs }, i) => {
        if (theirs !== signature) throw new RangeError('This state was saved with a different list of actions.')
        const triggers =
          state.bindings === seats[i].state.bindings
            ? seats[i].triggers
            : bindingsOf(state).map((list, action) => triggersOf(actions[action], list))
        for (const { action, index } of state.controls.flatMap(({ links }) => links)) {
          if (!triggers[action][index]) fail('A saved link', 'to one of the saved bindings', index)
        }
      })
    },
    set(saved) {
      saved.forEach(({ state, rows }, i) => {
        const seat = seats[i]
        if (state.bindings !== seat.state.bindings) setBindings(seat, bindingsOf(state))
        for (const action of busyActions(seat)) writeRow(action, seat.player)
        for (const row of rows) writeRow(actions[row.action], seat.player, row)
        // What a seat works out for itself is worked out again in the next tick.
        seat.state = state
        seat.due = -Infinity
        for (const { action } of [...rows, ...state.controls.flatMap(({ links }) => links)]) {
          seat.edged.add(actions[action])
          seat.unsettled.add(actions[action])
        }
      })
    },
  })
}
