import { fork } from 'node:child_process'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'

/** Starts each host in a process of its own. V8 flags given to the benchmark reach those processes too. */
export function createNodeRuntime(directory, { profile }) {
  const execArgv = [...process.execArgv, '--expose-gc']
  // These let a profile tell inlined functions from their callers, and untimed work from the timing loop.
  if (profile) execArgv.push('--detailed-line-info', '--turbo-filter=-timeOneByOne')
  return {
    describe: async () => `Node ${process.versions.node}`,
    urlOf: (file) => pathToFileURL(join(directory, file)).href,
    async startHost() {
      const child = fork(new URL('node-host.js', import.meta.url), { execArgv })
      let waiting
      child.on('message', ({ result, error }) =>
        error === undefined ? waiting.resolve(result) : waiting.reject(new Error(error)),
      )
      child.on('exit', (code, signal) => waiting?.reject(new Error(`The process ended with ${signal ?? code}.`)))
      return {
        call: (name, argument) =>
          new Promise((resolve, reject) => {
            waiting = { resolve, reject }
            child.send({ name, argument })
          }),
        close: async () => child.kill(),
      }
    },
  }
}
