import { entityExists, query } from 'bitecs'
import { Focused, type Input, Pressed, type Rectangle, type ScreenOutline, screenOutlinesOf } from '../index.js'
import type { Placement } from './placement.js'

export const COLORS = { area: '#38bdf8', hovered: '#4ade80', pressed: '#fb923c', focus: '#f0abfc', ink: '#0b0e14' }

function pathOf({ left, top, right, bottom, round, points }: ScreenOutline): Path2D {
  const path = new Path2D()
  const [width, height] = [right - left, bottom - top]
  if (points) for (let i = 0; i + 1 < points.length; i += 2) path.lineTo(points[i], points[i + 1])
  else if (round) path.ellipse(left + width / 2, top + height / 2, Math.abs(width / 2), Math.abs(height / 2), 0, 0, 7)
  else path.rect(left, top, width, height)
  path.closePath()
  return path
}

/** Draws areas and pointers. The context's units are client coordinates, so lines and text keep their size. */
export function paint(
  context: CanvasRenderingContext2D,
  input: Input,
  { screen, toWindow }: Placement,
  areas: readonly number[],
  label: (eid: number) => string,
): void {
  const { world, pointers, Pointer, Hover, Hits } = input

  function clip({ x, y, width, height }: Rectangle): void {
    const [box, inWindow] = [new Path2D(), new Path2D()]
    box.rect(x, y, width, height)
    inWindow.addPath(box, toWindow)
    context.clip(inWindow)
  }

  function outline(entities: Iterable<number>, color: string, lineWidth: number, fillStyle?: string): void {
    const paths = input.views.map(() => new Path2D())
    for (const eid of entities) {
      for (const shape of entityExists(world, eid) ? screenOutlinesOf(input, eid) : []) {
        const { a, b, c, d, x, y } = shape.matrix
        paths[shape.picker].addPath(pathOf(shape), toWindow.multiply({ a, b, c, d, e: x, f: y }))
      }
    }
    for (const [picker, path] of paths.entries()) {
      context.save()
      clip(screen)
      clip(input.views[picker].camera?.viewport ?? screen)
      Object.assign(context, { strokeStyle: color, lineWidth, fillStyle })
      if (fillStyle) context.fill(path)
      context.stroke(path)
      context.restore()
    }
  }

  function mark(pointer: number): void {
    const { x, y } = toWindow.transformPoint({ x: Pointer.x[pointer], y: Pointer.y[pointer] })
    const color = Pointer.buttons[pointer] ? COLORS.pressed : COLORS.hovered
    // A ring shows around a fingertip.
    const radius = Pointer.kind[pointer] === 'touch' ? 26 : 8
    Object.assign(context, { strokeStyle: color, lineWidth: 2, font: '11px ui-monospace, monospace' })
    context.beginPath()
    context.arc(x, y, radius, 0, 7)
    context.stroke()
    if (!Hits.top[pointer]) return
    const text = label(Hits.top[pointer])
    const width = context.measureText(text).width + 8
    context.fillStyle = color
    context.fillRect(x - width / 2, y - radius - 20, width, 16)
    context.fillStyle = COLORS.ink
    context.fillText(text, x - width / 2 + 4, y - radius - 8)
  }

  const hovered = new Set(pointers.flatMap((pointer) => Hover.entities[pointer]))
  outline(areas, COLORS.area, 1)
  outline(query(world, [Focused]), COLORS.focus, 6)
  outline(hovered, COLORS.hovered, 2, `${COLORS.hovered}22`)
  outline(query(world, [Pressed]), COLORS.pressed, 2, `${COLORS.pressed}22`)
  for (const pointer of pointers) if (!Pointer.outside[pointer]) mark(pointer)
}
