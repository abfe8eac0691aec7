interface Sides {
  before: number[]
  after: number[]
}

/** The entities that listen at a fixed priority, outside the scene. Equal priorities keep the order they were set in. */
export class Priorities {
  private entries = new Map<number, { entity: number; priority: number; order: number }>()
  private sets = 0
  private all: Sides | undefined

  get size(): number {
    return this.entries.size
  }

  has(eid: number): boolean {
    return this.entries.has(eid)
  }

  /** An entity's priority, or 0 if it has none. */
  of(eid: number): number {
    return this.entries.get(eid)?.priority ?? 0
  }

  /** Priority 0 takes the entity off the list. */
  set(entity: number, priority: number): void {
    if (this.of(entity) === priority) return
    if (!priority) this.entries.delete(entity)
    else this.entries.set(entity, { entity, priority, order: this.entries.get(entity)?.order ?? this.sets++ })
    this.all = undefined
  }

  /** In the order they were first set. */
  list(): { entity: number; priority: number }[] {
    return [...this.entries.values()]
  }

  /** Sorts some of the entities into those that go before the scene and those that go after it. */
  sort(entities: Iterable<number>): Sides {
    const sides: Sides = { before: [], after: [] }
    const entries = [...entities].flatMap((eid) => this.entries.get(eid) ?? [])
    entries.sort((a, b) => a.priority - b.priority || a.order - b.order)
    for (const { entity, priority } of entries) sides[priority < 0 ? 'before' : 'after'].push(entity)
    return sides
  }

  sorted(): Sides {
    this.all ??= this.sort(this.entries.keys())
    return this.all
  }
}
