import { buildScene, runScript } from 'bitecs-input/testing'
import { expect, test } from 'vitest'
import { runBatch } from './cases.js'
import { createSoak } from './soak.js'

test('every invariant holds for random scripts on random scenes', () => {
  const { events, failures } = runBatch({ seed: 0, count: 600 })
  expect(failures.map(({ report }) => report).join('')).toBe('')
  expect(events).toBeGreaterThan(10_000)
}, 120_000)

test.each(['scan', 'index', 'tree'])(
  'counts stay flat while entities come and go, with the %s picker',
  (picker) => {
    const soak = createSoak(picker, 1)
    soak.playUntil(2500)
    const settled = soak.counts()
    const { removed, events } = soak.totals
    soak.playUntil(5000)
    expect(soak.counts()).toEqual(settled)
    expect(soak.totals.removed).toBeGreaterThan(removed + 50)
    expect(soak.totals.events).toBeGreaterThan(events + 2500)
  },
  60_000,
)

test("an entity that takes over a parent's id in mid-step is a drop zone in its own right", () => {
  const box = (area, handlers, parent = -1) => ({
    box: area,
    parent,
    depth: 0,
    priority: 0,
    pickable: true,
    handlers,
    tags: [],
  })
  const entities = [
    box([0, 0, 20, 20], ['dragend', 'rotate']),
    box([50, 0, 20, 20], ['move', 'dragenter']),
    box([50, 0, 20, 20], [], 1),
  ]
  const setup = () => buildScene({ picker: 'scan', features: true, entities })
  const [item, zone, child] = setup().entities
  const events = runScript(setup, [
    ['down', 'finger1', item],
    ['move', 'finger1', child],
    ['inside', 'move', ['reuse', zone]],
  ])
  expect(events.filter(({ type }) => type === 'dragenter').map(({ target }) => target)).toEqual([zone])
})
