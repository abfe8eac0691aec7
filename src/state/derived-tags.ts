import { BUTTON_BITS, type PressStore } from '../components/pointer.js'
import { Dragging, Focused, Hovered, Pressed } from '../components/tags.js'
import { heldButtons } from '../queries/devices.js'
import type { Input } from '../types.js'
import { entitiesField } from './fields.js'
import { addStateTag, type StateTag } from './state-tags.js'

/** Says how each of the core's public components follows from the stores. Returns the entry for `Hovered`. */
export function deriveTags(input: Input): StateTag {
  const { pointers, players, Pointer, Hover, Player } = input
  const fromPresses = (read: (Press: PressStore, pointer: number) => number[]) => {
    const entities: number[] = []
    for (const pointer of pointers)
      for (const button of heldButtons(input, pointer)) entities.push(...read(input.Press[button], pointer))
    return entities
  }

  input.removalHooks.push((removal) => {
    for (const { holders } of input.stateTags) if (holders.length) entitiesField.forget?.(holders, removal)
  })
  for (const store of [Pointer, input.Hits, Hover]) addStateTag(input, store, () => pointers.slice())
  input.Press.forEach((Press, button) => {
    addStateTag(input, Press, () => pointers.filter((pointer) => Pointer.buttons[pointer] & BUTTON_BITS[button]))
  })
  addStateTag(input, Player, () => players.filter((player) => Player.joined[player]))
  addStateTag(input, Focused, () => players.map((player) => Player.focused[player]))
  addStateTag(input, Dragging, () =>
    fromPresses((Press, pointer) => (Press.dragging[pointer] ? [Press.dragTarget[pointer]] : [])),
  )
  addStateTag(input, Pressed, () => {
    const pressed = fromPresses((Press, pointer) => [...Press.claims[pointer], Press.clickTarget[pointer]])
    for (const player of players) for (const key of Player.keys[player]) pressed.push(key.pressed)
    return pressed
  })
  return addStateTag(input, Hovered, () => {
    if (pointers.length === 1) return Hover.entities[pointers[0]].slice()
    const hovered: number[] = []
    for (const pointer of pointers) for (const eid of Hover.entities[pointer]) hovered.push(eid)
    return hovered
  })
}
