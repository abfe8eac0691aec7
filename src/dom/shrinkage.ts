/** The CSS function for a computed `rotate`, which is an angle after no axis, a letter or three numbers. */
function rotation(rotate: string): string {
  const parts = rotate.split(' ')
  const angle = parts.pop()
  return parts.length > 1 ? `rotate3d(${parts},${angle})` : `rotate${parts}(${angle})`
}

/** The element that lays this one out. A document has a `host` too, if the page has a form or image of that name. */
function parentOf({ assignedSlot, parentElement, parentNode }: Element): Element | undefined {
  const isShadowRoot = parentNode?.nodeType === Node.DOCUMENT_FRAGMENT_NODE
  return assignedSlot ?? parentElement ?? (isShadowRoot ? (parentNode as ShadowRoot).host : undefined)
}

/** The transforms of an element and its ancestors, less their translations and origins. */
function transformOf(element: Element | undefined): DOMMatrix {
  if (!element) return new DOMMatrix()
  const { rotate, scale, transform } = getComputedStyle(element)
  const above = transformOf(parentOf(element))
  if (rotate !== 'none') above.multiplySelf(new DOMMatrix(rotation(rotate)))
  if (scale !== 'none') above.scaleSelf(...scale.split(' ').map(Number))
  return above.multiplySelf(new DOMMatrix(transform))
}

/** The area that an element is laid out with, over the area that it covers on the screen. */
export function shrinkageOf(element: HTMLElement): number {
  const { offsetWidth: width, offsetHeight: height } = element
  const bounds = element.getBoundingClientRect()
  const shrinkage = (width * height) / (bounds.width * bounds.height)
  // Most canvases have no transform, and are spared a look at every ancestor.
  if (Math.abs(bounds.width - width) < 1 && Math.abs(bounds.height - height) < 1) return shrinkage
  // The bounds of a turned or skewed element also hold empty corners.
  const { a, b, c, d } = transformOf(element)
  const boxed = (Math.abs(a) * width + Math.abs(c) * height) * (Math.abs(b) * width + Math.abs(d) * height)
  return (shrinkage * boxed) / (Math.abs(a * d - b * c) * width * height)
}
