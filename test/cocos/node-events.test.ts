import { entityExists, hasComponent, query, removeEntity } from 'bitecs'
import {
  createFrames,
  createSceneTree,
  Detached,
  EnclosesChildren,
  hitsAt,
  OnDown,
  OnFrame,
  Unpickable,
} from 'bitecs-input'
import { describe, expect, test } from 'vitest'
import { click } from '../support/stage.js'
import { createScene, NODE_EVENTS, SQUARE } from './helpers.js'

const lines = (type, names) => [...names].map((name) => `${type} ${name}`)

/** A loose branch: p has the children a and b, and a has x. */
function setUp() {
  const scene = createScene()
  const p = scene.node('p', NODE_EVENTS, 0)
  const [a, b] = [...'ab'].map((name) => scene.node(name, NODE_EVENTS, p))
  const x = scene.node('x', NODE_EVENTS, a)
  const run = () => [scene.tree.attach(p, scene.root), scene.tick()]
  return { ...scene, p, a, b, x, run }
}
const ARRIVAL = [...lines('mount', 'paxb'), ...lines('mounted', 'xabp')]
const DEPARTURE = [...lines('unmounting', 'paxb'), ...lines('unmount', 'xabp')]
const CLEANUP = lines('cleanup', 'xabp')

describe('attaching and detaching', () => {
  test('a branch hears nothing until it joins a running parent', () => {
    const { tree, root, p, x, tick } = setUp()
    expect([tick(), tree.isRunning(x)]).toEqual([[], false])
    tree.attach(p, root)
    expect([tree.isRunning(x), tick()]).toEqual([true, ARRIVAL])
  })

  test('a branch leaves with its parent link readable, and can come back', () => {
    const { input, tree, root, p, tick, run } = setUp()
    const parents = []
    for (const type of ['unmounting', 'unmount', 'cleanup']) input.on(p, type, () => parents.push(tree.parentOf(p)))
    run()
    tree.detach(p)
    expect([tick(), parents, tree.parentOf(p)]).toEqual([[...DEPARTURE, ...CLEANUP], [root, root, root], 0])
    tree.attach(p, root)
    tree.detach(p, { cleanup: false })
    expect(tick()).toEqual([...ARRIVAL, ...DEPARTURE])
  })

  test('a node that is not running gets only cleanup, once each time it is attached', () => {
    const { tree, p, a, tick } = setUp()
    tree.detach(a)
    tree.attach(a, p)
    tree.detach(a)
    tree.destroy(a)
    expect(tick()).toEqual(lines('cleanup', 'xaxa'))
  })

  test('a new parent makes a node leave and arrive without cleanup, and the same parent only reorders it', () => {
    const { tree, p, a, b, x, tick, run } = setUp()
    run()
    tree.attach(x, b)
    tree.attach(a, p)
    expect(tick()).toEqual(['unmounting x', 'unmount x', 'mount x', 'mounted x'])
    expect(tree.childrenOf(p)).toEqual([b, a])
  })

  test('a child attached in a mount listener hears each event once', () => {
    const { input, tree, root, p, b, node, tick } = setUp()
    input.on(p, 'mount', () => [node('c', NODE_EVENTS, p), node('d', NODE_EVENTS, b)])
    tree.attach(p, root)
    expect(tick()).toEqual([...lines('mount', 'pcaxbd'), ...lines('mounted', 'xadbcp')])
  })

  test.each(['unmounting', 'unmount', 'cleanup'])('a node can destroy itself in its own %s', (type) => {
    const { world, input, tree, p, x, tick, run } = setUp()
    run()
    input.on(p, type, () => tree.destroy(p))
    tree.detach(p)
    expect(tick()).toEqual([...DEPARTURE, ...CLEANUP])
    expect([entityExists(world, p), entityExists(world, x)]).toEqual([false, false])
  })

  test('a listener that puts a leaving node back has the last word', () => {
    const { input, tree, root, p, tick, run } = setUp()
    run()
    input.on(p, 'unmounting', () => tree.attach(p, root), { once: true })
    tree.destroy(p)
    expect(tick()).toEqual([...DEPARTURE, ...ARRIVAL])
  })

  test('a leaving node does not come back with an ancestor that a listener moves', () => {
    const { input, tree, p, a, x, node, tick, run } = setUp()
    const elsewhere = node('elsewhere')
    run()
    input.on(a, 'cleanup', () => tree.attach(p, elsewhere))
    tree.detach(a)
    expect(tick().filter((line) => line.startsWith('mount '))).toEqual(['mount p', 'mount b'])
    expect([a, x].map(tree.isRunning)).toEqual([false, false])
  })

  test('the children of a removed entity are out at once, and are told in the next tick', () => {
    const { world, a, x, tick, run } = setUp()
    run()
    removeEntity(world, a)
    expect(hasComponent(world, x, Detached)).toBe(true)
    expect(tick()).toEqual(['unmounting x', 'unmount x', 'cleanup x'])
  })

  test('the master switch does not hold node events back', () => {
    const { input, run } = setUp()
    input.enabled = false
    expect(run()[1]).toEqual(ARRIVAL)
  })

  test('a chain of 1,000 nodes runs, is picked and leaves', () => {
    const { input, tree, box, tick } = createScene()
    const chain = [box('link', SQUARE, NODE_EVENTS)]
    while (chain.length < 1000) chain.push(box('link', SQUARE, NODE_EVENTS, chain.at(-1)))
    expect(hitsAt(input, 5, 5).map((hit) => hit.entity)).toEqual(chain.toReversed())
    tree.destroy(chain[0])
    expect(tick()).toHaveLength(5000)
  })

  test('a chain too deep for the call stack runs, is enclosed, drawn and saved, and leaves', () => {
    const { input, tree, root, box, node } = createScene()
    const chain = [box('top', [50, 50, 1, 1], [EnclosesChildren], 0)]
    while (chain.length < 20_000) chain.push(node('link', [], chain.at(-1)))
    chain.push(box('bottom', SQUARE, [], chain.at(-1)))
    tree.attach(chain[0], root)
    expect(hitsAt(input, 55, 55).map((hit) => hit.entity)).toEqual([chain.at(-1), chain[0]])
    input.load(input.save())
    expect(tree.drawOrder()).toEqual([root, ...chain])
    tree.destroy(chain[0])
    expect(tree.drawOrder()).toEqual([root])
  })

  test('a cycle or another bad call is refused and changes nothing', () => {
    const { world, input, tree, root, p, a, x, tick, run } = setUp()
    run()
    const order = [...tree.drawOrder()]
    expect(() => tree.attach(p, x)).toThrow(`Entity ${p} cannot be attached to ${x}, which is in its own subtree.`)
    expect(() => tree.attach(x, x)).toThrow(/its own subtree/)
    expect(() => tree.attach(x, 9999)).toThrow(/parent must be a living entity/)
    expect(() => tree.destroy(root)).toThrow(/not a scene/)
    expect(() => tree.pushScene(root)).toThrow(/not a scene yet/)
    expect(() => tree.replaceScene(a)).toThrow(/no parent/)
    expect(() => tree.popScene({ transition: -1 })).toThrow(/transition/)
    expect(() => tree.setLocalZ(a, Number.NaN)).toThrow(/z must be/)
    expect(() => createSceneTree(world).attach(x, p)).toThrow(/no input/)
    expect(() => createSceneTree(world).connect(input)).toThrow(/already has a scene tree/)
    expect([tick(), tree.drawOrder()]).toEqual([[], order])
  })
})

