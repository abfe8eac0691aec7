// Lists every folder that has an index.html, by that page's own title and description.
import { element } from './element.js'

const pages = import.meta.glob<string>(['../*/index.html', '!../dist/**'], {
  query: '?raw',
  import: 'default',
  eager: true,
})

const isFirst = (path: string) => Number(path.includes('quick-start'))

for (const path of Object.keys(pages).sort((a, b) => isFirst(b) - isFirst(a))) {
  const page = new DOMParser().parseFromString(pages[path], 'text/html')
  const card = element('a', { className: 'card', href: `./${path.split('/')[1]}/` })
  card.append(
    element('h2', { textContent: page.title }),
    element('p', { textContent: page.querySelector('header p')?.textContent }),
  )
  document.querySelector('.cards')?.append(card)
}
