import { addComponent } from 'bitecs'
import { checkChoice, checkType, fail } from '../check.js'
import { addSystem } from '../extend.js'
import { checkPlayer } from '../queries/devices.js'
import type { QueuedSample } from '../samples/sample.js'
import { checkOpen } from '../state/errors.js'
import { markStale } from '../state/state-tags.js'
import { navigate } from '../systems/navigate.js'
import type { Input } from '../types.js'
import { readBindings, spellingsOf } from './bindings.js'
import { type Capture, runCapture } from './capture.js'
import { lookUp, readControl } from './controls.js'
import { type Action, conflictsOf, readDefinitions } from './definitions.js'
import { feed, flagsOf, leanOf, wheelDirections } from './feed.js'
import { readBindingsFile, saveSeats, writeBindingsFile } from './files.js'
import { pack, play, signatureOf, unpack } from './packets.js'
import { Seat, seatField } from './seat.js'
import type { ActionDefinition, ActionOptions, Actions } from './types.js'

function usesSample(seat: Seat, sample: QueuedSample): boolean {
  const flags = flagsOf(sample)
  const names =
    sample.type === 'keydown'
      ? [sample.code]
      : sample.type === 'wheel' && sample.zoom === 1
        ? ['Wheel', ...wheelDirections(sample)]
        : []
  // Binding R does not take Control+R from the browser, unless Control is one of the game's keys too.
  const shortcuts = flags.filter((flag) => (flag === 'Control' || flag === 'Meta') && !seat.triggers.has(`${flag}Left`))
  return names.some((name) =>
    seat
      .match(name, flags)
      .some(({ modifiers }) => shortcuts.every((flag) => modifiers.some((each) => each.startsWith(flag)))),
  )
}

/**
 * Adds named, rebindable actions for each player. They get only the input that the interface did not take.
 *
 * @example
 * const actions = createActions(input, { jump: ['Space', 'PadSouth'], save: ['Control+KeyS'] })
 * if (actions.pressed('jump')) jump()
 */
