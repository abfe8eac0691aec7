import { contend } from '../harness/rounds.js'
import { figure, startTable, times } from '../harness/table.js'
import { rows } from './rows.js'
import { writeScript } from './script.js'

const PEERS = [
  { name: 'Pixi', side: 'pixi', runtimes: ['chromium', 'node'] },
  { name: 'Phaser', side: 'phaser', runtimes: ['chromium'] },
  // Redrawing 100k shapes takes Konva most of a second a frame.
  { name: 'Konva', side: 'konva', runtimes: ['chromium'], sitsOut: (row) => row.moving && row.count > 10_000 },
]
const FLOOR = { name: 'Bare loop', side: 'floor' }

async function compareIn(context, runtimeName, scripts) {
  const { settings, runtimes, runRow } = context
  const runtime = runtimes[runtimeName]
  const peers = settings.oursOnly ? [] : PEERS.filter((peer) => peer.runtimes.includes(runtimeName))
  const others = peers.length ? [...peers, FLOOR] : []
  const judged = peers.length === PEERS.length
  const columns = ['Row', 'Scene', 'Ours', ...others.map(({ name }) => name)]
  if (peers.length) columns.push('Fastest peer / ours')
  if (judged) columns.push('Target')
  const addRow = startTable(`Microseconds per frame in ${await runtime.describe()}`, columns)

  for (const row of rows) {
    await runRow(row.id, async () => {
      scripts[row.id] ??= writeScript(row)
      const sides = [{ name: row.id, side: row.picker }, ...others.filter((other) => !other.sitsOut?.(row))]
      const contenders = sides.map(({ name, side }) => ({
        name,
        entry: new URL(`sides/${side}.js`, import.meta.url),
        path: ['default'],
        argument: { row, script: scripts[row.id] },
      }))
      const medians = await contend(context, runtime, contenders)
      const timeOf = (side) => medians[sides.indexOf(side)]
      const lead = Math.min(...peers.map((peer) => timeOf(peer) ?? Infinity)) / medians[0]
      const cells = [row.id, row.title, figure(medians[0]), ...others.map((other) => figure(timeOf(other)))]
      if (peers.length) cells.push(times(lead))
      if (judged) cells.push(`${times(row.target)}, ${lead >= row.target ? 'met' : '**short**'}`)
      addRow(cells)
    })
  }
}

/** Times one frame of pointer input on the same scenes in our library, its peers and a bare loop. */
export async function comparePeers(context) {
  const { runtime, wants } = context.settings
  if (!rows.some(({ id }) => wants(id))) return
  const scripts = {}
  for (const name of runtime ? [runtime] : ['chromium', 'node']) await compareIn(context, name, scripts)
}
