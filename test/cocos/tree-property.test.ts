import { entityExists, removeEntity } from 'bitecs'
import { defineEvent, OnMount } from 'bitecs-input'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { createScene, NODE_EVENTS } from './helpers.js'

const OnRollCall = defineEvent('rollcall')
const TYPES = ['mount', 'mounted', 'unmounting', 'unmount', 'cleanup']
const EDITS = ['add', 'add', 'attach', 'attach', 'attach', 'detach', 'destroy', 'remove', 'replace', 'push', 'pop']
const edit = fc.record({ kind: fc.constantFrom(...EDITS), a: fc.nat(20), b: fc.nat(20), flag: fc.boolean() })
/** An edit, and the edits that the listeners of the next node events make. */
const step = fc.record({ edit, reactions: fc.array(fc.option(edit, { freq: 2 }), { maxLength: 10 }) })

/** A node that leaves before its arrival is complete skips `mounted`. */
const MAY_FOLLOW = {
  mount: [undefined, 'unmount', 'cleanup', 'attached'],
  mounted: ['mount'],
  unmounting: ['mount', 'mounted'],
  unmount: ['unmounting'],
  cleanup: [undefined, 'unmount', 'attached'],
}

function play(steps) {
  const { world, input, tree, root, node, tick } = createScene()
  const last = new Map()
  let reactions = []
  const add = (parent) => node('node', [...NODE_EVENTS, OnRollCall], parent)
  const eids = []
  const subtree = (eid) => [eid, ...tree.childrenOf(eid).flatMap(subtree)]
  function allowCleanup(branch) {
    for (const eid of subtree(branch)) if (last.get(eid) === 'cleanup') last.set(eid, 'attached')
  }

  function apply({ kind, a, b, flag }) {
    const living = [...new Set(eids)].filter((eid) => entityExists(world, eid))
    const [first, second] = [a, b].map((index) => living[index % living.length])
    const options = { transition: flag ? 30 : 0 }
    try {
      if (kind === 'add' || !first) {
        const eid = add(0)
        last.delete(eid)
        eids.push(eid)
        if (first) tree.attach(eid, first)
        else tree.replaceScene(eid)
      } else if (kind === 'attach') {
        // Listeners may clean the branch up both as it leaves and as it arrives.
        allowCleanup(first)
        tree.attach(first, second)
        allowCleanup(first)
      } else if (kind === 'detach') tree.detach(first, { cleanup: flag })
      else if (kind === 'destroy') tree.destroy(first)
      else if (kind === 'remove') removeEntity(world, first)
      else if (kind === 'pop') tree.popScene(options)
      else tree[`${kind}Scene`](first, options)
    } catch (error) {
      if (!/own subtree|not a scene|no scene to pop/.test(error.message)) throw error
    }
  }

  for (const type of TYPES) {
    input.on(OnMount, type, ({ target }) => {
      expect(MAY_FOLLOW[type], `before ${type} of ${target}`).toContain(last.get(target))
      last.set(target, type)
      const reaction = reactions.shift()
      if (reaction) apply(reaction)
    })
  }
  const top = add(0)
  eids.push(top)
  for (let i = 0; i < 6; i++) eids.push(add(eids[i >> 1]))
  tree.replaceScene(top)
  reactions = [...steps[0].reactions]
  tick()
  tree.destroy(root)

  for (const each of steps.slice(1)) {
    reactions = [...each.reactions]
    apply(each.edit)
    if (each.edit.b % 2) tick()
  }
  reactions = []
  tick()
  tick([], 100)

  const running = (tree.scene ? subtree(tree.scene) : []).sort()
  const living = [...new Set(eids)].filter((eid) => entityExists(world, eid)).sort()
  expect(living.filter((eid) => last.get(eid) === 'mounted')).toEqual(running)
  expect(living.filter(tree.isRunning)).toEqual(running)
  expect(tree.drawOrder().toSorted()).toEqual(running)
  input.dispatch('rollcall')
  tick()
  expect(input.events.map((event) => event.target).sort()).toEqual(running)
}

test('node events alternate and come once, while listeners attach, detach, destroy and change scenes', () => {
  fc.assert(fc.property(fc.array(step, { minLength: 1, maxLength: 14, size: 'max' }), play), { seed: 3, numRuns: 500 })
}, 60_000)
