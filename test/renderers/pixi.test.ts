import { addComponent, query, removeComponent, removeEntity } from 'bitecs'
import { entitiesIn, explain, Focusable, OnClick, OnKeyDown, Pickable, Unbounded, Unpickable } from 'bitecs-input'
import { pixiObjects } from 'bitecs-input/pixi'
import { createUser } from 'bitecs-input/testing'
import { expect, test } from 'vitest'
import { createPixiStage, group, PIXI, square } from './pixi-stage.js'

test('order follows the child list and zIndex, with no render in between', () => {
  const { stage, objects, add, at } = createPixiStage()
  const [a, b, c] = [add(square()), add(square()), add(square())]
  expect(at(50, 50)).toEqual([c, b, a])
  stage.swapChildren(objects[b], objects[c])
  expect(at(50, 50)).toEqual([b, c, a])
  objects[a].zIndex = 1
  expect(at(50, 50)).toEqual([a, b, c])
})

test('order holds at the bottom of a very deep tree', () => {
  const { stage, objects, add, at } = createPixiStage()
  let parent = stage
  for (let level = 0; level < 100; level++) parent = parent.addChild(group())
  const [a, b] = [add(parent.addChild(square())), add(parent.addChild(square()))]
  expect(at(50, 50)).toEqual([b, a])
  parent.addChild(objects[a])
  expect(at(50, 50)).toEqual([a, b])
})

test('an Unbounded entity takes the place of its object in the draw order', () => {
  const { add, at } = createPixiStage()
  const [back, veil, front] = [add(square()), add(group(), [Pickable, Unbounded]), add(square())]
  expect(at(50, 50)).toEqual([front, veil, back])
})

test('transforms are live, and events carry the local position', () => {
  const { input, stage, objects, add, at } = createPixiStage()
  const eid = add(square(), [Pickable, OnClick])
  stage.scale.set(2)
  objects[eid].position.set(200, 0)
  objects[eid].angle = 90
  expect(at(50, 50)).toEqual([])
  const [click] = createUser(input).click({ x: 380, y: 60 })
  expect(click).toMatchObject({ target: eid, localX: expect.closeTo(30), localY: expect.closeTo(10) })
})

test('what is hidden, off the stage or destroyed is not hit, and has no outline', () => {
  const { input, stage, add, at } = createPixiStage()
  const object = square()
  const parent = stage.addChild(group(object))
  const eid = add(object)
  const found = () => [...at(50, 50), ...entitiesIn(input, { x: 0, y: 0, width: 60, height: 60 })]
  for (const key of ['visible', 'renderable']) {
    parent[key] = false
    expect(found()).toEqual([])
    parent[key] = true
    expect(found()).toEqual([eid, eid])
  }
  parent.removeFromParent()
  expect(found()).toEqual([])
  object.destroy()
  expect(found()).toEqual([])
})

test('a mask hides what is outside it, an inverse mask what is inside, and neither is hit itself', () => {
  const { input, objects, add, at } = createPixiStage()
  const object = square()
  const mask = group(square(0, 0, 20), square(90, 90, 50))
  const panel = add(group(object, mask))
  const eid = add(object, [Pickable, OnClick])
  objects[panel].mask = mask
  expect([at(10, 10), at(95, 95), at(50, 50), at(120, 120)]).toEqual([[eid], [eid], [], []])
  expect(explain(input, { entity: eid, x: 50, y: 50 }).obstacles).toEqual([{ reason: 'clipped', by: panel }])
  objects[panel].setMask({ mask, inverse: true })
  expect([at(10, 10), at(50, 50)]).toEqual([[], [eid]])
})

test('a render layer sets the order and lifts an object out of its mask, but not out of its family', () => {
  const { stage, picker, objects, add, at } = createPixiStage()
  const [card, other] = [square(), square()]
  const hand = add(group(card, other), [])
  objects[hand].mask = stage.addChild(square(0, 0, 20))
  const [lifted, second, cover] = [add(card), add(other), add(square())]
  expect(at(50, 50)).toEqual([cover])

  const layer = stage.addChild(new PIXI.RenderLayer({ sortableChildren: true }))
  layer.attach(card, other)
  expect(at(50, 50)).toEqual([second, lifted, cover])
  card.zIndex = 1
  expect(at(50, 50)).toEqual([lifted, second, cover])
  expect(picker.parentOf(lifted)).toBe(hand)
  layer.removeFromParent()
  expect(at(50, 50)).toEqual([cover])
})

