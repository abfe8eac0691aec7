import { hasComponent } from 'bitecs'
import { InstancedMesh, type Intersection, Mesh, type Object3D, type Ray, Raycaster, Vector2, Vector3 } from 'three'
import { type Input, Pickable, type ReportHit } from '../../index.js'
import { Cut } from './cut.js'
import { hasInstance, instanceIn, isInstanced, isOnLayers, isShown, worldMatrixOf } from './objects.js'
import { type ThreeOptions, viewportOf } from './options.js'
import { RaySurface } from './surface.js'

const device = /* @__PURE__ */ new Vector2()
const backward = /* @__PURE__ */ new Vector3()
/** Plays one instance, so that three, or three-mesh-bvh, does the raycast. */
const standIn = /* @__PURE__ */ new Mesh()

/** Points a raycaster through a point of the viewport, and limits it to what lies between the camera's planes. */
function aim(raycaster: Raycaster, { camera, viewport }: ThreeOptions, x: number, y: number): Ray {
  const { ray } = raycaster
  raycaster.setFromCamera(device.set((2 * x) / viewport.width - 1, 1 - (2 * y) / viewport.height), camera)
  const slant = -ray.direction.dot(backward.setFromMatrixColumn(camera.matrixWorld, 2).normalize())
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

/** Reports which of some entities the ray through a point of the viewport meets. */
export type Cast = (input: Input, entities: ArrayLike<number>, x: number, y: number, hit: ReportHit) => void

/** One ray's search. What it learns about a mesh serves all the entities that are instances of it. */
class Search {
  /** What the latest entity's objects reported. */
  private readonly found: Intersection[] = []
  private localCuts: Map<Object3D, Cut> | undefined
  private batches: Map<Object3D, Intersection[]> | undefined

  constructor(
    private readonly options: ThreeOptions,
    private readonly raycaster: Raycaster,
    private readonly cut: Cut,
    private readonly isEntity: (object: Object3D) => boolean,
  ) {}

  /** The nearest place where the ray meets an object, or one instance of it. */
  nearestOn(object: Object3D, instance: number | undefined): Intersection | undefined {
    const { found } = this
    if (instance === undefined) this.castTree(object)
    else if (!isInstanced(object)) this.castBatched(object, instance)
    else if (hasInstance(object, instance)) this.castInstance(object, instance, this.localCutOf(object))
    let nearest: Intersection | undefined
    for (let each = found.pop(); each; each = found.pop())
      if (each.distance <= (nearest?.distance ?? Infinity)) nearest = each
    return nearest
  }

  private localCutOf(mesh: Object3D): Cut {
    this.localCuts ??= new Map()
    let cut = this.localCuts.get(mesh)
    if (!cut) {
      cut = new Cut(this.raycaster.ray.clone().applyMatrix4(mesh.matrixWorld.clone().invert()))
      this.localCuts.set(mesh, cut)
    }
    return cut
  }

  // InstancedMesh.raycast would try every instance, and trusts a sphere that setMatrixAt leaves stale.
  private castInstance(mesh: InstancedMesh, instance: number, cut: Cut): void {
    if (cut.isClear(mesh.geometry, mesh.instanceMatrix.array, 16 * instance) || !isOnLayers(mesh, this.options)) return
    const { found } = this
    const start = found.length
    standIn.geometry = mesh.geometry
    standIn.material = mesh.material
    worldMatrixOf(mesh, instance, standIn.matrixWorld)
    standIn.raycast(this.raycaster, found)
    for (let i = start; i < found.length; i++) {
      found[i].object = mesh
      found[i].instanceId = instance
    }
  }

  private castBatched(mesh: Object3D, instance: number): void {
    this.batches ??= new Map()
    let all = this.batches.get(mesh)
    if (!all) {
      all = []
      this.batches.set(mesh, all)
      if (isOnLayers(mesh, this.options)) mesh.raycast(this.raycaster, all)
    }
    for (const each of all) if (each.batchId === instance) this.found.push(each)
  }

  private castTree(object: Object3D): void {
    if (object.raycast === InstancedMesh.prototype.raycast) {
      const mesh = object as InstancedMesh
      const cut = this.localCutOf(mesh)
      for (let instance = 0; instance < mesh.count; instance++) this.castInstance(mesh, instance, cut)
    } else if (isOnLayers(object, this.options)) {
      // As in three's own traversal, a raycast that returns false answers for its descendants.
      if ((object.raycast(this.raycaster, this.found) as unknown) === false) return
    }
    for (const child of object.children)
      if (child.visible && !this.cut.misses(child) && !this.isEntity(child)) this.castTree(child)
  }
}

export function createCast(options: ThreeOptions): Cast {
  // three-mesh-bvh reads `firstHitOnly`; three itself ignores it.
  const ownRaycaster = Object.assign(new Raycaster(), { firstHitOnly: true })
  ownRaycaster.layers.enableAll()

  return (input, entities, x, y, hit) => {
    const { scene, objectOf, raycaster = ownRaycaster } = options
    const ray = aim(raycaster, options, x, y)
    const cut = new Cut(ray)
    const near = cut.near(entities, objectOf)
    // If the ray may meet a descendant that is an entity itself, that entity is among the near ones too.
    let owned: Set<unknown> | undefined
    const search = new Search(options, raycaster, cut, (object) => {
      owned ??= new Set(near.filter((eid) => hasComponent(input.world, eid, Pickable)).map((eid) => objectOf(eid)))
      return owned.has(object)
    })
    for (const eid of near) {
      const object = objectOf(eid) as Object3D
      const nearest = object.visible && search.nearestOn(object, instanceIn(options, eid, object))
      if (nearest && isShown(object, scene)) hit(eid, -nearest.distance, new RaySurface(nearest, ray))
    }
  }
}
