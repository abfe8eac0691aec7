// One button's press in the reference model, from down to up.
import { capture, close, send, swapHolders, walk } from './delivery.js'
import { barrierOf, chainOf, handles, has, isLive, scenePart, upTo, withListeners } from './scene.js'

const DRAG = ['OnDragStart', 'OnDrag', 'OnDragEnd']
const ZONE = ['OnDragEnter', 'OnDragExit', 'OnDrop']
const ZONE_EVENTS = ['dragenter', 'dragexit']
const DRAG_THRESHOLD = 10
const MULTI_CLICK_WINDOW = 300

const nearest = (nodes, ...tags) => nodes.find((node) => handles(node, ...tags))

/** The scene part, less what lies behind the swallower and those who declined or were vetoed. */
function stillIn(hits, { out, swallower }) {
  const part = scenePart(hits)
  const inFront = upTo(part, (node) => node === swallower).flatMap(chainOf)
  return part.filter((node) => inFront.includes(node) && !out.includes(node))
}

function targetsOf(hits, { out, swallower, stopped }) {
  const candidates = stopped || swallower?.priority < 0 ? [] : stillIn(hits, { out, swallower })
  const clickTarget = nearest(candidates, 'OnClick')
  return { candidates, clickTarget, target: swallower ?? clickTarget ?? nearest(candidates, 'OnUp', 'OnPressMove') }
}

/** A press with no target is counted on its first claimant. */
function countClicks(model, pointer, { button, target, claims }) {
  const counted = target ?? claims[0]
  const clickHandler = nearest(scenePart(pointer.hits), 'OnClick')
  const last = model.lastPresses[pointer.kind]
  const continues =
    counted &&
    last?.button === button &&
    last.counted === counted &&
    (last.clickHandler?.removed ? undefined : last.clickHandler) === clickHandler &&
    model.now - last.time < MULTI_CLICK_WINDOW
  return { button, counted, clickHandler, time: model.now, count: continues ? last.count + 1 : 1 }
}

/** The count is due before all have answered, so down carries the one that holds if the rest accept. */
function expectedCount(model, pointer, route, { button, out }) {
  const claims = route.filter((node) => handles(node, 'OnDown') && !out.includes(node))
  const swallower = claims.find((node) => !has(node, 'Bubbles'))
  return countClicks(model, pointer, { button, claims, ...targetsOf(pointer.hits, { out, swallower }) }).count
}

function offer(model, pointer, press) {
  const route = withListeners(model.nodes, scenePart(pointer.hits))
  for (const node of route) {
    if (press.stopped || press.swallower) return
    if (!handles(node, 'OnDown', 'OnClick', 'OnUp', 'OnPressMove', ...DRAG)) continue
    press.clickCount = expectedCount(model, pointer, route, press)
    const veto = capture(model, 'down', node, press)
    const answer = veto ?? send(model, 'down', node, press)
    press.stopped = answer === 'stop'
    if (veto || answer === 'decline') press.out.push(node)
    else if (answer) {
      press.claims.push(node)
      if (!has(node, 'Bubbles')) press.swallower = node
    }
  }
}

export function beginPress(model, pointer, button) {
  const press = { button, x: pointer.x, y: pointer.y, claims: [], out: [], zones: [], dragging: false }
  offer(model, pointer, press)
  Object.assign(press, targetsOf(pointer.hits, press))
  if (press.target && !press.claims.includes(press.target)) press.claims.push(press.target)
  model.lastPresses[pointer.kind] = countClicks(model, pointer, press)
  press.clickCount = model.lastPresses[pointer.kind].count
  return press
}

export function chooseDragTarget(model, press) {
  for (const node of press.candidates.filter((each) => handles(each, ...DRAG))) {
    press.dragTarget = node
    if (send(model, 'dragready', node, press) !== 'decline') return
  }
  press.dragTarget = undefined
}

function closeClaims(model, press, leaving, reason) {
  for (const node of leaving) close(model, 'up', node, press, reason)
  press.claims = press.claims.filter((node) => !leaving.includes(node))
}

export function continuePress(model, press, moved) {
  if (press.dragTarget && !press.dragging && !isLive(press.dragTarget)) press.dragTarget = undefined
  closeClaims(model, press, press.claims.filter(barrierOf), false)
  if (press.clickTarget && !isLive(press.clickTarget)) press.clickTarget = undefined
  if (!moved) return
  for (const node of press.claims.filter((each) => has(each, 'OnPressMove'))) {
    if ((capture(model, 'pressmove', node, press) ?? send(model, 'pressmove', node, press)) === 'stop') return
  }
}

function routeUnderDrag(pointer, press) {
  const isCarried = (node) => chainOf(node).includes(press.dragTarget)
  return scenePart(pointer.hits.filter((hit) => !isCarried(hit)))
}

function endDrag(model, press, reason) {
  if (press.dragging) {
    press.zones = swapHolders(model, ZONE_EVENTS, press.zones, [], press, reason)
    close(model, 'dragend', press.dragTarget, press, reason)
  }
  press.dragging = false
  press.dragTarget = undefined
}

export function cancelBrokenDrag(model, press) {
  if (press.dragging && !isLive(press.dragTarget)) endDrag(model, press, barrierOf(press.dragTarget))
}

/** A drag is over every zone down to the first that would swallow its drop. */
function updateZones(model, pointer, press) {
  const zones = routeUnderDrag(pointer, press).filter((node) => handles(node, ...ZONE))
  const reached = upTo(zones, (zone) => has(zone, 'OnDrop') && !has(zone, 'Bubbles'))
  press.zones = swapHolders(model, ZONE_EVENTS, press.zones, reached, press)
}

export function continueDrag(model, pointer, press, moved) {
  const { dragTarget } = press
  if (!dragTarget || !isLive(dragTarget)) return
  if (!press.dragging && moved && Math.hypot(pointer.x - press.x, pointer.y - press.y) >= DRAG_THRESHOLD) {
    send(model, 'dragstart', dragTarget, press)
    press.dragging = true
    press.clickTarget = undefined
    const losers = press.claims.filter((node) => node === press.target && node !== dragTarget)
    closeClaims(model, press, losers, 'drag')
  }
  if (!press.dragging) return
  if (moved) send(model, 'drag', dragTarget, press)
  updateZones(model, pointer, press)
}

/** Releases a press, or cancels it if there is a reason. */
export function endPress(model, pointer, press, reason) {
  closeClaims(model, press, press.claims, reason)
  if (!reason && press.clickTarget) {
    const part = stillIn(pointer.hits, press)
    const shared = press.candidates.filter((node) => part.includes(node))
    if (nearest(part, 'OnClick') === press.clickTarget) model.clicked.push(...walk(model, 'click', shared, press))
  }
  if (!reason && press.dragging) {
    updateZones(model, pointer, press)
    model.dropped.push(...walk(model, 'drop', routeUnderDrag(pointer, press), press))
  }
  endDrag(model, press, reason)
}
