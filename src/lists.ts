export const NONE: readonly never[] = Object.freeze([])

/** Up to this length, searching a list beats indexing it. */
export const FEW = 24

/** Returns an `indexOf` for the list that takes constant time, so that comparing two deep chains stays linear. */
export function positionsIn(list: readonly number[]): (eid: number) => number {
  if (list.length <= FEW) return (eid) => list.indexOf(eid)
  const positions = new Map<number, number>()
  for (let i = list.length; i--; ) positions.set(list[i], i)
  return (eid) => positions.get(eid) ?? -1
}

/** The list itself while it is short, and else a set, for {@link has}. It makes no closure, which the hot paths feel. */
export const searchable = (list: readonly number[]) => (list.length <= FEW ? list : new Set(list))

export function has(entities: ReturnType<typeof searchable>, eid: number): boolean {
  if (!Array.isArray(entities)) return (entities as Set<number>).has(eid)
  for (let i = 0; i < entities.length; i++) if (entities[i] === eid) return true
  return false
}

/** One of 32 bits. An id whose bit none of a few others has is not among them, which spares most searches. */
export const bitOf = (eid: number) => 1 << eid

/** The items of a list that another lacks, in order. It may return the list itself. */
export function without(list: readonly number[], others: readonly number[]): readonly number[] {
  if (others.length === 0 || list.length === 0) return list
  if (others.length === 1 && list.length === 1) return list[0] === others[0] ? [] : list
  // Two chains mostly end alike.
  let end = list.length
  for (let i = others.length; end > 0 && i > 0 && list[end - 1] === others[i - 1]; i--) end--
  let bits = 0
  for (let i = 0; i < others.length; i++) bits |= bitOf(others[i])
  const lookup = searchable(others)
  let lacking: number[] | undefined
  for (let i = 0; i < end; i++) {
    const item = list[i]
    if (bits & bitOf(item) && has(lookup, item)) continue
    if (lacking === undefined) lacking = [item]
    else lacking.push(item)
  }
  return lacking ?? []
}

export function sameItems(a: readonly number[], b: readonly number[]): boolean {
  if (a.length !== b.length) return false
  for (let i = 0; i < a.length; i++) if (a[i] !== b[i]) return false
  return true
}

export function removeItem<T>(list: T[], item: T): void {
  const at = list.indexOf(item)
  if (at >= 0) list.splice(at, 1)
}
