/** Cells run from 2^-32 to 2^63 wide. The last level has one cell, for anything larger. */
const LEVELS = 97
const SMALLEST = -32
const DENSITIES = Float64Array.from({ length: LEVELS }, (_, level) =>
  level < LEVELS - 1 ? 2 ** -(level + SMALLEST) : 0,
)

/** Neighbours in a row get neighbouring buckets, and so share a cache line. */
const hash = (level: number, column: number, row: number) =>
  ((column | 0) + (Math.imul(row + level * 7919, 0x9e3779b1) >> 8)) | 0

// An entity's record is four numbers: its level plus 1 (0 if absent), its hash, the next record in its bucket (0 if
// none), and the place that points to it.
const CODE = 1
const NEXT = 2
const SOURCE = 3

/**
 * A hashed, loose grid with a level for each power of two. An entity lives in one cell, at its top-left corner, on a
 * level whose cells are at least its size. So the world needs no bounds, sizes can differ by any factor, a move costs
 * a few writes, and a point has four cells to look at on each level in use.
 */
export class Grid {
  /** How many entity ids there is room for, and how many buckets there are. */
  private capacity = 64
  /** The records by entity, then each bucket's first record. In one array, a link is cut without asking which it is. */
  private table = new Int32Array(5 * this.capacity)
  /** Records that may be in the wrong bucket. Gathering them first lets many moves wait for memory at once. */
  private strays = new Int32Array(256)
  private strayCount = 0
  private counts = new Int32Array(LEVELS)
  private levels: number[] = []

  /** Files an entity under its bounds, or takes it out if they hold no point. */
  set(eid: number, left: number, top: number, extent: number): void {
    const at = eid * 4
    let level = eid < this.capacity ? this.table[at] - 1 : -1
    const share = level < 0 ? 0 : extent * DENSITIES[level]
    // An entity keeps its level while it roughly fits, which spares most moves a logarithm.
    if (!(share <= 1 && share > 0.25)) {
      this.remove(eid)
      if (!(extent > 0)) return
      level = this.add(eid, extent)
    }
    const { table } = this
    const density = DENSITIES[level]
    const code = hash(level, Math.floor(left * density), Math.floor(top * density))
    // Half of all moves cross into another cell, so a branch here would be mispredicted half the time.
    this.strays[this.strayCount] = at
    this.strayCount += +(table[at + CODE] !== code)
    table[at + CODE] = code
    if (this.strayCount === this.strays.length) this.settle()
  }

  remove(eid: number): void {
    const level = eid < this.capacity ? this.table[eid * 4] - 1 : -1
    if (level < 0) return
    this.unlink(eid * 4)
    this.table[eid * 4] = 0
    if (!--this.counts[level]) this.levels.splice(this.levels.indexOf(level), 1)
  }

  /** At least the entities whose bounds hold the point. */
  at(x: number, y: number): number[] {
    this.settle()
    const { table } = this
    const found: number[] = []
    for (const level of this.levels) {
      const column = Math.floor(x * DENSITIES[level])
      const row = Math.floor(y * DENSITIES[level])
      for (let corner = 0; corner < 4; corner++) {
        const code = hash(level, column - (corner & 1), row - (corner >> 1))
        for (let at = table[this.bucketOf(code)]; at; at = table[at + NEXT])
          if (table[at + CODE] === code) found.push(at >> 2)
      }
    }
    return found
  }

  /** Gives an entity the level that suits its extent, and returns it. */
  private add(eid: number, extent: number): number {
    if (eid >= this.capacity) this.grow(eid)
    const level = Math.max(0, Math.min(LEVELS - 1, Math.ceil(Math.log2(extent) + 1e-9) - SMALLEST))
    if (!this.counts[level]++) this.levels.push(level)
    this.table[eid * 4] = level + 1
    this.link(eid * 4)
    return level
  }

  private settle(): void {
    const { table, strays, strayCount } = this
    for (let i = 0; i < strayCount; i++) {
      if (!table[strays[i]]) continue
      this.unlink(strays[i])
      this.link(strays[i])
    }
    this.strayCount = 0
  }

  private bucketOf(code: number): number {
    return 4 * this.capacity + (code & (this.capacity - 1))
  }

  private link(at: number): void {
    const { table } = this
    const bucket = this.bucketOf(table[at + CODE])
    const next = table[bucket]
    table[at + NEXT] = next
    table[at + SOURCE] = bucket
    table[next + SOURCE] = at + NEXT
    table[bucket] = at
  }

  private unlink(at: number): void {
    const { table } = this
    const next = table[at + NEXT]
    const source = table[at + SOURCE]
    table[source] = next
    table[next + SOURCE] = source
  }

  private grow(eid: number): void {
    const records = this.table.subarray(0, 4 * this.capacity)
    while (this.capacity <= eid) this.capacity *= 2
    this.table = new Int32Array(5 * this.capacity)
    this.table.set(records)
    for (let at = 0; at < records.length; at += 4) if (records[at]) this.link(at)
  }
}
