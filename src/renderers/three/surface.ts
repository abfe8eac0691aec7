import { type Intersection, Matrix3, Matrix4, type Object3D, type Ray, type Vector2, type Vector3 } from 'three'
import { checkObject } from '../../check.js'
import { worldMatrixOf } from './objects.js'

/** Where a pointer's ray meets an entity. It is safe to keep. */
export interface Surface {
  /** From the camera, in world units. */
  readonly distance: number
  /** In world space. */
  readonly point: Vector3
  /** The face's unit normal in world space, on the camera's side. A sprite, line or point faces the ray. */
  readonly normal: Vector3
  readonly uv: Vector2 | undefined
  /** The entity's object, or the descendant of it that was hit. */
  readonly object: Object3D
  /** The id of the instance, in an `InstancedMesh` or a `BatchedMesh`. */
  readonly instance: number | undefined
  /** All that three.js reported. */
  readonly intersection: Intersection
}

const worldMatrix = /* @__PURE__ */ new Matrix4()
const normalMatrix = /* @__PURE__ */ new Matrix3()

export class RaySurface implements Surface {
  readonly distance: number
  readonly point: Vector3
  readonly normal: Vector3
  readonly uv: Vector2 | undefined
  readonly object: Object3D
  readonly instance: number | undefined
  readonly intersection: Intersection

  constructor(intersection: Intersection, { direction }: Ray) {
    const { object, face } = intersection
    this.distance = intersection.distance
    this.point = intersection.point
    this.uv = intersection.uv
    this.object = object
    this.instance = intersection.instanceId ?? intersection.batchId
    this.intersection = intersection
    this.normal = face
      ? face.normal
          .clone()
          .applyNormalMatrix(normalMatrix.getNormalMatrix(worldMatrixOf(object, this.instance, worldMatrix)))
      : direction.clone()
    if (this.normal.dot(direction) > 0) this.normal.negate()
  }
}

/** The surface under a pointer event or a hit, or `undefined` if no three.js object is there. */
export function surfaceOf(eventOrHit: { readonly detail: unknown }): Surface | undefined {
  const { detail } = checkObject('The event or hit', eventOrHit)
  return detail instanceof RaySurface ? detail : undefined
}
