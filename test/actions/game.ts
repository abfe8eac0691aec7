import { createActions } from 'bitecs-input'
import { createStage } from '../support/stage.js'

export const WASD = { up: 'KeyW', down: 'KeyS', left: 'KeyA', right: 'KeyD' }

export const axis = (code, x, y = 0, more = {}) => ({ type: 'axis', code, x, y, device: 'pad0', ...more })
export const wheel = (deltaY, more = {}) => ({ type: 'wheel', x: 500, y: 500, deltaY, ...more })
export const look = (dx, dy = 0) => ({ type: 'pointermove', x: 500, y: 500, locked: true, dx, dy })

/** A stage with actions. `play` runs a tick and returns its edges, as "+jump" for a press and "-jump" for a release. */
export function createGame(definitions, options = {}, inputOptions = {}) {
  const stage = createStage(inputOptions)
  const { input } = stage
  const actions = createActions(input, definitions, options)

  function edges(player = input.players[0]) {
    return Object.entries(actions.components).flatMap(([name, { held, presses, releases }]) => {
      const count = presses[player] + releases[player]
      // The last edge is the one that led to the present state.
      return Array.from({ length: count }, (_, i) => ((count - i + held[player]) % 2 ? '-' : '+') + name)
    })
  }

  function play(samples = [], elapsed = 16) {
    stage.tick(samples, elapsed)
    return edges()
  }

  /** All that a game can read of a player's actions. */
  const read = (player = input.players[0]) =>
    Object.entries(actions.components).map(([name, store]) => ({
      name,
      ...Object.fromEntries(Object.entries(store).map(([key, column]) => [key, column[player]])),
    }))

  return { ...stage, actions, edges, play, read }
}

/** The actions that the files in test/fixtures were saved from. */
export const FIXTURE_ACTIONS = {
  jump: ['Space'],
  save: ['Control+KeyS'],
  fire: ['MouseLeft'],
  zoom: { type: 'axis', bindings: ['WheelY'] },
  move: { type: 'vector', bindings: [WASD, 'LeftStick'] },
}
