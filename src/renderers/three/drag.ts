import { Plane, Vector3, type Vector3Like } from 'three'
import { checkNumber, checkObject, checkPositive, checkType } from '../../check.js'
import type { EventMap, Input } from '../../index.js'
import { type Cast, rayAt } from './cast.js'
import type { Grip, Grips } from './grips.js'
import { instanceIn, originOf } from './objects.js'
import { type ThreeOptions, viewportOf } from './options.js'
import type { Surface } from './surface.js'

type Drag = EventMap['drag']

/** Takes a dragged object's new position, in its parent's space; for an instance, in its mesh's. */
export type Move = (position: Vector3, event: Drag) => void

/** Makes a `drag` listener. It finds its grip from the press, so the entity needs no other handler tag. */
export function createSlide(
  input: Input,
  options: ThreeOptions,
  cast: Cast,
  grips: Grips,
  normal: Vector3Like,
  move: Move,
) {
  const parts = ['x', 'y', 'z'].map((key) => checkNumber(`normal.${key}`, checkObject('normal', normal)[key]))
  checkPositive('The length of normal', Math.hypot(...parts))
  checkType('move', move, 'function')
  // Listeners are not saved, so a slide is known by its first normal: that is the same in every copy of a game.
  const slide = parts.join()

  function gripOf({ target, pressHit, pressX, pressY }: Drag, origin: Vector3): Grip | undefined {
    const viewport = viewportOf(options)
    const x = pressX - viewport.x
    const y = pressY - viewport.y
    // In split screen, a press belongs to the picker whose viewport it began in.
    if (!(x >= 0 && y >= 0 && x < viewport.width && y < viewport.height)) return undefined
    let surface: Surface | undefined
    cast(input, [target, pressHit || target], x, y, (_eid, _depth, detail) => {
      surface ??= detail as Surface
    })
    const facing = new Vector3().copy(normal).normalize()
    const plane = new Plane().setFromNormalAndCoplanarPoint(facing, surface?.point ?? origin)
    const grabbed = rayAt(options, pressX, pressY).intersectPlane(plane, new Vector3())
    return grabbed ? { plane, offset: origin.sub(grabbed) } : undefined
  }

  return (event: Drag): void => {
    const { target, pointer, button } = event
    const object = options.objectOf(target)
    if (!object) return
    const grip = grips(pointer, button, slide, () => gripOf(event, originOf(options, target, object)))
    const position =
      grip && rayAt(options, event.x, event.y).intersectPlane(grip.plane, new Vector3())?.add(grip.offset)
    const space = instanceIn(options, target, object) === undefined ? object.parent : object
    if (position) move(space ? space.worldToLocal(position) : position, event)
  }
}
