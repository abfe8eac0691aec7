import type { Rectangle } from 'bitecs-input'
import { colors, drawBox, drawText } from '../shared/draw.js'
import type { Kind } from './items.js'

type Context = CanvasRenderingContext2D

export function paintHeading(context: Context, name: string, firstSlot: Rectangle): void {
  drawText(context, name, firstSlot.x + 2, firstSlot.y - 16, { color: colors.muted, weight: 600 })
}

export function paintSlot(context: Context, box: Rectangle, targeted: boolean): void {
  const style = targeted
    ? { fill: `${colors.accent}22`, stroke: colors.accent, lineWidth: 2 }
    : { fill: colors.well, stroke: colors.line }
  drawBox(context, box, { ...style, radius: box.width * 0.16 })
}

export function paintItem(context: Context, box: Rectangle, kind: Kind, hovered: boolean, lifted: boolean): void {
  const tile = { x: -22, y: -22, width: 44, height: 44 }
  const lit = hovered || lifted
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
