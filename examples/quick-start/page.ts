// The quick start draws nothing and only logs. This paints its button and copies the log to the page.
import { colors, drawBox, drawText } from '../shared/draw.js'

const context = document.querySelector('canvas')?.getContext('2d') as CanvasRenderingContext2D
drawBox(context, { x: 20, y: 20, width: 120, height: 40 }, { fill: colors.accent, radius: 8 })
drawText(context, 'Click me', 80, 41, { color: colors.well, weight: 600, size: 15, align: 'center' })

const output = document.querySelector('output') as HTMLOutputElement
const { log } = console
let lines = 0
console.log = (...values) => {
  log(...values)
  output.textContent = `Console, line ${++lines}: ${values.join(' ')}`
}
