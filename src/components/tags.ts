/** A component with no data. Tags are shared by all worlds; which entities have one is per world. */
export type Tag = Readonly<Record<never, never>>

// Routing tags, which you add.

/** Pickers may hit the entity. */
export const Pickable: Tag = Object.freeze({})
/** Hits behind the entity stay on the route. */
export const SeeThrough: Tag = Object.freeze({})
/** The entity does not swallow: an event that it accepts goes on along the route. */
export const Bubbles: Tag = Object.freeze({})
/** A `Pickable` entity is hit wherever the pointer is, at its usual place in the order. It is never hovered. */
export const Unbounded: Tag = Object.freeze({})
/** The entity's descendants can be hit only inside its shape. */
export const Clips: Tag = Object.freeze({})
/** The entity and its descendants ignore the clips above it. */
export const Unclipped: Tag = Object.freeze({})
/** Nothing in the subtree is hit. Presses and drags that it already holds go on. */
export const Unpickable: Tag = Object.freeze({})
/** The subtree still blocks what is behind it and is still `Hovered`, but it takes no events and no focus. */
export const Disabled: Tag = Object.freeze({})
/** The subtree is switched off: it is not hit and takes no events and no focus. Use it to hide things. */
export const Inactive: Tag = Object.freeze({})
/** This one entity takes no events. Its descendants are not affected. */
export const Paused: Tag = Object.freeze({})
/** The subtree does not inherit `Unpickable` or `Disabled` from above. */
export const IgnoresParents: Tag = Object.freeze({})
/** A primary press or navigation can give the entity focus. */
export const Focusable: Tag = Object.freeze({})
/** A `Focusable` entity takes focus when it appears, if a player has none, and first in its modal. */
export const AutoFocus: Tag = Object.freeze({})
/** Focus leaves the entity by geometry only to the left and right. */
export const NavigatesHorizontally: Tag = Object.freeze({})
/** Focus leaves the entity by geometry only up and down. */
export const NavigatesVertically: Tag = Object.freeze({})
/** With no neighbour ahead, focus goes from the entity round to the start of its row or column. */
export const WrapsAround: Tag = Object.freeze({})
/** Focus and pointers are kept inside the subtree until the tag is removed. The last one added is on top. */
export const Modal: Tag = Object.freeze({})

// State tags, which the library adds and removes.

/** A pointer is over the entity or over one of its descendants. */
export const Hovered: Tag = Object.freeze({})
/** The entity holds a press, would be clicked by one, or has a submit key held on it. */
export const Pressed: Tag = Object.freeze({})
/** A pointer is dragging the entity. */
export const Dragging: Tag = Object.freeze({})
/** The entity has a player's focus. */
export const Focused: Tag = Object.freeze({})
/** The root of a scene-tree branch that is outside the running scene. It acts as `Inactive`. */
export const Detached: Tag = Object.freeze({})
/** The entity belongs to an input: it is a pointer, a player or a `listen` listener. Leave these alone when you clear a world. */
export const Reserved: Tag = Object.freeze({})

// One-tick tags, which last from the update that sets them to the next.

/** The entity accepted a click, of any button. */
export const Clicked: Tag = Object.freeze({})
/** The entity accepted a submit. */
export const Submitted: Tag = Object.freeze({})
/** The entity accepted a drop. */
export const Dropped: Tag = Object.freeze({})
/** The entity was activated, by a primary click, a tap or a submit. */
export const Activated: Tag = Object.freeze({})
