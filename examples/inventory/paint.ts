import type { Rectangle } from 'bitecs-input'
import { colors, drawBox, drawText } from '../shared/draw.js'
import type { Kind } from './items.js'

type Context = CanvasRenderingContext2D

/** Paints a list's heading and scroll bar, and clips to it. `scrolled` is from 0 to 1. */
export function paintList(context: Context, box: Rectangle, name: string, scrolled: number): void {
  drawText(context, name, box.x + 2, box.y - 16, { color: colors.muted, weight: 600 })
  const bar = { ...box, x: box.x + box.width - 4, width: 4 }
  drawBox(context, bar, { fill: colors.well })
  drawBox(context, { ...bar, y: box.y + (scrolled * box.height) / 2, height: box.height / 2 }, { fill: '#4a5573' })
  context.beginPath()
  context.rect(box.x - 1, box.y - 1, box.width, box.height + 2)
  context.clip()
}

export function paintSlot(context: Context, box: Rectangle, targeted: boolean): void {
  const style = targeted
    ? { fill: `${colors.accent}22`, stroke: colors.accent, lineWidth: 2 }
    : { fill: colors.well, stroke: colors.line }
  drawBox(context, box, { ...style, radius: box.width * 0.16 })
}

export function paintItem(context: Context, box: Rectangle, kind: Kind, marked: boolean, lifted: boolean): void {
  const tile = { x: -22, y: -22, width: 44, height: 44 }
  const lit = marked || lifted
  context.save()
  context.translate(box.x + box.width / 2, box.y + box.height / 2)
  context.scale(box.width / 50, box.height / 50)
  if (lifted) {
    context.rotate(-0.1)
    Object.assign(context, { shadowColor: '#000a', shadowBlur: 24, shadowOffsetY: 8 })
  }
  drawBox(context, tile, { fill: colors.raised, radius: 6 })
  context.shadowColor = 'transparent'
  drawBox(context, tile, { fill: `${kind.color}${lit ? 28 : 10}`, stroke: lit ? kind.color : undefined, radius: 6 })
  drawText(context, kind.name, 0, 15, { size: 7, align: 'center', color: lit ? colors.text : colors.muted })
  context.translate(-12, -16)
  const icon = new Path2D(kind.icon)
  Object.assign(context, {
    fillStyle: `${kind.color}40`,
    strokeStyle: kind.color,
    lineWidth: 1.4,
    lineJoin: 'round',
    lineCap: 'round',
  })
  context.fill(icon)
  context.stroke(icon)
  context.restore()
}
