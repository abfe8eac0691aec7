import { type Field, indexField, listField, numberField, recordField } from '../state/fields.js'
import { addSavedPart } from '../state/store.js'
import type { Input } from '../types.js'
import type { Action } from './definitions.js'
import { setBindings } from './links.js'
import { busyActions, signatureOf } from './packets.js'
import type { Seat, SeatState } from './seat.js'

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
  const signature = signatureOf(actions, 1e9 + 7)
  const count = indexField(2 ** 30)
  const rowField = recordField({
    action: indexField(actions.length - 1),
    x: numberField,
    y: numberField,
    presses: count,
    releases: count,
  })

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
      if (saved[0]?.signature !== signature)
        throw new RangeError('This state was saved with a different list of actions.')
    },
    set(saved) {
      saved.forEach(({ state, rows }, i) => {
        const seat = seats[i]
        if (state.bindings !== seat.state.bindings) setBindings(seat, JSON.parse(state.bindings))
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
