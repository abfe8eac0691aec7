// Plain Phaser: nothing here knows about input.
import * as Phaser from 'phaser'

export const PLANETS = [
  { name: 'Ember', color: 0xf85c4a, orbit: 85, angle: 3.1, radius: 19 },
  { name: 'Moss', color: 0x4ade80, orbit: 135, angle: 1.9, radius: 24 },
  { name: 'Tide', color: 0x38bdf8, orbit: 190, angle: -0.7, radius: 30 },
  { name: 'Iris', color: 0xa78bfa, orbit: 240, angle: 4, radius: 36 },
  { name: 'Rose', color: 0xf472b6, orbit: 290, angle: 0.9, radius: 26 },
].map((planet) => ({ ...planet, x: planet.orbit * Math.cos(planet.angle), y: planet.orbit * Math.sin(planet.angle) }))

/** Draws the sky, and returns a disc for each planet. */
export function addSky({ add }: Phaser.Scene) {
  add.grid(0, 0, 2400, 2400, 100, 100).setStrokeStyle(1, 0x20273a)
  const random = new Phaser.Math.RandomDataGenerator(['sky'])
  for (let i = 0; i < 300; i++)
    add.circle(random.between(-1200, 1200), random.between(-1200, 1200), 1.4, 0xe9ecf4, random.realInRange(0.2, 0.7))
  for (const { orbit } of PLANETS) add.circle(0, 0, orbit).setStrokeStyle(1.5, 0x39435e)
  for (const [radius, alpha] of [
    [52, 0.08],
    [43, 0.16],
    [34, 1],
  ])
    add.circle(0, 0, radius, 0xffe9a8, alpha)
  return PLANETS.map(({ name, color, x, y, radius }) => {
    const style = { fontFamily: 'system-ui', fontSize: 16, color: '#c3cadb', resolution: 2 }
    add.text(x, y + radius + 20, name, style).setOrigin(0.5)
    return add.circle(x, y, radius, color)
  })
}

/** Runs a scene on a sharp canvas. Phaser's own input is off. */
export function start(canvas: HTMLCanvasElement, scene: Phaser.Types.Scenes.CreateSceneFromObjectConfig) {
  const size = () => [canvas.clientWidth, canvas.clientHeight].map((length) => Math.round(length * devicePixelRatio))
  const [width, height] = size()
  const game = new Phaser.Game({
    type: Phaser.CANVAS,
    canvas,
    // The page's own layout keeps the canvas where it is.
    parent: null,
    width,
    height,
    scene,
    transparent: true,
    banner: false,
    audio: { noAudio: true },
    input: { mouse: false, touch: false, keyboard: false },
  })
  game.events.on(Phaser.Core.Events.PRE_STEP, () => {
    const [width, height] = size()
    if (width === canvas.width && height === canvas.height) return
    const camera = game.scene.getAt(0)?.cameras?.main
    const middle = camera?.midPoint.clone()
    game.scale.resize(width, height)
    if (middle) camera?.centerOn(middle.x, middle.y)
    Object.assign(canvas.style, { width: '', height: '' })
  })
}
