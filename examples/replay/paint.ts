import { hasComponent } from 'bitecs'
import { Dragging, Hovered } from 'bitecs-input'
import { colors, drawBox, drawText } from '../shared/draw.js'
import { Bowl, bowls, COLORS, Disc, input, marbles, world } from './game.js'

export function paint(context: CanvasRenderingContext2D): void {
  const circle = (x: number, y: number, radius: number, fill: string, stroke?: string) =>
    drawBox(
      context,
      { x: x - radius, y: y - radius, width: 2 * radius, height: 2 * radius },
      { fill, stroke, radius, lineWidth: 2 },
    )
  const has = (eid: number, tag: object) => hasComponent(world, eid, tag)

  for (const bowl of bowls) {
    const [x, y, color] = [Disc.x[bowl], Disc.y[bowl], COLORS[Disc.color[bowl]]]
    circle(x, y, Disc.radius[bowl], `${color}14`, color)
    drawText(context, `${Bowl.count[bowl]}`, x, y + 2, { color, size: 30, weight: 600, align: 'center' })
  }
  for (const marble of marbles.toSorted((a, b) => +has(a, Dragging) - +has(b, Dragging))) {
    const [x, y, radius] = [Disc.x[marble], Disc.y[marble], Disc.radius[marble]]
    circle(x, y, radius, COLORS[Disc.color[marble]], has(marble, Hovered) ? colors.text : undefined)
    circle(x - 9, y - 10, 7, '#fff8')
  }

  // Pointers are components, so a replay brings them back too.
  const { Pointer } = input
  for (const pointer of input.pointers.filter((each) => !Pointer.outside[each])) {
    const [x, y] = [Pointer.x[pointer], Pointer.y[pointer]]
    circle(
      x,
      y,
      7,
      Pointer.buttons[pointer] ? colors.text : colors.well,
      Pointer.buttons[pointer] ? colors.well : colors.text,
    )
    drawBox(context, { x: x + 9, y: y + 8, width: 46, height: 17 }, { fill: `${colors.well}d0`, radius: 5 })
    drawText(context, Pointer.kind[pointer], x + 32, y + 17, { size: 10, align: 'center' })
  }
}
