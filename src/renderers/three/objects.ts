import { type BatchedMesh, type InstancedMesh, Matrix4, type Object3D, Vector3 } from 'three'
import type { ThreeOptions } from './options.js'

export const isInstanced = (object: Object3D): object is InstancedMesh => !!(object as InstancedMesh).isInstancedMesh
export const isBatched = (object: Object3D): object is BatchedMesh => !!(object as BatchedMesh).isBatchedMesh

/** The instance that an entity is, if any. Other objects have none, so a column may hold 0 for them. */
export function instanceIn({ instanceOf }: ThreeOptions, eid: number, object: Object3D): number | undefined {
  return instanceOf && (isInstanced(object) || isBatched(object)) ? instanceOf(eid) : undefined
}

/** Whether an object is in the scene, with nothing above it hidden. */
export function isShown(object: Object3D, scene: Object3D): boolean {
  let inScene = false
  for (let link: Object3D | null = object; link; link = link.parent) {
    if (!link.visible) return false
    inScene ||= link === scene
  }
  return inScene
}

/** Whether the camera draws an object and the raycaster may hit it. */
export function isOnLayers({ layers }: Object3D, { camera, raycaster }: ThreeOptions): boolean {
  return layers.test(camera.layers) && (!raycaster || layers.test(raycaster.layers))
}

export const hasInstance = (mesh: InstancedMesh, instance: number): boolean => instance >= 0 && instance < mesh.count

/** A copy of the world matrix of an object, or of one of its instances. */
export function worldMatrixOf(object: Object3D, instance: number | undefined, matrix = new Matrix4()): Matrix4 {
  if (instance === undefined) return matrix.copy(object.matrixWorld)
  const mesh = object as InstancedMesh | BatchedMesh
  mesh.getMatrixAt(instance, matrix)
  return matrix.premultiply(object.matrixWorld)
}

/** Where in the world an entity's object, or its instance, has its origin. */
export function originOf(options: ThreeOptions, eid: number, object: Object3D): Vector3 {
  return new Vector3().setFromMatrixPosition(worldMatrixOf(object, instanceIn(options, eid, object)))
}
