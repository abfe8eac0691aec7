import { Box2, Box3, type Matrix4, type Mesh, type Object3D, type Sprite, Vector2, Vector3 } from 'three'
import type { Outline } from '../../index.js'
import { hasInstance, instanceIn, isBatched, isInstanced, isOnLayers, isShown, worldMatrixOf } from './objects.js'
import type { ThreeOptions } from './options.js'

/** A corner's index has one bit for each axis, so two corners share an edge if they differ in one bit. */
const CORNERS = [0, 1, 2, 3, 4, 5, 6, 7]
const AXES = [1, 2, 4]

function localBoxOf(object: Object3D, instance: number | undefined): Box3 | null | undefined {
  if (isBatched(object)) {
    if (instance === undefined) object.computeBoundingBox()
    else if (!object.getVisibleAt(instance)) return undefined
    return instance === undefined
      ? object.boundingBox
      : object.getBoundingBoxAt(object.getGeometryIdAt(instance), new Box3())
  }
  const { geometry } = object as Partial<Mesh>
  if (geometry && !geometry.boundingBox) geometry.computeBoundingBox()
  return geometry?.boundingBox
}

/** A sprite always faces the camera, whatever its own rotation. */
function spriteCorners({ center, material, matrixWorld }: Sprite, toView: Matrix4, perspective: boolean): Vector3[] {
  const place = new Vector3().setFromMatrixPosition(toView)
  const scale = new Vector3().setFromMatrixScale(matrixWorld)
  if (perspective && !material.sizeAttenuation) scale.multiplyScalar(-place.z)
  return CORNERS.map((corner) =>
    new Vector3((corner & 1) - center.x, ((corner >> 1) & 1) - center.y, 0)
      .multiply(scale)
      .applyAxisAngle(new Vector3(0, 0, 1), material.rotation)
      .add(place),
  )
}

/** The corners of an object's own box, as the camera sees them. */
function cornersOf({ camera }: ThreeOptions, object: Object3D, instance: number | undefined): Vector3[] {
  const toView = worldMatrixOf(object, instance).premultiply(camera.matrixWorldInverse)
  if ((object as Sprite).isSprite) return spriteCorners(object as Sprite, toView, 'isPerspectiveCamera' in camera)
  const box = localBoxOf(object, instance)
  if (!box || box.isEmpty()) return []
  const side = (corner: number, axis: number) => (corner & axis ? box.max : box.min)
  return CORNERS.map((i) => new Vector3(side(i, 1).x, side(i, 2).y, side(i, 4).z).applyMatrix4(toView))
}

/** Widens `bounds` by a box. The near plane cuts it first, since a corner behind the camera would project mirrored. */
function project({ camera, viewport }: ThreeOptions, corners: Vector3[], bounds: Box2): void {
  if (corners.every(({ z }) => -z > camera.far)) return
  const add = (point: Vector3) => {
    const { x, y } = point.applyMatrix4(camera.projectionMatrix)
    bounds.expandByPoint(new Vector2(((1 + x) * viewport.width) / 2, ((1 - y) * viewport.height) / 2))
  }
  const pastNear = ({ z }: Vector3) => -z - camera.near
  corners.forEach((corner, i) => {
    if (!(pastNear(corner) >= 0)) return
    add(corner.clone())
    for (const axis of AXES) {
      const other = corners[i ^ axis]
      if (pastNear(other) < 0) add(corner.clone().lerp(other, pastNear(corner) / (other.z - corner.z)))
    }
  })
}

/** The box on the viewport around an entity's object and its descendants. */
export function outlineOf(options: ThreeOptions, eid: number): Outline | undefined {
  const root = options.objectOf(eid)
  if (!root || !isShown(root, options.scene)) return undefined
  const bounds = new Box2()
  const add = (object: Object3D, instance?: number) => {
    if (isOnLayers(object, options)) project(options, cornersOf(options, object, instance), bounds)
  }
  const instance = instanceIn(options, eid, root)
  if (instance === undefined) {
    root.traverseVisible((object) => {
      if (isInstanced(object)) for (let each = 0; each < object.count; each++) add(object, each)
      else add(object)
    })
  } else if (!isInstanced(root) || hasInstance(root, instance)) add(root, instance)

  // A floor reaches far past the viewport, and tools look for a point to click inside the outline.
  const port = new Box2(new Vector2(), new Vector2(options.viewport.width, options.viewport.height))
  const { min, max } = bounds.intersectsBox(port) ? bounds.intersect(port) : bounds
  return min.x <= max.x && min.y <= max.y ? { left: min.x, top: min.y, right: max.x, bottom: max.y } : undefined
}
