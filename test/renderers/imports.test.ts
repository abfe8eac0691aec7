import { expect, test, vi } from 'vitest'

vi.mock('pixi.js', () => {
  throw new Error('The entry must not load Pixi, which needs a navigator.')
})
vi.mock('three-mesh-bvh', () => {
  throw new Error('The entry must not load three-mesh-bvh, which is optional.')
})

test('both entries load with no DOM', async () => {
  expect(Object.keys(await import('bitecs-input/pixi'))).toEqual(['pixiObjects'])
  expect(Object.keys(await import('bitecs-input/three')).toSorted()).toEqual(['surfaceOf', 'threeObjects'])
})
