import type { Attachment } from './attachment.js'
import { shrinkageOf } from './shrinkage.js'

/** Where a pointer is, as the fields of a sample. */
export interface Place {
  x: number
  y: number
  pixelRatio: number
  outside: boolean
  locked: boolean
}

const rootOf = (canvas: Node) => canvas.getRootNode() as Document | ShadowRoot

export const isLocked = (canvas: HTMLCanvasElement) => rootOf(canvas).pointerLockElement === canvas

/** Resolves a computed length such as `50%`, `4px` or `calc(100% - 4px)`. */
function resolve(length: string, whole = 0): number {
  const part = (text: string) =>
    text.endsWith('%') ? (Number.parseFloat(text) * whole) / 100 : Number.parseFloat(text) || 0
  if (!length.includes('(')) return part(length)
  let sum = 0
  for (const [term] of length.replaceAll(' ', '').matchAll(/-?\d[\d.e+-]*%?/g)) sum += part(term)
  return sum
}

/** The canvas's content box, and the picture that `object-fit` puts in it, in CSS pixels before any transform. */
export function measure(canvas: HTMLCanvasElement) {
  const style = getComputedStyle(canvas)
  const boxLeft = resolve(style.paddingLeft)
  const boxTop = resolve(style.paddingTop)
  let boxWidth = resolve(style.width)
  let boxHeight = resolve(style.height)
  if (style.boxSizing === 'border-box') {
    boxWidth -= boxLeft + resolve(style.paddingRight) + resolve(style.borderLeftWidth) + resolve(style.borderRightWidth)
    boxHeight -=
      boxTop + resolve(style.paddingBottom) + resolve(style.borderTopWidth) + resolve(style.borderBottomWidth)
  }
  const fits = [boxWidth / canvas.width, boxHeight / canvas.height]
  const scale = {
    contain: Math.min(...fits),
    cover: Math.max(...fits),
    none: 1,
    'scale-down': Math.min(1, ...fits),
  }[style.objectFit]
  const width = scale ? canvas.width * scale : boxWidth
  const height = scale ? canvas.height * scale : boxHeight
  const [alongX = '', alongY = ''] = style.objectPosition.match(/calc\(.*?\)|\S+/g) ?? []
  return {
    boxLeft,
    boxTop,
    boxWidth,
    boxHeight,
    left: resolve(alongX, boxWidth - width),
    top: resolve(alongY, boxHeight - height),
    width,
    height,
  }
}

const within = (value: number, length: number) => value >= 0 && value < length

/**
 * Places an event that was sent to the canvas, or gives nothing if the canvas shows no picture.
 * It measures each time, since no observer reports every change of layout.
 */
export function locate({ canvas, options }: Attachment, event: MouseEvent, locked: boolean): Place | undefined {
  const picture = measure(canvas)
  const { width, height } = options.size === 'css' ? picture : (options.size ?? canvas)
  const unitsX = width / picture.width
  const unitsY = height / picture.height
  const pixelRatio = Math.sqrt(unitsX * unitsY * shrinkageOf(canvas))
  if (!pixelRatio || pixelRatio === Infinity) return undefined
  if (locked) {
    const { x, y } = options.lockPoint ?? { x: width / 2, y: height / 2 }
    return { x, y, pixelRatio, outside: false, locked }
  }

  // The browser has already undone scrolling and transforms in offsetX and offsetY, though not CSS zoom.
  const zoom = canvas.currentCSSZoom ?? 1
  const boxX = event.offsetX / zoom - picture.boxLeft
  const boxY = event.offsetY / zoom - picture.boxTop
  const x = (boxX - picture.left) * unitsX
  const y = (boxY - picture.top) * unitsY
  const shown =
    within(boxX, picture.boxWidth) && within(boxY, picture.boxHeight) && within(x, width) && within(y, height)
  // A pressed pointer is captured, so its events come even from over other elements.
  const covered = () => rootOf(canvas).elementFromPoint(event.clientX, event.clientY) !== canvas
  return {
    x,
    y,
    pixelRatio,
    outside: !shown || ((event.buttons > 0 || event.type === 'pointerup') && covered()),
    locked,
  }
}
