import { freeSlots, pointerOf } from '../queries/devices.js'
import type { QueuedSample } from '../samples/sample.js'
import type { Input } from '../types.js'

/** The samples that changed together with `first`, itself included, less those that the pipeline will ignore. */
export function batchFrom(input: Input, first: QueuedSample): QueuedSample[] {
  const batch = [first]
  if (first.kind !== 'touch' || first.batch === undefined) return batch
  const ids = new Set([first.id])
  let room = freeSlots(input, true).length
  for (let ahead = 0; ; ahead++) {
    const next = input.queue.peek(input.now, ahead)
    if (next?.batch !== first.batch || next.type !== first.type) return batch
    if (next.kind !== 'touch' || next.source !== first.source || next.device !== first.device) return batch
    // A finger can move again, which starts a new batch, but it cannot land or lift again.
    if (ids.has(next.id) && next.type === 'pointermove') return batch
    if (ids.has(next.id)) continue
    ids.add(next.id)
    const isDown = pointerOf(input, next) > 0
    if (next.type === 'pointerdown' ? !isDown && room-- > 0 : isDown) batch.push(next)
  }
}
