// `picker` names our side in sides/. `target` is how many times faster than the fastest peer we mean to be in Chromium.
// `moving` is the share of the scene that moves each frame.

const moving = { picker: 'shapes', count: 10_000, moving: 1 }
const nested = { picker: 'tree', count: 10_000, nested: true }
const indexed = { picker: 'indexed', count: 10_000 }

export const rows = [
  { ...moving, id: 'moving-100', title: '100, all moving', target: 2, count: 100 },
  { ...moving, id: 'moving-1k', title: '1k, all moving', target: 6, count: 1000 },
  { ...moving, id: 'moving-10k', title: '10k, all moving', target: 15 },
  { ...moving, id: 'moving-100k', title: '100k, all moving', target: 15, count: 100_000 },
  { ...moving, id: 'touches', title: '10k, all moving, 10 touches', target: 15, touches: 10 },
  { ...moving, id: 'samples', title: '10k, all moving, 16 samples a tick', target: 15, samples: 16, path: 'hand' },
  { ...moving, id: 'rotated', title: '10k, all moving and rotated', target: 5, shape: 'rotated' },
  { ...moving, id: 'circles', title: '10k circles, all moving', target: 5, shape: 'circle' },
  { ...nested, id: 'nested-jump', title: 'Nested 10k with clips, jumping pointer (scene tree)', target: 2 },
  { ...nested, id: 'nested-hand', title: 'Nested 10k with clips, hand path (scene tree)', target: 3, path: 'hand' },
  { ...indexed, id: 'static-10k', title: '10k, static (index)', target: 10 },
  { ...indexed, id: 'static-100k', title: '100k, static (index)', target: 10, count: 100_000 },
  { ...indexed, id: 'few-10k', title: '10k, 1% moving (index)', target: 75, moving: 0.01 },
  { ...indexed, id: 'few-100k', title: '100k, 1% moving (index)', target: 75, count: 100_000, moving: 0.01 },
]
