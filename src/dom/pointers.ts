import type { PointerKind, PointerSample } from '../index.js'
import { BUTTON_BITS } from '../index.js'
import { type Attachment, modifiersOf } from './attachment.js'
import { onAway } from './lifetime.js'
import { isLocked, locate } from './locate.js'

interface Tracked {
  kind: PointerKind
  id: number
  /** The buttons whose press was sent. One that went down elsewhere on the page is not among them. */
  held: number
}

export function listenToPointers(attachment: Attachment): void {
  const { canvas, window, options, lifetime, send } = attachment
  const { listen } = lifetime
  const tracked = new Map<number, Tracked>()
  let lastMouseEvent: PointerEvent | undefined

  function track({ pointerId, pointerType }: PointerEvent): Tracked {
    const kind = pointerType === 'touch' || pointerType === 'pen' ? pointerType : 'mouse'
    const pointer: Tracked = { kind, id: 0, held: 0 }
    while ([...tracked.values()].some((other) => other.kind === kind && other.id === pointer.id)) pointer.id++
    tracked.set(pointerId, pointer)
    return pointer
  }

  function sendEnd(type: 'pointercancel' | 'pointerleave', { kind, id }: Tracked, event: PointerEvent): void {
    send({ type, kind, id, batch: kind === 'touch' ? event.timeStamp : undefined }, event)
  }

  function cancel(event: PointerEvent): void {
    const pointer = tracked.get(event.pointerId)
    tracked.delete(event.pointerId)
    if (pointer) sendEnd('pointercancel', pointer, event)
  }

  function sendAt(type: PointerSample['type'], { kind, id }: Tracked, event: PointerEvent, button?: number): void {
    const place = locate(attachment, event, kind === 'mouse' && isLocked(canvas))
    if (!place) {
      cancel(event)
      return
    }
    const { pressure, tiltX, tiltY } = event
    const sample: PointerSample = { type, kind, id, button, ...place, ...modifiersOf(event), pressure, tiltX, tiltY }
    if (kind !== 'mouse') sample.radius = (Math.max(event.width, event.height) / 2) * place.pixelRatio
    if (kind === 'touch') sample.batch = event.timeStamp
    if (place.locked) {
      sample.dx = event.movementX * (options.sensitivity ?? 1)
      sample.dy = event.movementY * (options.sensitivity ?? 1)
    }
    send(sample, event)
  }

  function follow(event: PointerEvent): void {
    const { type, pointerId } = event
    const down = type === 'pointerdown'
    const up = type === 'pointerup'
    const touch = event.pointerType === 'touch'
    // Only the first press and the last release have events of their own. The others come as moves that name a button.
    const changed = (type !== 'pointerenter' && BUTTON_BITS[event.button]) || 0
    const buttons = up ? 0 : event.buttons || (down ? changed : +touch)
    // A release that never came, as under a context menu, must not end in a click.
    const missed = down ? ~buttons | changed : ~buttons & ~changed
    if (!up && (tracked.get(pointerId)?.held ?? 0) & missed) cancel(event)
    if (pointerId === -1 || (touch && !down && !tracked.has(pointerId))) return

    const pointer = tracked.get(pointerId) ?? track(event)
    const before = pointer.held
    pointer.held = buttons & (down ? buttons : before | changed)
    if (pointer.kind === 'mouse') lastMouseEvent = event
    if (pointer.held & ~before) {
      // A mouse takes focus from a text field by itself. A finger does not, and the on-screen keyboard would stay up.
      const active = window.document.activeElement as HTMLElement | null
      if (touch && active !== canvas) active?.blur()
      try {
        canvas.setPointerCapture(pointerId)
      } catch {
        // The pointer is locked or already gone, and needs no capture.
      }
    }
    BUTTON_BITS.forEach((bit, button) => {
      if ((before ^ pointer.held) & bit) sendAt(before & bit ? 'pointerup' : 'pointerdown', pointer, event, button)
    })
    if (before === pointer.held) {
      const moves = options.coalesced ? event.getCoalescedEvents?.() : undefined
      for (const move of moves?.length ? moves : [event]) sendAt('pointermove', pointer, move)
    }
    if (touch && up) tracked.delete(pointerId)
  }

  function leave(event: PointerEvent): void {
    const pointer = tracked.get(event.pointerId)
    if (!pointer || (pointer.kind === 'mouse' && isLocked(canvas))) return
    if (!pointer.held) tracked.delete(event.pointerId)
    sendEnd('pointerleave', pointer, event)
  }

  function releaseAll(): void {
    for (const [pointerId, pointer] of tracked) {
      if (canvas.hasPointerCapture(pointerId)) canvas.releasePointerCapture(pointerId)
      pointer.held = 0
      if (pointer.kind === 'touch') tracked.delete(pointerId)
    }
  }

  // A release that the canvas saw has been sent by the time it reaches the window. Any other had lost its capture.
  const cancelIfHeld = (event: PointerEvent) => tracked.get(event.pointerId)?.held && cancel(event)

  for (const type of ['pointerenter', 'pointerdown', 'pointermove', 'pointerup'] as const) listen(canvas, type, follow)
  listen(canvas, 'pointerleave', leave)
  listen(window, 'pointercancel', cancel, true)
  listen(window, 'pointerup', cancelIfHeld)
  listen(canvas, 'contextmenu', (event) => {
    if (!options.contextMenu) event.preventDefault()
    else if (!event.defaultPrevented) cancelIfHeld(event)
  })
  // The middle button would start scrolling, and the side buttons would leave the page.
  listen(canvas, 'mousedown', (event) => event.button === 1 && event.preventDefault())
  listen(canvas, 'mouseup', (event) => event.button > 2 && event.preventDefault())
  listen(window.document, 'pointerlockchange', (event) => {
    const place = lastMouseEvent && locate(attachment, lastMouseEvent, isLocked(canvas))
    if (place && tracked.has((lastMouseEvent as PointerEvent).pointerId)) send({ type: 'pointermove', ...place }, event)
  })
  onAway(lifetime, window.document, releaseAll)
  lifetime.undos.push(releaseAll)
}
