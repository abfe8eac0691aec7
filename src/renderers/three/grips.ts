import { Plane, Vector3 } from 'three'
import { addSystem, createStore, type Input, listField, numberField, recordField, textField } from '../../index.js'

/** The plane that a drag slides on, and the way from the grabbed point to the object's origin. */
export interface Grip {
  plane: Plane
  offset: Vector3
}

/** Gives the grip that a slide has on a press, which `take` finds the first time. */
export type Grips = (pointer: number, button: number, slide: string, take: () => Grip | undefined) => Grip | undefined

/** How many pickers each input has, so that their stores get the same names in every copy of a game. */
const counts = new WeakMap<Input, number>()

/** No grip is an empty list. So is one that is too far out, or NaN, since saved state could not hold it. */
function pack(grip: Grip | undefined): number[] {
  const numbers = grip ? [...grip.plane.normal, grip.plane.constant, ...grip.offset] : []
  return numbers.every((each) => Math.abs(each) <= Number.MAX_SAFE_INTEGER) ? numbers.map((each) => each + 0) : []
}

const unpack = (numbers: number[]): Grip => ({
  plane: new Plane(new Vector3().fromArray(numbers), numbers[3]),
  offset: new Vector3().fromArray(numbers, 4),
})

/** Keeps one picker's grips in the input's saved state, each until its press ends. */
export function createGrips(input: Input): Grips {
  const count = counts.get(input) ?? 0
  counts.set(input, count + 1)
  const { held } = createStore(input, `three grips ${count}`, 'pointers', {
    held: listField(recordField({ button: numberField, slide: textField, numbers: listField(numberField) })),
  })
  addSystem(input, function releaseGrips({ step: { phase, pointer, button } }) {
    if (phase === 'up') held[pointer] = held[pointer].filter((each) => each.button !== button)
  })

  return (pointer, button, slide, take) => {
    let known = held[pointer].find((each) => each.button === button && each.slide === slide)
    if (!known) {
      known = { button, slide, numbers: pack(take()) }
      // A drag that code dispatches has no pointer, and no press whose end would release it.
      if (pointer) held[pointer].push(known)
    }
    return known.numbers.length ? unpack(known.numbers) : undefined
  }
}
