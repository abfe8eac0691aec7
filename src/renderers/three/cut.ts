import { type BufferGeometry, Mesh, Object3D, type Ray, type Sphere } from 'three'
import type { ObjectOf } from '../owners.js'

/** A cheap test for one ray, which spares nearly every mesh three's own raycast. */
export class Cut {
  private readonly ray: Ray
  private readonly meshRaycast = Mesh.prototype.raycast
  private readonly groupRaycast = Object3D.prototype.raycast
  // Neighbours often share a geometry, so the last one's reach from its origin is kept.
  private geometry: BufferGeometry | undefined
  private reachSquared = Number.NaN

  constructor(ray: Ray) {
    this.ray = ray
  }

  private measure(geometry: BufferGeometry): void {
    if (!geometry.boundingSphere) geometry.computeBoundingSphere()
    const { center, radius } = geometry.boundingSphere as Sphere
    this.geometry = geometry
    this.reachSquared = (center.length() + radius) ** 2
  }

  /** Whether the ray's line passes clear of a geometry under the matrix that starts at `m[at]`. */
  isClear(geometry: BufferGeometry, m: ArrayLike<number>, at: number): boolean {
    if (geometry !== this.geometry) this.measure(geometry)
    const { origin, direction } = this.ray
    const x = m[at + 12] - origin.x
    const y = m[at + 13] - origin.y
    const z = m[at + 14] - origin.z
    const along = x * direction.x + y * direction.y + z * direction.z
    // The sum of the squared axes bounds any stretch, shear included, with no square root.
    const stretch = lengthSquared(m, at) + lengthSquared(m, at + 4) + lengthSquared(m, at + 8)
    // Written so that a NaN or a scale of 0 counts as clear.
    return !(x * x + y * y + z * z - along * along < this.reachSquared * stretch)
  }

  /**
   * Whether the ray misses an object and all its descendants. Only a plain mesh is known to stay inside its geometry's
   * sphere, and a plain group to have no shape. Any other `raycast` has to be asked.
   */
  misses(object: Object3D): boolean {
    const { raycast, children } = object
    if (raycast === this.meshRaycast) {
      if (!this.isClear((object as Mesh).geometry, object.matrixWorld.elements, 0)) return false
    } else if (raycast !== this.groupRaycast) return false
    for (let i = 0; i < children.length; i++) if (!this.misses(children[i])) return false
    return true
  }

  /** The entities whose objects the ray may meet. */
  near(entities: ArrayLike<number>, objectOf: ObjectOf<Object3D>): number[] {
    const near: number[] = []
    for (let i = 0; i < entities.length; i++) {
      const object = objectOf(entities[i])
      if (object && !this.misses(object)) near.push(entities[i])
    }
    return near
  }
}

function lengthSquared(m: ArrayLike<number>, at: number): number {
  return m[at] * m[at] + m[at + 1] * m[at + 1] + m[at + 2] * m[at + 2]
}
