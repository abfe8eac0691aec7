import type { Point } from '../pickers/picker.js'
import { choiceField, flagField, indexField, listField, numberField, recordField, textField } from '../state/fields.js'
import { type Binding, ROLES, type Role } from './bindings.js'
import { familyOf } from './controls.js'
import { type Action, indexTriggers, type Trigger, tuningOf } from './definitions.js'

/** How far an axis must lean to hold a button action. */
const BUTTON_THRESHOLD = 0.5

export function seatField(actions: readonly Action[], contexts: readonly string[]) {
  const action = indexField(actions.length - 1)
  return recordField({
    /** The stack, bottom first. */
    contexts: listField(choiceField(contexts)),
    /** The controls that are down and that the interface did not take. `id` tells apart those of one name. */
    controls: listField(recordField({ id: textField, name: textField, x: numberField, y: numberField })),
    /** The binding parts that those controls set off when they went down. One counts from `from`, once it is `ripe`. */
    links: listField(
      recordField({
        id: textField,
        action,
        binding: indexField(2 ** 16),
        role: choiceField(Object.keys(ROLES) as Role[]),
        axis: choiceField(['', 'x', 'y']),
        modifiers: listField(textField),
        from: numberField,
        ripe: flagField,
      }),
    ),
    /** First taps that a second may make double. */
    taps: listField(recordField({ action, binding: numberField, role: textField, time: numberField })),
    /** This tick's wheel and mouse motion. */
    deltas: listField(recordField({ action, x: numberField, y: numberField })),
    /** The actions whose links changed and whose stores have yet to show it. */
    unsettled: listField(action),
    /** The actions with an edge in this tick. */
    edged: listField(action),
    /** Packets drive this player. */
    driven: flagField,
  })
}

export type SeatState = ReturnType<ReturnType<typeof seatField>['initial']>
type Link = SeatState['links'][number]

function tune({ x, y }: Point, { deadZone = 0, invert, scale = 1 }: Trigger['tuning'], bounded: boolean): Point {
  const length = Math.hypot(x, y)
  const kept = !bounded ? 1 : length > deadZone ? (Math.min(1, length) - deadZone) / (1 - deadZone) / length : 0
  return {
    x: x * kept * scale * (invert === true || invert === 'x' ? -1 : 1),
    y: y * kept * scale * (invert === true || invert === 'y' ? -1 : 1),
  }
}

/** How a control's reading pushes an action, through one part of a binding. */
function push({ role, axis }: Pick<Link, 'role' | 'axis'>, action: Action, control: Point): Point {
  if (role === 'control' && action.type === 'vector') return control
  const amount = axis === 'y' ? control.y : control.x
  return { x: ROLES[role][0] * amount, y: ROLES[role][1] * amount }
}

/** One player's actions: their bindings, what they hold, and how that comes out in the stores. */
export class Seat {
  bindings: Binding[][] = []
  /** The bindings as JSON, for saved state. */
  bindingsText = ''
  triggers = new Map<string, Trigger[]>()
  /** Counts changes of context and bindings. */
  switches = 0

  constructor(
    readonly player: number,
    private readonly actions: readonly Action[],
    public state: SeatState,
  ) {
    for (const action of actions) this.write(action, false, 0, 0, 0, 0)
    this.setBindings(actions.map((action) => action.defaults))
  }

  write({ store }: Action, held: boolean, presses: number, releases: number, x: number, y: number): void {
    store.held[this.player] = held
    store.presses[this.player] = presses
    store.releases[this.player] = releases
    store.x[this.player] = x
    store.y[this.player] = y
  }

  /** Replaces the bindings. An action whose bindings change lets go, and what is held does not set it off anew. */
  setBindings(bindings: Binding[][]): void {
    const changed = (index: number) => JSON.stringify(bindings[index]) !== JSON.stringify(this.bindings[index])
    this.unlink((link) => changed(link.action))
    this.state.taps = this.state.taps.filter((tap) => !changed(tap.action))
    this.bindings = bindings
    this.bindingsText = JSON.stringify(bindings)
    this.triggers = indexTriggers(this.actions, bindings)
    this.switches++
  }

  isOn({ contexts }: Action): boolean {
    return !contexts.length || contexts.includes(this.state.contexts.at(-1) ?? '')
  }

  setContexts(contexts: string[], time: number): void {
    const wasOn = this.actions.map((action) => this.isOn(action))
    this.state.contexts = contexts
    this.switches++
    this.unlink((link) => !this.isOn(this.actions[link.action]))
    for (const { id, name } of this.state.controls) {
      const carried = this.match(name, []).filter(({ action }) => action.carryOver && !wasOn[action.index])
      for (const trigger of carried) this.link(id, trigger, time)
    }
  }

  private holds(modifier: string, flags: readonly string[]): boolean {
    return (
      flags.includes(modifier) ||
      this.state.controls.some(({ name }) => name === modifier || familyOf(name) === modifier)
    )
  }

  /** What a control sets off now. The longest chord wins, so Control+S does not also count as S. */
  match(name: string, flags: readonly string[]): Trigger[] {
    const met = (this.triggers.get(name) ?? []).filter(
      ({ action, modifiers }) => this.isOn(action) && modifiers.every((modifier) => this.holds(modifier, flags)),
    )
    const longest = Math.max(...met.map(({ modifiers }) => modifiers.length))
    return met.filter(({ modifiers }) => modifiers.length === longest)
  }

  private unsettle(action: number): void {
    if (!this.state.unsettled.includes(action)) this.state.unsettled.push(action)
  }