export function createActions<Name extends string>(
  input: Input,
  definitions: Record<Name, ActionDefinition>,
  options: ActionOptions = {},
): Actions<Name> {
  const { actions, contexts } = readDefinitions(definitions, options)
  const byName = new Map(actions.map((action) => [action.name, action]))
  const signature = signatureOf(actions)
  const channel = `actions ${actions[0].name}`
  const field = seatField(actions, contexts)
  const seats = input.players.map(
    (player) => new Seat(player, actions, { ...field.initial(), contexts: contexts.slice(0, 1) }),
  )
  const captures = new Map<number, Capture>()
  const screenControls = new Map<number, string>()
  let switchesBefore = 0

  const seatOf = (player?: number) => seats[input.players.indexOf(checkPlayer(input, player))]
  const actionOf = (name: string) =>
    byName.get(name) ??
    (byName.get(lookUp('action', checkType('action', name, 'string'), spellingsOf([...byName.keys()]))) as Action)

  function receive(data: string): void {
    const [index, ...bytes] = data.split(',').map(Number)
    const seat = seats[index] ?? fail('The player of a packet', `below ${seats.length}`, index)
    if (bytes.length) play(actions, seat, unpack(actions, signature, Uint8Array.from(bytes)))
    else seat.state.unsettled = actions.map((action) => action.index)
    seat.state.driven = bytes.length > 0
    input.Player.joined[seat.player] ||= seat.state.driven
    markStale(input)
  }

  function captureControls(): void {
    const { step } = input
    if (step.phase === step.phases[0] && step.player) switchesBefore = seatOf(step.player).switches
    if (captures.size) runCapture(input, captures)
  }

  function updateActions(): void {
    const { phase, player, sample, time } = input.step
    if (phase === 'message' && sample?.code === channel) receive(sample.data)
    for (const seat of seats) {
      const { state } = seat
      if (phase === 'begin' && state.edged.length + state.deltas.length) seat.beginTick()
      if (!input.enabled) for (const { id } of state.controls) seat.release(id)
      else if (seat.player === player) {
        // What a listener changed is settled first, so that a release and a new press are two edges.
        seat.settle()
        feed(input, seat, screenControls, seat.switches !== switchesBefore)
      }
      // The tick begins with its last time, so a hold must wait for its alarm to keep its place among the samples.
      if (state.links.length) input.alarm = Math.min(input.alarm, seat.ripen(phase === 'begin' ? -Infinity : time))
      seat.settle()
    }
  }

  saveSeats(input, channel, actions, seats, field)
  addSystem(input, captureControls, navigate)
  addSystem(input, updateActions)
  for (const player of input.players) for (const { store } of actions) addComponent(input.world, player, store)
  input.removalHooks.push(({ entity }) => screenControls.delete(entity))
  input.useHooks.push((sample, player) => captures.has(player) || usesSample(seatOf(player), sample))

  const api: Actions = {
    held: (name, player) => actionOf(name).store.held[checkPlayer(input, player)],
    pressed: (name, player) => actionOf(name).store.presses[checkPlayer(input, player)] > 0,
    released: (name, player) => actionOf(name).store.releases[checkPlayer(input, player)] > 0,
    value: (name, player) => actionOf(name).store.x[checkPlayer(input, player)],
    vector: (name, player) => ({ x: api.value(name, player), y: actionOf(name).store.y[checkPlayer(input, player)] }),
    components: Object.fromEntries(actions.map(({ name, store }) => [name, store])),

    pushContext(context, player) {
      const seat = seatOf(player)
      seat.setContexts([...seat.state.contexts, checkChoice('context', context, contexts)], input.step.time)
    },
    popContext(player) {
      const seat = seatOf(player)
      if (seat.state.contexts.length < 2) throw new Error('There is no pushed context to pop.')
      seat.setContexts(seat.state.contexts.slice(0, -1), input.step.time)
    },
    context: (player) => seatOf(player).state.contexts.at(-1) ?? '',

    bindings: (name, player) => api.saveBindings(player).bindings[actionOf(name).name],
    rebind(name, bindings, player) {
      const action = actionOf(name)
      const seat = seatOf(player)
      seat.setBindings(seat.bindings.with(action.index, readBindings(name, action.type, bindings)))
      return api.conflicts(name, bindings, player)
    },
    conflicts(name, bindings, player) {
      const action = actionOf(name)
      return conflictsOf(action, readBindings(name, action.type, bindings), actions, seatOf(player).bindings)
    },
    capture(done, who) {
      const player = checkPlayer(input, who)
      checkType('done', done, 'function')
      const capture = { done }
      const earlier = captures.get(player)
      captures.set(player, capture)
      earlier?.done(undefined)
      return () => {
        if (captures.get(player) === capture) captures.delete(player)
      }
    },
    saveBindings: (player) => writeBindingsFile(actions, seatOf(player)),
    loadBindings: (file, player) => seatOf(player).setBindings(readBindingsFile(actions, file)),
    resetBindings: (player) => seatOf(player).setBindings(actions.map((action) => action.defaults)),

    addScreenControl(eid, name) {
      const control = readControl(`Screen:${checkType('name', name, 'string')}`)
      // Stopping `down` keeps an ancestor's drag or pan from taking the finger.
      const stopListening = input.on(eid, 'down', (event) => event.stop())
      screenControls.set(eid, control)
      const pointerOn = () =>
        input.pointers.find((each) => input.Pointer.buttons[each] & 1 && input.Press[0].claims[each].includes(eid))
      return {
        get vector() {
          const pointer = screenControls.get(eid) === control && pointerOn()
          return pointer ? leanOf(input, pointer, eid) : { x: 0, y: 0 }
        },
        remove() {
          stopListening()
          if (screenControls.get(eid) === control) screenControls.delete(eid)
        },
      }
    },

    pack: (player) => pack(actions, signature, checkPlayer(input, player)),
    drive(packed, player) {
      checkOpen(input)
      const index = seats.indexOf(seatOf(player))
      if (packed !== null)
        unpack(
          actions,
          signature,
          packed instanceof Uint8Array ? packed : fail('packed', 'a Uint8Array or null', packed),
        )
      // As a sample, a packet keeps its order with other input, and is saved and recorded with it.
      input.push({ type: 'message', code: channel, data: [index, ...(packed ?? [])].join() })
    },
  }
  return api as Actions<Name>
}
