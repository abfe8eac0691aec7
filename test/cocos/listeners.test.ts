import { addComponent, addEntity, getAllEntities, removeComponent, removeEntity } from 'bitecs'
import {
  Bubbles,
  createInput,
  defineEvent,
  listen,
  OnDown,
  Paused,
  Pickable,
  removeListeners,
  setSubtreePaused,
  shapes,
} from 'bitecs-input'
import { describe, expect, test } from 'vitest'
import { click, createStage, down, move, up } from '../support/stage.js'
import { createScene, SQUARE } from './helpers.js'

const OnPing = defineEvent('ping')
defineEvent('pong')

function setUp(options?) {
  const scene = createScene(options)
  const heard = []
  const say = (name) => () => void heard.push(name)
  /** Dispatches a ping, and returns who heard it. */
  const ping = (options?) => {
    scene.input.dispatch('ping', undefined, options)
    return heard.splice(0)
  }
  const listening = (name, parent?) => {
    const eid = scene.node(name, [], parent)
    scene.input.on(eid, 'ping', say(name))
    return eid
  }
  return { ...scene, heard, say, ping, listening }
}

describe('order', () => {
  test('negative priorities ascend, then nodes go front to back, then positive priorities ascend', () => {
    const { input, say, ping, listening } = setUp()
    for (const priority of [5, -1, 2, -7]) listen(input, 'ping', say(priority), { priority })
    listening('back')
    listening('front')
    expect(ping()).toEqual([-7, -1, 'front', 'back', 2, 5])
  })

  test('the shortcut listens at priority 1, and ties go in the order of listening', () => {
    const { input, node, say, ping } = setUp()
    listen(input, 'ping', say('two'), { priority: 2 })
    listen(input, 'ping', say('before'), { priority: 1 })
    listen(input, 'ping', say('default'))
    listen(input, 'ping', say('after'), { priority: 1 })
    const eid = node('node')
    input.on(eid, 'ping', say('older'))
    input.on(eid, 'ping', say('newer'))
    expect(ping()).toEqual(['older', 'newer', 'before', 'default', 'after', 'two'])
  })

  test('front to back is by global z, then the reverse of the tree with negative children behind their parent', () => {
    const { tree, ping, listening } = setUp()
    const parent = listening('parent')
    const [high, behind] = ['high', 'behind', 'first', 'second'].map((name) => listening(name, parent))
    tree.setLocalZ(high, 1)
    tree.setLocalZ(behind, -1)
    expect(ping()).toEqual(['high', 'second', 'first', 'parent', 'behind'])
    tree.setGlobalZ(parent, 1)
    tree.setGlobalZ(high, -1)
    expect(ping()).toEqual(['parent', 'second', 'first', 'behind', 'high'])
  })

  test('the nodes of an earlier picker come before those of a later one', () => {
    const hud = { x: [], y: [], width: [], height: [] }
    const { world, input, box, Position, Size } = createStage()
    const pickers = [shapes({ position: hud, size: hud }), shapes({ position: Position, size: Size })]
    input.dispose()
    const layered = createInput(world, { pickers })
    const overlay = addEntity(world, Pickable, OnPing)
    hud.x[overlay] = hud.y[overlay] = 0
    const ground = box('ground', SQUARE, [OnPing])
    layered.dispatch('ping')
    layered.update(0)
    expect(layered.events.map((event) => event.target)).toEqual([overlay, ground])
  })

  test('a change of z or priority applies from the next dispatch, even a nested one', () => {
    const { input, tree, fixed, say, ping, listening } = setUp()
    const back = listening('back')
    listening('front')
    const late = fixed('late', 1)
    input.on(late, 'ping', say('late'))
    const reorder = () => {
      tree.setLocalZ(back, 1)
      input.setPriority(late, -1)
      input.dispatch('ping')
    }
    listen(input, 'ping', reorder, { priority: -2, once: true })
    expect(ping()).toEqual(['late', 'back', 'front', 'front', 'back', 'late'])
  })

  test('a bad priority or a second registration is refused and changes nothing', () => {
    const { world, input, fixed, say, ping } = setUp()
    const eid = fixed('held', -1)
    const listener = say('held')
    input.on(eid, 'ping', listener)
    listen(input, 'ping', say('other'))
    const count = getAllEntities(world).length
    for (const priority of [0, 1.5, Number.NaN, '1']) {
      expect(() => input.setPriority(eid, priority)).toThrow(/priority must be a whole number other than 0/)
      expect(() => listen(input, 'ping', say('bad'), { priority })).toThrow(/priority/)
    }
    expect(() => listen(input, 'ping', say('bad'), { priority: null })).toThrow(/priority/)
    expect(() => input.on(eid, 'ping', listener)).toThrow(/already listens/)
    expect(() => listen(input, 'ping', undefined)).toThrow(/must be a function/)
    expect(() => listen(input, 'pnig', listener)).toThrow(/defineEvent/)
    expect(getAllEntities(world)).toHaveLength(count)
    expect(ping()).toEqual(['held', 'other'])
  })
})

