import { existsSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, test } from 'vitest'
import { ROOT } from '../package/support.js'
import { anchorsIn, linksIn, pages, read } from './markdown.js'

function brokenLinks(page: string, text = read(page)) {
  const resolves = ({ target }) => {
    const [path, anchor] = decodeURI(target).split('#')
    const file = path ? join(dirname(page), path) : page
    return existsSync(join(ROOT, file)) && (!anchor || !file.endsWith('.md') || anchorsIn(read(file)).includes(anchor))
  }
  return linksIn(text)
    .filter((link) => !resolves(link))
    .map(({ line, target }) => `${page}:${line} ${target}`)
}

test('every relative link leads to a file, and to a heading in it', () => {
  expect(pages.flatMap((page) => brokenLinks(page))).toEqual([])
})

test('a missing file or heading is named with its line, and code is not taken for a link', () => {
  const text =
    '[a](dom.md#attach) [b](gone.md)\n```ts\nlist[0](x)\n```\n`a[0](x)` [`c`](#gone) [d](https://example.com)'
  expect(brokenLinks('docs/dom.md', text)).toEqual(['docs/dom.md:1 gone.md', 'docs/dom.md:5 #gone'])
})
