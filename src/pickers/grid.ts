import { fit } from '../state/members.js'

/** Cells run from 2^-32 to 2^63 wide. The last level has one cell, for anything larger. */
const LEVELS = 97
const SMALLEST = -32
const DENSITIES = Float64Array.from({ length: LEVELS }, (_, level) =>
  level < LEVELS - 1 ? 2 ** -(level + SMALLEST) : 0,
)

/** Neighbours in a row get neighbouring buckets, and so share a cache line. */
const hash = (level: number, column: number, row: number) =>
  ((column | 0) + (Math.imul(row + level * 7919, 0x9e3779b1) >> 8)) | 0

/**
 * A hashed, loose grid with a level for each power of two. An entity lives in one cell, at its top-left corner, on a
 * level whose cells are at least its size. So the world needs no bounds, sizes can differ by any factor, a move costs
 * a few writes, and a point has four cells to look at on each level in use.
 */
export class Grid {
  private size = 0
  /** The first entity of each bucket's list. */
  private heads = new Int32Array(256)
  /** Four numbers for each entity, side by side: its level plus 1 (0 if absent), its hash, and its two links. */
  private slots = new Int32Array(256)
  private counts = new Int32Array(LEVELS)
  private levels: number[] = []

  /** Files an entity under its bounds, or takes it out if they hold no point. */
  set(eid: number, left: number, top: number, extent: number): void {
    const at = eid * 4
    if (at >= this.slots.length) this.slots = fit(this.slots, at + 3)
    const { slots } = this
    const before = slots[at] - 1
    let level = before
    const share = before < 0 ? 0 : extent * DENSITIES[before]
    // An entity keeps its level while it roughly fits, which spares most moves a logarithm.
    if (!(share <= 1 && share > 0.25)) {
      if (!(extent > 0)) {
        this.remove(eid)
        return
      }
      level = Math.max(0, Math.min(LEVELS - 1, Math.ceil(Math.log2(extent) + 1e-9) - SMALLEST))
    }
    const density = DENSITIES[level]
    const code = hash(level, Math.floor(left * density), Math.floor(top * density))
    if (level !== before) {
      this.remove(eid)
      if (++this.size * 2 > this.heads.length) this.grow()
      if (!this.counts[level]++) this.levels.push(level)
      slots[at] = level + 1
    } else if (slots[at + 1] === code) return
    else this.unlink(eid)
    slots[at + 1] = code
    this.link(eid)
  }

  remove(eid: number): void {
    const level = this.slots[eid * 4] - 1
    if (!(level >= 0)) return
    this.unlink(eid)
    this.slots[eid * 4] = 0
    this.size--
    if (!--this.counts[level]) this.levels.splice(this.levels.indexOf(level), 1)
  }

  /** At least the entities whose bounds hold the point. */
  at(x: number, y: number): number[] {
    const { heads, slots } = this
    const found: number[] = []
    for (const level of this.levels) {
      const column = Math.floor(x * DENSITIES[level])
      const row = Math.floor(y * DENSITIES[level])
      for (let corner = 0; corner < 4; corner++) {
        const code = hash(level, column - (corner & 1), row - (corner >> 1))
        for (let eid = heads[code & (heads.length - 1)]; eid; eid = slots[eid * 4 + 2])
          if (slots[eid * 4 + 1] === code) found.push(eid)
      }
    }
    return found
  }

  private link(eid: number): void {
    const { heads, slots } = this
    const bucket = slots[eid * 4 + 1] & (this.heads.length - 1)
    const next = heads[bucket]
    slots[eid * 4 + 2] = next
    slots[eid * 4 + 3] = 0
    slots[next * 4 + 3] = eid
    heads[bucket] = eid
  }

  private unlink(eid: number): void {
    const { slots } = this
    const next = slots[eid * 4 + 2]
    const previous = slots[eid * 4 + 3]
    slots[next * 4 + 3] = previous
    if (previous) slots[previous * 4 + 2] = next
    else this.heads[slots[eid * 4 + 1] & (this.heads.length - 1)] = next
  }

  private grow(): void {
    this.heads = new Int32Array(this.heads.length * 4)
    for (let eid = 1; eid * 4 < this.slots.length; eid++) if (this.slots[eid * 4]) this.link(eid)
  }
}
