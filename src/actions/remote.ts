import { fail } from '../check.js'
import { markStale } from '../state/state-tags.js'
import type { Input } from '../types.js'
import { play, signatureOf, unpack } from './packets.js'
import type { Seat } from './seat.js'

/** Gives a seat back to its own devices. */
export function stopDriving(seat: Seat): void {
  seat.state.driven = false
  for (const action of seat.actions) seat.unsettled.add(action)
}

/** Carries packets to the seats as `message` samples, so that they are saved and recorded with all other input. */
export function createRemote(input: Input, channel: string, seats: readonly Seat[]) {
  const [{ actions }] = seats
  const signature = signatureOf(actions)
  input.remoteHooks.push((player) => seats.some((seat) => seat.player === player && seat.state.driven))

  function send(seat: Seat, packed: Uint8Array | null): void {
    if (packed instanceof Uint8Array) unpack(actions, signature, packed)
    else if (packed !== null) fail('packed', 'a Uint8Array or null', packed)
    const data = `${seats.indexOf(seat)}${packed ? `,${packed.join()}` : ''}`
    if (!input.push({ type: 'message', code: channel, data }) || input.step.phase !== 'end') return
    // Local input that is timed for a later fixed step must not hold the packet back from the next one.
    const { samples, next } = input.queue
    let at = next
    while (at < samples.length - 1 && samples[at].time === undefined) at++
    samples.splice(at, 0, ...samples.splice(-1))
  }

  function receive(data: string): void {
    const [index, ...bytes] = data.split(',').map(Number)
    const seat = seats[index] ?? fail('The player of a packet', `below ${seats.length}`, index)
    if (!bytes.length) {
      stopDriving(seat)
      return
    }
    play(seat, unpack(actions, signature, new Uint8Array(bytes)))
    seat.state.driven = true
    if (!input.Player.joined[seat.player]) markStale(input)
    input.Player.joined[seat.player] = true
  }

  return { signature, send, receive }
}
