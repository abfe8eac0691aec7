import { readFileSync } from 'node:fs'
import { startTable } from './table.js'

const SHOWN = 20

/** The source file of a bundled function, from the comment that heads each module in an unminified bundle. */
function sourceOf({ url, lineNumber }) {
  if (!url.endsWith('.mjs')) return url.split('/').at(-1)
  const lines = readFileSync(new URL(url), 'utf8').split('\n', lineNumber)
  const heading = lines.findLast((line) => /^\/\/ \S+\.m?[jt]s$/.test(line)) ?? ''
  return heading.replace(/^\/\/ (.*node_modules\/)?/, '')
}

/** Prints the functions with most self time in a CPU profile, leaving out the job's untimed `prepare`. */
export function printProfile(title, { nodes }) {
  const byId = new Map(nodes.map((node) => [node.id, node]))
  const functions = new Map()
  let total = 0
  const visit = ({ callFrame, hitCount = 0, children = [] }) => {
    if (callFrame.functionName === 'prepare' || callFrame.url.startsWith('node:inspector')) return
    const key = `${callFrame.functionName} ${callFrame.url} ${callFrame.lineNumber}`
    functions.set(key, { callFrame, samples: hitCount + (functions.get(key)?.samples ?? 0) })
    total += hitCount
    for (const id of children) visit(byId.get(id))
  }
  visit(nodes[0])

  const addRow = startTable(`Profile of ${title}`, ['Self time', 'Function', 'File'])
  for (const { callFrame, samples } of [...functions.values()].sort((a, b) => b.samples - a.samples).slice(0, SHOWN)) {
    const name = callFrame.functionName || '(anonymous)'
    addRow([`${((100 * samples) / total).toFixed(1)}%`, name, sourceOf(callFrame)])
  }
}
