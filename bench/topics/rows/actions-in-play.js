import { assignDevice, createActions } from 'bitecs-input'
import { countedJob, createStage } from '../stage.js'

const KEYS = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789']
const MODIFIERS = ['', 'Shift+', 'Alt+', 'Control+', 'Meta+', 'Shift+Alt+', 'Shift+Control+']

/** Four players who each hold three buttons and lean two sticks. */
function createMatch(n) {
  const stage = createStage(0)
  const { input } = stage
  const definitions = {
    move: { type: 'vector', bindings: ['LeftStick'], deadZone: 0.1 },
    aim: { type: 'vector', bindings: ['RightStick'] },
  }
  for (let i = 0; i < n - 2; i++) {
    definitions[`action${i}`] = [MODIFIERS[Math.floor(i / KEYS.length)] + KEYS[i % KEYS.length]]
  }
  const actions = createActions(input, definitions)
  const devices = input.players.map((_, i) => `pad${i}`)
  let angle = 0

  function steer() {
    angle += 0.1
    for (const device of devices) {
      for (const code of ['LeftStick', 'RightStick']) {
        input.push({ type: 'axis', code, device, x: Math.cos(angle), y: Math.sin(angle) })
      }
    }
    stage.tick()
  }

  for (const [i, device] of devices.entries()) {
    assignDevice(input, device, input.players[i])
    for (const code of ['KeyA', 'KeyB', 'KeyC']) input.push({ type: 'keydown', code, device })
  }
  steer()
  const isPlaying = () =>
    input.players.every((player) => actions.held('aim', player) && actions.held('action2', player))
  return { ...stage, definitions, actions, steer, isPlaying }
}

function holding(n) {
  const { tick, isPlaying } = createMatch(n)
  return { run: tick, worked: isPlaying }
}

function steering(n) {
  const { steer, isPlaying } = createMatch(n)
  return { run: steer, worked: isPlaying }
}

const relaying = (n) =>
  countedJob((count) => {
    const local = createMatch(n)
    const { input, tick } = createStage(0)
    const remote = createActions(input, local.definitions)
    return () => {
      for (const [i, player] of input.players.entries())
        remote.drive(local.actions.pack(local.input.players[i]), player)
      tick()
      if (remote.held('aim', input.players[3])) count()
    }
  })

const sizes = [5, 50, 250]

export default [
  { id: 'actions-held', title: '4 players with n actions each hold 3 keys and 2 sticks still', sizes, ours: holding },
  { id: 'actions-sticks', title: 'The same, with all 8 sticks moving', sizes, ours: steering },
  { id: 'actions-packets', title: 'Pack those players, and drive another input for a tick', sizes, ours: relaying },
]
