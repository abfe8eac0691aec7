import { addComponent, removeComponent } from 'bitecs'
import { createFrames, Disabled, OnFrame, OnKeyDown, OnKeyUp, OnMotion, Paused } from 'bitecs-input'
import { describe, expect, test } from 'vitest'
import { click, keydown, keyup, stroke } from '../support/stage.js'
import { createScene } from './helpers.js'

describe('frames', () => {
  test('one comes each tick, with the elapsed time times the time scale', () => {
    const { input, node, tick } = createScene()
    const frames = createFrames(input)
    node('node', [OnFrame])
    tick(click(5, 5), 20)
    expect(input.events).toMatchObject([{ elapsed: 20 }])
    frames.timeScale = 0.5
    tick([], 30)
    expect(input.events).toMatchObject([{ elapsed: 15 }])
  })

  test('they go by ascending priority, then in the order of scheduling', () => {
    const { world, input, node, tick } = createScene()
    const priority = []
    createFrames(input, { priority })
    const [a, b, c, d] = [...'abcd'].map((name) => node(name))
    for (const eid of [a, c, b, d]) addComponent(world, eid, OnFrame)
    priority[a] = 1
    priority[d] = -1
    expect(tick()).toEqual(['frame d', 'frame c', 'frame b', 'frame a'])
  })

  test('unscheduling acts at once, and scheduling from the next frame', () => {
    const { world, input, node, tick } = createScene()
    createFrames(input)
    const [a, b, c] = [node('a', [OnFrame]), node('b', [OnFrame]), node('c')]
    input.on(a, 'frame', () => [removeComponent(world, b, OnFrame), addComponent(world, c, OnFrame)])
    expect([tick(), tick()]).toEqual([['frame a'], ['frame a', 'frame c']])
  })

  test('a pause or an unmount suspends them, and cleanup unschedules even a node with a listener', () => {
    const { world, input, tree, root, node, tick } = createScene()
    createFrames(input)
    const [paused, kept, cleaned] = ['paused', 'kept', 'cleaned'].map((name) => node(name, [OnFrame]))
    input.on(cleaned, 'frame', () => {})
    addComponent(world, paused, Paused)
    tree.detach(kept, { cleanup: false })
    tree.detach(cleaned)
    expect(tick()).toEqual([])
    removeComponent(world, paused, Paused)
    for (const eid of [kept, cleaned]) tree.attach(eid, root)
    expect(tick()).toEqual(['frame paused', 'frame kept'])
  })

  test('time goes on for a disabled node and with the master switch off', () => {
    const { input, node, tick } = createScene()
    createFrames(input)
    node('node', [OnFrame, Disabled])
    input.enabled = false
    expect(tick()).toEqual(['frame node'])
  })

  test('a bad priority, a bad time scale and a second set-up are refused', () => {
    const { input } = createScene()
    expect(() => createFrames(input, { priority: {} })).toThrow(/priority must be an array/)
    const frames = createFrames(input)
    expect(() => Object.assign(frames, { timeScale: -1 })).toThrow(/timeScale/)
    expect(() => createFrames(input)).toThrow(/already has frame events/)
  })
})

describe('keys and the accelerometer', () => {
  function setUp(tags) {
    const scene = createScene()
    scene.fixed('last', 1, tags)
    const [back, front] = ['back', 'front'].map((name) => scene.node(name, tags))
    scene.fixed('first', -1, tags)
    return { ...scene, back, front }
  }
  const toAll = (type) => ['first', 'front', 'back', 'last'].map((name) => `${type} ${name}`)

  test.each(['KeyA', 'BrowserBack', 'ContextMenu'])('%s is broadcast in listener order', (code) => {
    const { input, tick } = setUp([OnKeyDown, OnKeyUp])
    expect(tick(stroke(code))).toEqual([...toAll('keydown'), ...toAll('keyup')])
    expect(new Set(input.events.map((event) => event.code))).toEqual(new Set([code]))
  })

  test('a stopped key goes no further, down or up', () => {
    const { input, front, tick } = setUp([OnKeyDown, OnKeyUp])
    input.on(front, 'keydown', (event) => event.stop())
    expect(tick(keydown('BrowserBack'))).toEqual(['keydown first', 'keydown front'])
    expect(tick(keyup('BrowserBack'))).toEqual(['keyup first', 'keyup front'])
  })

  test('a layer that is switched off during the broadcast misses the key', () => {
    const { world, input, back, front, tick } = setUp([OnKeyDown])
    input.on(front, 'keydown', () => removeComponent(world, back, OnKeyDown))
    expect(tick(keydown('KeyA'))).toEqual(['keydown first', 'keydown front', 'keydown last'])
  })

  test('a reading reaches every listener in order, and one that leaves silences no other', () => {
    const { input, tree, front, tick } = setUp([OnMotion])
    const reading = { type: 'motion', x: 0.1, y: 0, z: -1, time: 20 }
    expect(tick(reading)).toEqual(toAll('motion'))
    expect(input.events[0]).toMatchObject(reading)
    tree.detach(front)
    expect(tick(reading)).toEqual(['motion first', 'motion back', 'motion last'])
  })
})
