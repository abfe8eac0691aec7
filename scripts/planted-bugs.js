// Shows that the property tests can fail. Plants one bug at a time, in memory, and prints which property catches it.
// Usage: node scripts/planted-bugs.js [part of a bug's name]...
import { readFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { inspect } from 'node:util'
import { normalizePath } from 'vite'
import { createVitest } from 'vitest/node'
import { BUGS } from './planted-bugs/bugs.js'
import { PROPERTIES } from './planted-bugs/properties.js'

const root = normalizePath(fileURLToPath(new URL('..', import.meta.url)))

function readBugs() {
  const bugs = Object.entries(BUGS).flatMap(([likely, group]) =>
    group.map(([name, file, search, replacement]) => {
      const path = `${root}src/${file}`
      const pieces = readFileSync(path, 'utf8').split(search)
      const problem = pieces.length !== 2 && `"${name}": src/${file} has \`${search}\` ${pieces.length - 1} times.`
      return { name, likely, path, code: pieces.join(replacement), problem }
    }),
  )
  const problems = bugs.map((bug) => bug.problem).filter(Boolean)
  if (problems.length) throw new Error(`A bug's search text must occur exactly once.\n${problems.join('\n')}`)
  return bugs
}

const wanted = process.argv.slice(2)
const bugs = readBugs().filter(({ name }) => !wanted.length || wanted.some((part) => name.includes(part)))
if (!bugs.length) throw new Error(`No bug's name has "${wanted.join('" or "')}".`)

let planted
const vitest = await createVitest(
  'test',
  {
    root,
    config: `${root}examples/vite.config.ts`,
    setupFiles: 'scripts/planted-bugs/no-shrinking.js',
    watch: false,
    bail: 1,
    testTimeout: 0,
    reporters: [{}],
  },
  { plugins: [{ name: 'plant-bug', enforce: 'pre', load: (id) => (id === planted?.path ? planted.code : null) }] },
)

/** Runs one file's properties with a bug, or with none, and returns the name of the first that fails. */
async function firstFailure(file, bug) {
  for (const each of [planted, bug]) if (each) vitest.invalidateFile(each.path)
  planted = bug
  const path = `${root}test/${file}.test.ts`
  const specification = vitest.getRootProject().createSpecification(path, { testNamePattern: PROPERTIES[file] })
  const { testModules } = await vitest.runTestSpecifications([specification])
  const module = testModules.find(({ moduleId }) => moduleId === path)
  const [failed] = module.children.allTests('failed')
  if (!failed && module.state() !== 'passed') throw new Error(`No property of ${file} ran.`, { cause: module.errors() })
  // Neither a slow machine nor a replacement that names a variable that is gone may pass for a catch.
  const details = inspect(failed?.result().errors, { depth: 4 })
  if (/Test timed out|ReferenceError/.test(details)) throw new Error(`"${failed.name}" broke down: ${details}`)
  return failed?.name
}

/** The files that are known to pass with no bug planted. Only their failures count. */
const sound = new Set()

async function catcherOf(bug) {
  for (const file of Object.keys(PROPERTIES).sort((a, b) => b.startsWith(bug.likely) - a.startsWith(bug.likely))) {
    const failure = await firstFailure(file, bug)
    if (!failure) continue
    const unprovoked = !sound.has(file) && (await firstFailure(file, undefined))
    if (unprovoked) throw new Error(`"${unprovoked}" fails with no bug planted.`)
    sound.add(file)
    return `${file}: ${failure}`
  }
}

try {
  let caught = 0
  for (const bug of bugs) {
    const catcher = await catcherOf(bug)
    console.log(catcher ? `caught  ${bug.name}\n          ${catcher}` : `MISSED  ${bug.name}`)
    if (catcher) caught++
  }
  console.log(`The properties caught ${caught} of ${bugs.length} bugs.`)
  process.exitCode = caught === bugs.length ? 0 : 1
} finally {
  await vitest.close()
}