  private link(
    id: string,
    { action: { index: action }, binding, role, axis, modifiers, tuning }: Trigger,
    time: number,
  ): void {
    const { state } = this
    if (tuning.doubleTap) {
      const first = state.taps.find((tap) => tap.action === action && tap.binding === binding && tap.role === role)
      const double = first && time >= first.time && time - first.time < tuning.doubleTap
      state.taps = state.taps.filter((tap) => tap !== first).concat(double ? [] : { action, binding, role, time })
      if (!double) return
    }
    state.links.push({
      id,
      action,
      binding,
      role,
      axis,
      modifiers,
      from: time + (tuning.hold ?? 0),
      ripe: !tuning.hold,
    })
    this.unsettle(action)
  }

  unlink(drops: (link: Link) => boolean): void {
    this.state.links = this.state.links.filter((link) => {
      if (drops(link)) this.unsettle(link.action)
      else return true
      return false
    })
  }

  /** A control went down, or one that is down changed its reading. `triggers` are what it sets off if it is new. */
  press(id: string, name: string, { x, y }: Point, triggers: readonly Trigger[], time: number): void {
    const known = this.state.controls.find((control) => control.id === id)
    if (known) {
      Object.assign(known, { x, y })
      for (const link of this.state.links) if (link.id === id) this.unsettle(link.action)
      return
    }
    this.state.controls.push({ id, name, x, y })
    for (const trigger of triggers) this.link(id, trigger, time)
  }

  release(id: string): void {
    const { state } = this
    const gone = state.controls.find((control) => control.id === id)
    if (!gone) return
    state.controls = state.controls.filter((control) => control !== gone)
    const isLost = (modifier: string) =>
      (modifier === gone.name || modifier === familyOf(gone.name)) && !this.holds(modifier, [])
    this.unlink((link) => link.id === id || link.modifiers.some(isLost))
  }

  /** A control that has no state, such as a wheel, gave a reading. It presses and releases a button at once. */
  pulse(name: string, reading: Point, flags: readonly string[], time: number): void {
    for (const trigger of this.match(name, flags)) {
      const { action } = trigger
      const pushed = push(trigger, action, reading)
      if (action.type !== 'button') {
        const { deltas } = this.state
        const delta = deltas.find((each) => each.action === action.index) ?? { action: action.index, x: 0, y: 0 }
        if (!deltas.includes(delta)) deltas.push(delta)
        const { x, y } = tune(pushed, trigger.tuning, false)
        Object.assign(delta, { x: bound(delta.x + x), y: bound(delta.y + y) })
        this.unsettle(action.index)
      } else if (pushed.x) {
        this.press('pulse', name, { x: 1, y: 1 }, [trigger], time)
        this.settle()
        this.release('pulse')
      }
    }
  }

  /** Lets the links that have been held long enough count, and returns when the next one will have been. */
  ripen(time: number): number {
    let next = Infinity
    for (const link of this.state.links) {
      if (link.ripe) continue
      link.ripe = link.from <= time
      if (link.ripe) this.unsettle(link.action)
      else next = Math.min(next, link.from)
    }
    return next
  }

  /** Forgets the last tick's edges and motion. */
  beginTick(): void {
    const { state } = this
    for (const index of state.edged.splice(0)) {
      const { presses, releases } = this.actions[index].store
      presses[this.player] = releases[this.player] = 0
    }
    for (const { action } of state.deltas.splice(0)) this.unsettle(action)
  }

  /** The strongest of an action's bindings, plus this tick's motion. */
  private valueOf(action: Action): Point {
    const { links, controls, deltas } = this.state
    let value = { x: 0, y: 0 }
    this.bindings[action.index].forEach((binding, index) => {
      // Two keys for one direction count once.
      const pushes = new Map<Role, Point>()
      for (const link of links) {
        const control =
          link.action === action.index &&
          link.binding === index &&
          link.ripe &&
          controls.find(({ id }) => id === link.id)
        if (!control) continue
        const isTouched = control.name.startsWith('Screen:') && (action.type === 'button' || link.role !== 'control')
        pushes.set(link.role, stronger(pushes.get(link.role), push(link, action, isTouched ? { x: 1, y: 0 } : control)))
      }
      const sum = [...pushes.values()].reduce((total, { x, y }) => ({ x: total.x + x, y: total.y + y }), { x: 0, y: 0 })
      if (pushes.size) value = stronger(value, tune(sum, tuningOf(action, binding), true))
    })
    if (action.type === 'button') return { x: +(Math.abs(value.x) >= BUTTON_THRESHOLD), y: 0 }
    const delta = deltas.find((each) => each.action === action.index)
    return { x: value.x + (delta?.x ?? 0), y: value.y + (delta?.y ?? 0) }
  }

  /** Sets an action's state, counting the edge if it has one. Values are kept to what a packet can carry exactly. */
  show(action: Action, held: boolean, x: number, y: number): void {
    const { store } = action
    const { player, state } = this
    if (held !== store.held[player]) {
      store[held ? 'presses' : 'releases'][player]++
      if (!state.edged.includes(action.index)) state.edged.push(action.index)
    }
    store.held[player] = held
    store.x[player] = Math.fround(bound(x)) + 0
    store.y[player] = Math.fround(bound(y)) + 0
  }

  settle(): void {
    if (!this.state.unsettled.length) return
    for (const index of this.state.unsettled.splice(0)) {
      const { x, y } = this.valueOf(this.actions[index])
      if (!this.state.driven) this.show(this.actions[index], x !== 0 || y !== 0, x, y)
    }
  }
}

const stronger = (a: Point | undefined, b: Point) => (a && Math.hypot(a.x, a.y) >= Math.hypot(b.x, b.y) ? a : b)

/** Keeps a sum within what saved state can hold. */
const bound = (value: number) => Math.max(-1e15, Math.min(1e15, value))
