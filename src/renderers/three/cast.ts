import {
  type BufferGeometry,
  InstancedMesh,
  type Intersection,
  Matrix4,
  Mesh,
  type Object3D,
  type Ray,
  Raycaster,
  type Sphere,
  Vector2,
  Vector3,
} from 'three'
import type { Input, ReportHit } from '../../index.js'
import { Owners } from '../owners.js'
import { hasInstance, instanceIn, isInstanced, isOnLayers, isShown, worldMatrixOf } from './objects.js'
import { type ThreeOptions, viewportOf } from './options.js'
import { RaySurface } from './surface.js'

/** Points a raycaster through a point of the viewport, and limits it to what lies between the camera's planes. */
function aim(raycaster: Raycaster, { camera, viewport }: ThreeOptions, x: number, y: number): Ray {
  const { ray } = raycaster
  raycaster.setFromCamera(new Vector2((2 * x) / viewport.width - 1, 1 - (2 * y) / viewport.height), camera)
  const slant = -ray.direction.dot(new Vector3().setFromMatrixColumn(camera.matrixWorld, 2).normalize())
  // An orthographic camera may draw what is behind it.
  const behind = Math.min(0, camera.near)
  ray.recast(behind)
  raycaster.near = (camera.near - behind) / slant
  raycaster.far = (camera.far - behind) / slant
  return ray
}

/** The camera's ray through a point of the screen. */
export function rayAt(options: ThreeOptions, x: number, y: number): Ray {
  const viewport = viewportOf(options)
  return aim(new Raycaster(), options, x - viewport.x, y - viewport.y)
}

/**
 * Whether a ray's line passes clear of a geometry under the matrix that starts at `m[at]`. This spares nearly every
 * mesh three's own raycast. The sum of the squared axes bounds any stretch, shear included, with no square root.
 */
function isClear({ origin, direction }: Ray, geometry: BufferGeometry, m: ArrayLike<number>, at: number): boolean {
  if (!geometry.boundingSphere) geometry.computeBoundingSphere()
  const { center, radius } = geometry.boundingSphere as Sphere
  let x = m[at + 12] - origin.x
  let y = m[at + 13] - origin.y
  let z = m[at + 14] - origin.z
  let stretch = 0
  for (let axis = 0; axis < 3; axis++) {
    const i = at + 4 * axis
    const offset = axis === 0 ? center.x : axis === 1 ? center.y : center.z
    x += m[i] * offset
    y += m[i + 1] * offset
    z += m[i + 2] * offset
    stretch += m[i] * m[i] + m[i + 1] * m[i + 1] + m[i + 2] * m[i + 2]
  }
  const along = x * direction.x + y * direction.y + z * direction.z
  // Written so that a NaN or a scale of 0 counts as clear.
  return !(x * x + y * y + z * z - along * along < radius * radius * stretch)
}

/** Only a plain mesh is known to stay inside its geometry's sphere. Any other `raycast` has to be asked. */
function isMissed(object: Object3D, ray: Ray): boolean {
  return (
    object.raycast === Mesh.prototype.raycast && isClear(ray, (object as Mesh).geometry, object.matrixWorld.elements, 0)
  )
}

/** Reports which of some entities the ray through a point of the viewport meets. */
export type Cast = (input: Input, entities: ArrayLike<number>, x: number, y: number, hit: ReportHit) => void

export function createCast(options: ThreeOptions): Cast {
  // three-mesh-bvh reads `firstHitOnly`; three itself ignores it.
  const ownRaycaster = Object.assign(new Raycaster(), { firstHitOnly: true })
  ownRaycaster.layers.enableAll()
  const owners = new Owners<Object3D>()
  const standIn = new Mesh()

  return (input, entities, x, y, hit) => {
    const { scene, objectOf, raycaster = ownRaycaster } = options
    const ray = aim(raycaster, options, x, y)
    const found: Intersection[] = []
    const localRays = new Map<Object3D, Ray>()
    const batches = new Map<Object3D, Intersection[]>()
    let ownersRead = false

    function localRayOf(mesh: Object3D): Ray {
      let local = localRays.get(mesh)
      if (!local) {
        local = ray.clone().applyMatrix4(new Matrix4().copy(mesh.matrixWorld).invert())
        localRays.set(mesh, local)
      }
      return local
    }

    // InstancedMesh.raycast would try every instance, and trusts a sphere that setMatrixAt leaves stale.
    function castInstance(mesh: InstancedMesh, instance: number, local: Ray): void {
      if (isClear(local, mesh.geometry, mesh.instanceMatrix.array, 16 * instance) || !isOnLayers(mesh, options)) return
      standIn.geometry = mesh.geometry
      standIn.material = mesh.material
      standIn.matrixWorld = worldMatrixOf(mesh, instance)
      const start = found.length
      standIn.raycast(raycaster, found)
      for (let i = start; i < found.length; i++) Object.assign(found[i], { object: mesh, instanceId: instance })
    }

    function castBatched(mesh: Object3D, instance: number): void {
      let all = batches.get(mesh)
      if (!all) {
        all = []
        batches.set(mesh, all)
        if (isOnLayers(mesh, options)) mesh.raycast(raycaster, all)
      }
      for (const each of all) if (each.batchId === instance) found.push(each)
    }

    function castTree(object: Object3D): void {
      if (object.raycast === InstancedMesh.prototype.raycast) {
        const mesh = object as InstancedMesh
        const local = localRayOf(mesh)
        for (let instance = 0; instance < mesh.count; instance++) castInstance(mesh, instance, local)
      } else if (!isMissed(object, ray) && isOnLayers(object, options)) {
        // As in three's own traversal, a raycast that returns false answers for its descendants.
        if ((object.raycast(raycaster, found) as unknown) === false) return
      }
      const { children } = object
      for (let i = 0; i < children.length; i++) {
        if (!ownersRead) owners.readPickables(input, objectOf)
        ownersRead = true
        if (children[i].visible && !owners.of(children[i])) castTree(children[i])
      }
    }

    for (let i = 0; i < entities.length; i++) {
      const eid = entities[i]
      const object = objectOf(eid)
      if (!object?.visible) continue
      const instance = instanceIn(options, eid, object)
      if (instance === undefined) castTree(object)
      else if (!isInstanced(object)) castBatched(object, instance)
      else if (hasInstance(object, instance)) castInstance(object, instance, localRayOf(object))
      if (!found.length) continue
      const nearest = found.reduce((best, each) => (each.distance < best.distance ? each : best))
      found.length = 0
      if (nearest.distance >= 0 && isShown(object, scene)) hit(eid, -nearest.distance, new RaySurface(nearest, ray))
    }
  }
}
