import type { Lifetime } from '../dom/lifetime.js'
import type { Point } from '../index.js'
import type { Rows } from './describe.js'
import { COLORS } from './paint.js'

const HEADING_COLORS: Record<string, string> = { Areas: COLORS.area, Hovered: COLORS.hovered, Focus: COLORS.focus }

// Styles are set through the DOM, which a strict content security policy allows.
const LAYER = `all: initial; position: fixed; inset: 0; direction: ltr; pointer-events: none`
const SHEET = 'position: absolute; width: 100%; height: 100%'
const PANEL = `position: absolute; right: 8px; bottom: 8px; box-sizing: border-box; width: min(400px, 100% - 16px);
  max-height: 45%; overflow: hidden; display: grid; grid-template-columns: auto 1fr; gap: 3px 10px; margin: 0;
  padding: 8px 10px; border: 1px solid #fff3; border-radius: 8px; background: ${COLORS.ink}e8; color: #e9ecf4;
  font: 11px/1.35 ui-monospace, monospace; white-space: pre-line; overflow-wrap: anywhere`

/** A sheet to draw on and a panel of text, over the whole window and deaf to input. */
export function createOverlay(page: Document, lifetime: Lifetime) {
  const create = <T extends keyof HTMLElementTagNameMap>(tag: T, style: string, textContent = '') => {
    const element = Object.assign(page.createElement(tag), { textContent })
    element.style.cssText = style
    return element
  }
  const host = Object.assign(create('div', 'display: contents !important'), { inert: true })
  const layer = Object.assign(create('div', LAYER), { popover: 'manual' })
  const sheet = create('canvas', SHEET)
  const panel = create('dl', PANEL)
  const context = sheet.getContext('2d') as CanvasRenderingContext2D
  let shownText = ''

  // The shadow root keeps the page's styles out, and the top layer its transforms and stacking order.
  host.dataset.inspector = 'bitecs-input'
  layer.append(sheet, panel)
  host.attachShadow({ mode: 'open' }).append(layer)
  page.documentElement.append(host)
  lifetime.undos.push(() => host.remove())
  layer.showPopover()
  lifetime.listen(page, 'fullscreenchange', () => {
    // The last to enter the top layer is in front.
    layer.hidePopover()
    layer.showPopover()
  })

  return {
    /** Empties the overlay, and returns a context whose units are client coordinates. */
    clear(): CanvasRenderingContext2D {
      const { x, y, width, height } = sheet.getBoundingClientRect()
      const [across, down] = [width, height].map((length) => Math.round(length * devicePixelRatio))
      if (sheet.width !== across || sheet.height !== down) Object.assign(sheet, { width: across, height: down })
      context.reset()
      context.scale(across / width, down / height)
      context.translate(-x, -y)
      panel.style.visibility = 'hidden'
      return context
    },
    /** Fills the panel, and moves it to the other edge of the window if it covers the cursor. */
    show(rows: Rows, cursor?: Point): void {
      panel.style.visibility = ''
      const text = JSON.stringify(rows)
      if (text !== shownText) {
        const cells = Object.entries(rows).flatMap(([heading, lines]) => [
          create('dt', `color: ${HEADING_COLORS[heading] ?? '#98a2ba'}`, heading),
          create('dd', 'margin: 0', lines.join('\n') || '–'),
        ])
        panel.replaceChildren(...cells)
      }
      shownText = text
      const { left, top, bottom } = panel.getBoundingClientRect()
      if (cursor && cursor.x > left && cursor.y > top && cursor.y < bottom) {
        Object.assign(panel.style, { top: panel.style.bottom, bottom: panel.style.top })
      }
    },
  }
}
