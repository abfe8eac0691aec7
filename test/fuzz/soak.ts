import { $internal, addEntity, getAllEntities, getEntityComponents, registerComponents, removeEntity } from 'bitecs'
import { Activated, Clicked, Dragging, Dropped, handlerTagOf, Pickable, Submitted } from 'bitecs-input'
import { buildScene, createScriptPlayer, scripts } from 'bitecs-input/testing'
import fc from 'fast-check'
import { listenersOf } from '../../src/dispatch/listeners.js'

const HANDLERS = `enter exit move down pressmove up click dragstart drag dragend dragenter dragexit drop scroll focus
  blur navigate submit keydown keyup pan pinch longpress swipe touches`.split(/\s+/)
const SPRITES = 8
/** Most of a real device's samples are moves, so each script is followed by a sweep of them. */
const SWEEP = 60

const sum = (lists, sizeOf) => [...lists].reduce((total, each) => total + sizeOf(each), 0)

/** One game with every feature, which plays random scripts for as long as it is asked while its entities come and go. */
export function createSoak(picker, seed) {
  const entities = Array.from({ length: 6 }, (_, i) => ({
    box: [i * 25, i * 20, 80, 80],
    parent: i % 2 ? i - 1 : -1,
    depth: 0,
    priority: 0,
    pickable: true,
    handlers: HANDLERS.filter((_, k) => i % 3 !== 2 || k < 7),
    tags: ['Focusable', 'SeeThrough', 'Bubbles'].slice(0, i % 4),
  }))
  const game = buildScene({ picker, features: true, entities })
  const { input, changes, position, size } = game
  const { world } = input
  // bitECS registers a component at its first use, which for these may come late.
  registerComponents(world, [Activated, Clicked, Dragging, Dropped, Submitted, ...input.Press])
  const player = createScriptPlayer(game)
  const { push } = input
  const sprites = []
  const totals = { samples: 0, events: 0, removed: 0 }
  input.push = (sample) => {
    totals.samples++
    return push(sample)
  }
  input.bus.on('*', () => totals.events++)

  /** Replaces the oldest of the passing entities with a new one that has listeners. */
  function churn() {
    if (sprites.length === SPRITES) removeEntity(world, sprites.shift())
    const turn = totals.removed++
    const eid = addEntity(world, position, size, Pickable, ...HANDLERS.map(handlerTagOf))
    size.width[eid] = size.height[eid] = 30 + (turn % 50)
    changes.reparent(eid, game.entities[turn % 6])
    changes.shift(eid, game.entities[turn % 5])
    for (const type of ['down', 'dragstart', 'exit']) input.on(eid, type, () => {})
    if (turn % SPRITES === 0) input.setPriority(eid, 1)
    sprites.push(eid)
  }

  function sweep() {
    const y = totals.removed % 200
    for (let i = 0; i < SWEEP; i++) input.push({ type: 'pointermove', x: i * 4, y })
    player.play(['tick', 16])
  }

  const pool = fc.sample(scripts(), { seed, numRuns: 499, unbiased: true })
  let played = 0
  return {
    totals,
    /** Plays until this many samples have been pushed in all, and then lets go of everything. */
    playUntil(samples) {
      while (totals.samples < samples) {
        for (const step of pool[played++ % pool.length]) {
          player.play(step)
          if (step[0] === 'tick') churn()
        }
        sweep()
      }
      player.play(['push', { type: 'disconnect' }])
      player.play(['tick', 1000])
      for (let i = 0; i < SPRITES; i++) churn()
      input.focus(0)
      for (let i = 0; i < 2; i++) player.play(['tick', 1000])
    },
    counts() {
      const { componentMap, queries, entityIndex } = world[$internal]
      const all = getAllEntities(world)
      return {
        entities: all.length,
        ids: entityIndex.maxId,
        components: componentMap.size,
        // The private tag of a held id comes only when it is first needed.
        attached: sum(all, (eid) => getEntityComponents(world, eid).filter((each) => each !== input.Tracked).length),
        queries: queries.size,
        listeners: listenersOf(input).length,
      }
    },
  }
}
