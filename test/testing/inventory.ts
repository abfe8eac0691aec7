import { addEntity, createWorld } from 'bitecs'
import { createInput, OnDrag, Pickable, shapes } from 'bitecs-input'

/**
 * A bag and two chests, and one sword that is dragged between them. It passes every test made with a mouse.
 * The bug: a drag notes where the sword came from when it starts, and a second finger can move it meanwhile.
 */
export function createInventory({ fixed = false } = {}) {
  const world = createWorld()
  const position = { x: [], y: [] }
  const size = { width: [], height: [] }
  const input = createInput(world, { pickers: [shapes({ position, size })] })
  const names = []
  function add(name, x, side, ...tags) {
    const eid = addEntity(world, position, size, Pickable, ...tags)
    position.x[eid] = x
    position.y[eid] = 0
    size.width[eid] = size.height[eid] = side
    names[eid] = name
    return eid
  }
  const slots = [add('bag', 0, 60), add('red chest', 70, 60), add('blue chest', 140, 60)]
  const sword = add('sword', 0, 20, OnDrag)
  const holders = new Set([slots[0]])
  const takenFrom = new Map()

  input.on(sword, 'dragstart', ({ pointer }) => takenFrom.set(pointer, [...holders][0]))
  for (const slot of slots) {
    input.on(slot, 'drop', ({ pointer }) => {
      holders.delete(fixed ? [...holders][0] : takenFrom.get(pointer))
      holders.add(slot)
      position.x[sword] = position.x[slot]
    })
  }
  return {
    input,
    sword,
    slots,
    holders,
    nameOf: (eid) => names[eid],
    invariants: { 'there is one sword': () => holders.size === 1 },
  }
}
