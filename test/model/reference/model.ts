// A naive model of pointer input, to compare the library with. It imports nothing from the library.
import { close, send, swapHolders, walk } from './delivery.js'
import { beginPress, cancelBrokenDrag, chooseDragTarget, continueDrag, continuePress, endPress } from './press.js'
import { handles, hitsAt, isLive, scenePart, withListeners } from './scene.js'

export const createModel = (nodes) => ({ nodes, pointers: [], lastPresses: {}, focused: undefined })

const pressesOf = (pointer) => pointer.presses.filter(Boolean)

function setFocus(model, node) {
  if (node === model.focused) return
  if (model.focused) close(model, 'blur', model.focused, undefined, false)
  model.focused = node
  if (node) send(model, 'focus', node)
}

function hover(model, pointer, reason = false) {
  pointer.hits = pointer.outside ? [] : hitsAt(model.nodes, pointer)
  pointer.hovered = scenePart(pointer.hits)
  pointer.entered = swapHolders(model, ['enter', 'exit'], pointer.entered, pointer.hovered, undefined, reason)
}

/** Brings a pointer to a place. A release moves it without dragging. */
function moveTo(model, pointer, { x = pointer.x, y = pointer.y, outside = false }, releasing = undefined) {
  const moved = x !== pointer.x || y !== pointer.y
  Object.assign(pointer, { x, y, outside, stepped: true })
  hover(model, pointer)
  if (moved) for (const node of withListeners(model.nodes, pointer.hovered)) send(model, 'move', node)
  const presses = pressesOf(pointer)
  for (const press of presses) continuePress(model, press, moved && press.button !== releasing)
  for (const press of presses) if (press.button !== releasing) continueDrag(model, pointer, press, moved)
  for (const press of presses) cancelBrokenDrag(model, press)
}

function press(model, pointer, button) {
  const part = scenePart(pointer.hits)
  const owner = part.find((node) => node === model.focused || handles(node, 'Focusable', 'OnFocus'))
  if (owner !== model.focused) setFocus(model, undefined)
  const begun = beginPress(model, pointer, button)
  pointer.presses[button] = begun
  chooseDragTarget(model, begun)
  const taker = begun.candidates.find((node) => handles(node, 'Focusable'))
  if (button === 0 && taker) setFocus(model, taker)
}

function release(model, pointer, button, reason) {
  if (pointer.presses[button]) endPress(model, pointer, pointer.presses[button], reason)
  pointer.presses[button] = undefined
}

function leave(model, pointer, reason) {
  pointer.outside = true
  hover(model, pointer, reason)
  model.pointers = model.pointers.filter((other) => other !== pointer)
}

function cancel(model, pointer, reason, leaves) {
  for (const { button } of pressesOf(pointer)) release(model, pointer, button, reason)
  if (leaves) leave(model, pointer, reason)
}

/** Fingers come after mice and pens, and each pointer takes the lowest free slot of its sort. */
function arrive(model, kind, id) {
  let slot = kind === 'touch' ? 100 : 0
  while (model.pointers.some((other) => other.slot === slot)) slot++
  const pointer = { kind, id, slot, presses: [], entered: [], hovered: [] }
  model.pointers = [...model.pointers, pointer].sort((a, b) => a.slot - b.slot)
  return pointer
}

function take(model, sample) {
  const { type, kind, id } = sample
  if (type === 'blur') {
    for (const pointer of model.pointers) cancel(model, pointer, 'blur', pointer.kind === 'touch')
    return
  }
  const isFinger = kind === 'touch'
  const button = isFinger ? 0 : sample.button
  const known = model.pointers.find((pointer) => pointer.kind === kind && pointer.id === id)
  if (isFinger && Boolean(known) === (type === 'pointerdown')) return
  if (type === 'pointercancel') return known && cancel(model, known, 'interrupted', true)
  if (type === 'pointerleave') {
    if (known && pressesOf(known).length > 0) return moveTo(model, known, { outside: true })
    return known && leave(model, known, false)
  }

  const pointer = known ?? arrive(model, kind, id)
  if (!known && type !== 'pointermove') Object.assign(pointer, { x: sample.x, y: sample.y })
  moveTo(model, pointer, sample, type === 'pointerup' ? button : undefined)
  if (type === 'pointerdown' && !pointer.presses[button]) press(model, pointer, button)
  if (type === 'pointerup') release(model, pointer, button, false)
  if (type === 'pointerup' && isFinger) leave(model, pointer, false)
  if (type === 'wheel') walk(model, 'scroll', withListeners(model.nodes, pointer.hovered))
}

/** Runs one tick, and returns its events and the nodes that have each state tag after it. */
export function runTick(model, now, samples) {
  Object.assign(model, { now, log: [], clicked: [], dropped: [] })
  for (const pointer of model.pointers) pointer.stepped = false
  if (model.focused && !isLive(model.focused)) setFocus(model, undefined)
  for (const sample of samples) take(model, sample)
  for (const pointer of model.pointers) if (!pointer.stepped) moveTo(model, pointer, pointer)

  const presses = model.pointers.flatMap(pressesOf)
  const tags = {
    Hovered: model.pointers.flatMap((pointer) => pointer.hovered),
    Pressed: presses.flatMap((each) => [...each.claims, each.clickTarget]),
    Dragging: presses.map((each) => each.dragging && each.dragTarget),
    Focused: [model.focused],
    Clicked: model.clicked,
    Dropped: model.dropped,
  }
  return { events: model.log, tags }
}
