import { addComponent, entityExists, observe, onRemove, removeComponent, type World } from 'bitecs'

/** Tells apart the entities that bitECS gives one id in turn. */
export function createIdentities(world: World) {
  const Watched = {}
  const generations = new Map<number, number>()
  const stop = observe(world, onRemove(Watched), (eid) => generations.set(eid, (generations.get(eid) ?? 0) + 1))

  return {
    /** A name for the entity that has this id now, such as "31" and then "31/1". It is "0" for a dead one. */
    of(eid: number): string {
      if (!eid || !entityExists(world, eid)) return '0'
      addComponent(world, eid, Watched)
      const generation = generations.get(eid) ?? 0
      generations.set(eid, generation)
      return generation ? `${eid}/${generation}` : `${eid}`
    },
    isAlive(identity: string): boolean {
      const [eid, generation = 0] = identity.split('/').map(Number)
      return generations.get(eid) === generation
    },
    stop(): void {
      stop()
      for (const eid of generations.keys()) if (entityExists(world, eid)) removeComponent(world, eid, Watched)
    },
  }
}

export type Identities = ReturnType<typeof createIdentities>
