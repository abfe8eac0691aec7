import { existsSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { defineConfig } from 'vite'

const root = fileURLToPath(new URL('.', import.meta.url))
const src = join(root, '../src')

/** Lets demos and tests import the package by its name, straight from the source. */
export const alias = [
  { find: /^bitecs-input$/, replacement: join(src, 'index.ts') },
  { find: /^bitecs-input\/(three|pixi)$/, replacement: join(src, 'renderers/$1.ts') },
  { find: /^bitecs-input\/(.*)$/, replacement: join(src, '$1/index.ts') },
]

/** Every folder that has an index.html is a demo. */
export const demos = readdirSync(root).filter(
  (folder) => existsSync(join(root, folder, 'index.html')) && folder !== 'dist',
)

export default defineConfig({
  base: './',
  resolve: { alias },
  build: { rolldownOptions: { input: ['.', ...demos].map((folder) => join(root, folder, 'index.html')) } },
})
