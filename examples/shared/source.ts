// Shows a demo's files in the page's <pre id="source">, and offers the inspector.
import { element } from './element.js'
import { offerInspector } from './inspector.js'

const sources = import.meta.glob<string>(['../*/*.ts', '!../shared/**'], { query: '?raw', import: 'default' })
const folder = `../${location.pathname.split('/').at(-2)}/`
const listing = document.querySelector('#source') as HTMLElement

const TOKEN =
  /(\/\/.*|\/\*[\s\S]*?\*\/|'.*?'|`.*?`|\b(?:import|export|from|const|let|function|return|if|else|for|of|new|await)\b)/
const kindOf = (token: string) => (token[0] === '/' ? 'comment' : /^\w/.test(token) ? 'keyword' : 'string')

async function show(name: string) {
  const parts = (await sources[folder + name]()).split(TOKEN)
  listing.replaceChildren(
    ...parts.map((part, i) => (i % 2 ? element('span', { className: kindOf(part), textContent: part }) : part)),
  )
  for (const tab of tabs.children) tab.ariaPressed = `${tab.textContent === name}`
}

const names = Object.keys(sources).flatMap((path) => (path.startsWith(folder) ? path.slice(folder.length) : []))
const tabs = element('div', { className: 'tabs' })
for (const name of new Set(['main.ts', ...names])) {
  tabs.append(element('button', { textContent: name, onclick: () => show(name) }))
}
listing.before(tabs)
show('main.ts')
offerInspector()
