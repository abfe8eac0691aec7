import { measure } from '../dom/locate.js'
import type { AttachOptions } from '../dom/options.js'
import type { Rectangle } from '../index.js'

/** Where the game's screen is in the browser's window. */
export interface Placement {
  /** The part of the screen that the canvas shows, in the game's units. */
  screen: Rectangle
  /** From the game's units to client coordinates. */
  toWindow: DOMMatrix
}

/** The box that an element is drawn in. The top layer escapes the transforms of its ancestors. */
function containerOf(element: Element): Element | undefined {
  if (element.matches(':modal, :popover-open')) return undefined
  return element.assignedSlot ?? element.parentElement ?? (element.parentNode as ShadowRoot | null)?.host
}

/** The rotation, scale and skew that an element and its ancestors give to it. */
function distortionOf(canvas: HTMLCanvasElement): DOMMatrix {
  const total = new DOMMatrix()
  for (let element: Element | undefined = canvas; element; element = containerOf(element)) {
    const { rotate, scale, transform, display } = getComputedStyle(element)
    if (element !== canvas && (display === 'inline' || display === 'contents')) continue
    // `rotate` is an angle, after an axis that is either a letter or three numbers.
    const turn = rotate.split(' ')
    const functions = [
      rotate !== 'none' &&
        (turn.length > 2 ? `rotate3d(${turn})` : `rotate${turn.at(-2)?.toUpperCase() ?? ''}(${turn.at(-1)})`),
      scale !== 'none' && `scale(${scale.split(' ').slice(0, 2)})`,
      transform !== 'none' && transform,
    ]
    const { a, b, c, d } = new DOMMatrix(functions.filter(Boolean).join(' '))
    total.preMultiplySelf({ a, b, c, d })
  }
  return total.scale(canvas.currentCSSZoom ?? 1)
}

/** Finds the canvas's picture, or gives nothing if it shows none. */
export function place(canvas: HTMLCanvasElement, size: AttachOptions['size']): Placement | undefined {
  const bounds = canvas.getBoundingClientRect()
  const picture = measure(canvas)
  const { width, height } = size === 'css' ? picture : (size ?? canvas)
  if (!(bounds.width * bounds.height * picture.width * picture.height * width * height > 0)) return undefined

  const style = getComputedStyle(canvas)
  const frame = (side: string) =>
    Number.parseFloat(style.getPropertyValue(`padding-${side}`)) +
    Number.parseFloat(style.getPropertyValue(`border-${side}-width`))
  const [scaleX, scaleY] = [picture.width / width, picture.height / height]
  // However a box is distorted, its centre is the centre of its bounds.
  const toWindow = new DOMMatrix()
    .translate(bounds.x + bounds.width / 2, bounds.y + bounds.height / 2)
    .multiply(distortionOf(canvas))
    .translate(
      (frame('left') - frame('right') - picture.boxWidth) / 2 + picture.left,
      (frame('top') - frame('bottom') - picture.boxHeight) / 2 + picture.top,
    )
    .scale(scaleX, scaleY)
  const screen = {
    x: Math.max(0, -picture.left) / scaleX,
    y: Math.max(0, -picture.top) / scaleY,
    width: Math.min(picture.width, picture.boxWidth) / scaleX,
    height: Math.min(picture.height, picture.boxHeight) / scaleY,
  }
  return { screen, toWindow }
}
