import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { build } from 'vite'
import { beforeAll, describe, expect, test, vi } from 'vitest'
import { DESKTOP, openPage } from '../browser/support/harness.js'
import { install, manifest, publish } from './install.js'
import { serveSite } from './site.js'
import { ROOT, run, temporaryFolder, tool, writeFiles } from './support.js'

vi.setConfig({ testTimeout: 120_000, hookTimeout: 480_000 })

const ENTRIES = Object.keys(manifest.exports)
  .filter((path) => path !== './package.json')
  .map((path) => manifest.name + path.slice(1))
const HEADLESS_LOG = 'clicked the button at 80'

// Only the first gets the optional peers, so the second shows that they are optional.
const [packed, cloned, source] = [temporaryFolder(), temporaryFolder(), temporaryFolder()]
let tarball: string

beforeAll(async () => {
  const published = await publish(source)
  tarball = published.tarball
  await Promise.all([
    install(packed, tarball, [...Object.keys(manifest.peerDependencies), '@types/three']),
    install(cloned, published.gitUrl, ['bitecs']),
  ])
})

const node = (app: string, script: string) => run(app, process.execPath, '--input-type=module', '--eval', script)

describe.each([
  ['a tarball', packed],
  ['a git URL', cloned],
])('installed from %s', (_, app) => {
  test('the quick start runs in Node, and in a worker thread', async () => {
    expect(await run(app, process.execPath, 'headless.js')).toBe(`${HEADLESS_LOG}\n`)
    const script = `new (await import('node:worker_threads')).Worker('./headless.js', { execArgv: [] })`
    expect(await node(app, script)).toBe(`${HEADLESS_LOG}\n`)
  })

  test('the quick start runs in a Vite app, and in its Worker', async () => {
    await run(app, tool('vite'), 'build', '--base', './')
    const logs: string[] = []
    const listen = (page) => page.on('console', (message) => logs.push(message.text()))
    const page = await openPage(await serveSite(join(app, 'dist')), DESKTOP, listen)
    await expect.poll(() => logs, { timeout: 30_000 }).toEqual([HEADLESS_LOG])
    await page.click('canvas', { position: { x: 80, y: 40 } })
    await expect.poll(() => logs[1], { timeout: 30_000 }).toMatch(/^clicked \d+$/)
  })
})

test('both installs hold the same files, and no sources or tests', () => {
  const filesOf = (app: string) => readdirSync(join(app, 'node_modules', manifest.name), { recursive: true }).sort()
  expect(filesOf(cloned)).toEqual(filesOf(packed))
  expect(filesOf(packed)).toContain('LICENSE')
  expect(filesOf(packed).filter((path) => /^(src|test|examples|bench)\b/.test(path))).toEqual([])
})

test.each(ENTRIES)('%s imports in Node with no DOM', async (entry) => {
  expect(Number(await node(packed, `console.log('' + Object.keys(await import('${entry}')).length)`))).toBeGreaterThan(
    0,
  )
})

describe.each([
  ['nodenext', 'nodenext'],
  ['bundler', 'preserve'],
])('under %s resolution', (moduleResolution, module) => {
  /** The compiler's errors, with every declaration file checked. */
  async function errorsIn(app: string, files: string[], lib: string[]) {
    const compilerOptions = { strict: true, noEmit: true, target: 'es2022', types: [], lib, module, moduleResolution }
    writeFiles(app, { 'tsconfig.json': { compilerOptions, files } })
    return run(app, tool('tsc')).then(
      () => [],
      ({ message }) => message.match(/.*error TS\d+.*/g) ?? [message],
    )
  }

  test('the core is typed without the DOM, and custom events are typed wherever they appear', async () => {
    expect(await errorsIn(cloned, ['events.ts'], ['es2022'])).toEqual([])
  })

  test('the declarations of every entry are whole', async () => {
    writeFiles(packed, { 'entries.ts': ENTRIES.map((entry, i) => `export * as entry${i} from '${entry}'`).join('\n') })
    const errors = await errorsIn(packed, ['entries.ts', 'quick-start.ts', 'events.ts'], ['es2022', 'dom'])
    // The renderers' own declarations are not ours to mend.
    expect(errors.filter((line) => !/^node_modules\/(?!bitecs-input\/)/.test(line))).toEqual([])
  })
})

test('publint finds nothing', async () => {
  expect(await run(ROOT, tool('publint'), 'run', tarball, '--strict')).toContain('All good')
})

test('Are the Types Wrong finds nothing for ES modules', async () => {
  const report = await run(
    source,
    tool('attw'),
    tarball,
    '--profile',
    'esm-only',
    '--no-definitely-typed',
    '--no-color',
  )
  for (const entry of ENTRIES) expect(report).toContain(`"${entry}"`)
})

describe('tree-shaking', () => {
  /** The package's modules that leave code in a bundle of some of its exports. */
  async function modulesKept(code: string) {
    writeFiles(packed, { 'shaken.js': code })
    const lib = { entry: 'shaken.js', formats: ['es'] }
    const [{ output }] = await build({
      configFile: false,
      root: packed,
      logLevel: 'error',
      build: { lib, write: false },
    })
    return Object.entries(output[0].modules)
      .filter(([, { renderedLength }]) => renderedLength)
      .flatMap(([path]) => path.split(`/${manifest.name}/dist/`)[1] ?? [])
  }

  test('a tag brings only the tags', async () => {
    expect(await modulesKept(`export { Pickable } from 'bitecs-input'`)).toEqual(['components/tags.js'])
  })

  test('the quick start brings no optional feature', async () => {
    const kept = await modulesKept(`import './quick-start.ts'`)
    expect(kept).toEqual(expect.arrayContaining(['input.js', 'dom/attach.js']))
    const optional = /^(actions|gestures|scene|touch|replay|testing|inspector|renderers)\/|explain|gamepads|indexed/
    expect(kept.filter((path) => optional.test(path))).toEqual([])
  })

  test('one feature does not bring another', async () => {
    const kept = await modulesKept(`export { createActions } from 'bitecs-input'`)
    expect(kept).toContain('actions/actions.js')
    expect(kept.filter((path) => /^(gestures|scene|touch)\//.test(path))).toEqual([])
  })
})
