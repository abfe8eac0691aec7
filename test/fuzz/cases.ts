import { BUILT_IN_CHANGES, buildScene, formatScript, SCENE_CHANGES, scenes, scripts } from 'bitecs-input/testing'
import fc from 'fast-check'
import { kindOf, shorten } from '../../src/testing/fuzz.js'
import { attempt } from '../../src/testing/run.js'

export const ALL_CHANGES = [...BUILT_IN_CHANGES, ...SCENE_CHANGES]

/** Each scene that is one step plainer. Only the last entity can go, so that the ids in a script keep their meaning. */
function* plainer(scene) {
  const { entities } = scene
  if (scene.features) yield { ...scene, features: false }
  if (scene.picker === 'index') yield { ...scene, picker: 'scan' }
  yield* entities.length > 1 ? [{ ...scene, entities: entities.slice(0, -1) }] : []
  for (const [i, entity] of entities.entries()) {
    const changed = (fields) => ({ ...scene, entities: entities.with(i, { ...entity, ...fields }) })
    for (const [key, plain] of Object.entries({ parent: -1, depth: 0, priority: 0 }))
      if (entity[key] !== plain) yield changed({ [key]: plain })
    for (const key of ['handlers', 'tags'])
      for (const at of entity[key].keys()) yield changed({ [key]: entity[key].toSpliced(at, 1) })
  }
}

/** Shrinks a failing case, and writes it as code that fails again. */
export function reportOf(failingScene, failing) {
  let scene = failingScene
  let run = failing
  for (let next = scene; next; ) {
    scene = next
    const setup = () => buildScene(scene)
    run = shorten(setup, attempt(setup, run.played))
    next = [...plainer(scene)].find((each) => kindOf(attempt(() => buildScene(each), run.played)) === kindOf(run))
  }
  const ids = buildScene(scene).entities
  return [
    run.failure.error.invariant ? run.failure.error.message : run.failure.error.stack,
    `runScript(() => buildScene({ picker: '${scene.picker}', features: ${scene.features}, entities: [`,
    ...scene.entities.map((entity, i) => `  ${JSON.stringify(entity)}, // ${ids[i]}`),
    `] }), ${formatScript(run.played)})`,
  ].join('\n')
}

/** Plays a seed's scripts, each on its own scene. A kind of failure that is `known` is counted and not shrunk. */
export function runBatch({ seed, count, length = undefined, known = [] }) {
  const cases = fc.tuple(scenes(), scripts({ changes: ALL_CHANGES, length }))
  const failures = []
  let steps = 0
  let events = 0
  for (const [scene, script] of fc.sample(cases, { seed, numRuns: count, unbiased: true })) {
    const run = attempt(() => buildScene(scene), script)
    steps += run.played.length
    events += run.events.length
    const kind = kindOf(run)
    if (!kind) continue
    const isNew = !known.includes(kind) && !failures.some((each) => each.kind === kind)
    failures.push({ kind, report: isNew ? reportOf(scene, run) : '' })
  }
  return { steps, events, failures }
}
