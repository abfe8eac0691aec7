export { createActions } from './actions/actions.js'
export type { ActionType, Binding, BindingObject, Tuning } from './actions/bindings.js'
export { readChord } from './actions/controls.js'
export type {
  ActionDefinition,
  ActionObject,
  ActionOptions,
  ActionStore,
  Actions,
  BindingsFile,
  Conflict,
  ScreenControl,
} from './actions/types.js'
export {
  defineEvent,
  handlerTagOf,
  OnActivate,
  OnBlur,
  OnCancel,
  OnClick,
  OnDown,
  OnDownCapture,
  OnDownOutside,
  OnDrag,
  OnDragEnd,
  OnDragEnter,
  OnDragExit,
  OnDragReady,
  OnDragStart,
  OnDrop,
  OnEnter,
  OnExit,
  OnFocus,
  OnFocusUpdate,
  OnFocusWithin,
  OnKeyDown,
  OnKeyUp,
  OnMotion,
  OnMove,
  OnNavigate,
  OnPressMove,
  OnPressMoveCapture,
  OnScroll,
  OnSubmit,
  OnUp,
  OnUpCapture,
} from './components/handlers.js'
export type { HeldAxis, HeldKey, PlayerStore } from './components/player.js'
export type { HitsStore, HoverStore, PointerStore, PressStore } from './components/pointer.js'
export { BUTTON_BITS } from './components/pointer.js'
export type { Phase, Step } from './components/step.js'
export * from './components/tags.js'
export type { Bus } from './dispatch/bus.js'
export type { DispatchData, DispatchOptions } from './dispatch/dispatch.js'
export type {
  AnyEvent,
  BuiltInEvents,
  Cancelled,
  CancelReason,
  CustomEvents,
  Direction,
  EventBase,
  EventMap,
  EventType,
  FocusCause,
  FocusData,
  KeyData,
  PointerData,
  PressData,
} from './dispatch/events.js'
export type { ListenerOptions, Subscription } from './dispatch/listeners.js'
export {
  type ListenerFilter,
  type ListenOptions,
  listen,
  removeListeners,
  setSubtreePaused,
} from './dispatch/manage.js'
export { queueEvent, queueTask, type Reach, type Walk } from './dispatch/queue.js'
export { takeOver } from './dispatch/take-over.js'
export { addSystem } from './extend.js'
export type { NavigationOptions } from './focus/options.js'
export { assignDevice, createLobby, type LobbyOptions, OnJoin, removePlayer } from './focus/players.js'
export { createStickCursor, type StickCursor, type StickCursorOptions } from './focus/stick-cursor.js'
export {
  AlongX,
  AlongY,
  type Gesture,
  type GestureData,
  HoldToDrag,
  type LastingGestureData,
  OnDoubleTap,
  OnGestureLost,
  OnLongPress,
  OnPan,
  OnPinch,
  OnRotate,
  OnSwipe,
} from './gestures/events.js'
export { createGestures } from './gestures/gestures.js'
export type { GestureOptions } from './gestures/state.js'
export { createInput } from './input.js'
export type { InputOptions } from './options.js'
export { type IndexedPicker, indexedShapes } from './pickers/indexed-shapes.js'
export type {
  Box,
  Camera,
  Geometry,
  GeometryPicker,
  Matrix,
  Outline,
  Picker,
  PickFunction,
  Point,
  Rectangle,
  ReportHit,
  View,
} from './pickers/picker.js'
export { withCamera } from './pickers/picker.js'
export type { Column, ShapeOptions } from './pickers/shape-options.js'
export { shapes } from './pickers/shapes.js'
export { defaultSystems } from './pipeline.js'
export { type AreaOptions, entitiesIn } from './queries/area.js'
export { playerOf } from './queries/devices.js'
export { type Explanation, explain, type Obstacle, type Question } from './queries/explain.js'
export { handlerAt, wouldUse } from './queries/foresight.js'
export { commonAncestor } from './queries/hierarchy.js'
export { hitsAt, isOverEntity } from './queries/hits.js'
export { type Look, lookOf } from './queries/look.js'
export type { Hit } from './queries/order.js'
export { parentFrom } from './queries/parent-from.js'
export { canHandle, nearestHandler } from './queries/route.js'
export { type ScreenOutline, screenOutlinesOf } from './queries/screen.js'
export { type Recorder, type Recording, type Replay, record, replay } from './replay/recording.js'
export type {
  AxisSample,
  CancelSample,
  KeySample,
  MessageSample,
  Modifiers,
  MotionSample,
  PointerEndSample,
  PointerKind,
  PointerSample,
  QueuedSample,
  Sample,
  WheelSample,
} from './samples/sample.js'
export { createSource, type Source } from './samples/source.js'
export { createFrames, type FrameOptions, type Frames, OnFrame } from './scene/frames.js'
export { OnCleanup, OnMount, OnMounted, OnUnmount, OnUnmounting } from './scene/lifecycle.js'
export { EnclosesChildren, type ScenePickerOptions } from './scene/picker.js'
export { createSceneTree } from './scene/tree.js'
export type { SceneChangeOptions, SceneTree, Transition } from './scene/tree-types.js'
export {
  choiceField,
  entityField,
  type Field,
  flagField,
  listField,
  numberField,
  recordField,
  textField,
} from './state/fields.js'
export type { LoadOptions, SavedState } from './state/save.js'
export { createState, createStore, type Store } from './state/store.js'
export { track } from './state/tracking.js'
export { bubble } from './systems/bubble.js'
export { drag } from './systems/drag.js'
export { hover } from './systems/hover.js'
export { navigate } from './systems/navigate.js'
export { press } from './systems/press.js'
export { raycast } from './systems/raycast.js'
export { sample } from './systems/sample.js'
export { type DesignViewport, fitDesign, type ResolutionPolicy, type Size } from './touch/design-resolution.js'
export { createTouchGroups } from './touch/groups.js'
export { createTouchIntake, type TouchIntake, type TouchIntakeOptions } from './touch/intake.js'
export type { TouchPoint } from './touch/points.js'
export { LateGroup, OnTouches, SingleFinger, type TouchPhase } from './touch/tags.js'
export type { Input, System } from './types.js'
