// Plain Pixi: nothing here knows about input.
import { Application, Container, Graphics, RenderLayer, Text } from 'pixi.js'

const COLORS = ['#f85c4a', '#fb923c', '#fbbf24', '#4ade80', '#38bdf8', '#a78bfa', '#f472b6']
const text = (text: string, fontSize: number, fill: string, x = 0, y = 0) =>
  new Text({
    text,
    x,
    y,
    anchor: 0.5,
    resolution: 3,
    style: { fontFamily: 'system-ui', fontWeight: '600', fontSize, fill },
  })

export const cards = COLORS.map((color, i): Container => {
  const face = new Graphics().roundRect(-45, -65, 90, 130, 10).fill(color).stroke({ color: '#11151f', width: 2 })
  const pip = new Graphics().star(0, 4, 4, 26, 10).fill({ color: '#11151f', alpha: 0.3 })
  return new Container({ label: `${i + 1}`, children: [face, pip, text(`${i + 1}`, 22, '#11151f', -28, -45)] })
})

const mat = new Graphics().roundRect(-80, -95, 160, 190, 18).fill('#11151f').stroke({ color: '#2c3449', width: 2 })
export const pile: Container = new Container({ y: -105, children: [mat, text('Pile', 16, '#98a2ba')] })

// The mask hides the bottom of the hand, behind what looks like a sleeve.
const sleeve = new Graphics().roundRect(-195, 168, 390, 62, 14).fill('#242b3e').stroke({ color: '#2c3449', width: 2 })
const mask = new Graphics().rect(-220, 0, 440, 167).fill()
export const hand = new Container({ mask })

/** What is attached to this layer is drawn last, and outside its parent's mask. */
export const air = new RenderLayer()

export const app = new Application()
app.stage.addChild(pile, sleeve, text('Masked', 14, '#98a2ba', 0, 199), hand, mask, air)

/** Where a card rests: in the hand's fan, or askew on the pile. */
export function restOf(card: Container, raised: boolean) {
  if (card.parent === pile) return { x: 0, y: 0, rotation: Math.sin(card.zIndex * 2.4) * 0.16 }
  const fan = cards.filter((each) => each.parent === hand)
  const turn = fan.indexOf(card) - (fan.length - 1) / 2
  // The fan rises a little to the right, so that each card covers the top corner of the one before.
  const sag = turn * turn * 1.75 - turn * 2.5
  return { x: turn * 44, y: 135 + sag - (raised ? 14 : 0), rotation: turn * 0.08 }
}

/** Calls `frame` before each render, with the stage centred and scaled to fit. */
export async function animate(canvas: HTMLCanvasElement, frame: (now: number, elapsed: number) => void) {
  await app.init({
    canvas,
    antialias: true,
    backgroundAlpha: 0,
    resolution: Math.min(devicePixelRatio, 2),
    // Pixi's own events would only repeat the hit tests.
    eventFeatures: { move: false, globalMove: false, click: false, wheel: false },
  })
  app.ticker.add(({ elapsedMS }) => {
    const { clientWidth: width, clientHeight: height } = canvas
    if (width !== app.screen.width || height !== app.screen.height) app.renderer.resize(width, height)
    app.stage.position.set(width / 2, height / 2)
    app.stage.scale.set(Math.min(width / 430, height / 510))
    frame(performance.now(), elapsedMS)
  })
}
