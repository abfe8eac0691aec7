import { spawnSync } from 'node:child_process'
import { accessSync, constants, statSync } from 'node:fs'
import { createRequire } from 'node:module'
import { delimiter, dirname, join } from 'node:path'
import { chromium } from 'playwright-core'

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome.exe']
const OFFLINE_FLAGS = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
  '--no-first-run',
]

function isProgram(path) {
  try {
    accessSync(path, constants.X_OK)
    return statSync(path).isFile()
  } catch {
    return false
  }
}

function onPath(names) {
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean)
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(isProgram)
}

const installed = () => onPath(NAMES) ?? [chromium.executablePath()].find(isProgram)

function install() {
  const run = (command, ...args) => spawnSync(command, args, { stdio: ['ignore', 2, 2] })
  if (process.getuid?.() === 0 && onPath(['apt-get'])) {
    run('apt-get', 'update')
    run('apt-get', 'install', '--yes', '--no-install-recommends', 'chromium', 'fonts-dejavu-core')
  } else {
    const playwright = dirname(createRequire(import.meta.url).resolve('playwright-core/package.json'))
    run(process.execPath, join(playwright, 'cli.js'), 'install', '--no-shell', 'chromium')
  }
}

/**
 * The path of Chromium: CHROMIUM_PATH, or else one on PATH, or else Playwright's own. Installs one if there is none.
 * @returns {string}
 */
export function findChromium() {
  const { CHROMIUM_PATH } = process.env
  if (CHROMIUM_PATH) {
    if (isProgram(CHROMIUM_PATH)) return CHROMIUM_PATH
    throw new Error(`CHROMIUM_PATH must be the path of a program; got "${CHROMIUM_PATH}".`)
  }
  if (!installed()) install()
  const path = installed()
  if (path) return path
  throw new Error(
    'Chromium was not found and could not be installed. Install it with your package manager or with ' +
      '`npx playwright-core install chromium`, or set CHROMIUM_PATH to a Chromium or Chrome program.',
  )
}

/**
 * Starts a headless Chromium that makes no connections of its own.
 * @param {import('playwright-core').LaunchOptions} [options] Passed to Playwright; `args` add to the default flags.
 * @returns {Promise<import('playwright-core').Browser>}
 */
export async function launchChromium({ args = [], ...options } = {}) {
  return chromium.launch({ executablePath: findChromium(), args: [...OFFLINE_FLAGS, ...args], ...options })
}
