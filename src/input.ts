import { $internal, addEntity, type InternalWorld, type World } from 'bitecs'
import { fail } from './check.js'
import { OnKeyDown, OnKeyUp } from './components/handlers.js'
import { playerFields } from './components/player.js'
import { BUTTON_BITS, hitsFields, hoverFields, pointerFields, pressFields } from './components/pointer.js'
import { createStep } from './components/step.js'
import { AutoFocus, Focusable, Modal, Pickable, Reserved, Unbounded } from './components/tags.js'
import { createBus } from './dispatch/bus.js'
import { dispatch } from './dispatch/dispatch.js'
import { addListener } from './dispatch/listeners.js'
import { watchFeatures } from './dispatch/missing-features.js'
import { shareBoxes } from './dispatch/pointer-events.js'
import { Priorities } from './dispatch/priorities.js'
import { focus } from './focus/focus.js'
import { NONE } from './lists.js'
import { type InputOptions, readOptions } from './options.js'
import { createViews } from './pickers/picker.js'
import { defaultSystems } from './pipeline.js'
import { createAccess } from './queries/access.js'
import { checkPlayer } from './queries/devices.js'
import { Links } from './queries/links.js'
import { createOrder } from './queries/order.js'
import { QUEUE_LIMIT, SampleQueue } from './samples/queue.js'
import { readSample, type Sample } from './samples/sample.js'
import { deriveTags } from './state/derived-tags.js'
import { checkOpen, report } from './state/errors.js'
import { membersOf } from './state/members.js'
import { load, save } from './state/save.js'
import { saveCore } from './state/saved-core.js'
import { updateStateTags } from './state/state-tags.js'
import { addStore } from './state/store.js'
import { checkEntity, track, watchRemovals } from './state/tracking.js'
import { dispose, update } from './tick.js'
import type { Input } from './types.js'

function push(input: Input, given: Sample): boolean {
  checkOpen(input)
  const { queue } = input
  const wasFull = queue.samples.length - queue.next > QUEUE_LIMIT
  const read = readSample(given)
  // It would hold up all input for months. The usual cause is Date.now() beside performance.now().
  if (input.ticks && (read.time ?? -Infinity) > input.now + 1e10)
    fail('sample.time', 'on the clock that update gets', read.time)
  if (queue.push(read)) return true
  if (!wasFull)
    report(input, new RangeError(`The queue holds ${QUEUE_LIMIT} samples; more are refused until update().`))
  return false
}

function setPriority(input: Input, eid: number, priority: number | null): void {
  checkOpen(input)
  checkEntity(input, 'eid', eid)
  if (priority !== null && !(Number.isSafeInteger(priority) && priority)) {
    fail('priority', 'a whole number other than 0, or null', priority)
  }
  track(input, eid)
  input.priorities.set(eid, priority ?? 0)
}

