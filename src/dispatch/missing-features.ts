import { $internal, hasComponent, type InternalWorld, noCommit, query, type World } from 'bitecs'
import { type FeatureTag, featureTags } from '../components/features.js'
import type { Tag } from '../components/tags.js'
import { report } from '../state/errors.js'
import type { Input } from '../types.js'

/** Tags belong to the world, so one of its inputs may use those that another has no feature for. */
const inputsOf = new WeakMap<World, Set<Input>>()

/** Makes the check that reports, once for each feature, an entity whose tag or listener would be dead because the feature is not set up. */
export function watchFeatures(input: Input): () => void {
  const { world } = input
  const inputs = inputsOf.get(world) ?? new Set()
  inputsOf.set(world, inputs.add(input))
  input.disposeHooks.push(() => inputs.delete(input))
  // Observers would add queries, which slow every removeEntity. A tag that the world has not met is on no entity.
  const context = (world as InternalWorld)[$internal]
  /** The features that have been set up or reported. */
  const settled = new Set<string>()
  let known = 0
  let suspects: [Tag, FeatureTag][] = []

  function check(): void {
    if (known !== context.componentCount) {
      known = context.componentCount
      suspects = [...featureTags].filter(([tag, { part }]) => context.componentMap.has(tag) && !settled.has(part))
    }
    for (let i = 0; i < suspects.length; i++) {
      const [tag, { name, setUp, part }] = suspects[i]
      if (!settled.has(part) && [...inputs].some(({ savedParts }) => savedParts.has(part))) settled.add(part)
      if (settled.has(part)) continue
      const eid = query(world, [tag], noCommit).find((each) => hasComponent(world, each, tag))
      if (!eid) continue
      settled.add(part)
      report(
        input,
        new Error(`Entity ${eid} has ${name}, from a tag or a listener, which does nothing without ${setUp}.`),
      )
    }
  }
  return () => {
    if (known !== context.componentCount || suspects.length > 0) check()
  }
}
