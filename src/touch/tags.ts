import { needs } from '../components/features.js'
import { defineHandler } from '../components/handlers.js'
import type { Tag } from '../components/tags.js'
import type { TouchPoint } from './points.js'

/** `added` and `removed` are for fingers that land or lift while the entity holds others. */
export type TouchPhase = 'began' | 'added' | 'moved' | 'removed' | 'ended' | 'cancelled'

declare module '../dispatch/events.js' {
  interface BuiltInEvents {
    /** `points` holds only the fingers that changed, by id. */
    touches: { phase: TouchPhase; points: ReadonlyMap<number, TouchPoint> }
  }
}

/** The entity takes fingers as a group, in one `touches` event for each batch. Needs `createTouchGroups`. */
export const OnTouches: Tag = defineHandler('touches', 'plain')
/** An `OnTouches` entity waits until all of a batch has been offered, gets what nobody swallowed, and swallows nothing. */
export const LateGroup: Tag = Object.freeze({})
/** While the entity holds a press it is offered no other, though it still swallows. Needs `createTouchGroups`. */
export const SingleFinger: Tag = Object.freeze({})

needs('createTouchGroups(input)', 'groups', { OnTouches, LateGroup, SingleFinger })
