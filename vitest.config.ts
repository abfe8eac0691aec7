import { fileURLToPath } from 'node:url'
import { defineConfig } from 'vitest/config'

const src = fileURLToPath(new URL('src', import.meta.url))

export default defineConfig({
  resolve: {
    alias: [
      { find: /^bitecs-input$/, replacement: `${src}/index.ts` },
      { find: /^bitecs-input\/(.*)$/, replacement: `${src}/$1/index.ts` },
    ],
  },
  test: { include: ['test/**/*.test.ts'] },
})