describe('custom events', () => {
  test('a broadcast is synchronous, carries its payload and reaches only its own type', () => {
    const { input, node, heard, say } = setUp()
    const eid = node('node')
    const data = { power: 3 }
    input.on(eid, 'ping', (event) => heard.push(event.target, event.data))
    input.on(eid, 'pong', say('pong'))
    input.dispatch('ping', data)
    expect(heard).toEqual([eid, data])
    expect(heard[1]).toBe(data)
  })

  test('only a stop ends a broadcast', () => {
    const { input, say, ping, listening } = setUp()
    listening('back')
    input.on(listening('middle'), 'ping', (event) => event.stop())
    listening('front')
    listen(input, 'ping', say('fixed'))
    expect(ping()).toEqual(['front', 'middle'])
  })

  test('an event goes to one entity, or climbs until a handler swallows it', () => {
    const { world, input, node, ping, listening } = setUp()
    const middle = listening('middle', listening('top'))
    const leaf = node('leaf', [], middle)
    expect(ping({ target: leaf })).toEqual([])
    expect(ping({ target: leaf, climb: true })).toEqual(['middle'])
    const declining = input.on(middle, 'ping', (event) => event.decline())
    expect(ping({ target: leaf, climb: true })).toEqual(['middle', 'top'])
    declining()
    addComponent(world, middle, Bubbles)
    expect(ping({ target: leaf, climb: true })).toEqual(['middle', 'top'])
    expect(ping({ target: middle })).toEqual(['middle'])
  })

  test('the handler tag alone takes the event into the log', () => {
    const { input, node, tick } = setUp()
    const door = node('door', [OnPing])
    expect(input.dispatch('ping')).toBe(door)
    expect(tick()).toEqual(['ping door'])
  })

  test('a nested dispatch runs depth-first, and stopping it does not stop the outer one', () => {
    const { input, say, ping } = setUp()
    listen(input, 'ping', () => input.dispatch('pong'))
    listen(input, 'ping', say('outer'))
    listen(input, 'pong', say('inner'))
    listen(input, 'pong', (event) => event.stop())
    listen(input, 'pong', say('never'))
    expect(ping()).toEqual(['inner', 'outer'])
  })

  test('a listener that throws is reported and counts as accepting, and the walk goes on', () => {
    const errors = []
    const { input, node, ping, listening } = setUp({ onError: (error) => errors.push(error.message) })
    const child = node('child', [], listening('parent'))
    input.on(child, 'ping', (event) => {
      event.decline()
      throw new Error('broken')
    })
    expect(ping()).toEqual(['parent'])
    expect(ping({ target: child, climb: true })).toEqual([])
    expect(errors).toEqual(['broken', 'broken'])
  })
})

describe('switches', () => {
  test('a disabled listener is skipped and keeps its place', () => {
    const { input, say, ping } = setUp()
    const first = listen(input, 'ping', say('first'))
    listen(input, 'ping', say('second'))
    first.setEnabled(false)
    expect(ping()).toEqual(['second'])
    first.setEnabled(true)
    expect(ping()).toEqual(['first', 'second'])
  })

  test('events sent while the master switch is off are dropped', () => {
    const { input, box, tick, ping, listening } = setUp()
    box('box', SQUARE, [OnDown])
    listening('node')
    input.enabled = false
    expect([ping(), tick(click(5, 5))]).toEqual([[], []])
    input.enabled = true
    expect([tick(), ping()]).toEqual([[], ['node']])
  })

  test('a pause covers one node, or the subtree as it is, and never a fixed priority', () => {
    const { world, input, ping, listening } = setUp()
    const layer = listening('layer')
    listening('child', layer)
    input.setPriority(listening('fixed', layer), 1)
    addComponent(world, layer, Paused)
    expect(ping()).toEqual(['child', 'fixed'])
    removeComponent(world, layer, Paused)
    setSubtreePaused(input, layer, true)
    listening('dialog', layer)
    input.on(layer, 'pong', () => {})
    expect(ping()).toEqual(['dialog', 'fixed'])
    setSubtreePaused(input, layer, false)
    expect(ping()).toEqual(['dialog', 'child', 'layer', 'fixed'])
    expect(() => setSubtreePaused(input, layer)).toThrow(/paused must be a boolean/)
  })

  test('listeners pause out of the running scene and go with their node, while fixed ones last', () => {
    const { input, tree, root, node, tick, say, ping, listening } = setUp()
    const branch = node('branch')
    listening('leaf', branch)
    listen(input, 'ping', say('fixed'))
    tree.detach(branch)
    expect(ping()).toEqual(['fixed'])
    tree.attach(branch, root)
    tree.pushScene(node('other', [], 0))
    tick()
    expect(ping()).toEqual(['fixed'])
    tree.popScene()
    tick()
    expect(ping()).toEqual(['leaf', 'fixed'])
    tree.destroy(branch)
    for (const name of ['heir', 'second heir']) node(name, [OnPing])
    expect(ping()).toEqual(['fixed'])
  })
})

