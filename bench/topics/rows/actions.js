import { assignDevice, createActions } from 'bitecs-input'
import { countedJob, createStage } from '../stage.js'

const LETTERS = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ']
const MODIFIERS = ['', 'Shift+', 'Alt+', 'Control+']

/** Four players with a keyboard each. `jump` has a key of its own, and the other actions share chords. */
function createTable(n) {
  const stage = createStage(0)
  const { input } = stage
  const definitions = { jump: ['Space'] }
  for (let i = 1; i < n; i++) {
    const modifier = MODIFIERS[Math.floor(i / LETTERS.length) % MODIFIERS.length]
    definitions[`action${i}`] = [`${modifier}Key${LETTERS[i % LETTERS.length]}`]
  }
  const devices = input.players.map((_, i) => `keyboard${i}`)
  for (const [i, player] of input.players.entries()) assignDevice(input, devices[i], player)
  return { ...stage, devices, actions: createActions(input, definitions) }
}

const sizes = [5, 50, 250]

export default [
  {
    id: 'actions-idle',
    title: 'An idle tick with 4 players and n actions each',
    sizes,
    ours(n) {
      const { input, tick, actions } = createTable(n)
      return { run: tick, worked: () => input.now > 0 && !actions.held('jump') }
    },
  },
  {
    id: 'actions-busy',
    title: 'The same, with each player tapping a key',
    sizes,
    ours: (n) =>
      countedJob((count) => {
        const { input, tick, devices, actions } = createTable(n)
        return () => {
          for (const device of devices) {
            input.push({ type: 'keydown', code: 'Space', device })
            input.push({ type: 'keyup', code: 'Space', device })
          }
          tick()
          if (input.players.every((player) => actions.pressed('jump', player))) count()
        }
      }),
  },
]
