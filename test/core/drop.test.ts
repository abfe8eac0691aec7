import { removeEntity } from 'bitecs'
import {
  Bubbles,
  Dragging,
  Dropped,
  Inactive,
  OnClick,
  OnDragEnd,
  OnDragStart,
  OnDrop,
  OnExit,
  OnUp,
} from 'bitecs-input'
import { expect, test } from 'vitest'
import { createStage } from '../support/stage.js'
import { APART, cancel, createScene, DRAG, decline, down, finger, LARGE, move, SMALL, up, ZONE } from './helpers.js'

/** An item that a finger has dragged onto a zone. */
function createDragOverZone() {
  const scene = createScene()
  const zone = scene.box('zone', APART, [...ZONE, OnExit])
  const item = scene.box('item', SMALL, [OnUp, OnClick, OnDragEnd])
  scene.tick([down(5, 5, finger(1)), move(310, 5, finger(1))])
  return { ...scene, zone, item, lift: up(310, 5, finger(1)) }
}

test('a release gives up, drop, dragexit, dragend and then exit', () => {
  const { tick, eventsOf, has, zone, item, lift } = createDragOverZone()
  expect(tick(lift)).toEqual(['up item', 'drop zone', 'dragexit zone', 'dragend item', 'exit zone'])
  expect(eventsOf('drop')).toMatchObject([{ dragged: item }])
  expect(eventsOf('dragend')).toMatchObject([{ dropTarget: zone }])
  expect(has(zone, Dropped)).toBe(true)
  tick()
  expect(has(zone, Dropped)).toBe(false)
})

test('a press that never became a drag drops nothing', () => {
  const { tick, box } = createScene()
  box('item', SMALL, DRAG, box('zone', LARGE, ZONE))
  expect(tick([down(48, 5), move(52, 5), up(52, 5)])).toEqual([])
})

test('drop goes to the nearest zone from the hit at release', () => {
  const { tick, box } = createScene()
  box('label', APART, [], box('slot', APART, [OnDrop], box('bag', APART, [OnDrop])))
  box('item', SMALL, [OnDragStart])
  expect(tick([down(5, 5), move(100, 5), up(310, 5)])).toEqual(['dragstart item', 'drop slot'])
})

test('the dragged entity and its descendants hide no zone, and take no drop', () => {
  const { tick, box } = createScene()
  box('zone', LARGE, ZONE)
  box('badge', SMALL, ZONE, box('item', SMALL, [OnDragStart, ...ZONE]))
  expect(tick([down(5, 5), move(30, 5), up(30, 5)])).toEqual([
    'dragstart item',
    'dragenter zone',
    'drop zone',
    'dragexit zone',
  ])
})

test('anything else in front hides a zone', () => {
  const { tick, box, lift } = createDragOverZone()
  box('cover', APART)
  expect(tick()).toEqual(['exit zone', 'dragexit zone'])
  expect(tick(lift)).toEqual(['up item', 'dragend item'])
})

test('a drag exits one zone before it enters the next', () => {
  const { tick, box } = createDragOverZone()
  box('next', [400, 0, 50, 50], ZONE)
  expect(tick(move(410, 5, finger(1)))).toEqual(['exit zone', 'dragexit zone', 'dragenter next'])
  expect(tick(move(411, 5, finger(1)))).toEqual([])
})

test('a zone that declines passes the drop up, and is not marked', () => {
  const { tick, node, parent, input, has, eventsOf, zone, lift } = createDragOverZone()
  const bag = node('bag', [OnDrop])
  parent[zone] = bag
  input.on(zone, 'drop', decline)
  tick(lift)
  expect([has(zone, Dropped), has(bag, Dropped)]).toEqual([false, true])
  expect(eventsOf('dragend')).toMatchObject([{ dropTarget: bag }])
})

test.each([
  ['interrupted', cancel(finger(1))],
  ['blur', { type: 'blur' }],
  ['disconnect', { type: 'disconnect' }],
])('a drag that ends by %s is cancelled throughout, with no drop or click', (reason, sample) => {
  const { tick, lift } = createDragOverZone()
  expect(tick(sample)).toEqual(
    ['up item', 'dragexit zone', 'dragend item', 'exit zone'].map((line) => `${line} (${reason})`),
  )
  expect(tick(lift)).toEqual([])
})

test('removing the dragged entity cancels the drag, and the next drag works', () => {
  const { tick, box, remove, has, item, lift } = createDragOverZone()
  remove(item)
  expect(box('heir', SMALL, [OnDragEnd])).toBe(item)
  expect(tick()).toEqual(['up nobody (removed)', 'dragexit zone (removed)', 'dragend nobody (removed)'])
  expect(has(item, Dragging)).toBe(false)
  expect(tick(lift)).toEqual(['exit zone'])
  expect(tick([down(5, 5), move(310, 5), up(310, 5)])).toEqual([
    'dragenter zone',
    'drop zone',
    'dragexit zone',
    'dragend heir',
  ])
})

test('deactivating the dragged entity cancels the drag at the next tick', () => {
  const { tick, tag, item, lift } = createDragOverZone()
  tag(item, Inactive)
  expect(tick()).toEqual(['up item (inactive)', 'dragexit zone (inactive)', 'dragend item (inactive)'])
  expect(tick(lift)).toEqual(['exit zone'])
})

test('removing the zone closes it, and the drag goes on', () => {
  const { tick, remove, zone, lift } = createDragOverZone()
  remove(zone)
  expect(tick()).toEqual(['exit nobody (removed)', 'dragexit nobody (removed)'])
  expect(tick(lift)).toEqual(['up item', 'dragend item'])
})

test('a drop listener may remove what was dropped', () => {
  const { tick, input, remove, zone, lift } = createDragOverZone()
  input.on(zone, 'drop', (event) => remove(event.dragged))
  expect(tick(lift)).toEqual(['up item', 'drop zone', 'dragexit zone', 'dragend nobody (removed)', 'exit zone'])
})

test('nothing is dropped when an up listener has removed the dragged entity', () => {
  const { tick, input, remove, item, lift } = createDragOverZone()
  input.on(item, 'up', () => remove(item))
  expect(tick(lift)).toEqual(['up item', 'dragexit zone (removed)', 'dragend nobody (removed)', 'exit zone'])
})

test('a zone that consumes the dragged entity leaves nothing to drop on the zone behind it', () => {
  const { world, input, box, tick } = createStage()
  const bag = box('bag', [100, 0, 50, 50], [OnDrop])
  const slot = box('slot', [100, 0, 50, 50], [Bubbles], bag)
  box('item', [0, 0, 50, 50], [OnDragEnd])
  input.on(slot, 'drop', ({ dragged }) => removeEntity(world, dragged))
  expect(tick([down(5, 5), move(110, 5), up(110, 5)])).toEqual(['drop slot', 'dragend nobody (removed)'])
})
