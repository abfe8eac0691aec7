import { addComponent, hasComponent, removeComponent } from 'bitecs'
import { fail } from '../check.js'
import { Detached, Unpickable } from '../components/tags.js'
import {
  choiceField,
  entitiesField,
  entityField,
  listField,
  numberField,
  recordField,
  type Values,
} from '../state/fields.js'
import { addSavedPart } from '../state/store.js'
import type { Input } from '../types.js'
import type { Lifecycle } from './lifecycle.js'
import type { Node, Nodes } from './nodes.js'
import type { Transition } from './tree-types.js'

const requestFields = { kind: choiceField(['replace', 'push', 'pop']), to: entityField, duration: numberField }

/** A change of scene that waits for the end of the tick. A pop's `to` is 0. */
export type Request = Values<typeof requestFields>

const directorField = recordField({
  /** The scenes, with the running one last. */
  stack: entitiesField,
  requests: listField(recordField(requestFields)),
  /** The change under way, if any. `locked` are the roots that it made `Unpickable`. */
  playing: listField(recordField({ ...requestFields, from: entityField, start: numberField, locked: entitiesField })),
})

/** Keeps the stack of scenes, and plays the changes between them. */
export function createDirector(input: Input, nodes: Nodes, lifecycle: Lifecycle) {
  const { world } = input
  const state = directorField.initial()

  function setLocked(locked: boolean): void {
    const change = locked ? addComponent : removeComponent
    for (const eid of state.playing[0]?.locked ?? []) if (eid) change(world, eid, Unpickable)
  }

  addSavedPart(input, 'scenes', {
    field: directorField,
    get: () => state,
    check: ({ playing }) => playing.length > 1 && fail('scenes.playing', 'one change at most', playing),
    set(saved) {
      setLocked(false)
      Object.assign(state, saved)
      setLocked(true)
    },
  })
  input.removalHooks.push((removal) => directorField.forget?.(state, removal))
  input.disposeHooks.push(() => {
    setLocked(false)
    Object.assign(state, directorField.initial())
  })

  /** Listeners may remove a scene at any point, so it is looked up afresh for each event. */
  function onScene(eid: number, act: (root: Node) => void): void {
    const root = nodes.at[eid]
    if (root) act(root)
  }

  function begin({ kind, to, duration }: Request): void {
    const { stack } = state
    const from = (kind === 'push' ? stack.at(-1) : stack.pop()) ?? 0
    if (kind !== 'pop') stack.push(to)
    // A new scene arrives in front of the old one, and a popped one leaves in front.
    onScene(to, (root) => nodes.link(root, undefined))
    const change = { kind, from, to: stack.at(-1) ?? 0, duration, start: input.now, locked: [] as number[] }
    state.playing.push(change)
    onScene(change.from, lifecycle.startUnmount)
    if (!duration) return
    change.locked = [change.from, change.to].filter((eid) => eid && !hasComponent(world, eid, Unpickable))
    setLocked(true)
    onScene(change.to, lifecycle.mount)
  }

  function finish(): void {
    const [change] = state.playing
    if (!change) return
    setLocked(false)
    onScene(change.from, lifecycle.unmount)
    onScene(change.from, (root) => addComponent(world, root.entity, Detached))
    if (change.duration) onScene(change.to, lifecycle.finishMount)
    // From here it is a scene no more, so its `cleanup` listener may destroy it.
    const { from } = change
    change.from = 0
    if (change.kind !== 'push') onScene(from, lifecycle.cleanUp)
    if (!change.duration) {
      onScene(change.to, lifecycle.mount)
      onScene(change.to, lifecycle.finishMount)
    }
    state.playing.pop()
  }

  return {
    scene: () => state.stack.at(-1) ?? 0,
    transition(): Transition | undefined {
      const [change] = state.playing
      if (!change?.duration) return undefined
      const progress = Math.min(1, Math.max(0, input.now - change.start) / change.duration)
      return { from: change.from, to: change.to, progress }
    },
    /** The roots of the running scene and of one that is leaving. */
    shownRoots(): Node[] {
      const { playing, stack } = state
      const shown: Node[] = []
      for (const eid of playing.length ? [playing[0].from, playing[0].to] : [stack.at(-1) ?? 0]) {
        const root = nodes.at[eid]
        if (root && root.stage !== 'out') shown.push(root)
      }
      return shown
    },
    /** Whether a node is a scene, or is about to be. */
    holds: (eid: number) =>
      state.stack.includes(eid) || state.requests.some(({ to }) => to === eid) || state.playing[0]?.from === eid,
    /** The stack as it will be once the waiting changes are made. */
    plannedStack: () =>
      state.requests.reduce(
        (stack, { kind, to }) => (kind === 'push' ? stack : stack.slice(0, -1)).concat(kind === 'pop' ? [] : to),
        state.stack,
      ),
    request: (request: Request) => state.requests.push(request),
    /** Whether there is a change to begin or to finish. */
    isBusy: () => state.requests.length + state.playing.length > 0,
    advance(): void {
      // Changes that listeners ask for meanwhile wait for the next tick.
      for (let due = state.requests.length; due > 0; due--) {
        finish()
        begin(state.requests.shift() as Request)
      }
      const [change] = state.playing
      if (change && input.now - change.start >= change.duration) finish()
    },
  }
}

export type Director = ReturnType<typeof createDirector>
