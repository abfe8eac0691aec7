import { query } from 'bitecs'
import { Clips, Hovered, Inactive, indexedShapes, shapes, Unpickable } from 'bitecs-input'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { createBareWorld, move } from '../core/helpers.js'

// Pixi reads this as it loads, and Node 20 does not have it.
globalThis.navigator ??= { userAgent: '' }
const { Container, EventBoundary, FederatedPointerEvent, Graphics } = await import('pixi.js')
await import('pixi.js/events')

const between = (min, max) => fc.noBias(fc.integer({ min, max }))
const onceIn = (odds) => between(1, odds).map((roll) => roll === 1)
const stretch = fc.constantFrom(1, 1, 0.5, 1.5, -1)

const node = fc.record({
  /** The parent is this many nodes back, if there is such a node. */
  back: between(1, 5),
  x: between(-20, 40),
  y: between(-20, 40),
  width: between(10, 80),
  height: between(10, 80),
  round: onceIn(4),
  rotation: fc.oneof(
    fc.constant(0),
    between(-30, 30).map((tenths) => tenths / 10),
  ),
  scaleX: stretch,
  scaleY: stretch,
  zIndex: between(-1, 1),
  clips: onceIn(4),
  hidden: onceIn(12),
  unpickable: onceIn(12),
})

/** Off the whole numbers, because the two sides disagree on purpose about right and bottom edges. */
const point = fc.record({ x: between(-20, 90).map((x) => x + 0.318), y: between(-20, 90).map((y) => y + 0.577) })

/** Each side moves its mouse, and gives the top hit and the hovered set as places in `nodes`. */
function createPixiSide(nodes) {
  const stage = new Container({ isRenderGroup: true, sortableChildren: true })
  const containers = []
  for (const [i, { back, x, y, width, height, round, rotation, scaleX, scaleY, ...more }] of nodes.entries()) {
    const draw = () =>
      (round ? new Graphics().circle(0, 0, width / 2) : new Graphics().rect(0, 0, width, height)).fill()
    const container = new Container({ x, y, rotation, scale: { x: scaleX, y: scaleY }, children: [draw()] })
    container.visible = !more.hidden
    container.eventMode = more.unpickable ? 'none' : 'static'
    if (more.clips) container.mask = container.addChild(draw())
    if (i < back) container.zIndex = more.zIndex
    containers.push((containers[i - back] ?? stage).addChild(container))
  }

  // A renderer would sort and work out these matrices as it drew.
  stage.sortChildren()
  function updateTransforms(container) {
    container.updateLocalTransform()
    container.relativeGroupTransform.appendFrom(container.localTransform, container.parent.relativeGroupTransform)
    container.children.forEach(updateTransforms)
  }
  stage.children.forEach(updateTransforms)

  const boundary = new EventBoundary(stage)
  const event = Object.assign(new FederatedPointerEvent(boundary), {
    type: 'pointermove',
    pointerType: 'mouse',
    pointerId: 1,
  })
  return ({ x, y }) => {
    event.global.set(x, y)
    boundary.mapEvent(event)
    const over = boundary.trackingData(event.pointerId).overTargets ?? []
    return {
      top: containers.indexOf(boundary.hitTest(x, y)),
      hovered: [...nodes.keys()].filter((i) => over.includes(containers[i])),
    }
  }
}

function createOurSide(nodes, picker) {
  const { world, store, position, size, give, place, start } = createBareWorld()
  const [circle, scale] = [store('radius'), store('x', 'y')]
  const [rotation, depth, parent, entities] = [[], [], [], []]
  for (const [i, each] of nodes.entries()) {
    const tags = [each.clips && Clips, each.hidden && Inactive, each.unpickable && Unpickable].filter(Boolean)
    const eid = give(place(each.x, each.y, ...tags), scale, each.scaleX, each.scaleY)
    if (each.round) give(eid, circle, each.width / 2)
    else give(eid, size, each.width, each.height)
    rotation[eid] = each.rotation
    parent[eid] = entities[i - each.back] ?? 0
    // Pixi's zIndex carries a whole branch with it, and depth is not inherited.
    depth[eid] = parent[eid] ? depth[parent[eid]] : each.zIndex
    entities.push(eid)
  }
  const pickers = [picker({ position, size, circle, rotation, scale, depth, space: 'local' })]
  const { input, run } = start(pickers, { parentOf: (eid) => parent[eid] })
  return ({ x, y }) => {
    run(move(x, y))
    const hovered = [...query(world, [Hovered])]
    return {
      top: entities.indexOf(input.Hits.top[input.pointers[0]]),
      hovered: [...nodes.keys()].filter((i) => hovered.includes(entities[i])),
    }
  }
}

test.each(Object.entries({ shapes, indexedShapes }))(
  "top hits and hovered sets with %s are those of Pixi's EventBoundary",
  (_, picker) => {
    const sizes = new Set()
    const scene = fc.array(node, { minLength: 1, maxLength: 16, size: 'max' })
    const property = fc.property(scene, fc.array(point, { minLength: 25, maxLength: 25 }), (nodes, points) => {
      const expected = points.map(createPixiSide(nodes))
      expect(points.map(createOurSide(nodes, picker))).toEqual(expected)
      for (const { hovered } of expected) sizes.add(hovered.length)
    })
    fc.assert(property, { seed: 1, numRuns: 200 })
    expect([...sizes]).toEqual(expect.arrayContaining([0, 1, 2, 3, 4]))
  },
  60_000,
)
