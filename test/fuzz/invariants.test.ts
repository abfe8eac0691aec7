import { BUILT_IN_CHANGES, buildScene, formatScript, runScript, scenes, scripts } from 'bitecs-input/testing'
import fc from 'fast-check'
import { test } from 'vitest'

test('every invariant holds', () => {
  const changes = [...BUILT_IN_CHANGES, 'reparent', 'shift', 'context', 'rebind']
  const r = fc.check(
    fc.property(scenes(), scripts({ changes }), (scene, script) => {
      runScript(() => buildScene(scene), script)
    }),
    { seed: Number(process.env.SEED ?? 1), numRuns: Number(process.env.RUNS ?? 300) },
  )
  if (r.failed)
    throw new Error(
      `${r.numRuns} ${r.errorInstance.stack}\n${JSON.stringify(r.counterexample[0])}\n${formatScript(r.counterexample[1])}`,
    )
}, 300000)
