/** Cells run from 2^-32 to 2^63 wide. The last level has one cell, for anything larger. */
const LEVELS = 97
const SMALLEST = -32
/** The most entities that are filed in one call. */
export const BATCH = 256
/** Places are kept in grains, of which a cell is 2^4 wide. */
const GRAIN_BITS = 4
const GRAINS = 2 ** GRAIN_BITS
const DENSITIES = Float64Array.from({ length: LEVELS }, (_, level) =>
  level < LEVELS - 1 ? GRAINS * 2 ** -(level + SMALLEST) : 0,
)

/** Cutting towards 0 only brings places closer, and wrapping at 32 bits keeps the low bits, which alone are used. */
const inGrains = (length: number, density: number) => (length * density) | 0

/** Neighbours in a row get neighbouring buckets, and so share a cache line. Four cells around a corner never collide. */
const hash = (level: number, column: number, row: number) => (column + Math.imul(row + (level << 13), 0x9e3779b5)) | 0

// An entity's record is four numbers: its square, its hash, the next record in its bucket (0 if none), and the place
// that points to it. From the low end, the square's bytes are its left, top and side in grains, and the level plus 1.
// It is 0 for an entity that is absent.
const CODE = 1
const NEXT = 2
const SOURCE = 3
const levelIn = (square: number) => (square >> 24) - 1

/** Only the low byte of a place counts, so a distant one can pass too. Testing one sign makes one branch. */
function mayHold(square: number, level: number, x: number, y: number): boolean {
  const side = (square >> 16) & 255
  return ((side - ((x - square) & 255)) | (side - ((y - (square >> 8)) & 255)) | -((square >> 24) ^ (level + 1))) >= 0
}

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
  /** The records of a batch that are in the wrong bucket. Gathering them first lets many wait for memory at once. */
  private strays = new Int32Array(BATCH)
  private counts = new Int32Array(LEVELS)
  private levels: number[] = []

  /**
   * Files a batch of entities under their bounds, and takes out those whose bounds hold no point.
   * `bounds` has the left, top and longer side of each, from `entities[from]` on.
   */
  file(entities: readonly number[], from: number, count: number, bounds: Float64Array): void {
    const { strays } = this
    let strayCount = 0
    for (let i = 0, read = 0; i < count; i++, read += 3) {
      const eid = entities[from + i]
      const at = eid << 2
      const extent = bounds[read + 2]
      let level = eid < this.capacity ? levelIn(this.table[at]) : -1
      const grains = level < 0 ? 0 : extent * DENSITIES[level]
      // An entity keeps its level while it roughly fits, which spares most moves a logarithm.
      if (!(grains <= GRAINS && grains > GRAINS / 4)) {
        level = this.relevel(eid, extent)
        if (level < 0) continue
      }
      const { table } = this
      const density = DENSITIES[level]
      const x = inGrains(bounds[read], density)
      const y = inGrains(bounds[read + 1], density)
      const code = hash(level, x >> GRAIN_BITS, y >> GRAIN_BITS)
      table[at] = (x & 255) | ((y & 255) << 8) | ((inGrains(extent, density) + 1) << 16) | ((level + 1) << 24)
      // Half of all moves cross into another cell, so a branch here would be mispredicted half the time.
      strays[strayCount] = at
      strayCount += +(table[at + CODE] !== code)
      table[at + CODE] = code
    }
    for (let i = 0; i < strayCount; i++) {
      this.unlink(strays[i])
      this.link(strays[i])
    }
  }

  /** At least the entities whose bounds hold the point, and few others. */
  at(pointX: number, pointY: number): number[] {
    const { table, levels } = this
    const found: number[] = []
    for (let i = 0; i < levels.length; i++) {
      const level = levels[i]
      const x = inGrains(pointX, DENSITIES[level])
      const y = inGrains(pointY, DENSITIES[level])
      const upper = hash(level, x >> GRAIN_BITS, (y >> GRAIN_BITS) - 1)
      const lower = hash(level, x >> GRAIN_BITS, y >> GRAIN_BITS)
      // The four lists are followed side by side, so that they wait for memory at once. Record 0 leads to itself.
      let a = table[this.bucketOf(upper - 1)]
      let b = table[this.bucketOf(upper)]
      let c = table[this.bucketOf(lower - 1)]
      let d = table[this.bucketOf(lower)]
      for (; a | b | c | d; a = table[a + NEXT], b = table[b + NEXT], c = table[c + NEXT], d = table[d + NEXT]) {
        if (mayHold(table[a], level, x, y)) found.push(a >> 2)
        if (mayHold(table[b], level, x, y)) found.push(b >> 2)
        if (mayHold(table[c], level, x, y)) found.push(c >> 2)
        if (mayHold(table[d], level, x, y)) found.push(d >> 2)
      }
    }
    return found
  }

  /** Gives an entity the level that suits its extent, and returns it; or takes it out and returns -1. */
  private relevel(eid: number, extent: number): number {
    const old = eid < this.capacity ? levelIn(this.table[eid << 2]) : -1
    if (old >= 0) {
      this.unlink(eid << 2)
      this.table[eid << 2] = 0
      if (!--this.counts[old]) this.levels.splice(this.levels.indexOf(old), 1)
    }
    if (!(extent > 0)) return -1
    if (eid >= this.capacity) this.grow(eid)
    const level = Math.max(0, Math.min(LEVELS - 1, Math.ceil(Math.log2(extent) + 1e-9) - SMALLEST))
    if (!this.counts[level]++) this.levels.push(level)
    this.link(eid << 2)
    return level
  }

  private bucketOf(code: number): number {
    return (this.capacity << 2) | (code & (this.capacity - 1))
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
