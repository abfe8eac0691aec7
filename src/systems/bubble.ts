import { runWalk } from '../dispatch/walker.js'
import { report } from '../state/errors.js'
import { setTag, updateStateTags } from '../state/state-tags.js'
import type { Input } from '../types.js'

function clearOneTickTags(input: Input): void {
  if (input.shownTags.length)
    for (const { entity, since, tag } of input.shownTags.splice(0)) setTag(input, entity, since, tag, false)
}

function showOneTickTags(input: Input): void {
  if (!input.dueTags.length) return
  for (const due of input.dueTags.splice(0)) {
    input.shownTags.push(due)
    setTag(input, due.entity, due.since, due.tag, true)
  }
}

/** Whether there is no tag to change and no event to walk. */
export function bubbleRests(input: Input): boolean {
  const { queued, dueTags, shownTags, tagsStale, hoveredTag } = input
  return queued.length + dueTags.length + shownTags.length === 0 && !tagsStale && !hoveredTag.stale
}

/** System 7. Updates the public tags, then walks each queued event: the only system that runs listeners. */
export function bubble(input: Input): void {
  if (bubbleRests(input)) return
  const { queued, step } = input
  if (step.phase === 'begin') clearOneTickTags(input)
  updateStateTags(input)
  if (queued.length) {
    // A task may queue more, which this loop then reaches.
    for (let i = 0; i < queued.length; i++) {
      const next = queued[i]
      try {
        if (typeof next === 'function') next()
        else runWalk(input, next)
      } catch (error) {
        report(input, error)
      }
    }
    while (queued.length) queued.pop()
    updateStateTags(input)
  }
  if (step.phase === 'end') showOneTickTags(input)
}
