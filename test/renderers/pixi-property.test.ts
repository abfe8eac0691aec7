import fc from 'fast-check'
import { expect, test } from 'vitest'
import { createPixiStage, PIXI, square } from './pixi-stage.js'

const between = (min, max) => fc.integer({ min: min * 97, max: max * 97 }).map((value) => value / 97)
const sometimes = fc.nat(5).map((value) => value === 3)
const node = fc.record({
  kind: fc.constantFrom('container', 'sprite', 'disc'),
  parent: fc.nat(),
  layer: fc.nat(),
  properties: fc.record({
    x: between(-20, 20),
    y: between(-20, 20),
    rotation: between(-3, 3),
    scale: fc.record({ x: fc.constantFrom(1, 1.3, -0.8), y: fc.constantFrom(1, 0.7) }),
    pivot: fc.record({ x: between(-9, 9), y: between(-9, 9) }),
    zIndex: fc.nat(2),
    visible: sometimes.map((hidden) => !hidden),
    isRenderGroup: sometimes,
  }),
  entity: fc.nat(3).map(Boolean),
  fenced: sometimes,
  masked: sometimes,
})
const nodes = fc.array(node, { minLength: 4, maxLength: 16, size: 'max' })
// Off the grid of the positions, so that no point lies on an edge.
const coordinate = between(-40, 40).map((value) => value + 0.001234)
const points = fc.array(fc.tuple(coordinate, coordinate), { minLength: 20, maxLength: 20 })

const texture = new PIXI.Texture({ source: new PIXI.TextureSource({ width: 70, height: 50 }) })
const CREATE = {
  container: (options) => new PIXI.Container(options),
  sprite: (options) => new PIXI.Sprite({ ...options, texture, anchor: 0.4 }),
  disc: (options) => new PIXI.Graphics(options).circle(0, 0, 30).fill(),
}

/** Only containers get children, as Pixi asks. */
function build(stage, nodes) {
  const parents = [stage]
  return nodes.map(({ kind, parent, properties }) => {
    const object = parents[parent % parents.length].addChild(CREATE[kind](properties))
    if (kind === 'container') parents.push(object)
    return object
  })
}

const layerOf = (object) => object && (object.parentRenderLayer ?? layerOf(object.parent))

/** What a renderer does to the tree before it draws. */
function prepare(stage) {
  const sort = (object) => {
    if (object.sortableChildren) object.sortChildren()
    object.children.forEach(sort)
  }
  sort(stage)
  PIXI.updateRenderGroupTransforms(stage.renderGroup, true)
}

test("the top hit is the target that Pixi's EventBoundary finds", () => {
  let hitsSeen = 0
  const property = fc.property(nodes, points, (nodes, points) => {
    const { stage, objects, add, at } = createPixiStage()
    for (const [i, object] of build(stage, nodes).entries()) {
      const { entity, fenced, masked } = nodes[i]
      if (fenced) object.hitArea = new PIXI.Ellipse(5, 0, 35, 20)
      if (masked) object.mask = object.parent.addChild(square(-30, -30, 45))
      if (entity) add(Object.assign(object, { eventMode: 'static' }))
    }
    // Ours is asked first, as it needs no render.
    const ours = points.map(([x, y]) => objects[at(x, y)[0]]?.uid)
    prepare(stage)
    const boundary = new PIXI.EventBoundary(stage)
    expect(ours).toEqual(points.map(([x, y]) => boundary.hitTest(x, y)?.uid))
    hitsSeen += ours.filter(Boolean).length
  })
  fc.assert(property, { seed: 8, numRuns: 120 })
  expect(hitsSeen).toBeGreaterThan(800)
})

// The EventBoundary knows nothing of render layers, so here the judge is Pixi's own pass that collects what to draw.
test('with render layers, hits are in the reverse of the order that Pixi draws them', () => {
  let stacksSeen = 0
  const property = fc.property(nodes, points, (nodes, points) => {
    const { stage, objects, add, at } = createPixiStage()
    const [under, over] = [new PIXI.RenderLayer(), new PIXI.RenderLayer({ sortableChildren: true })]
    stage.addChild(under)
    const ungrouped = nodes.map((each) => ({ ...each, properties: { ...each.properties, isRenderGroup: false } }))
    for (const [i, object] of build(stage, ungrouped).entries()) {
      const layer = [under, over][nodes[i].layer % 4]
      // Pixi draws an object twice if it is in the layer that already draws its parent.
      if (layer && layer !== layerOf(object)) layer.attach(object)
      if (nodes[i].kind !== 'container') add(object)
    }
    stage.addChild(over)
    const ours = points.map(([x, y]) => at(x, y).map((eid) => objects[eid].uid))

    prepare(stage)
    const drawn = []
    const pipe = {
      addRenderable: (object) => drawn.unshift(object),
      setBlendMode() {},
      pushBlendMode() {},
      popBlendMode() {},
    }
    const renderer = { renderPipes: { sprite: pipe, graphics: pipe, blendMode: pipe } }
    for (const child of stage.children) child.collectRenderables({}, renderer, null)
    const drawnAt = ([x, y]) => drawn.filter((object) => object.containsPoint(object.toLocal({ x, y })))
    expect(ours).toEqual(points.map((point) => drawnAt(point).map((object) => object.uid)))
    stacksSeen += ours.filter((hits) => hits.length > 1).length
  })
  fc.assert(property, { seed: 8, numRuns: 200 })
  expect(stacksSeen).toBeGreaterThan(1000)
})
