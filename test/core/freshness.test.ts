import { addEntity, createWorld } from 'bitecs'
import { commonAncestor, createInput, hitsAt, indexedShapes, OnClick, Pickable } from 'bitecs-input'
import { expect, test } from 'vitest'
import { click, createStage } from '../support/stage.js'

function createIndexed(width, options = {}) {
  const world = createWorld()
  const Box = { x: [], y: [], width: [], height: [] }
  const picker = indexedShapes({ position: Box, size: Box, ...options })
  const input = createInput(world, { pickers: [picker] })
  const eid = addEntity(world, Box, Pickable)
  Box.x[eid] = Box.y[eid] = 0
  Box.width[eid] = width
  Box.height[eid] = 10
  return { input, Box, picker, eid, hits: () => hitsAt(input, 5, 5).map((hit) => hit.entity) }
}

test('the index follows a world that was restored before a load', () => {
  const { input, Box, picker, eid, hits } = createIndexed(10)
  const state = input.save()
  Box.x[eid] = 500
  picker.moved(eid)
  expect(hits()).toEqual([])
  Box.x[eid] = 0
  input.load(state)
  expect(hits()).toEqual([eid])
})

test('the index finds an endless shape that can be turned', () => {
  const { eid, hits } = createIndexed(Infinity, { rotation: [] })
  expect(hits()).toEqual([eid])
})

test('ownerOf may ask the input about the hierarchy', () => {
  const ownerOf = (eid) => (commonAncestor(input, eid, panel) === panel ? input.players[1] : 0)
  const { input, node, box, tick } = createStage({ ownerOf })
  const root = node('root')
  const panel = node('panel', [], root)
  box('theirs', [0, 0, 10, 10], [OnClick], panel)
  box('free', [20, 0, 10, 10], [OnClick], node('other', [], root))
  expect(tick(click(5, 5))).toEqual([])
  expect(tick(click(25, 5))).toEqual(['click free'])
})
