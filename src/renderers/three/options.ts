import type { Object3D, OrthographicCamera, PerspectiveCamera, Raycaster } from 'three'
import { checkNumber, checkObject, checkOptions, checkType, fail } from '../../check.js'
import type { Rectangle } from '../../index.js'

/** Every option is read live, so you may swap the camera or resize the viewport at any time. */
export interface ThreeOptions {
  /** Only objects in this scene are hit. */
  scene: Object3D
  camera: PerspectiveCamera | OrthographicCamera
  /** Where the camera's picture is, in the units of samples and from the top left. A canvas or a size will do. */
  viewport: { readonly x?: number; readonly y?: number; readonly width: number; readonly height: number }
  /** An entity's object. Its descendants count as part of it, apart from those of other `Pickable` entities. */
  objectOf(eid: number): Object3D | null | undefined
  /** For an entity that is one instance of an `InstancedMesh` or a `BatchedMesh`, the id of that instance. */
  instanceOf?(eid: number): number | undefined
  /** Your own, for its `layers` and `params`. The picker sets its `ray`, `camera`, `near` and `far`. */
  raycaster?: Raycaster
}

export function viewportOf({ viewport }: ThreeOptions): Rectangle {
  const { x = 0, y = 0, width, height } = viewport
  // In a Vector2, such as renderer.getSize gives, x and y are the size and not the corner.
  return 'isVector2' in viewport ? { x: 0, y: 0, width, height } : { x, y, width, height }
}

export function checkThreeOptions(options: ThreeOptions): void {
  checkOptions('threeObjects', options, {
    scene: 'any',
    camera: 'any',
    viewport: 'any',
    objectOf: 'any',
    instanceOf: 'function',
    raycaster: 'object',
  })
  const { scene, camera, viewport, objectOf, raycaster } = options
  if (!scene?.isObject3D) fail('scene', 'a three.js Scene or Object3D', scene)
  const { isPerspectiveCamera, isOrthographicCamera } = checkObject('camera', camera)
  if (!isPerspectiveCamera && !isOrthographicCamera)
    fail('camera', 'a PerspectiveCamera or an OrthographicCamera', camera)
  for (const key of ['width', 'height']) checkNumber(`viewport.${key}`, checkObject('viewport', viewport)[key], 0)
  for (const key of ['x', 'y'] as const) checkNumber(`viewport.${key}`, viewport[key] ?? 0)
  checkType('objectOf', objectOf, 'function')
  if (raycaster && !raycaster.setFromCamera) fail('raycaster', 'a three.js Raycaster', raycaster)
}
