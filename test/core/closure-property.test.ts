import { query } from 'bitecs'
import {
  Bubbles,
  Disabled,
  Dragging,
  Focused,
  Hovered,
  Inactive,
  Paused,
  Pressed,
  SeeThrough,
  Unpickable,
} from 'bitecs-input'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { cancel, createScene, down, finger, move, up } from './helpers.js'

const SLOTS = 6
const CLOSERS = { enter: 'exit', down: 'up', dragstart: 'dragend', dragenter: 'dragexit', focus: 'blur' }
const TYPES = [...Object.entries(CLOSERS).flat(), 'move', 'pressmove', 'click', 'dragready', 'drag', 'drop']
const TOGGLED = { Disabled, Inactive, Paused, Unpickable, Bubbles, SeeThrough }
const MISCHIEF = new Error('mischief')

const slot = fc.nat(SLOTS - 1)
const change = fc.record({
  does: fc.constantFrom('remove', 'replace', 'replace', 'reparent', 'shift', 'focus', ...Object.keys(TOGGLED)),
  slot: fc.option(slot, { freq: 2 }),
  other: slot,
})
const reaction = fc.record({
  on: fc.constantFrom(...TYPES),
  after: fc.nat(3),
  changes: fc.array(change, { maxLength: 2 }),
  ends: fc.constantFrom('quietly', 'throw', 'decline', 'stop'),
})
const pointerSample = fc
  .tuple(
    fc.constantFrom(down, down, move, move, move, up),
    fc.nat(9),
    fc.constantFrom({}, {}, { button: 2 }, finger(1), finger(1), finger(2)),
  )
  .map(([make, x, pointer]) => make(x * 15, 5, pointer))
const interruption = fc.constantFrom(cancel(), cancel(finger(1)), { type: 'blur' }, { type: 'pointerleave' })
const samples = fc.array(fc.oneof({ arbitrary: pointerSample, weight: 20 }, interruption), { maxLength: 8 })
const ticks = fc.array(fc.record({ samples, changes: fc.array(change, { maxLength: 1 }) }), {
  maxLength: 12,
  size: 'max',
})
const reactions = fc.array(reaction, { maxLength: 20, size: 'max' })

/** A scene whose listeners keep a ledger of what is open, and do mischief on cue. */
function createLedgerScene(script, closed) {
  const faults = []
  const onError = (error) => error === MISCHIEF || /inside a focus or blur/.test(error) || faults.push(error)
  const scene = createScene({ onError })
  const { input, parent, has } = scene
  const entities = []
  const open = new Map()
  const orphaned = []
  const heard = {}
  const bornAt = []

  function record(eid, event) {
    const { type, pointer, button } = event
    const key = `${CLOSERS[type] ?? type} ${pointer} ${button}`
    const held = open.get(eid)
    const expectOpen = (what) => held.has(`${what} ${pointer} ${button}`) || faults.push(`${type} while not open`)
    if (type in CLOSERS) {
      if (held.has(key)) faults.push(`${type} twice`)
      held.add(key)
    } else if (Object.values(CLOSERS).includes(type)) {
      if (!held.delete(key)) faults.push(`${type} with nothing open`)
      closed.add(type)
    } else if (type === 'drag') expectOpen('dragend')
    else if (type === 'pressmove') expectOpen('up')
    return key
  }

  function listen(at, eid, event) {
    if (event.target !== eid || entities[at] !== eid) faults.push(`${event.type} reached a stale listener`)
    const key = record(eid, event)
    heard[event.type] = (heard[event.type] ?? -1) + 1
    const cue = script.find(({ on, after }) => on === event.type && after === heard[on] % 4)
    if (!cue) return
    if (cue.ends === 'decline') event.decline()
    if (cue.ends === 'stop') event.stop()
    if (event.type === 'down' && event.declined) open.get(eid).delete(key)
    for (const each of cue.changes) apply(each, at)
    if (cue.ends === 'throw') throw MISCHIEF
  }

  function spawn(at, parentSlot) {
    const eid = scene.box('item', [at * 20, 0, 40, 40], [], (parentSlot < at && entities[parentSlot]) || 0)
    entities[at] = eid
    bornAt[at] = input.now
    open.set(eid, new Set())
    for (const type of TYPES) input.on(eid, type, (event) => listen(at, eid, event))
  }

  function apply({ does, slot: given, other }, own) {
    const at = given ?? own
    const eid = entities[at]
    if (eid && (does === 'remove' || does === 'replace')) {
      orphaned.push(...open.get(eid))
      open.delete(eid)
      entities[at] = 0
      for (const child of entities) if (parent[child] === eid) parent[child] = 0
      scene.remove(eid)
    }
    if (does === 'remove') return
    if (!entities[at]) spawn(at, other)
    else if (does === 'reparent') parent[eid] = other < at ? entities[other] : 0
    else if (does === 'shift') scene.Position.x[eid] = other * 20
    // Listeners that were added in this walk would miss the focus event, so the ledger could not follow.
    else if (does === 'focus') input.focus(bornAt[at] < input.now ? eid : 0)
    else if (has(eid, TOGGLED[does])) scene.untag(eid, TOGGLED[does])
    else scene.tag(eid, TOGGLED[does])
  }

  for (let at = 0; at < SLOTS; at++) spawn(at, at % 3 ? at - 1 : SLOTS)
  return { ...scene, apply, open, orphaned, faults }
}

