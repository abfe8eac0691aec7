import { hasComponent, type World } from 'bitecs'
import { Focused, Hovered, Inactive, type Point, Pressed, type Rectangle } from 'bitecs-input'
import { colors, drawBox, drawText } from '../shared/draw.js'
import { MAP_SIZE, Position, TEAMS, Unit } from './army.js'
import { toScreen, view } from './camera.js'
import { Box, type Widget, widgets } from './hud.js'

type Context = CanvasRenderingContext2D

function paintUnits(context: Context, units: readonly number[], color: string): void {
  const { x: left, y: top } = toScreen(0, 0)
  const size = Math.max(1.2, 9 * view.zoom)
  context.fillStyle = color
  for (const eid of units) {
    const x = left + Position.x[eid] * view.zoom
    const y = top + Position.y[eid] * view.zoom
    if (x < -size || y < -size || x > view.width + size || y > view.height + size) continue
    if (size < 6) context.fillRect(x - size / 2, y - size / 2, size, size)
    else {
      context.beginPath()
      for (const corner of [0, 2.5, -2.5]) {
        const angle = Unit.angle[eid] + Math.PI / 2 + corner
        context.lineTo(x + Math.cos(angle) * size * 0.85, y + Math.sin(angle) * size * 0.85)
      }
      context.fill()
    }
  }
}

export function paintField(context: Context, units: number[], selected: number[], marquee?: Rectangle): void {
  const { x, y } = toScreen(0, 0)
  const side = MAP_SIZE * view.zoom
  context.fillStyle = colors.well
  context.fillRect(x, y, side, side)
  context.fillStyle = '#1b2130'
  for (let line = 0; line <= 20; line++) {
    context.fillRect(x + (line * side) / 20, y, 1, side)
    context.fillRect(x, y + (line * side) / 20, side, 1)
  }
  for (const [team, color] of TEAMS.entries())
    paintUnits(
      context,
      units.filter((eid) => Unit.team[eid] === team),
      color,
    )
  paintUnits(context, selected, colors.accent)
  if (marquee)
    drawBox(context, marquee, { fill: `${colors.accent}1c`, stroke: colors.accent, lineWidth: 1.5, radius: 2 })
}

function paintWidget(
  context: Context,
  box: Rectangle,
  widget: Widget,
  has: (tag: object) => boolean,
  lean: Point,
): void {
  const [label = '', detail] = [widget.label?.(), widget.detail?.()]
  const middle = { x: box.x + box.width / 2, y: box.y + box.height / 2 }
  if (widget.look === 'stick') {
    drawBox(context, box, { fill: '#181d2ad8', stroke: '#4a5573', radius: box.width })
    const knob = { x: middle.x + lean.x * 30 - 22, y: middle.y + lean.y * 30 - 22, width: 44, height: 44 }
    drawBox(context, knob, { fill: has(Pressed) ? colors.accent : '#4a5573', radius: 22 })
  } else if (widget.look === 'panel') {
    drawBox(context, box, { fill: '#181d2af4', stroke: colors.line, radius: box.x ? 14 : 0 })
    const [title, note] = label.split('\n')
    drawText(context, title, box.x + 14, box.y + (note ? 20 : 28), { weight: 600, size: note ? 12 : 16 })
    drawText(context, note ?? '', box.x + 14, box.y + 38, { color: colors.muted, size: 12 })
  } else {
    const stroke = has(Hovered) || has(Focused) ? colors.accent : colors.line
    drawBox(context, box, { fill: has(Pressed) ? colors.line : colors.raised, stroke, radius: 8 })
    drawText(context, label, detail ? box.x + 14 : middle.x, middle.y, { size: 13, align: detail ? 'left' : 'center' })
    drawText(context, detail ?? '', box.x + box.width - 14, middle.y, { color: colors.accent, align: 'right' })
  }
}

export function paintHud(context: Context, world: World, lean: Point): void {
  for (const [eid, widget] of widgets) {
    if (hasComponent(world, widget.parent ?? eid, Inactive)) continue
    const box = { x: Box.x[eid], y: Box.y[eid], width: Box.width[eid], height: Box.height[eid] }
    paintWidget(context, box, widget, (tag) => hasComponent(world, eid, tag), lean)
  }
}
