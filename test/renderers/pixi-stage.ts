import { addComponent, addEntity, createWorld } from 'bitecs'
import { createInput, hitsAt, Pickable } from 'bitecs-input'
import { pixiObjects } from 'bitecs-input/pixi'

// Pixi reads `navigator` as it loads, and Node 20 has none.
globalThis.navigator ??= { userAgent: '' }
export const PIXI = await import('pixi.js')
await import('pixi.js/events')

export function createPixiStage() {
  const world = createWorld()
  const stage = new PIXI.Container({ isRenderGroup: true })
  const objects = []
  const picker = pixiObjects({ stage, objectOf: (eid) => objects[eid] })
  const input = createInput(world, { pickers: [picker], parentOf: picker.parentOf })

  function add(object, tags = [Pickable]) {
    const eid = addEntity(world)
    for (const tag of tags) addComponent(world, eid, tag)
    objects[eid] = object
    if (!object.parent) stage.addChild(object)
    return eid
  }

  const at = (x, y) => hitsAt(input, x, y).map((hit) => hit.entity)
  return { world, stage, objects, picker, input, add, at }
}

export const square = (x = 0, y = 0, side = 100) => new PIXI.Graphics({ x, y }).rect(0, 0, side, side).fill()
export const group = (...children) => new PIXI.Container({ children })
