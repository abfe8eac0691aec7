import type { Rectangle } from 'bitecs-input'

type Context = CanvasRenderingContext2D

export const colors = {
  well: '#11151f',
  raised: '#242b3e',
  line: '#2c3449',
  text: '#e9ecf4',
  muted: '#98a2ba',
  accent: '#6ee7c8',
}

export interface Frame {
  context: Context
  /** The canvas's size in CSS pixels. */
  width: number
  height: number
  now: number
  elapsed: number
}

/** Calls `frame` with a cleared, sharp canvas whose units are CSS pixels. Attach it with `size: 'css'`. */
export function animate(canvas: HTMLCanvasElement, frame: (frame: Frame) => void): void {
  const context = canvas.getContext('2d') as Context
  let last: number | undefined
  requestAnimationFrame(function next(now) {
    requestAnimationFrame(next)
    const { clientWidth: width, clientHeight: height } = canvas
    const [across, down] = [width, height].map((length) => Math.round(length * devicePixelRatio))
    if (canvas.width !== across || canvas.height !== down) Object.assign(canvas, { width: across, height: down })
    context.reset()
    context.scale(across / width, down / height)
    frame({ context, width, height, now, elapsed: now - (last ?? now) })
    last = now
  })
}

export interface BoxStyle {
  fill?: string
  stroke?: string
  lineWidth?: number
  radius?: number
}

export function drawBox(context: Context, { x, y, width, height }: Rectangle, style: BoxStyle): void {
  context.beginPath()
  context.roundRect(x, y, width, height, style.radius ?? 10)
  context.fillStyle = style.fill ?? 'transparent'
  context.fill()
  context.strokeStyle = style.stroke ?? 'transparent'
  context.lineWidth = style.lineWidth ?? 1
  context.stroke()
}

export interface TextStyle {
  color?: string
  size?: number
  weight?: number
  align?: CanvasTextAlign
}

/** Draws one line, with its middle at `y`. */
export function drawText(context: Context, text: string, x: number, y: number, style: TextStyle = {}): void {
  context.font = `${style.weight ?? 400} ${style.size ?? 14}px system-ui, sans-serif`
  context.fillStyle = style.color ?? colors.text
  context.textAlign = style.align ?? 'left'
  context.textBaseline = 'middle'
  context.fillText(text, x, y)
}