describe('scenes', () => {
  function twoScenes() {
    const scene = createScene()
    const [old, next] = ['old', 'new'].map((name) => scene.box(name, SQUARE, [...NODE_EVENTS, OnDown], 0))
    scene.tree.replaceScene(old)
    scene.tick()
    return { ...scene, old, next }
  }

  test('a replacement waits until after the frame events', () => {
    const { input, tree, old, next, tick } = twoScenes()
    createFrames(input)
    input.on(old, 'frame', () => tree.replaceScene(next))
    expect(tick()).toEqual(['frame old', 'unmounting old', 'unmount old', 'cleanup old', 'mount new', 'mounted new'])
    expect([tree.scene, tree.drawOrder()]).toEqual([next, [next]])
  })

  test('a push omits cleanup, and a pop brings the old scene back', () => {
    const { tree, next, tick } = twoScenes()
    tree.pushScene(next)
    expect(tick()).toEqual(['unmounting old', 'unmount old', 'mount new', 'mounted new'])
    tree.popScene()
    expect(tick()).toEqual(['unmounting new', 'unmount new', 'cleanup new', 'mount old', 'mounted old'])
    tree.popScene()
    expect(() => tree.popScene()).toThrow('There is no scene to pop.')
  })

  test.each([
    ['replaceScene', ['cleanup old']],
    ['pushScene', []],
  ])('%s with a transition shows both scenes with touch off', (change, cleanup) => {
    const { tree, old, next, tick } = twoScenes()
    tree[change](next, { transition: 100 })
    expect(tick()).toEqual(['unmounting old', 'mount new'])
    expect(tick(click(5, 5), 25)).toEqual([])
    expect([tree.transition, tree.drawOrder()]).toEqual([{ from: old, to: next, progress: 0.25 }, [old, next]])
    expect(tick([], 75)).toEqual(['unmount old', 'mounted new', ...cleanup])
    expect([tree.transition, tick(click(5, 5))]).toEqual([undefined, ['down new']])
  })

  test('a popped scene leaves in front, and a further change finishes its transition first', () => {
    const { tree, old, next, tick } = twoScenes()
    tree.pushScene(next)
    tree.popScene({ transition: 100 })
    expect(tick().slice(-2)).toEqual(['unmounting new', 'mount old'])
    expect(tree.drawOrder()).toEqual([old, next])
    tree.popScene()
    expect(tick()).toEqual([
      'unmount new',
      'mounted old',
      'cleanup new',
      'unmounting old',
      'unmount old',
      'cleanup old',
    ])
  })

  test('a child that is attached to a leaving scene stays out', () => {
    const { input, tree, old, next, node, tick } = twoScenes()
    createFrames(input)
    tree.pushScene(next, { transition: 100 })
    tick()
    node('child', [...NODE_EVENTS, OnFrame], old)
    expect([tick(), tree.drawOrder()]).toEqual([[], [old, next]])
  })

  test('a replaced scene can destroy itself in cleanup', () => {
    const { world, input, tree, old, next, tick } = twoScenes()
    input.on(old, 'cleanup', () => tree.destroy(old))
    tree.replaceScene(next)
    expect(tick()).toEqual(['unmounting old', 'unmount old', 'cleanup old', 'mount new', 'mounted new'])
    expect(entityExists(world, old)).toBe(false)
  })

  test('disposing in a transition leaves no tag behind', () => {
    const { world, input, tree, next, tick } = twoScenes()
    tree.replaceScene(next, { transition: 100 })
    tick()
    input.dispose()
    expect([...query(world, [Unpickable]), ...query(world, [Detached]), ...tree.drawOrder()]).toEqual([])
  })
})
