import { hasComponent, noCommit, observe, onAdd, onRemove, query } from 'bitecs'
import type { Input } from '../types.js'

/** Returns the array, or a longer copy of it if `index` is past its end. */
export function fit<T extends Int32Array | Float64Array>(array: T, index: number): T {
  if (index < array.length) return array
  const longer = new (array.constructor as new (length: number) => T)(index * 2)
  longer.set(array)
  return longer
}

/** The bits that a small integer has in every engine. */
const SETS_IN_A_WORD = 30

/**
 * The entities that match a query, in the order they came to match it. A bitECS query would not do: its order
 * changes on removal, and asking for it costs a string key and reshuffles results that the game is looping over.
 */
export class Members {
  size = 0
  /** Whether any entity has ever matched. */
  used = false
  /** Changes whenever the members do. */
  version = 0
  /** Every member's id is at least `start` and below `end`. */
  start = 0
  end = 0
  /** Told of each entity that joins or leaves. */
  readonly followers: ((eid: number) => void)[] = []
  private tally = { count: 0 }
  private ids: number[] = []
  private ranks = new Int32Array(64)
  /** A bit for each entity. The sets of a group share these words, so asking them all about it touches memory once. */
  private words: Int32Array
  private readonly group: Members[]
  private readonly bit: number

  /** Once a group is full, each further set has words of its own. */
  constructor(group: Members[] = []) {
    this.group = group.length < SETS_IN_A_WORD ? group : []
    this.words = this.group[0]?.words ?? new Int32Array(64)
    this.bit = 1 << (this.group.push(this) - 1)
  }

  /** Keeps its size in a count that it shares with others, so that one test says whether they are all empty. */
  countIn(tally: { count: number }): this {
    tally.count += this.size
    this.tally = tally
    return this
  }

  /** Higher for an entity that joined later, and 0 for one that is no member. */
  rank(eid: number): number {
    return eid < this.ranks.length ? this.ranks[eid] : 0
  }

  has(eid: number): boolean {
    const { words } = this
    return eid < words.length && (words[eid] & this.bit) !== 0
  }

  add(eid: number): void {
    if (this.has(eid)) return
    const words = fit(this.words, eid)
    if (words !== this.words) for (const members of this.group) members.words = words
    words[eid] |= this.bit
    this.ranks = fit(this.ranks, eid)
    this.ranks[eid] = this.ids.push(eid)
    this.cover(eid)
    this.used = true
    this.size++
    this.tally.count++
    this.changed(eid)
  }

  remove(eid: number): void {
    if (!this.has(eid)) return
    this.ids[this.ranks[eid] - 1] = 0
    this.words[eid] &= ~this.bit
    this.ranks[eid] = 0
    this.tally.count--
    if (--this.size * 2 < this.ids.length) this.list()
    this.changed(eid)
  }

  /** Puts the given members first, in that order. */
  reorder(first: readonly number[]): void {
    this.ids = [...new Set([...first.filter((eid) => this.has(eid)), ...this.list()])]
    this.ids.forEach((eid, i) => {
      this.ranks[eid] = i + 1
    })
    this.version++
  }

  /** The live list. Copy it before running user code. */
  list(): readonly number[] {
    const { ids, ranks } = this
    if (this.size < ids.length) {
      let kept = ids.indexOf(0)
      for (let i = kept; i < ids.length; i++) {
        const eid = ids[i]
        if (!eid) continue
        ids[kept++] = eid
        ranks[eid] = kept
      }
      ids.length = kept
      this.end = 0
      for (let i = 0; i < kept; i++) this.cover(ids[i])
    }
    return ids
  }

  private changed(eid: number): void {
    this.version++
    for (let i = 0; i < this.followers.length; i++) this.followers[i](eid)
  }

  private cover(eid: number): void {
    if (this.end === 0 || eid < this.start) this.start = eid
    if (eid >= this.end) this.end = eid + 1
  }
}

/** The entities that are in all of some sets. A query for them would slow every addition and removal in the world. */
export function intersect(input: Input, sets: Members[]): Members {
  const common = new Members(input.memberGroup)
  function follow(eid: number): void {
    if (sets.every((set) => set.has(eid))) common.add(eid)
    else common.remove(eid)
  }
  for (const eid of sets[0].list()) follow(eid)
  for (const set of sets) set.followers.push(follow)
  return common
}

function watch(input: Input, terms: object[], present: Iterable<number>): Members {
  const members = new Members(input.memberGroup)
  for (const eid of present) members.add(eid)
  input.disposeHooks.push(
    observe(input.world, onAdd(...terms), (eid) => {
      members.add(eid)
      input.epoch++
    }),
    observe(input.world, onRemove(...terms), (eid) => {
      members.remove(eid)
      input.epoch++
    }),
  )
  return members
}

/** Follows a query. For set-up only: like any query, it commits the world's pending removals. */
export function watchQuery(input: Input, terms: object[]): Members {
  return watch(input, terms, query(input.world, terms))
}

/** The entities that have a component. */
export function membersOf(input: Input, component: object): Members {
  let members = input.members.get(component)
  if (!members) {
    const listed = [...query(input.world, [component], noCommit)]
    const present = listed.filter((eid) => hasComponent(input.world, eid, component))
    members = watch(input, [component], present)
    input.members.set(component, members)
  }
  return members
}
