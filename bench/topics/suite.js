import { readdirSync } from 'node:fs'
import { contend } from '../harness/rounds.js'
import { figure, startTable, times } from '../harness/table.js'

const DIRECTORY = new URL('rows/', import.meta.url)
const UNITS = { time: 'µs', allocated: 'B', kept: 'B' }
const COLUMNS = ['Row', 'What', 'n', 'Ours', 'Growth', 'Baseline', 'Ours / baseline']

async function measureRow(context, runtime, entry, index, row, addRow) {
  const { id, title, sizes, measure = 'time', perItem } = row
  const baseline = context.settings.oursOnly ? undefined : row.baseline
  const atEachSize = (name, ...path) =>
    sizes.map((size) => ({ name: `${name} at ${size}`, entry, path: ['default', index, ...path], argument: size }))
  const contenders = atEachSize(id, 'ours').concat(baseline ? atEachSize(baseline.name, 'baseline', 'create') : [])
  const medians = await contend(context, runtime, contenders, measure)

  sizes.forEach((size, i) => {
    const show = (value) => `${figure(perItem ? value / size : value)} ${UNITS[measure]}${perItem ? ' each' : ''}`
    const base = medians[sizes.length + i]
    addRow([
      i ? '' : id,
      i ? '' : title,
      figure(size),
      show(medians[i]),
      i ? `${times(medians[i] / medians[i - 1])} for ${times(size / sizes[i - 1])}` : '',
      baseline ? `${show(base)}${i ? '' : ` (${baseline.name})`}` : '',
      times(medians[i] / base),
    ])
  })
}

/** Measures our side alone, at several sizes, for every row of every file in rows/. */
export async function runTopics(context) {
  const { settings, bundler, runtimes, runRow } = context
  const rows = []
  for (const file of readdirSync(DIRECTORY)) {
    const entry = new URL(file, DIRECTORY)
    const topic = await import(runtimes.node.urlOf(await bundler.fileOf(entry)))
    rows.push(...topic.default.map((row, index) => ({ entry, index, row })))
  }

  const runtimeOf = ({ page, measure = 'time' }) =>
    page ? 'chromium' : measure === 'time' ? (settings.runtime ?? 'node') : 'node'
  for (const name of settings.runtime ? [settings.runtime] : ['node', 'chromium']) {
    let addRow
    for (const { entry, index, row } of rows.filter(({ row }) => runtimeOf(row) === name)) {
      await runRow(row.id, async () => {
        addRow ??= startTable(`Growth in ${await runtimes[name].describe()}`, COLUMNS)
        await measureRow(context, runtimes[name], entry, index, row, addRow)
      })
    }
  }
}
