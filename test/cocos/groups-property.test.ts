import { addComponent, entityExists, hasComponent, removeComponent } from 'bitecs'
import {
  Bubbles,
  Inactive,
  LateGroup,
  OnDown,
  OnTouches,
  Paused,
  SeeThrough,
  Unbounded,
  Unpickable,
} from 'bitecs-input'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { createScene } from './helpers.js'

const shape = fc.record({
  x: fc.nat(60),
  isGroup: fc.constantFrom(true, true, false),
  tags: fc.subarray([Bubbles, LateGroup, SeeThrough, Unbounded]),
})
const change = fc.record({
  kind: fc.constantFrom('pause', 'hide', 'unpick', 'detach', 'replace', 'switch', 'blur', 'stop', 'decline'),
  index: fc.nat(4),
})
const batch = fc.record({
  phase: fc.constantFrom('began', 'began', 'moved', 'ended', 'cancelled'),
  fingers: fc.array(fc.tuple(fc.nat(5), fc.nat(100)), { maxLength: 4 }),
  before: fc.option(change, { freq: 2 }),
  reactions: fc.array(fc.option(change, { freq: 2 }), { maxLength: 3 }),
  ticks: fc.boolean(),
})

function play(shapes, batches) {
  const { world, input, intake, tree, root, box, tick } = createScene({ maxTouches: 4 })
  const held = new Map()
  /** The fingers that groups held when they were destroyed, less those that the log has closed since. */
  let owed = 0
  let reactions = []
  const add = ({ x, isGroup, tags }) => box('box', [x, 0, 40, 10], [isGroup ? OnTouches : OnDown, ...tags])
  const eids = shapes.map(add)
  const toggle = (eid, tag) => (hasComponent(world, eid, tag) ? removeComponent : addComponent)(world, eid, tag)

  function apply({ kind, index }, event?) {
    const at = index % eids.length
    const eid = eids[at]
    const tag = { pause: Paused, hide: Inactive, unpick: Unpickable }[kind]
    if (tag) toggle(eid, tag)
    else if (kind === 'detach') tree.parentOf(eid) ? tree.detach(eid) : tree.attach(eid, root)
    else if (kind === 'switch') input.enabled = !input.enabled
    else if (kind === 'blur') input.push({ type: 'blur' })
    else if (kind !== 'replace') event?.[kind]()
    else {
      owed += held.get(eid)?.size ?? 0
      held.delete(eid)
      tree.destroy(eid)
      eids[at] = add(shapes[at])
    }
  }
  const react = (event) => {
    const reaction = reactions.shift()
    if (reaction) apply(reaction, event)
  }

  input.on(OnDown, 'down', react)
  input.on(OnTouches, 'touches', (event) => {
    const { target, phase, points } = event
    const fingers = held.get(target) ?? new Set()
    const lands = phase === 'began' || phase === 'added'
    expect(points.size).toBeGreaterThan(0)
    if (lands) expect(phase).toBe(fingers.size ? 'added' : 'began')
    for (const id of points.keys()) {
      expect(fingers.has(id), `${phase} of finger ${id}`).toBe(!lands)
      if (lands) fingers.add(id)
      else if (phase !== 'moved') fingers.delete(id)
    }
    if (phase === 'ended' || phase === 'removed') expect(phase).toBe(fingers.size ? 'removed' : 'ended')
    held.set(target, fingers)
    react(event)
  })
  input.bus.on('touches', ({ target, points }) => {
    if (!target) owed -= points.size
  })

  for (const { phase, fingers, before, ticks, ...more } of batches) {
    reactions = [...more.reactions]
    if (before) apply(before)
    const [ids, xs] = [0, 1].map((column) => fingers.map((finger) => finger[column]))
    intake.push(phase, ids, xs, Array(ids.length).fill(5))
    if (ticks) tick()
  }
  tick({ type: 'blur' })
  expect(eids.every((eid) => entityExists(world, eid))).toBe(true)
  expect([...held.values()].flatMap((fingers) => [...fingers])).toEqual([])
  expect(owed).toBe(0)
}

test('every finger that a group was given is taken away exactly once', () => {
  const shapes = fc.array(shape, { minLength: 1, maxLength: 5 })
  fc.assert(fc.property(shapes, fc.array(batch, { maxLength: 20, size: 'max' }), play), { seed: 3, numRuns: 500 })
}, 60_000)
