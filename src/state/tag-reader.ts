import { $internal, type InternalWorld, type World, type WorldContext } from 'bitecs'

/** Says who has one component. `hasComponent` looks the component up anew for every entity, and takes several times as long. */
export class TagReader {
  private readonly context: WorldContext
  private readonly tag: unknown
  /** Where the world keeps the tag, as of when it had this table with this many components. */
  private masks: number[] = []
  private shift = 0
  private table: unknown
  private known = 0

  constructor(world: World, tag: unknown) {
    this.context = (world as InternalWorld)[$internal]
    this.tag = tag
  }

  has(eid: number): boolean {
    if (this.known !== this.context.componentCount || this.table !== this.context.componentMap) this.locate()
    return eid < this.masks.length && ((this.masks[eid] >> this.shift) & 1) === 1
  }

  private locate(): void {
    const { componentCount, componentMap, entityMasks } = this.context
    const place = componentMap.get(this.tag)
    this.table = componentMap
    this.known = componentCount
    this.masks = place ? entityMasks[place.generationId] : []
    this.shift = 31 - Math.clz32(place?.bitflag ?? 1)
  }
}
