import type { Input } from '../types.js'
import { feed } from './feed.js'
import { release, ripen } from './links.js'
import { stopDriving } from './remote.js'
import type { ScreenControls } from './screen.js'
import type { Seat } from './seat.js'
import { beginTick, endTick, settle } from './values.js'

/** Brings one player's actions up to date with a pass of the systems. It runs last, when the step's answers are in. */
export function updateSeat(input: Input, seat: Seat, screenControls: ScreenControls): void {
  const { phase, player } = input.step
  // The first pass has the tick's last time, so a hold must wait for its alarm to keep its place among the samples.
  const time = phase === 'begin' ? -Infinity : input.step.time
  if (phase === 'begin') beginTick(seat)
  if (!input.enabled) {
    for (const { id } of [...seat.state.controls]) release(seat, id)
    if (input.disposeRequested) stopDriving(seat)
  } else if (seat.player === player) {
    // What a listener changed is settled first, so that a release and a new press are two edges.
    settle(seat)
    feed(input, seat, screenControls)
  }
  if (seat.due <= time) ripen(seat, time)
  if (seat.due < input.alarm) input.alarm = seat.due
  settle(seat)
  if (phase === 'end') endTick(seat)
}
