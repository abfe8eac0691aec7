import { cpSync, existsSync, readFileSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { ROOT, run, writeFiles } from './support.js'

export const manifest = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'))
const locked = JSON.parse(readFileSync(join(ROOT, 'package-lock.json'), 'utf8')).packages

/** Commits the tracked files, as they are now, to a new repository. Returns a git URL and a tarball made from it. */
export async function publish(folder: string) {
  const copy = join(folder, 'repository')
  for (const path of (await run(ROOT, 'git', 'ls-files', '-z')).split('\0')) {
    if (path && existsSync(join(ROOT, path))) cpSync(join(ROOT, path), join(copy, path))
  }
  const settings = ['user.name=Test', 'user.email=test@example.com', 'commit.gpgsign=false'].flatMap((s) => ['-c', s])
  await run(copy, 'git', 'init', '--quiet')
  await run(copy, 'git', 'add', '.')
  await run(copy, 'git', ...settings, 'commit', '--quiet', '--message', 'Copy')

  // Packing builds. The compiler is found one folder up, where npm leaves it alone.
  symlinkSync(join(ROOT, 'node_modules'), join(folder, 'node_modules'), 'junction')
  await run(copy, 'npm', 'pack', '--pack-destination', folder)
  return { gitUrl: `git+${pathToFileURL(copy)}`, tarball: join(folder, `${manifest.name}-${manifest.version}.tgz`) }
}

/** Makes an app out of the files in app/ and the quick start, and installs the package and some peers in it. */
export async function install(app: string, spec: string, peers: string[]) {
  cpSync(join(import.meta.dirname, 'app'), app, { recursive: true })
  cpSync(join(ROOT, 'examples/quick-start/main.ts'), join(app, 'quick-start.ts'))
  writeFiles(app, { 'package.json': { private: true, type: 'module' } })
  const pinned = peers.map((name) => `${name}@${locked[`node_modules/${name}`].version}`)
  await run(app, 'npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', spec, ...pinned)
}