/** Adds an input layer to a world. Its pointer and player entities are made here, once. */
export function createInput(world: World, options: InputOptions): Input {
  const { entityIndex } = (world as InternalWorld)?.[$internal] ?? fail('world', 'made with createWorld', world)
  if (entityIndex.versioning) {
    throw new Error('Versioned entity ids are not supported: they cannot index columns, and bitECS 0.4 loses them.')
  }
  const settings = readOptions(options)
  const reserve = (count: number) => Array.from({ length: count }, () => addEntity(world, Reserved))
  const lastStep = createStep(['end'], 0)

  // The members that are left unset here need the input itself, and are filled in below.
  const unset = undefined as never
  const input: { -readonly [K in keyof Input]: Input[K] } = {
    push: (given) => push(input, given),
    update: (now) => update(input, now),
    on: (target, type, listener, listenerOptions) => addListener(input, target, type, listener, listenerOptions),
    dispatch: (type, data, dispatchOptions) => dispatch(input, type, data, dispatchOptions),
    setPriority: (eid, priority) => setPriority(input, eid, priority),
    focus: (eid, player) => focus(input, eid, player),
    focused: (player) => input.Player.focused[checkPlayer(input, player)],
    save: () => save(input),
    load: (state, loadOptions) => load(input, state, loadOptions),
    dispose: () => dispose(input),
    events: NONE,
    bus: createBus(),
    enabled: true,
    navigates: true,
    muted: false,
    disposed: false,
    world,
    options: settings,
    pointers: [],
    players: reserve(settings.maxPlayers),
    pointerPool: reserve(settings.maxCursors + settings.maxTouches),
    Pointer: unset,
    Hits: unset,
    Hover: unset,
    Press: unset,
    Player: unset,
    systems: [...defaultSystems],
    step: lastStep,
    now: 0,
    elapsed: 0,
    alarm: Infinity,
    views: NONE,
    pollHooks: [],
    deliveryHooks: [],
    loadHooks: [],
    useHooks: [],
    disposeHooks: [],
    queue: new SampleQueue(),
    planned: [],
    firstStep: createStep(['begin'], 0),
    lastStep,
    queued: [],
    log: [],
    ticks: 0,
    passes: 0,
    steppedIn: [],
    epoch: 0,
    links: new Links(),
    access: unset,
    compareHits: unset,
    checkFeatures: unset,
    memberGroup: [],
    members: new Map(),
    pickables: unset,
    focusables: unset,
    autoFocused: unset,
    modals: unset,
    unbounded: unset,
    priorities: new Priorities(),
    Tracked: {},
    trackedSince: new Float64Array(64),
    trackings: 0,
    removalHooks: [],
    arrivalHooks: [],
    takeOverHooks: [],
    remoteHooks: [],
    savedParts: new Map(),
    stateTags: [],
    hoveredTag: unset,
    tagsStale: true,
    playersRest: false,
    dueTags: [],
    shownTags: [],
    channels: new Map(),
    eventChannels: [],
    waitingListeners: [],
    silenced: new Map(),
    movingFocus: [],
    errors: [],
    calls: 0,
    walking: 0,
    nesting: 0,
    nestingRefused: false,
    disposeRequested: false,
    lostEntity: 0,
  }

  const pool = new Set([...input.players, ...input.pointerPool])
  watchRemovals(input)
  for (const eid of pool) track(input, eid)
  input.removalHooks.push(({ entity }) => {
    if (pool.has(entity)) input.lostEntity ||= entity
    input.priorities.set(entity, 0)
  })
  saveCore(input)
  input.checkFeatures = watchFeatures(input)
  // In a world that already had entities, rows start after a gap, which turns an array into a slow hash table unless
  // room is made first. The stores that every tick reads get that room, while it is small.
  const last = Math.max(...pool)
  const room = last < 16_384 ? last + 1 : 0
  input.Pointer = addStore(input, 'Pointer', 'pointers', pointerFields, room)
  input.Hits = addStore(input, 'Hits', 'pointers', hitsFields, room)
  input.Hover = addStore(input, 'Hover', 'pointers', hoverFields, room)
  input.Press = BUTTON_BITS.map((_, button) => addStore(input, `Press${button}`, 'pointers', pressFields))
  input.Player = addStore(input, 'Player', 'players', playerFields, room)
  input.Player.joined[input.players[0]] = true
  input.pickables = membersOf(input, Pickable)
  input.focusables = membersOf(input, Focusable)
  input.autoFocused = membersOf(input, AutoFocus)
  input.modals = membersOf(input, Modal)
  input.unbounded = membersOf(input, Unbounded)
  // Keys go in the order that entities began to listen, so that order is followed from the start.
  for (const tag of [OnKeyDown, OnKeyUp]) membersOf(input, tag)
  input.access = createAccess(input)
  input.compareHits = createOrder(input)
  input.hoveredTag = deriveTags(input)
  shareBoxes(input)
  try {
    input.views = createViews(input, settings.pickers)
  } catch (error) {
    input.dispose()
    throw error
  }
  updateStateTags(input)
  return input
}
