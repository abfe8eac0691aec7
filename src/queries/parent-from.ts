import { getRelationTargets, hasComponent, isRelation, type Relation, Wildcard, type World } from 'bitecs'
import { fail } from '../check.js'

/** Makes a `parentOf` from a bitECS relation such as `ChildOf`. */
export function parentFrom(world: World, relation: Relation<unknown>): (eid: number) => number {
  if (!isRelation(relation)) fail('relation', 'made with createRelation', relation)
  const anyParent = relation(Wildcard)
  // getRelationTargets copies all of an entity's components. Checking its last answer is much quicker, and exact.
  const lastParents: number[] = []
  const lastPairs: unknown[] = []
  return (eid) => {
    if (lastPairs[eid] && hasComponent(world, eid, lastPairs[eid])) return lastParents[eid]
    if (!hasComponent(world, eid, anyParent)) return 0
    const [parent = 0] = getRelationTargets(world, eid, relation)
    lastParents[eid] = parent
    lastPairs[eid] = parent && relation(parent)
    return parent
  }
}
