import { hitsAt, Pickable, screenOutlinesOf } from 'bitecs-input'
import { surfaceOf } from 'bitecs-input/three'
import fc from 'fast-check'
import * as THREE from 'three'
import { expect, test } from 'vitest'
import { createThreeStage } from './three-stage.js'

const between = (min, max) => fc.integer({ min: min * 97, max: max * 97 }).map((value) => value / 97)
const triple = (part) => fc.tuple(part, part, part)
const placement = fc.record({ position: triple(between(-3, 3)), angles: triple(between(-3, 3)), scale: between(1, 2) })
const node = fc.record({
  placement,
  stretch: triple(between(1, 2)),
  parent: fc.nat(),
  shape: fc.nat(2),
  instances: fc.array(placement, { maxLength: 3 }),
})
const GEOMETRIES = [
  new THREE.BoxGeometry(3, 1, 2),
  new THREE.ConeGeometry(1, 3, 5).translate(2, -1, 1),
  new THREE.TorusGeometry(1, 0.5, 4, 6),
]

function place(object, { position, angles, scale }) {
  object.position.set(...position)
  object.rotation.set(...angles)
  object.scale.setScalar(scale)
  object.updateMatrix()
  return object
}

test("hits and distances equal those of three's Raycaster, and each hit lies in its entity's outline", () => {
  let hitsSeen = 0
  const points = fc.array(fc.tuple(between(80, 320), between(80, 320)), { minLength: 15, maxLength: 15 })
  const property = fc.property(
    fc.array(node, { minLength: 1, maxLength: 8 }),
    fc.boolean(),
    points,
    (nodes, flat, points) => {
      const camera = flat
        ? new THREE.OrthographicCamera(-12, 12, 12, -12, 0, 1e4)
        : new THREE.PerspectiveCamera(60, 1, 1e-4, 1e4)
      camera.position.set(5, 7, 14)
      camera.lookAt(0, 0, 0)
      const { input, scene, add } = createThreeStage({ camera })
      const parents = [scene]
      const entities = new Map()
      for (const { placement, stretch, parent, shape, instances } of nodes) {
        const material = new THREE.MeshBasicMaterial({ side: THREE.DoubleSide })
        const mesh = instances.length
          ? new THREE.InstancedMesh(GEOMETRIES[shape], material, instances.length)
          : new THREE.Mesh(GEOMETRIES[shape], material)
        const group = place(new THREE.Group(), placement).add(mesh)
        parents[parent % parents.length].add(group)
        parents.push(group)
        // Only plain meshes are stretched: under shear, three's own spheres lose hits.
        if (!instances.length) mesh.scale.set(...stretch)
        for (const [i, each] of instances.entries()) mesh.setMatrixAt(i, place(new THREE.Object3D(), each).matrix)
        for (const i of instances.length ? instances.keys() : [undefined])
          entities.set(`${mesh.id} ${i}`, add(mesh, [Pickable], i))
      }

      const raycaster = new THREE.Raycaster()
      for (const [x, y] of points) {
        raycaster.setFromCamera(new THREE.Vector2(x / 200 - 1, 1 - y / 200), camera)
        const expected = {}
        for (const { object, instanceId, distance } of raycaster.intersectObject(scene))
          expected[entities.get(`${object.id} ${instanceId}`)] ??= expect.closeTo(distance, 6)
        const hits = hitsAt(input, x, y)
        const distances = hits.map((hit) => surfaceOf(hit).distance)
        expect(Object.fromEntries(hits.map(({ entity }, i) => [entity, distances[i]]))).toEqual(expected)
        expect(distances).toEqual(distances.toSorted((a, b) => a - b))
        for (const { entity } of hits) {
          const [{ left, top, right, bottom }] = screenOutlinesOf(input, entity)
          expect(Math.min(x - left, right - x, y - top, bottom - y)).toBeGreaterThan(-1e-6)
        }
        hitsSeen += hits.length
      }
    },
  )
  fc.assert(property, { seed: 3, numRuns: 100 })
  expect(hitsSeen).toBeGreaterThan(500)
})
