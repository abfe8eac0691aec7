import { hasComponent } from 'bitecs'
import { Detached, Disabled, IgnoresParents, Inactive, Modal, Paused, Unpickable } from '../components/tags.js'
import type { Cancelled } from '../dispatch/events.js'
import { report } from '../state/errors.js'
import { membersOf } from '../state/members.js'
import type { Input } from '../types.js'
import { inherit, Memo, parentOf } from './hierarchy.js'

const INACTIVE = 1
const DETACHED = 2
const DISABLED = 4
const UNPICKABLE = 8

/** Answers which entities can be hit, and which can take events. */
export interface Access {
  /** Why an entity takes no events from a player, or false. Player 0 is code, which owners and modals do not bar. */
  barrier(eid: number, player: number): Cancelled
  /** Whether a tag on the entity's chain, or the master switch, keeps it from being hit. */
  isUnhittable(eid: number): boolean
  /** Whether the entity is inactive, detached or paused. */
  isAsleep(eid: number): boolean
  /** Whether the entity belongs to a player other than this one. */
  isOthers(eid: number, player: number): boolean
  /** The modal that holds a player, or 0. */
  modalOf(player: number): number
  /** The modals that apply to a player, bottom first. */
  modalsOf(player: number): number[]
  isInside(eid: number, modal: number): boolean
}

export function createAccess(input: Input): Access {
  // In most frames of most games nothing is barred, and one look at this says so.
  const bars = { count: input.options.ownerOf ? 1 : 0 }
  const [inactive, detached, disabled, unpickable, paused, modals] = [
    Inactive,
    Detached,
    Disabled,
    Unpickable,
    Paused,
    Modal,
  ].map((tag) => membersOf(input, tag).countIn(bars))

  const inheritedFlags = inherit(input, 0, (eid, above) => {
    const kept = above && hasComponent(input.world, eid, IgnoresParents) ? above & (INACTIVE | DETACHED) : above
    return (
      kept |
      (inactive.has(eid) ? INACTIVE : 0) |
      (detached.has(eid) ? DETACHED : 0) |
      (disabled.has(eid) ? DISABLED : 0) |
      (unpickable.has(eid) ? UNPICKABLE : 0)
    )
  })
  const flagsOf = (eid: number) =>
    inactive.size + detached.size + disabled.size + unpickable.size ? inheritedFlags(eid) : 0

  const ownerOf = inherit(input, 0, (eid, above) => {
    try {
      return input.options.ownerOf?.(eid) || above
    } catch (error) {
      report(input, error)
      return above
    }
  })
  const isOthers = (eid: number, player: number) => !!input.options.ownerOf && (ownerOf(eid) || player) !== player

  const nearestModal = inherit(input, 0, (eid, above) => (modals.has(eid) ? eid : above))
  const isInside = (eid: number, modal: number) => {
    let around = nearestModal(eid)
    while (around && around !== modal) around = nearestModal(parentOf(input, around))
    return around === modal
  }
  const modalsOf = (player: number) =>
    modals.list().filter((modal) => !(flagsOf(modal) & (INACTIVE | DETACHED)) && !isOthers(modal, player))
  const topModals = new Memo<number>()
  const modalOf = (player: number) => {
    if (!modals.size || !player) return 0
    const tops = topModals.at(input.epoch)
    if (!tops.has(player)) tops.set(player, modalsOf(player).pop() ?? 0)
    return tops.get(player) ?? 0
  }

  function findBarrier(eid: number, player: number): Cancelled {
    if (!input.enabled) return input.disposeRequested ? 'disposed' : 'off'
    const flags = flagsOf(eid)
    if (flags & INACTIVE) return 'inactive'
    if (flags & DETACHED) return 'detached'
    if (flags & DISABLED) return 'disabled'
    if (paused.has(eid)) return 'paused'
    if (!player) return false
    if (isOthers(eid, player)) return 'owner'
    const modal = modalOf(player)
    if (!modal || isInside(eid, modal)) return false
    // A fixed-priority listener is outside the scene and hears on, unless it is a control that takes focus.
    return input.priorities.has(eid) &&
      !input.focusables.has(eid) &&
      !input.autoFocused.has(eid) &&
      input.Player.focused[player] !== eid
      ? false
      : 'modal'
  }

  return {
    barrier: (eid, player) => (bars.count !== 0 || !input.enabled) && findBarrier(eid, player),
    isUnhittable: (eid) => !input.enabled || (bars.count !== 0 && (flagsOf(eid) & ~DISABLED) !== 0),
    isAsleep: (eid) => paused.has(eid) || (flagsOf(eid) & (INACTIVE | DETACHED)) > 0,
    isOthers,
    modalOf,
    modalsOf,
    isInside,
  }
}