describe('adding and removing', () => {
  test('a listener added in a dispatch misses it and all nested ones, and never runs if it is removed again', () => {
    const { input, say, ping } = setUp()
    const add = () => {
      listen(input, 'ping', say('added'))
      listen(input, 'ping', say('withdrawn'))()
      input.dispatch('ping')
    }
    listen(input, 'ping', add, { once: true })
    expect([ping(), ping()]).toEqual([[], ['added']])
  })

  test('removal is immediate and can be repeated, and the listener can be added again', () => {
    const { world, input, node, say, ping, listening } = setUp()
    const doomed = listening('doomed')
    const eid = node('node')
    const listener = say('node')
    const remove = input.on(eid, 'ping', listener)
    const clear = () => [remove(), remove(), removeEntity(world, doomed)]
    listen(input, 'ping', clear, { priority: -1, once: true })
    expect(ping()).toEqual([])
    input.on(eid, 'ping', listener)
    expect(ping()).toEqual(['node'])
  })

  test('the entity of a fixed listener goes with it', () => {
    const { world, input, say, ping } = setUp()
    const count = getAllEntities(world).length
    listen(input, 'ping', say('removed'))()
    listen(input, 'ping', say('once'), { once: true })
    expect([ping(), ping()]).toEqual([['once'], []])
    expect(getAllEntities(world)).toHaveLength(count)
  })

  test.each([
    ['entity', (eid) => ({ entity: eid }), ['child', 'fixed']],
    ['subtree', (eid) => ({ subtree: eid }), ['fixed']],
    ['type', () => ({ type: 'ping' }), []],
    ['another type', () => ({ type: 'pong' }), ['child', 'parent', 'fixed']],
    ['label', () => ({ label: 'hud' }), ['child', 'parent']],
    ['nothing', () => undefined, []],
  ])('bulk removal filtered by %s', (_, filter, left) => {
    const { input, say, ping, listening } = setUp()
    const parent = listening('parent')
    listening('child', parent)
    listen(input, 'ping', say('fixed'), { label: 'hud' })
    expect(removeListeners(input, filter(parent))).toBe(3 - left.length)
    expect(ping()).toEqual(left)
  })

  test('removing everything covers listeners that are waiting, and spares the bus', () => {
    const { input, node, tick, heard, say, ping } = setUp()
    node('tagged', [OnPing])
    input.bus.on('ping', say('bus'))
    listen(input, 'ping', () => [listen(input, 'ping', say('waiting')), removeListeners(input)])
    expect([ping(), ping()]).toEqual([[], []])
    tick()
    expect(heard).toContain('bus')
  })

  test.each(['entity', 'subtree', 'type', 'label'])('a filter whose %s is undefined removes nothing', (key) => {
    const { input, ping, listening } = setUp()
    listening('node')
    expect(() => removeListeners(input, { [key]: undefined })).toThrow(/got undefined/)
    expect(ping()).toEqual(['node'])
  })
})

test('a fixed listener follows presses anywhere, and swallows down only if it wants to', () => {
  const { input, box, tick, heard, say } = setUp()
  input.on(box('box', SQUARE), 'down', say('box'))
  for (const type of ['pressmove', 'up']) listen(input, type, say(type), { priority: -3 })
  listen(input, 'down', say('down'), { priority: -2, swallow: false })
  tick([down(5, 5), move(500, 5), up(500, 5)])
  expect(heard.splice(0)).toEqual(['down', 'box', 'pressmove', 'up'])
  listen(input, 'down', say('greedy'), { priority: -1 })
  tick(click(5, 5))
  expect(heard).toEqual(['down', 'greedy', 'up'])
})
