import { getRelationTargets, isRelation, type Relation, Wildcard, type World } from 'bitecs'
import { fail } from '../check.js'
import { TagReader } from '../state/tag-reader.js'

/** Makes a `parentOf` from a bitECS relation such as `ChildOf`. */
export function parentFrom(world: World, relation: Relation<unknown>): (eid: number) => number {
  if (!isRelation(relation)) fail('relation', 'made with createRelation', relation)
  const anyParent = new TagReader(world, relation(Wildcard))
  // getRelationTargets copies all of an entity's components. Checking its last answer is much quicker, and exact.
  const lastParents: number[] = []
  const lastPairs: (TagReader | undefined)[] = []
  const pairs = new Map<number, TagReader>()

  function readParent(eid: number): number {
    if (!anyParent.has(eid)) return 0
    const [parent = 0] = getRelationTargets(world, eid, relation)
    if (parent && !pairs.has(parent)) pairs.set(parent, new TagReader(world, relation(parent)))
    lastParents[eid] = parent
    lastPairs[eid] = pairs.get(parent)
    return parent
  }
  return (eid) => (eid < lastPairs.length && lastPairs[eid]?.has(eid) ? lastParents[eid] : readParent(eid))
}