const sorted = (list) => [...new Set(list)].filter(Boolean).sort()

/** Checks each state tag against the stores and the ledger. */
function expectTagsToAgree({ input, world, open }) {
  const { pointers, Hover } = input
  const tagged = (tag) => sorted(query(world, [tag]))
  const owed = (closer) =>
    sorted([...open.keys()].filter((eid) => [...open.get(eid)].some((key) => key.startsWith(closer))))
  const clickTargets = input.Press.flatMap((Press) =>
    [...query(world, [Press])].map((pointer) => Press.clickTarget[pointer]),
  )
  expect({ Hovered: tagged(Hovered), Pressed: tagged(Pressed), Focused: tagged(Focused) }).toEqual({
    Hovered: sorted(pointers.flatMap((pointer) => Hover.entities[pointer])),
    Pressed: sorted([...owed('up'), ...clickTargets]),
    Focused: owed('blur'),
  })
  expect(tagged(Dragging)).toEqual(owed('dragend'))
  expect(sorted([input.focused()])).toEqual(owed('blur'))
  expect(tagged(Hovered)).toEqual(expect.arrayContaining(owed('exit')))
}

test('whatever starts ends exactly once while listeners remove, replace, disable, reparent and throw', () => {
  const closed = new Set()
  const law = fc.property(ticks, reactions, fc.boolean(), (plan, cues, disposes) => {
    const script = [...cues]
    const scene = createLedgerScene(script, closed)
    const { input, tick, apply, open, orphaned, faults } = scene
    const closedInLog = []
    input.bus.on('*', (type, { target, pointer, button, cancelled }) => {
      if (target === 0) closedInLog.push(`${type} ${pointer} ${button} ${cancelled}`)
    })
    for (const step of plan) {
      for (const each of step.changes) apply(each, 0)
      tick(step.samples)
      expect(faults).toEqual([])
      expectTagsToAgree(scene)
    }
    if (disposes) input.dispose()
    else {
      tick({ type: 'disconnect' })
      script.length = 0
      input.focus(0)
      tick()
      expectTagsToAgree(scene)
    }
    expect(faults).toEqual([])
    expect([...open.values()].flatMap((held) => [...held])).toEqual([])
    expect(closedInLog.sort()).toEqual(orphaned.map((key) => `${key} removed`).sort())
  })
  fc.assert(law, { seed: 1, numRuns: 300 })
  expect([...closed].sort()).toEqual(Object.values(CLOSERS).sort())
}, 60_000)
