import { symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { build } from 'vite'
import { beforeAll, describe, expect, test } from 'vitest'
import { DESKTOP, nextFrame, openPage } from '../browser/support/harness.js'
import { serveSite } from '../package/site.js'
import { ROOT, run, temporaryFolder, tool, writeFiles } from '../package/support.js'
import { blocksIn, pages, read } from './markdown.js'

const NEEDS_PAGE = /'bitecs-input\/dom'|\bdocument\.|\brequestAnimationFrame\(/

const blocks = pages.flatMap((page) =>
  blocksIn(read(page)).map(({ line, code }) => ({
    name: `${page}:${line}`,
    file: `${page}.${line}`,
    // Padded, so that its line numbers are those of the page.
    source: '\n'.repeat(line) + code,
    needsPage: NEEDS_PAGE.test(code),
  })),
)
const inPage = blocks.filter((block) => block.needsPage)
const inNode = blocks.filter((block) => !block.needsPage)
const cases = (list: typeof blocks) => list.map(({ name, file }) => [name, file])

// The folder is a built copy of the package, so blocks reach it through `exports` and see only its public types.
const folder = temporaryFolder()
const withPageNames = (error: Error) =>
  error.message.replaceAll(`${folder}/`, '').replace(/\.md\.\d+\.ts[(:](\d+)[,:](\d+)\)?/g, '.md:$1:$2')
let typeErrors: string

beforeAll(async () => {
  symlinkSync(join(ROOT, 'node_modules'), join(folder, 'node_modules'), 'junction')
  writeFiles(folder, {
    ...Object.fromEntries(blocks.map(({ file, source }) => [`${file}.ts`, source])),
    'package.json': read('package.json'),
    'tsconfig.json': {
      compilerOptions: {
        strict: true,
        target: 'es2023',
        module: 'nodenext',
        moduleDetection: 'force',
        types: ['node'],
        verbatimModuleSyntax: true,
        skipLibCheck: true,
        sourceMap: true,
      },
      files: blocks.map(({ file }) => `${file}.ts`),
    },
  })
  await run(ROOT, tool('tsc'), '-p', 'tsconfig.build.json', '--outDir', join(folder, 'dist'))
  typeErrors = await run(folder, tool('tsc')).catch(withPageNames)
}, 120_000)

test('every block compiles under strict', () => {
  expect(blocks.length).toBeGreaterThan(0)
  expect(typeErrors).toBe('')
})

test.concurrent.each(cases(inNode))('%s runs in Node', { timeout: 60_000 }, async (_, file) => {
  // A block may start a loop that never ends.
  const script = `await import('./${file}.js'); setTimeout(process.exit, 20)`
  const running = run(folder, process.execPath, '--enable-source-maps', '--input-type=module', '--eval', script)
  expect(await running.then(() => '', withPageNames)).toBe('')
})

describe('on a page with one canvas', { timeout: 60_000 }, () => {
  beforeAll(async () => {
    const html = (file: string) => `<!doctype html><link rel="icon" href="data:,"><canvas></canvas>
      <script type="module">await import('/${file}.js'); document.title = 'ran'</script>`
    writeFiles(folder, Object.fromEntries(inPage.map(({ file }) => [`${file}.html`, html(file)])))
    const input = inPage.map(({ file }) => join(folder, `${file}.html`))
    await build({
      configFile: false,
      root: folder,
      base: './',
      logLevel: 'error',
      // The package's `sideEffects: false` would otherwise let a whole block be dropped.
      build: { outDir: 'site', minify: false, rolldownOptions: { input, treeshake: false } },
    })
  }, 120_000)

  test.each(cases(inPage))('%s runs in Chromium', async (_, file) => {
    let threw = false
    const url = `${await serveSite(join(folder, 'site'))}${file}.html`
    const page = await openPage(url, DESKTOP, (page) => page.on('pageerror', () => (threw = true)))
    await expect.poll(async () => threw || (await page.title()) === 'ran', { timeout: 30_000 }).toBe(true)
    await page.click('canvas', { position: { x: 40, y: 40 } })
    await nextFrame(page)
  })
})