test('a hitArea replaces the shape, limits descendants and is the outline', () => {
  const { input, objects, add, at } = createPixiStage()
  const child = square()
  const round = add(group(child))
  const inner = add(child, [Pickable, OnClick])
  objects[round].hitArea = new PIXI.Circle(0, 0, 50)
  expect([at(-20, -20), at(20, 20), at(45, 45)]).toEqual([[round], [inner, round], []])
  expect(explain(input, { entity: inner, x: 45, y: 45 }).obstacles).toEqual([{ reason: 'clipped', by: round }])
  const around = (x, y) => entitiesIn(input, { x, y, width: 4, height: 4 })
  expect([around(-30, -30), around(-48, -48)]).toEqual([[round], []])
  objects[round].hitArea = new PIXI.Polygon([0, 0, -50, 0, 0, -50])
  expect([around(-20, -20), around(-40, -40)]).toEqual([[round], []])
})

test('a part belongs to the nearest Pickable entity above it, as entities come and go', () => {
  const { world, add, at } = createPixiStage()
  const [face, badge] = [square(), square(0, 0, 20)]
  const button = add(group(face, badge))
  const [first, last] = [add(badge), add(square(200))]
  expect([at(50, 50), at(10, 10)]).toEqual([[button], [first, button]])
  removeComponent(world, first, Pickable)
  expect(at(10, 10)).toEqual([button])
  // A query commits the removal, which moves the last entity into the gap.
  query(world, [Pickable])
  expect([at(10, 10), at(250, 50)]).toEqual([[button], [last]])
})

test('the mapping is read live, also for an object that was hit a moment ago', () => {
  const { world, objects, add, at } = createPixiStage()
  const [left, right] = [add(square()), add(square(200))]
  expect([at(50, 50), at(250, 50)]).toEqual([[left], [right]])
  Object.assign(objects, { [left]: objects[right], [right]: objects[left] })
  expect([at(50, 50), at(250, 50)]).toEqual([[right], [left]])
  objects[right] = undefined
  expect(at(50, 50)).toEqual([])
  removeEntity(world, left)
  expect(at(250, 50)).toEqual([])
})

test('an object that a dying entity hands on is hit as its heir at once', () => {
  const { world, objects, add, at } = createPixiStage()
  const dying = add(square())
  expect(at(50, 50)).toEqual([dying])
  addComponent(world, dying, Unpickable)
  const heir = add(objects[dying])
  expect(at(50, 50)).toEqual([heir])
})

test.each([0, 1])('an object that two entities share stays with the other when entity %i goes', (leaver) => {
  const { world, picker, input, objects, add, at } = createPixiStage()
  const object = square()
  const shared = group(object)
  const owners = [add(shared), add(shared)]
  const child = add(object, [])
  expect(owners).toContain(at(50, 50)[0])
  expect(owners).toContain(picker.parentOf(child))
  removeEntity(world, owners[leaver])
  objects[owners[leaver]] = undefined
  input.update(16)
  expect([at(50, 50), picker.parentOf(child)]).toEqual([[owners[1 - leaver]], owners[1 - leaver]])
})

test.each([false, true])('parentOf follows the display tree and the mapping as they change (muted: %s)', (muted) => {
  const { world, input, objects, add } = createPixiStage()
  input.muted = muted
  const user = createUser(input)
  const object = square()
  const inner = group(object)
  const outer = add(group(inner), [OnClick])
  add(object)
  const clicked = () => user.click({ x: 50, y: 50 }).map((event) => event.target)
  expect(clicked()).toEqual([outer])
  const between = add(inner, [OnClick])
  expect(clicked()).toEqual([between])
  objects[between] = undefined
  expect(clicked()).toEqual([outer])
  removeEntity(world, outer)
  expect(clicked()).toEqual([])
})

test('parentOf never names an entity that has given up its object within the tick', () => {
  const { picker, objects, add } = createPixiStage()
  const leaf = square()
  const branch = group(leaf)
  const root = group(branch)
  const [first, second, third] = [add(root), add(branch), add(leaf)]
  expect([first, second, third].map(picker.parentOf)).toEqual([0, first, second])
  Object.assign(objects, { [first]: leaf, [third]: root })
  expect([first, second, third].map(picker.parentOf)).toEqual([second, third, 0])
})

test('focus moves by outlines, and keys go up the display tree', () => {
  const { world, input, add } = createPixiStage()
  const squares = [square(200), square(0), square(400)]
  const menu = add(group(...squares), [])
  const [middle, left] = squares.map((each) => add(each, [Pickable, Focusable]))
  const user = createUser(input)
  input.focus(middle)
  user.press('ArrowLeft')
  expect(input.focused()).toBe(left)
  addComponent(world, menu, OnKeyDown)
  expect(user.press('KeyA')).toMatchObject([{ type: 'keydown', target: menu }])
})

test('bad options, and a parentOf with no input, are refused with the cause', () => {
  const objectOf = () => undefined
  expect(() => pixiObjects({ stage: {}, objectOf })).toThrow(/stage must be a Pixi Container/)
  expect(() => pixiObjects({ stage: group() })).toThrow(/objectOf must be a function/)
  expect(() => pixiObjects({ stage: group(), objectOf }).parentOf(1)).toThrow(/given to createInput/)
})
