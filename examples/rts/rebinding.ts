import { addComponent, removeComponent } from 'bitecs'
import { type Actions, Focusable, Inactive, type Input, Modal } from 'bitecs-input'
import { addWidget, type Widget } from './hud.js'
import { panelPlace, rowPlace } from './layout.js'

const STORAGE_KEY = 'bitecs-input rts bindings'
const TITLES = { selectAll: 'Select all', halt: 'Halt', zoomIn: 'Zoom in', zoomOut: 'Zoom out' }
type Name = keyof typeof TITLES

/** Adds the rebinding screen, and returns the function that opens it. */
export function addRebinding(input: Input, actions: Actions<Name | 'look'>, say: (news: string) => void): () => void {
  const { world } = input
  const panel = addWidget(input, { look: 'panel', place: panelPlace, label: () => 'Controls' }, Modal, Inactive)
  let waiting: { name: Name; stop(): void } | undefined

  function stopWaiting() {
    waiting?.stop()
    waiting = undefined
  }

  function save(news: string) {
    localStorage.setItem(STORAGE_KEY, JSON.stringify(actions.saveBindings()))
    say(news)
  }

  function ask(name: Name) {
    stopWaiting()
    const stop = actions.capture((control) => {
      waiting = undefined
      if (!control) return
      const clashes = actions
        .rebind(name, [control])
        .map(({ action }) => (action === 'look' ? 'the camera' : TITLES[action]))
      save(`${TITLES[name]} is on ${control}${clashes.length ? `, and so is ${clashes.join(', ')}` : ''}.`)
    })
    waiting = { name, stop }
  }

  function reset() {
    stopWaiting()
    actions.resetBindings()
    save('The controls are reset.')
  }

  function close() {
    stopWaiting()
    addComponent(world, panel, Inactive)
    actions.popContext()
  }

  const rows: Partial<Widget>[] = [
    ...(Object.keys(TITLES) as Name[]).map((name) => ({
      label: () => TITLES[name],
      detail: () => (waiting?.name === name ? 'Press a key…' : actions.bindings(name).join(', ')),
      activate: () => ask(name),
    })),
    { label: () => 'Reset', activate: reset },
    { label: () => 'Done', activate: close },
  ]
  for (const [i, row] of rows.entries()) {
    input.on(
      addWidget(input, { ...row, look: 'button', place: rowPlace(i), parent: panel }, Focusable),
      'cancel',
      close,
    )
  }
  input.on(panel, 'downoutside', close)

  try {
    actions.loadBindings(localStorage.getItem(STORAGE_KEY) ?? actions.saveBindings())
  } catch (error) {
    say(`The saved controls were not loaded. ${(error as Error).message}`)
  }

  return () => {
    removeComponent(world, panel, Inactive)
    actions.pushContext('menu')
  }
}
