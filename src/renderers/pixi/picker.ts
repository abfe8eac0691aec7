// Only types come from Pixi, which cannot be imported where there is no `navigator`.
import type { Container } from 'pixi.js'
import { checkOptions, checkType, fail } from '../../check.js'
import type { GeometryPicker } from '../../index.js'
import { createLineage, Owners } from '../owners.js'
import { fenceAt, isShown, maskerAt, objectsAt, outlineOf } from './areas.js'
import { createDrawOrder } from './draw-order.js'

/** Both options are read live. */
export interface PixiOptions {
  /** The container that you render, such as `app.stage`. Only what is on it is hit. */
  stage: Container
  /** An entity's object. Its descendants count as part of it, apart from those of other `Pickable` entities. */
  objectOf(eid: number): Container | null | undefined
}

/** A picker for a Pixi stage. */
export interface PixiPicker extends GeometryPicker {
  /** The entity of the nearest ancestor in the display tree, or 0. Give it to `createInput`. */
  parentOf(eid: number): number
}

/** Picks Pixi's display objects in the order that it draws them, by their shapes, hit areas and masks. */
export function pixiObjects(options: PixiOptions): PixiPicker {
  checkOptions('pixiObjects', options, { stage: 'any', objectOf: 'any' })
  if (!options.stage?.updateLocalTransform) fail('stage', 'a Pixi Container, such as app.stage', options.stage)
  checkType('objectOf', options.objectOf, 'function')
  const order = createDrawOrder()

  // One function for both passes over the entities, so that V8 can inline it.
  const mappedObjectOf = (eid: number) => options.objectOf(eid)
  /** A destroyed object has lost its transform, and the game may not have forgotten it yet. */
  function objectOf(eid: number): Container | undefined {
    const object = options.objectOf(eid)
    return object && !object.destroyed ? object : undefined
  }
  const lineage = createLineage(mappedObjectOf)
  const read = <T>(eid: number, reader: (object: Container) => T) => {
    const object = objectOf(eid)
    return object && reader(object)
  }

  return {
    parentOf: (eid) => lineage.above(eid, objectOf(eid)?.parent),
    create(input) {
      lineage.follow(input)
      const owners = new Owners<Container>()
      return {
        pick(x, y, hit) {
          const { stage } = options
          const point = { x, y }
          const found = objectsAt(stage, point).filter((object) => isShown(object, stage) && !maskerAt(object, point))
          // To check only the last owner would miss an object that was handed on while that owner still lives.
          if (found.length) owners.read(input.pickables.list(), mappedObjectOf)
          for (const object of found) {
            let owned: Container | null = object
            while (owned && !owners.of(owned)) owned = owned.parent
            if (owned) hit(owners.of(owned), order.depthOf(object))
          }
        },
        depthOf: (eid) => read(eid, order.depthOf),
        compare: (a, b) => read(a, (first) => read(b, (second) => order.compare(first, second))) ?? 0,
        toLocal: (eid, x, y) => read(eid, (object) => object.toLocal({ x, y })),
        outlineOf: (eid) => read(eid, (object) => (isShown(object, options.stage) ? outlineOf(object) : undefined)),
        clipAt(eid, x, y) {
          const clip = read(eid, (object) => maskerAt(object, { x, y }) ?? fenceAt(object, { x, y }))
          // With no entity to blame for the clip, the entity itself is named.
          return clip ? (clip !== objectOf(eid) && lineage.above(eid, clip)) || eid : 0
        },
      }
    },
  }
}
