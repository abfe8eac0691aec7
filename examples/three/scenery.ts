// Plain three.js: nothing here knows about input.
import * as THREE from 'three'

export const SIDE = 8
export const PAINTS = { mint: '#6ee7c8', violet: '#a78bfa', pink: '#f472b6', slate: '#566284' }

export const scene = new THREE.Scene()
export const camera = new THREE.PerspectiveCamera(35)
const sun = new THREE.DirectionalLight('white', 2)
sun.position.set(-4, 9, 5)
sun.castShadow = true
Object.assign(sun.shadow.camera, { left: -7, right: 7, top: 7, bottom: -7, far: 20 })
Object.assign(sun.shadow, { radius: 2, normalBias: 0.05 })
scene.add(sun, new THREE.HemisphereLight('white', '#556', 1.4))

export const floor = new THREE.InstancedMesh(
  new THREE.BoxGeometry(0.94, 0.24, 0.94).translate(0, -0.12, 0),
  new THREE.MeshLambertMaterial(),
  SIDE * SIDE,
)
floor.receiveShadow = true
for (let i = 0; i < floor.count; i++) {
  const [x, z] = [i % SIDE, Math.floor(i / SIDE)].map((cell) => cell - (SIDE - 1) / 2)
  floor.setMatrixAt(i, new THREE.Matrix4().makeTranslation(x, 0, z))
}
scene.add(floor)

function addPiece(name: string, geometry: THREE.BufferGeometry, color: string, ...place: [number, number, number]) {
  const mesh = new THREE.Mesh(geometry, new THREE.MeshLambertMaterial({ color, emissive: color }))
  mesh.position.set(...place)
  scene.add(Object.assign(mesh, { name, castShadow: true }))
  return mesh
}

export const pieces = [
  addPiece('Crate', new THREE.BoxGeometry(1.2, 1.2, 1.2), '#fbbf24', -2, 0.6, 1.5),
  addPiece('Ring', new THREE.TorusGeometry(0.65, 0.26, 16, 40), '#38bdf8', 2, 0.9, 0.5),
  addPiece('Cone', new THREE.ConeGeometry(0.75, 1.8, 32), '#f85c4a', -0.8, 0.9, -2),
]

// The bar is drawn over the scene, in CSS pixels with y down.
const hud = new THREE.Scene()
const hudCamera = new THREE.OrthographicCamera(0, 1, 0, 1, -1, 1)

export function addSwatch(color: string) {
  const flat = (geometry: THREE.BufferGeometry, color: string) =>
    new THREE.Mesh(geometry, new THREE.MeshBasicMaterial({ color, side: THREE.DoubleSide }))
  const ring = flat(new THREE.RingGeometry(1.14, 1.26, 48), 'white')
  const disc = flat(new THREE.CircleGeometry(1, 48), color).add(ring)
  hud.add(disc)
  return { disc, ring }
}

/** Calls `frame` before each render. `size` follows the canvas's size in CSS pixels. */
export function animate(canvas: HTMLCanvasElement, size: THREE.Vector2, frame: (now: number) => void) {
  const renderer = new THREE.WebGLRenderer({ canvas, antialias: true, alpha: true })
  renderer.setPixelRatio(Math.min(devicePixelRatio, 2))
  renderer.shadowMap.enabled = true
  renderer.autoClear = false
  renderer.setAnimationLoop((now) => {
    const { clientWidth: width, clientHeight: height } = canvas
    if (width !== size.x || height !== size.y) {
      size.set(width, height)
      renderer.setSize(width, height, false)
      Object.assign(hudCamera, { right: width, bottom: height }).updateProjectionMatrix()
      Object.assign(camera, { aspect: width / height }).updateProjectionMatrix()
      camera.position.set(2.5, 10, 11).setLength(Math.max(16.5, 17.5 / camera.aspect))
      camera.lookAt(-0.3, -1, 0)
    }
    frame(now)
    renderer.clear()
    renderer.render(scene, camera)
    renderer.clearDepth()
    renderer.render(hud, hudCamera)
  })
}
