// How the reference model delivers events. A node's `answers` stand for its listeners.
import { barrierOf, chainOf, handles, has, isLive } from './scene.js'

export const HANDLERS = {
  enter: 'OnEnter',
  exit: 'OnExit',
  move: 'OnMove',
  scroll: 'OnScroll',
  down: 'OnDown',
  pressmove: 'OnPressMove',
  up: 'OnUp',
  'capture down': 'OnDownCapture',
  'capture pressmove': 'OnPressMoveCapture',
  'capture up': 'OnUpCapture',
  click: 'OnClick',
  dragready: 'OnDragReady',
  dragstart: 'OnDragStart',
  drag: 'OnDrag',
  dragend: 'OnDragEnd',
  dragenter: 'OnDragEnter',
  dragexit: 'OnDragExit',
  drop: 'OnDrop',
  focus: 'OnFocus',
  blur: 'OnBlur',
}

const handlesEvent = (node, type) => handles(node, HANDLERS[type])

function write(model, type, node, press, more) {
  model.log.push({
    type,
    target: node,
    cancelled: false,
    button: press?.button,
    clickCount: press?.clickCount,
    dragged: press?.dragTarget,
    ...more,
  })
  return node.answers[type] ?? 'accept'
}

/** Returns the node's answer, or nothing if it has no live handler. */
export const send = (model, type, node, press = undefined) =>
  handlesEvent(node, type) ? write(model, type, node, press) : undefined

/** Runs the capture handlers above and on a node, and returns the answer that ended them, if any did. */
export function capture(model, type, node, press, cancelled = false) {
  for (const each of chainOf(node).reverse()) {
    if (!handlesEvent(each, `capture ${type}`)) continue
    const answer = write(model, `capture ${type}`, each, press, { capturing: node, cancelled })
    if (answer === 'stop' && type !== 'up') return answer
    if (answer === 'decline' && type === 'down') return answer
  }
}

/** Ends what a node holds. It is told even if it takes no other events any more. */
export function close(model, type, node, press, reason) {
  const cancelled = barrierOf(node) || reason
  if (!has(node, HANDLERS[type])) return
  if (type === 'up' && !node.removed) capture(model, type, node, press, cancelled)
  write(model, type, node, press, { cancelled })
}

/** Offers an event along a route until it is swallowed or stopped, and returns those who accepted it. */
export function walk(model, type, route, press = undefined) {
  const accepted = []
  for (const node of route.filter(isLive)) {
    const answer = send(model, type, node, press)
    if (!answer || answer === 'decline') continue
    accepted.push(node)
    if (answer === 'stop' || !has(node, 'Bubbles')) break
  }
  return accepted
}

/** Closes the holders that are not among `next`, opens those of `next` that are new, and returns the new holders. */
export function swapHolders(model, [opening, closing], holders, next, press = undefined, reason = false) {
  const live = next.filter(isLive)
  for (const node of holders) if (!live.includes(node)) close(model, closing, node, press, reason)
  for (const node of live) if (!holders.includes(node)) send(model, opening, node, press)
  return live
}
