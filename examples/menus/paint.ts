import { hasComponent } from 'bitecs'
import { type Input, lookOf, Modal } from 'bitecs-input'
import { colors, drawBox, drawText } from '../shared/draw.js'
import { boxOf, type Menu, Widget, world } from './widgets.js'

/** The room left and right of a slider's track. */
export const TRACK = { left: 110, right: 20 }

export function paintMenu(context: CanvasRenderingContext2D, input: Input, menu: Menu, player: number): void {
  const { color } = menu
  function paintControl(eid: number, centred = false) {
    const box = boxOf(eid)
    const look = lookOf(input, eid)
    const lit = look === 'focused' || look === 'pressed'
    const fill =
      look === 'pressed' ? `${color}66` : lit ? `${color}22` : look === 'hovered' ? colors.line : colors.raised
    drawBox(context, box, { fill, stroke: lit ? color : undefined, lineWidth: 2, radius: 8 })
    const x = box.x + (centred ? box.width / 2 : 14)
    const label = eid === menu.slider ? `Volume ${menu.volume}` : Widget.label[eid]
    drawText(context, label, x, box.y + box.height / 2, { align: centred ? 'center' : 'left' })
    return box
  }

  const panel = boxOf(menu.panel)
  const hint = input.Player.lastDevice[player].startsWith('pad') ? 'D-pad or stick · A · B' : menu.hint
  drawBox(context, panel, { fill: `${color}08`, stroke: colors.line, radius: 0 })
  drawText(context, Widget.label[menu.panel], panel.x + 20, panel.y + 25, { color, size: 17, weight: 700 })
  drawText(context, hint, panel.x + panel.width - 20, panel.y + 25, { color: colors.muted, size: 13, align: 'right' })

  const slider = paintControl(menu.slider)
  const track = {
    x: slider.x + TRACK.left,
    y: slider.y + 17,
    width: slider.width - TRACK.left - TRACK.right,
    height: 6,
  }
  const filled = (track.width * menu.volume) / 100
  drawBox(context, track, { fill: colors.well })
  drawBox(context, { ...track, width: filled }, { fill: color })
  drawBox(context, { x: track.x + filled - 8, y: track.y - 5, width: 16, height: 16 }, { fill: colors.text })

  const list = boxOf(menu.list)
  context.save()
  drawBox(context, list, { radius: 0 })
  context.clip()
  const rows = menu.rows.map((row) => paintControl(row))
  const shown = list.height / (rows.length * (rows[1].y - rows[0].y))
  const thumb = { x: list.x + list.width - 4, y: list.y + menu.scroll * shown, width: 4, height: list.height * shown }
  drawBox(context, thumb, { fill: `${color}88` })
  context.restore()

  if (!hasComponent(world, menu.dialog, Modal)) return
  const dialog = boxOf(menu.dialog)
  drawBox(context, panel, { fill: '#0b0d14c8', radius: 0 })
  drawBox(context, dialog, { fill: colors.well, stroke: colors.line, radius: 14 })
  const question = `Fly the ${Widget.label[menu.dialog]}?`
  drawText(context, question, dialog.x + dialog.width / 2, dialog.y + 36, { size: 16, weight: 600, align: 'center' })
  paintControl(menu.launch, true)
  paintControl(menu.back, true)
}
