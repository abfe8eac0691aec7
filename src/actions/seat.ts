import { choiceField, flagField, indexField, listField, numberField, recordField, textField } from '../state/fields.js'
import type { Binding } from './bindings.js'
import type { Action } from './definitions.js'
import type { Trigger } from './triggers.js'

/** Describes all that a seat must remember. The rest of it is worked out from this and from the stores. */
export function seatField(actions: readonly Action[], contexts: readonly string[]) {
  const action = indexField(actions.length - 1)
  const reading = { x: numberField, y: numberField }
  const trigger = { action, index: indexField(2 ** 30), time: numberField }
  return recordField({
    /** Each action's bindings, as JSON: one string is cheap to save at every tick. */
    bindings: textField,
    /** The stack, bottom first. */
    contexts: listField(choiceField(contexts)),
    /** The controls that are down. `id` tells apart those of one name. */
    controls: listField(
      recordField({
        id: textField,
        name: textField,
        ...reading,
        /** A drag or gesture may yet take this press, so its links do not count. */
        waits: flagField,
        /** The triggers that it set off. One counts from `time`, when it becomes `ripe`. */
        links: listField(recordField({ ...trigger, ripe: flagField })),
      }),
    ),
    /** First taps that a second may make double. */
    taps: listField(recordField(trigger)),
    /** Wheel and mouse motion, summed over the tick. */
    motions: listField(recordField({ action, ...reading })),
    /** Packets drive this player. */
    driven: flagField,
  })
}

export type SeatState = ReturnType<ReturnType<typeof seatField>['initial']>
export type Control = SeatState['controls'][number]

/** One player's side of the actions. */
export interface Seat {
  readonly player: number
  readonly actions: readonly Action[]
  state: SeatState
  bindings: Binding[][]
  /** The triggers of each action, and of each control. */
  triggers: Trigger[][]
  byControl: Map<string, Trigger[]>
  /** The actions whose stores are out of date. */
  readonly unsettled: Set<Action>
  /** The actions with an edge in this tick. */
  readonly edged: Set<Action>
  /** No link becomes ripe before this time. */
  due: number
  /** The context or the bindings changed during this step. */
  switched: boolean
}

/** Makes a seat with no bindings. */
export function createSeat(player: number, actions: readonly Action[], state: SeatState): Seat {
  return {
    player,
    actions,
    state,
    bindings: [],
    triggers: [],
    byControl: new Map(),
    unsettled: new Set(),
    edged: new Set(),
    due: Infinity,
    switched: false,
  }
}

export const contextOf = ({ state }: Seat) => state.contexts.at(-1) ?? ''

export const isOn = (seat: Seat, { contexts }: Action) => !contexts.length || contexts.includes(contextOf(seat))
