import { addComponent, entityExists, observe, onRemove, removeComponent, type World } from 'bitecs'

/** One entity, as against its id, which bitECS gives to several in turn. */
export interface Identity {
  readonly eid: number
  alive: boolean
}

const NOBODY: Identity = { eid: 0, alive: false }

export function createIdentities(world: World) {
  const Watched = {}
  const living = new Map<number, Identity>()
  const stop = observe(world, onRemove(Watched), (eid) => {
    const identity = living.get(eid)
    if (identity) identity.alive = false
    living.delete(eid)
  })

  return {
    /** The entity that has this id now. */
    of(eid: number): Identity {
      let identity = living.get(eid)
      if (identity) return identity
      if (!eid || !entityExists(world, eid)) return NOBODY
      addComponent(world, eid, Watched)
      identity = { eid, alive: true }
      living.set(eid, identity)
      return identity
    },
    stop(): void {
      stop()
      for (const eid of living.keys()) removeComponent(world, eid, Watched)
    },
  }
}

export type Identities = ReturnType<typeof createIdentities>
