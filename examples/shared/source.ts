// Shows a demo's main.ts in the page's <pre id="source">.
const sources = import.meta.glob<string>('../*/main.ts', { query: '?raw', import: 'default' })
const folder = location.pathname.split('/').at(-2)
const listing = document.querySelector('#source') as HTMLElement
listing.textContent = await sources[`../${folder}/main.ts`]()
