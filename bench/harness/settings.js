import { resolve } from 'node:path'
import { fileURLToPath } from 'node:url'
import { parseArgs } from 'node:util'

const USAGE = `npm run bench -- [peers] [topics] [size] [options]

  --row REGEX       only the rows whose id matches; may be repeated
  --runtime NAME    only chromium or only node
  --ours            leave out peers, floors and baselines
  --profile         print the functions with most self time (our side, in Node, unminified)
  --quick           fewer and shorter rounds
  --rounds N        how many rounds to take the median of
  --src DIRECTORY   time another checkout's src`

const OPTIONS = {
  row: { type: 'string', multiple: true },
  runtime: { type: 'string' },
  ours: { type: 'boolean' },
  profile: { type: 'boolean' },
  quick: { type: 'boolean' },
  rounds: { type: 'string' },
  src: { type: 'string' },
  help: { type: 'boolean' },
}

function parse(suites) {
  const { values, positionals } = parseArgs({ options: OPTIONS, allowPositionals: true })
  if (values.help) {
    console.log(USAGE)
    process.exit()
  }
  const { profile = false, quick = false, runtime = profile ? 'node' : undefined } = values
  const rounds = Number(values.rounds ?? (quick ? 3 : 7))
  const patterns = values.row?.map((pattern) => new RegExp(pattern))
  for (const name of positionals) if (!suites.includes(name)) throw new Error(`There is no suite "${name}".`)
  if (![undefined, 'chromium', 'node'].includes(runtime)) throw new Error(`There is no runtime "${runtime}".`)
  if (profile && runtime !== 'node') throw new Error('--profile works only in Node.')
  if (!Number.isInteger(rounds) || rounds < 1) throw new Error('--rounds must be a whole number, 1 or more.')
  return {
    suites: positionals.length ? positionals : suites,
    wants: (id) => patterns?.some((pattern) => pattern.test(id)) ?? true,
    runtime,
    oursOnly: values.ours || profile,
    profile,
    rounds,
    roundMs: quick ? 25 : 40,
    warmUpMs: quick ? 200 : 400,
    src: resolve(values.src ?? fileURLToPath(new URL('../../src', import.meta.url))),
  }
}

/** Reads the command line, or exits with the usage. */
export function readSettings(suites) {
  try {
    return parse(suites)
  } catch (error) {
    console.error(`${error.message}\n\n${USAGE}`)
    process.exit(2)
  }
}
