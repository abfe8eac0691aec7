import { addComponent, removeComponent, removeEntity } from 'bitecs'
import { addSystem, assignDevice, Focusable, sample } from 'bitecs-input'
import { createStage, stroke } from '../support/stage.js'

export * from '../support/stage.js'

export const pad = (index) => ({ device: `pad${index}` })
export const lean = (x, y, more = {}) => ({ type: 'axis', code: 'LeftStick', x, y, ...pad(0), ...more })

/** A stage with shorthands for menus. The second player has pad 1, once `joinSecond` has been called. */
export function createMenu(options = {}, shapeOptions = {}) {
  const owners = []
  const stage = createStage({ ownerOf: (eid) => owners[eid], ...options }, shapeOptions)
  const { world, input, box, tick, names } = stage
  const item = (name, rectangle, tags = [], parent = 0) => box(name, rectangle, [Focusable, ...tags], parent)
  const focused = (player?) => names.get(input.focused(player))

  return {
    ...stage,
    owners,
    item,
    focused,
    add: (eid, tag) => addComponent(world, eid, tag),
    remove: (eid, tag) => removeComponent(world, eid, tag),
    destroy: (eid) => removeEntity(world, eid),
    /** One item for each letter, 100 by 40, every 50 down from the top. */
    column: (letters, tags = [], parent = 0, x = 0) =>
      [...letters].map((name, i) => item(name, [x, i * 50, 100, 40], tags, parent)),
    /** Strikes keys, a tick each, and returns the names that had focus after each. */
    visit: (codes, more = {}, player = undefined) =>
      codes.split(' ').map((code) => {
        tick(stroke(code, more))
        return focused(player)
      }),
    joinSecond() {
      assignDevice(input, 'pad1', input.players[1])
      return input.players[1]
    },
    /** Returns a function that runs a tick, and says whether the interface took the sample. */
    watchUse() {
      let { step } = input
      addSystem(input, () => (step = input.step.sample ? input.step : step), sample)
      return (given) => {
        tick(given)
        return step.used
      }
    },
  }
}
