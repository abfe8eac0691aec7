import { fail } from '../check.js'
import { Activated, Clicked, Dropped, Submitted, type Tag } from './tags.js'

/** Which data an event carries: a pointer's, a press's, a key's or other plain fields, or a payload in `data`. */
export type EventFamily = 'pointer' | 'press' | 'plain' | 'custom'

/** What every input knows about an event type. It holds no state, so worlds can share it. */
export interface EventDefinition {
  type: string
  /** Definitions are numbered from 0. */
  index: number
  family: EventFamily
  tag: Tag
  /** The handler tag of the capture phase, for the events that have one. */
  captureTag: Tag | undefined
  /** The one-tick tag for an entity that accepts the event. */
  oneTickTag: Tag | undefined
}

export const definitions = new Map<string, EventDefinition>()

/** Defines one of the library's own events, and returns its handler tag. */
export function defineHandler(type: string, family: EventFamily, oneTickTag?: Tag, captureTag?: Tag): Tag {
  const known = definitions.get(type)
  if (known && known.family !== family) fail('The name of a custom event', 'one that is not built in', type)
  if (!known)
    definitions.set(type, { type, index: definitions.size, family, tag: Object.freeze({}), captureTag, oneTickTag })
  return definitionOf(type).tag
}

/**
 * Makes a custom event type known, and returns its handler tag. The same name always gives the same tag.
 * Add the name and its payload to {@link CustomEvents} to have it typed.
 */
export function defineEvent(type: string): Tag {
  if (typeof type !== 'string' || !type || type === '*') fail('An event type', 'a name', type)
  return defineHandler(type, 'custom')
}

export function definitionOf(type: string): EventDefinition {
  return (
    definitions.get(type) ??
    fail('An event type', 'built in, of a feature that is set up, or made with defineEvent', type)
  )
}

/** The handler tag of an event type. */
export function handlerTagOf(type: string): Tag {
  return definitionOf(type).tag
}

/** Sees `down` on its way to the entity or a descendant, and may veto it. */
export const OnDownCapture: Tag = Object.freeze({})
/** Sees `pressmove` on its way to the entity or a descendant. */
export const OnPressMoveCapture: Tag = Object.freeze({})
/** Sees `up` on its way to the entity or a descendant. */
export const OnUpCapture: Tag = Object.freeze({})

/** A pointer came over the entity or a descendant. */
export const OnEnter: Tag = defineHandler('enter', 'pointer')
/** A pointer is no longer over the entity or a descendant. */
export const OnExit: Tag = defineHandler('exit', 'pointer')
/** A pointer moved while over the entity. */
export const OnMove: Tag = defineHandler('move', 'pointer')
/** A wheel turned, or a trackpad scrolled or pinched. */
export const OnScroll: Tag = defineHandler('scroll', 'pointer')
/** A button or finger went down. To accept it is to claim the press. */
export const OnDown: Tag = defineHandler('down', 'press', undefined, OnDownCapture)
/** A press that the entity claimed moved, wherever it is. */
export const OnPressMove: Tag = defineHandler('pressmove', 'press', undefined, OnPressMoveCapture)
/** A press that the entity claimed ended or was cancelled. */
export const OnUp: Tag = defineHandler('up', 'press', undefined, OnUpCapture)
/** A press began and ended on the entity, and did not become a drag. */
export const OnClick: Tag = defineHandler('click', 'press', Clicked)
/** A press landed that may become a drag of the entity. */
export const OnDragReady: Tag = defineHandler('dragready', 'press')
/** A press on the entity passed the drag threshold. */
export const OnDragStart: Tag = defineHandler('dragstart', 'press')
/** A drag of the entity moved. */
export const OnDrag: Tag = defineHandler('drag', 'press')
/** A drag of the entity ended or was cancelled. */
export const OnDragEnd: Tag = defineHandler('dragend', 'press')
/** A drag reached this drop zone. */
export const OnDragEnter: Tag = defineHandler('dragenter', 'press')
/** A drag left this drop zone, or ended. */
export const OnDragExit: Tag = defineHandler('dragexit', 'press')
/** A drag was released on this drop zone. */
export const OnDrop: Tag = defineHandler('drop', 'press', Dropped)
/** A press landed outside this `Modal`. */
export const OnDownOutside: Tag = defineHandler('downoutside', 'press')
/** The entity gained a player's focus. */
export const OnFocus: Tag = defineHandler('focus', 'plain')
/** The entity lost a player's focus. */
export const OnBlur: Tag = defineHandler('blur', 'plain')
/** Focus moved to the entity or to a descendant. */
export const OnFocusWithin: Tag = defineHandler('focuswithin', 'plain')
/** Sent to the focused entity at the start of each tick. */
export const OnFocusUpdate: Tag = defineHandler('focusupdate', 'plain')
/** A player asked to move focus away from the entity. */
export const OnNavigate: Tag = defineHandler('navigate', 'plain')
/** A player pressed a submit key on the entity. */
export const OnSubmit: Tag = defineHandler('submit', 'plain', Submitted)
/** A player pressed a cancel key on the entity. */
export const OnCancel: Tag = defineHandler('cancel', 'plain')
/** The entity is a button: it was clicked with the primary button, tapped or submitted. */
export const OnActivate: Tag = defineHandler('activate', 'plain', Activated)
/** A key or pad button went down. */
export const OnKeyDown: Tag = defineHandler('keydown', 'plain')
/** A key or pad button that went down while the entity listened came up. */
export const OnKeyUp: Tag = defineHandler('keyup', 'plain')
/** The accelerometer gave a reading. */
export const OnMotion: Tag = defineHandler('motion', 'plain')

/** Any one of these makes an entity draggable. */
export const DRAG_TAGS: readonly Tag[] = [OnDragStart, OnDrag, OnDragEnd]

/** Any one of these gives an entity a part in a press that it takes no `down` of. */
export const PRESS_TAGS: readonly Tag[] = [OnClick, OnActivate, OnUp, OnPressMove, ...DRAG_TAGS]

/** The tags that make an entity a handler of an event. A button handles both ways of activating it. */
export function handlerTagsOf(type: string): Tag[] {
  const { tag } = definitionOf(type)
  return tag === OnClick || tag === OnSubmit ? [tag, OnActivate] : [tag]
}
