import { getAllEntities } from 'bitecs'
import type { Input } from '../index.js'

/** Gives the renderer's object for an entity, if it has one. */
export type ObjectOf<T> = (eid: number) => T | null | undefined

/** The game's mapping turned round: from an object to its entity. */
export class Owners<T> {
  private readonly owners = new Map<T, number>()
  private readonly entities: number[] = []
  private readonly objects: (T | null | undefined)[] = []

  /** Reads the mapping again. Only what has changed touches the map. */
  read(entities: ArrayLike<number>, objectOf: ObjectOf<T>): void {
    const changed: number[] = []
    let count = 0
    let released = false
    for (let i = 0, end = Math.max(entities.length, this.entities.length); i < end; i++) {
      const eid = entities[i] ?? 0
      const object = eid ? objectOf(eid) : undefined
      const old = this.objects[i]
      if (object) count++
      if (object === old && eid === this.entities[i]) continue
      if (old && this.owners.get(old) === this.entities[i]) released = this.owners.delete(old)
      this.entities[i] = eid
      this.objects[i] = object
      if (object) changed.push(i)
    }
    this.entities.length = this.objects.length = entities.length
    for (const i of changed) this.owners.set(this.objects[i] as T, this.entities[i])
    if (!released || this.owners.size === count) return
    // Entities share objects, and the owner of one may have gone.
    for (const [i, object] of this.objects.entries()) {
      if (object && !this.owners.has(object)) this.owners.set(object, this.entities[i])
    }
  }

  /** The entity of this very object, or 0. */
  of(object: T): number {
    return this.owners.get(object) ?? 0
  }
}

/** Finds entities in a renderer's tree, whether or not they are `Pickable`. */
export function createLineage<T extends { parent: T | null }>(objectOf: ObjectOf<T>) {
  const owners = new Owners<T>()
  let input: Input | undefined
  // The time tells ticks apart while the input is muted and runs no poll hooks.
  let readAt: number | undefined
  const forget = () => {
    readAt = undefined
  }
  function ownedFrom(start: T, eid: number): T | undefined {
    for (let object: T | null = start; object; object = object.parent) {
      const owner = owners.of(object)
      if (owner && owner !== eid) return object
    }
    return undefined
  }

  return {
    follow(user: Input): void {
      input = user
      forget()
      user.pollHooks.push(forget)
      user.loadHooks.push(forget)
    },
    /** The entity of an object or of its nearest ancestor that has one, other than `eid`; or 0. */
    above(eid: number, start: T | null | undefined): number {
      if (!input) throw new Error("A picker's parentOf works only once the picker has been given to createInput.")
      if (!start) return 0
      const own = objectOf(eid)
      let owned = ownedFrom(start, eid)
      // Reading costs a pass over the world, so it happens once a tick, and again only for a newcomer or a new owner.
      if (readAt !== input.now || (own && !owners.of(own)) || (owned && objectOf(owners.of(owned)) !== owned)) {
        owners.read(getAllEntities(input.world), objectOf)
        readAt = input.now
        owned = ownedFrom(start, eid)
      }
      return owned ? owners.of(owned) : 0
    },
  }
}
