import { addComponent, hasComponent, removeComponent } from 'bitecs'
import { Detached, Unpickable } from '../components/tags.js'
import {
  choiceField,
  entitiesField,
  entityField,
  flagField,
  listField,
  numberField,
  recordField,
} from '../state/fields.js'
import { addSavedPart } from '../state/store.js'
import type { Input } from '../types.js'
import type { Lifecycle } from './lifecycle.js'
import type { Node, Nodes } from './nodes.js'

const changeFields = { kind: choiceField(['replace', 'push', 'pop']), to: entityField, duration: numberField }

const directorField = recordField({
  /** The scenes, with the running one last. */
  stack: entitiesField,
  /** The changes that wait for the end of the tick. */
  requests: listField(recordField(changeFields)),
  /** The change under way, if any. `locked` are the roots that it made `Unpickable`. */
  playing: listField(
    recordField({ ...changeFields, from: entityField, start: numberField, locked: entitiesField, begun: flagField }),
  ),
})

/** Keeps the stack of scenes, and plays the changes between them. */
export function createDirector(input: Input, nodes: Nodes, lifecycle: Lifecycle) {
  const { world } = input
  const state = directorField.initial()
  addSavedPart(input, 'scenes', { field: directorField, get: () => state, set: (saved) => Object.assign(state, saved) })
  input.removalHooks.push((removal) => directorField.forget?.(state, removal))

  /** Listeners may remove a scene at any point, so it is looked up afresh for each event. */
  const onScene = (eid: number, act: (root: Node) => void) => {
    const root = nodes.byEntity.get(eid)
    if (root) act(root)
  }
  const enterScene = (root: Node) => {
    removeComponent(world, root.entity, Detached)
    lifecycle.mount(root)
  }

  function finish(): void {
    const [change] = state.playing
    if (!change) return
    for (const eid of change.locked) if (eid) removeComponent(world, eid, Unpickable)
    onScene(change.from, lifecycle.unmount)
    onScene(change.from, (root) => addComponent(world, root.entity, Detached))
    if (change.begun) onScene(change.to, lifecycle.finishMount)
    if (change.kind !== 'push') onScene(change.from, lifecycle.cleanUp)
    if (!change.begun) {
      onScene(change.to, enterScene)
      onScene(change.to, lifecycle.finishMount)
    }
    state.playing.pop()
  }

  function begin({ kind, to, duration }: (typeof state.requests)[number]): void {
    const { stack } = state
    const from = (kind === 'push' ? stack.at(-1) : stack.pop()) ?? 0
    if (kind !== 'pop') stack.push(to)
    const change = {
      kind,
      from,
      to: stack.at(-1) ?? 0,
      duration,
      start: input.now,
      locked: [] as number[],
      begun: duration > 0,
    }
    state.playing.push(change)
    onScene(change.from, lifecycle.startUnmount)
    if (!change.begun) return
    change.locked = [change.from, change.to].filter((eid) => eid && !hasComponent(world, eid, Unpickable))
    for (const eid of change.locked) addComponent(world, eid, Unpickable)
    onScene(change.to, enterScene)
  }

  return {
    state,
    /** Whether there is a change to begin or to finish. */
    isBusy: () => state.requests.length + state.playing.length > 0,
    /** Whether a node is a scene, or is about to be. */
    holds: (eid: number) =>
      state.stack.includes(eid) ||
      [...state.requests, ...state.playing].some(({ to }) => to === eid) ||
      state.playing[0]?.from === eid,
    /** The stack as it will be once the waiting changes are made. */
    plannedStack: () =>
      state.requests.reduce(
        (stack, { kind, to }) => (kind === 'push' ? stack : stack.slice(0, -1)).concat(kind === 'pop' ? [] : to),
        state.stack,
      ),
    advance(): void {
      // Changes that listeners ask for meanwhile wait for the next tick.
      for (let due = state.requests.length; due > 0; due--) {
        finish()
        begin(state.requests.shift() as (typeof state.requests)[number])
      }
      const [change] = state.playing
      if (change && input.now - change.start >= change.duration) finish()
    },
  }
}

export type Director = ReturnType<typeof createDirector>
