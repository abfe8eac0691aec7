import { addComponent } from 'bitecs'
import { checkChoice, checkType } from '../check.js'
import { addSystem } from '../extend.js'
import { checkPlayer } from '../queries/devices.js'
import { drag } from '../systems/drag.js'
import { checkIdle } from '../tick.js'
import type { Input } from '../types.js'
import { readBindings } from './bindings.js'
import { type Captures, runCapture, startCapture } from './capture.js'
import { lookUp, spellingsOf } from './controls.js'
import { type Action, readDefinitions } from './definitions.js'
import { usesSample } from './feed.js'
import { readBindingsFile, writeBindingsFile } from './files.js'
import { setBindings, setContexts } from './links.js'
import { pack } from './packets.js'
import { createRemote } from './remote.js'
import { saveSeats, writeRow } from './saved.js'
import { addScreenControl, type ScreenControls } from './screen.js'
import { contextOf, createSeat, seatField } from './seat.js'
import { updateSeat } from './system.js'
import { conflictsOf, triggersOf } from './triggers.js'
import type { ActionDefinition, ActionOptions, Actions } from './types.js'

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
  checkIdle(input, 'createActions')
  const { actions, contexts } = readDefinitions(definitions, options)
  const byName = new Map(actions.map((action) => [action.name, action]))
  const defaults = actions.map((action) => action.defaults)
  const channel = `actions ${actions[0].name}`
  const field = seatField(actions, contexts)
  const seats = input.players.map((player) =>
    createSeat(player, actions, { ...field.initial(), contexts: contexts.slice(0, 1) }),
  )
  const remote = createRemote(input, channel, seats)
  const captures: Captures = new Map()
  const screenControls: ScreenControls = new Map()

  const seatOf = (player?: number) => seats[input.players.indexOf(checkPlayer(input, player))]
  const actionOf = (name: string) =>
    byName.get(name) ??
    (byName.get(lookUp('action', checkType('action', name, 'string'), spellingsOf([...byName.keys()]))) as Action)

  function captureControls(): void {
    const { player, phase, phases } = input.step
    if (!player) return
    if (phase === phases[0]) seatOf(player).switched = false
    runCapture(input, captures)
  }

  function updateActions(): void {
    const { phase, sample } = input.step
    if (phase === 'message' && sample?.code === channel) remote.receive(sample.data)
    for (const seat of seats) updateSeat(input, seat, screenControls)
  }

  saveSeats(input, channel, seats, field)
  for (const seat of seats) {
    setBindings(seat, defaults)
    for (const action of actions) {
      writeRow(action, seat.player)
      addComponent(input.world, seat.player, action.store)
    }
  }
  addSystem(input, captureControls, drag)
  addSystem(input, updateActions)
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
      setContexts(seat, [...seat.state.contexts, checkChoice('context', context, contexts)], input.step.time)
    },
    popContext(player) {
      const seat = seatOf(player)
      if (seat.state.contexts.length < 2) throw new Error('There is no pushed context to pop.')
      setContexts(seat, seat.state.contexts.slice(0, -1), input.step.time)
    },
    context: (player) => contextOf(seatOf(player)),

    bindings: (name, player) => api.saveBindings(player).bindings[actionOf(name).name],
    rebind(name, bindings, player) {
      const { index, type } = actionOf(name)
      const seat = seatOf(player)
      setBindings(seat, seat.bindings.with(index, readBindings(name, type, bindings)))
      return conflictsOf(seat.triggers[index], seat.triggers)
    },
    conflicts(name, bindings, player) {
      const action = actionOf(name)
      return conflictsOf(triggersOf(action, readBindings(name, action.type, bindings)), seatOf(player).triggers)
    },
    capture: (done, player) => startCapture(captures, checkPlayer(input, player), done),
    saveBindings: (player) => writeBindingsFile(seatOf(player)),
    loadBindings: (file, player) => setBindings(seatOf(player), readBindingsFile(actions, file)),
    resetBindings: (player) => setBindings(seatOf(player), defaults),

    addScreenControl: (eid, name) => addScreenControl(input, screenControls, eid, name),
    pack: (player) => pack(seatOf(player), remote.signature),
    drive: (packed, player) => remote.send(seatOf(player), packed),
  }
  return api as Actions<Name>
}
