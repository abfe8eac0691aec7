import { noCommit, query } from 'bitecs'
import { type Object3D, type Ray, Vector3, type Vector3Like } from 'three'
import { checkNumber, checkObject } from '../../check.js'
import { type GeometryPicker, type Input, Pickable, type Point, type Subscription } from '../../index.js'
import { createLineage } from '../owners.js'
import { createCast, rayAt } from './cast.js'
import { createSlide, type Move } from './drag.js'
import { createGrips, type Grips } from './grips.js'
import { instanceIn, originOf } from './objects.js'
import { checkThreeOptions, type ThreeOptions, viewportOf } from './options.js'
import { outlineOf } from './outline.js'

/** A picker for a three.js scene, with what it knows about the scene and its camera. */
export interface ThreePicker extends GeometryPicker {
  /** The entity of the nearest ancestor in the scene graph, or 0. Give it to `createInput`. */
  parentOf(eid: number): number
  /** The camera's ray through a screen point, such as an event. */
  rayAt(point: Point): Ray
  /**
   * While an entity, or any that has a component, is dragged, tells `move` the `position` that keeps the grabbed point
   * under the pointer and on a plane. The plane goes through that point; its `normal` is in world space, and is read
   * as each drag starts.
   */
  dragAlong(input: Input, target: number | object, normal: Vector3Like, move: Move): Subscription
}

/** May list entities that have just lost the tag: committing removals would reorder a query that the game is in. */
const listPickables = ({ world }: Input): ArrayLike<number> => query(world, [Pickable], noCommit)

/** Picks the objects of a three.js scene where three last drew them, nearest first. */
export function threeObjects(options: ThreeOptions): ThreePicker {
  checkThreeOptions(options)
  const cast = createCast(options)
  // An instance does not own its mesh, so its siblings never become its parent.
  const lineage = createLineage<Object3D>((eid) => {
    const object = options.objectOf(eid)
    return object && instanceIn(options, eid, object) === undefined ? object : undefined
  })

  const gripsByInput = new WeakMap<Input, Grips>()
  function gripsOf(input: Input): Grips {
    const grips = gripsByInput.get(input) ?? createGrips(input)
    gripsByInput.set(input, grips)
    return grips
  }

  return {
    camera: {
      get viewport() {
        return viewportOf(options)
      },
    },
    rayAt(point) {
      const { x, y } = checkObject('point', point)
      return rayAt(options, checkNumber('x', x), checkNumber('y', y))
    },
    dragAlong: (input, target, normal, move) =>
      input.on(target, 'drag', createSlide(input, options, cast, gripsOf(input), normal, move)),
    parentOf: (eid) => lineage.above(eid, options.objectOf(eid)),
    create(input) {
      lineage.follow(input)
      // Made now, so that a state loads whether or not `dragAlong` had been called when it was saved.
      gripsOf(input)
      return {
        pick: (x, y, hit) => cast(input, listPickables(input), x, y, hit),
        outlineOf: (eid) => outlineOf(options, eid),
        depthOf(eid) {
          const object = options.objectOf(eid)
          if (!object) return undefined
          return -originOf(options, eid, object).distanceTo(
            new Vector3().setFromMatrixPosition(options.camera.matrixWorld),
          )
        },
      }
    },
  }
}
