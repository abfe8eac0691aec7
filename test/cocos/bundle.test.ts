import { fileURLToPath } from 'node:url'
import { runInNewContext } from 'node:vm'
import { build } from 'vite'
import { expect, test, vi } from 'vitest'
import { alias } from '../../examples/vite.config.js'

vi.setConfig({ testTimeout: 60_000 })

const entry = fileURLToPath(new URL('program.js', import.meta.url))

/** Bundles and minifies a program, and returns its code with the optional source files that have a part in it. */
async function bundle(program) {
  const { output } = await build({
    configFile: false,
    logLevel: 'silent',
    resolve: { alias },
    plugins: [
      { name: 'program', resolveId: (id) => (id === entry ? id : null), load: (id) => (id === entry ? program : null) },
    ],
    build: { write: false, rolldownOptions: { input: entry, output: { format: 'iife' } } },
  })
  const [{ code, modules }] = output
  const used = Object.keys(modules).filter((id) => modules[id].renderedLength > 0)
  return {
    code,
    optional: used.flatMap((id) => id.match(/(?<=\/src\/)(scene\/|touch\/|dispatch\/manage).*/)?.[0] ?? []),
  }
}

function run(code) {
  const heard = []
  runInNewContext(code, { heard })
  return heard
}

test('the quick start carries no scene, touch or frame code', async () => {
  const { code, optional } = await bundle(`
    import { Clicked, createInput, OnClick, Pickable, shapes } from 'bitecs-input'
    import { attach } from 'bitecs-input/dom'
    globalThis.kept = { Clicked, createInput, OnClick, Pickable, shapes, attach }`)
  expect(code).toContain('pointerdown')
  expect(optional).toEqual([])
})

test('a program that imports only the tree hears node events', async () => {
  const { code, optional } = await bundle(`
    import { addEntity, createWorld } from 'bitecs'
    import { createInput, createSceneTree } from 'bitecs-input'
    const world = createWorld()
    const tree = createSceneTree(world)
    const input = createInput(world, { pickers: [], parentOf: tree.parentOf })
    tree.connect(input)
    const scene = addEntity(world)
    for (const type of ['mount', 'mounted', 'unmounting', 'unmount', 'cleanup']) input.on(scene, type, () => heard.push(type))
    tree.pushScene(scene)
    tree.popScene()
    input.update(0)`)
  expect(run(code)).toEqual(['mount', 'mounted', 'unmounting', 'unmount', 'cleanup'])
  expect(optional).toContain('scene/tree.ts')
  expect(optional.filter((file) => !file.startsWith('scene/'))).toEqual([])
})

test.each([
  ['createFrames', 'frame', /^scene\/frames/],
  ['createTouchGroups', 'touches', /^touch\/(?!intake|design)/],
])('a program that imports only %s hears %s', async (feature, type, own) => {
  const { code, optional } = await bundle(`
    import { addEntity, createWorld } from 'bitecs'
    import { createInput, ${feature} } from 'bitecs-input'
    const world = createWorld()
    const input = createInput(world, { pickers: [] })
    ${feature}(input)
    const eid = addEntity(world)
    input.setPriority(eid, 1)
    input.on(eid, '${type}', (event) => heard.push(event.type))
    input.push({ type: 'pointerdown', x: 0, y: 0 })
    input.update(0)`)
  expect(run(code)).toEqual([type])
  expect(optional.filter((file) => !own.test(file))).toEqual([])
})
