import { addEntity, createWorld, getAllEntities, query, removeEntity } from 'bitecs'
import {
  Activated,
  Clicked,
  Detached,
  Dragging,
  Dropped,
  Focused,
  Hovered,
  Pressed,
  record,
  replay,
  Submitted,
} from 'bitecs-input'
import { buildScene, createScriptPlayer, scenes, scripts, watch } from 'bitecs-input/testing'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { ALL_CHANGES } from './cases.js'
import { frameOf, framesOf, holds, spellOut } from './play.js'

const TAGS = [Hovered, Pressed, Dragging, Focused, Clicked, Submitted, Dropped, Activated, Detached]
const ENTITY_KEYS =
  'target player capturing pointer hit pressHit pressTarget clickTarget dragged dropTarget from to'.split(' ')

const tagged = ({ input }, remap = (eid) => eid) =>
  TAGS.map((tag) => new Set([...query(input.world, [tag])].map(remap)))

/** Whether a step changes what the game itself must restore: its entities, their tags and its columns. */
const changesWorld = ([verb, , , name]) =>
  ['remove', 'reuse', 'toggle'].includes(verb) || ['shift', 'reparent', 'own', 'pan'].includes(name)

/** A scene, the steps up to a save, and the steps after it. Listeners are not saved, so none is armed before. */
const savedRuns = fc
  .tuple(scenes(), scripts({ changes: ALL_CHANGES }), scripts({ changes: ALL_CHANGES, length: 8 }), fc.nat(99))
  .map(([scene, opening, ending, percent]) => {
    const unarmed = opening.filter(([verb]) => verb !== 'inside')
    const steps = spellOut(scene, [...unarmed, ...ending])
    const cut = Math.ceil((unarmed.filter(([verb]) => verb !== 'wait').length * percent) / 100)
    return { scene, before: steps.slice(0, cut), after: steps.slice(cut) }
  })

function playAndSave({ scene, before }) {
  const game = buildScene(scene)
  const ids = [...getAllEntities(game.input.world)]
  framesOf(game, before)
  return { game, ids, text: JSON.stringify(game.input.save()), tags: tagged(game) }
}

/** Plays on under the invariants. */
function finish(game, steps) {
  watch(game.input, { actions: game.actions })
  return framesOf(game, steps)
}

test('a state that is loaded into a fresh instance plays on exactly as the original does', () => {
  const property = fc.property(savedRuns, (run) => {
    const { game, text, tags } = playAndSave(run)
    const fresh = buildScene(run.scene)
    framesOf(fresh, run.before.filter(changesWorld))
    fresh.input.load(text)
    expect(tagged(fresh)).toEqual(tags)
    expect(frameOf(fresh).readings).toEqual(frameOf(game).readings)
    expect(finish(fresh, run.after)).toEqual(framesOf(game, run.after))
  })
  holds(property, 150)
}, 600_000)

test('so does one that is loaded into a world whose ids are shuffled', () => {
  const ids = Array.from({ length: 24 }, (_, i) => i + 1)
  const property = fc.property(savedRuns, fc.shuffledSubarray(ids, { minLength: ids.length }), (run, freed) => {
    const original = playAndSave(run)
    const world = createWorld()
    for (const _ of ids) addEntity(world)
    for (const eid of freed) removeEntity(world, eid)
    const fresh = buildScene(run.scene, world)
    const twins = new Map(getAllEntities(world).map((eid, i) => [original.ids[i], eid]))
    const remap = (eid) => twins.get(eid) ?? 0
    const remapStep = (step) =>
      step[0] === 'tick'
        ? step
        : step.map((part) => (typeof part === 'number' ? remap(part) : Array.isArray(part) ? remapStep(part) : part))
    const remapKeys = (key, value) => (ENTITY_KEYS.includes(key) ? remap(value) : value)

    framesOf(fresh, run.before.filter(changesWorld).map(remapStep))
    fresh.input.load(original.text, { remap })
    expect(tagged(fresh)).toEqual(tagged(original.game, remap))
    const expected = JSON.parse(JSON.stringify(framesOf(original.game, run.after)), remapKeys)
    expect(finish(fresh, run.after.map(remapStep))).toEqual(expected)
  })
  holds(property, 150)
}, 600_000)

test('a rollback forgets all that came after the save', () => {
  const detours = scripts({ changes: ['focus', 'dispatch', 'switch', 'context', 'rebind', 'detach', 'scene'] })
  const property = fc.property(savedRuns, detours, (run, detour) => {
    const { game, text, tags } = playAndSave(run)
    framesOf(
      game,
      detour.filter(([verb]) => verb !== 'inside'),
    )
    game.input.load(text)
    expect(tagged(game)).toEqual(tags)
    expect(finish(game, run.after)).toEqual(framesOf(playAndSave(run).game, run.after))
  })
  holds(property, 150)
}, 600_000)

test('a replay from any tick on gives the same events and actions', () => {
  const property = fc.property(scenes(), scripts({ length: 8 }), scripts(), (scene, opening, script) => {
    const live = buildScene(scene)
    const frames = []
    const player = createScriptPlayer(live, () => frames.push(frameOf(live)))
    for (const step of opening) player.play(step)
    frames.length = 0
    const recorder = record(live.input)
    for (const step of [...script, ['tick', 16]]) player.play(step)

    const fresh = buildScene(scene)
    const playback = replay(fresh.input, JSON.stringify(recorder.stop()))
    const replayed = []
    while (playback.next()) replayed.push(frameOf(fresh))
    expect(replayed).toEqual(frames)
  })
  holds(property, 100)
}, 600_000)
