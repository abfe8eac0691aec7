import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { ROOT } from '../package/support.js'

/** Every Markdown page, by its path from the root. */
export const pages = ['', 'docs/', 'examples/', 'bench/'].flatMap((folder) =>
  readdirSync(join(ROOT, folder))
    .filter((name) => name.endsWith('.md'))
    .map((name) => folder + name),
)

const FENCED = /^( *)```(\w*).*\n([\s\S]*?)^\1```/gm

export const read = (page: string) => readFileSync(join(ROOT, page), 'utf8')
const lineAt = (text: string, index: number) => text.slice(0, index).split('\n').length
const blankOut = (text: string) => text.replace(/[^\n]/g, '')

/** The TypeScript blocks of a page, each with the line of its opening fence. */
export function blocksIn(text: string) {
  return [...text.matchAll(FENCED)]
    .filter(([, , language]) => language === 'ts' || language === 'typescript')
    .map((match) => ({ line: lineAt(text, match.index), code: match[3] }))
}

/** The relative links and pictures of a page. */
export function linksIn(text: string) {
  const prose = text.replace(FENCED, blankOut).replace(/`[^`\n]*`/g, '')
  return [...prose.matchAll(/(?:\]\(|^\[[^\]]+\]: +|\b(?:src|href)=")([^\s)"]+)/gm)]
    .map((match) => ({ line: lineAt(prose, match.index), target: match[1] }))
    .filter(({ target }) => !/^[a-z]+:/.test(target))
}

/** The anchors that GitHub gives to a page's headings. */
export function anchorsIn(text: string) {
  const slugs = [...text.replace(FENCED, '').matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  )
  return slugs.map((slug, i) => {
    const earlier = slugs.slice(0, i).filter((other) => other === slug).length
    return earlier ? `${slug}-${earlier}` : slug
  })
}
