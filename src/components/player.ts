import {
  entityField,
  flagField,
  holdersField,
  listField,
  numberField,
  recordField,
  textField,
  type Values,
} from '../state/fields.js'
import type { Store } from '../state/store.js'
import { OnBlur, OnKeyUp } from './handlers.js'

const control = { source: textField, device: textField, code: textField }
const keyFields = {
  ...control,
  key: textField,
  holders: holdersField(OnKeyUp),
  pressed: entityField,
  steers: flagField,
}
const axisFields = { ...control, x: numberField, y: numberField, steers: flagField }

/**
 * A key or pad button that is down. `holders` are owed its `keyup`, `pressed` is the entity that it submitted,
 * and `steers` says that it moves focus.
 */
export type HeldKey = Values<typeof keyFields>
/** A stick or trigger that is away from rest. */
export type HeldAxis = Values<typeof axisFields>

export const playerFields = {
  /** Only players who have joined have the component. The first has from the start. */
  joined: flagField,
  /** The devices given to the player. A device given to nobody belongs to the first player. */
  devices: listField(textField),
  /** The device that the player used last, for button glyphs and focus rings. */
  lastDevice: textField,
  /** The entity with the player's focus, or 0. */
  focused: entityField,
  /** The focused entity while it is owed a `blur`. */
  focusHolders: holdersField(OnBlur),
  /** The modals that hold the player, bottom first, each with the focus to restore when it closes. */
  modals: listField(recordField({ modal: entityField, returnTo: entityField })),
  /** The `AutoFocus` entity that the player was last offered. */
  offered: entityField,
  /** Where focus last was, as x and y, so that navigation can land near there. Empty until then. */
  focusPlace: listField(numberField),
  /**
   * The held direction: its vector and time when it last navigated, and how many times it has.
   * The count is 0 after it is released, and -1 while it is held over from another context.
   */
  run: recordField({ x: numberField, y: numberField, time: numberField, count: numberField }),
  /** The keys and pad buttons that are down, oldest first. */
  keys: listField(recordField(keyFields)),
  /** The sticks and triggers that are away from rest. */
  axes: listField(recordField(axisFields)),
  /** The latest press of each kind of pointer, from which clicks are counted. */
  lastPresses: listField(
    recordField({
      kind: textField,
      button: numberField,
      time: numberField,
      count: numberField,
      target: entityField,
      clickTarget: entityField,
    }),
  ),
}

/** A player's devices, keys and focus. */
export type PlayerStore = Store<typeof playerFields>
