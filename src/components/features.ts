import type { Tag } from './tags.js'

/** A tag that does nothing until an optional feature is set up. */
export interface FeatureTag {
  name: string
  /** The call that sets the feature up, and the saved part that shows it was made. */
  setUp: string
  part: string
}

/** Each feature's own module fills this in, so a bundle carries only the names of those that it imports. */
export const featureTags = new Map<Tag, FeatureTag>()

export function needs(setUp: string, part: string, tags: Record<string, Tag>): void {
  for (const name in tags) featureTags.set(tags[name], { name, setUp, part })
}
