import { inspect } from 'bitecs-input/inspector'
import { element } from './element.js'

/** Adds a button to the page's header that switches the inspector on and off. */
export function offerInspector(): void {
  const button = element('button', { className: 'inspect', textContent: 'Inspector', ariaPressed: 'false' })
  let stop: (() => void) | undefined

  button.onclick = () => {
    const canvas = document.querySelector('canvas') as HTMLCanvasElement
    stop?.()
    stop = stop ? undefined : inspect(canvas)
    button.ariaPressed = `${!!stop}`
    // A focused button would keep Enter and Space from the game.
    canvas.focus({ preventScroll: true })
  }
  document.querySelector('header')?.append(button)
}
