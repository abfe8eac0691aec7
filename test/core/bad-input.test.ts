import { createWorld, getAllEntities } from 'bitecs'
import {
  canHandle,
  commonAncestor,
  createInput,
  createSource,
  hitsAt,
  nearestHandler,
  parentFrom,
  shapes,
  withCamera,
} from 'bitecs-input'
import { expect, test } from 'vitest'
import { APART, BUTTON, cancel, click, createScene, down, finger, move, SMALL, up, wheel } from './helpers.js'

const position = { x: [], y: [] }
const size = { width: [], height: [] }
const nothing = () => {}

test.each([
  [{ pickers: undefined }, /pickers must be a list; got undefined/],
  [{ pickers: [42] }, /picker must be a function.*42/],
  [{ dragThreshold: -1 }, /dragThreshold must be .*0 or more; got -1/],
  [{ dragThreshold: Number.NaN }, /dragThreshold must be a finite number.*NaN/],
  [{ dragTreshold: 5 }, /dragThreshold.*got "dragTreshold"/],
  [{ parentOf: [] }, /parentOf must be a function; got a list/],
  [{ onError: 'log' }, /onError must be a function; got "log"/],
  [{ maxTouches: 1.5 }, /maxTouches must be a whole number.*1\.5/],
])('createInput refuses %o, and adds nothing to the world', (options, message) => {
  const world = createWorld()
  expect(() => createInput(world, { pickers: [], ...options })).toThrow(message)
  expect(getAllEntities(world)).toEqual([])
})

test.each([
  [{ position: undefined }, /position must be an object; got undefined/],
  [{ position: { x: [] } }, /position\.y must be an array; got undefined/],
  [{ size: { width: 5, height: 5 } }, /size\.width must be an array; got 5/],
  [{ size: undefined }, /size must be given, unless circle or polygon is/],
  [{ anchor: { x: 'left', y: 0 } }, /anchor\.x must be an array or a number; got "left"/],
  [{ depth: { z: [] } }, /depth must be an array; got an object/],
  [{ space: 'screen' }, /space must be one of world, local; got "screen"/],
  [{ radius: [] }, /circle.*got "radius"/],
])('shapes refuses %o', (options, message) => {
  expect(() => shapes({ position, size, ...options })).toThrow(message)
})

test('a bad world, camera or relation is refused', () => {
  expect(() => createInput({}, { pickers: [] })).toThrow(/world must be made with createWorld/)
  expect(() => withCamera(nothing, { zoom: 2 })).toThrow(/camera must be .*viewport, toWorld/)
  expect(() => withCamera(nothing, { viewport: { x: 0, y: 0, w: 1, h: 1 } })).toThrow(/viewport\.width must be/)
  expect(() => parentFrom(createWorld(), {})).toThrow(/relation must be made with createRelation/)
})

test.each([
  [null, /sample must be an object; got null/],
  [{ type: 'mousedown' }, /type must be one of .*pointerdown.*got "mousedown"/],
  [up(Number.NaN, 5), /x must be a finite number; got NaN/],
  [up(5, '5'), /y must be a finite number; got "5"/],
  [up(5, undefined), /y must be a finite number; got undefined/],
  [up(5, 5, { button: 9 }), /button must be a whole number from 0 to 5; got 9/],
  [up(5, 5, { kind: 'finger' }), /kind must be one of mouse, touch, pen; got "finger"/],
  [up(5, 5, { time: Infinity }), /time must be a finite number; got Infinity/],
  [wheel(5, 5, { zoom: 0 }), /zoom must be more than 0; got 0/],
  [{ type: 'keydown' }, /code must be a name/],
])('push refuses %o, and the press that is held goes on', (sample, message) => {
  const { input, box, tick } = createScene()
  box('button', SMALL, BUTTON)
  tick(down(5, 5))
  expect(() => input.push(sample)).toThrow(message)
  expect([tick(), tick(up(5, 5))]).toEqual([[], ['up button', 'click button']])
})

test('every call refuses a dead entity, naming it', () => {
  const { input, node, remove } = createScene()
  const [alive, dead] = [node('alive'), node('dead')]
  remove(dead)
  for (const call of [
    () => input.on(dead, 'click', nothing),
    () => input.dispatch('click', {}, { target: dead }),
    () => input.setPriority(dead, 1),
    () => input.focus(dead),
    () => canHandle(input, dead, 'click'),
    () => nearestHandler(input, dead, 'click'),
    () => commonAncestor(input, alive, dead),
  ]) {
    expect(call).toThrow(`must be a living entity; got ${dead}`)
  }
})

test('other bad arguments are refused at the call, and change nothing', () => {
  const { input, box, tick } = createScene()
  const button = box('button', SMALL)
  input.on(button, 'click', nothing)
  for (const sample of click(5, 5)) input.push(sample)
  for (const [call, message] of [
    [() => input.update(), /now must be a finite number; got undefined/],
    [() => input.on(button, 'clik', nothing), /event type must be .*"clik"/],
    [() => input.on([button], 'click', nothing), /living entity; got a list/],
    [() => input.on(button, 'down'), /listener must be a function/],
    [() => input.on(button, 'click', nothing), /already listens to "click"/],
    [() => input.on(button, 'enter', nothing, { capture: true }), /down, pressmove or up; got "enter"/],
    [() => input.on(button, 'down', nothing, { passive: true }), /got "passive"/],
    [() => input.dispatch('click', 5, { target: button }), /must be an object; got 5/],
    [() => input.dispatch('click', {}, { target: undefined }), /target must be an entity or 0; got undefined/],
    [() => input.setPriority(button, 0), /priority must be .*other than 0.*got 0/],
    [() => input.focus(button, 9999), /player must be one of input.players; got 9999/],
    [() => hitsAt(input, Number.NaN, 0), /x must be a finite number; got NaN/],
    [() => createSource(input, ''), /name of a source must be not empty/],
  ]) {
    expect(call).toThrow(message)
  }
  expect(tick()).toEqual(['click button'])
})

test('a release with no press, and any sample of an unknown finger, does nothing', () => {
  const { box, tick, input } = createScene()
  box('button', SMALL, BUTTON)
  const stray = finger(3)
  expect(tick([move(5, 5, stray), up(5, 5, stray), cancel(stray), cancel()])).toEqual([])
  expect(input.pointers).toEqual([])
  expect(tick([up(5, 5), ...click(5, 5), up(5, 5)])).toEqual(['down button', 'up button', 'click button'])
})

test.each([{}, finger(1)])('a second press of a held button by %o is ignored', (pointer) => {
  const { box, tick } = createScene()
  box('first', SMALL, BUTTON)
  box('second', APART, BUTTON)
  expect(tick([down(5, 5, pointer), down(310, 5, pointer), up(5, 5, pointer)])).toEqual([
    'down first',
    'up first',
    'click first',
  ])
})
