import { addEntity, type World } from 'bitecs'
import { OnClick, Pickable, type Point } from 'bitecs-input'

export const COUNT = 10_000
export const MAP_SIZE = 4000
export const TEAMS = ['#7fb2ff', '#ff8aa5', '#ffc46b', '#c4a5ff']
const SQUAD = 250
const SPEED = 0.3

// With room for the input's and the interface's entities.
const column = () => new Float32Array(COUNT + 100)
export const Position = { x: column(), y: column() }
/** Each unit circles its post, at a distance and an angle. */
export const Unit = {
  radius: column(),
  team: column(),
  postX: column(),
  postY: column(),
  orbit: column(),
  angle: column(),
}

/** Posts some units around a point, in a sunflower's spiral. */
export function send(units: readonly number[], { x, y }: Point): void {
  units.forEach((eid, i) => {
    Unit.postX[eid] = x
    Unit.postY[eid] = y
    Unit.orbit[eid] = 12 * Math.sqrt(i + 0.5)
    Unit.angle[eid] = (i * 2.39996) % (2 * Math.PI)
  })
}

export function halt(units: readonly number[]): void {
  for (const eid of units) {
    Unit.postX[eid] = Position.x[eid]
    Unit.postY[eid] = Position.y[eid]
    Unit.orbit[eid] = 0
  }
}

export function march(units: readonly number[], elapsed: number): void {
  for (const eid of units) {
    Unit.angle[eid] += (elapsed * 0.03) / (Unit.orbit[eid] + 30)
    const dx = Unit.postX[eid] + Math.cos(Unit.angle[eid]) * Unit.orbit[eid] - Position.x[eid]
    const dy = Unit.postY[eid] + Math.sin(Unit.angle[eid]) * Unit.orbit[eid] - Position.y[eid]
    const part = Math.min(1, (SPEED * elapsed) / Math.sqrt(dx * dx + dy * dy) || 0)
    Position.x[eid] += dx * part
    Position.y[eid] += dy * part
  }
}

export function createArmy(world: World): number[] {
  const units = Array.from({ length: COUNT }, () => addEntity(world, Position, Unit, Pickable, OnClick))
  for (let squad = 0; squad < COUNT / SQUAD; squad++) {
    const members = units.slice(squad * SQUAD, (squad + 1) * SQUAD)
    const [distance, angle] = [285 * Math.sqrt(squad && squad + 1.5), squad * 2.39996]
    send(members, { x: MAP_SIZE / 2 + distance * Math.cos(angle), y: MAP_SIZE / 2 + distance * Math.sin(angle) })
    for (const eid of members) {
      Unit.team[eid] = squad % TEAMS.length
      Unit.radius[eid] = 8
      Position.x[eid] = Unit.postX[eid] + Math.cos(Unit.angle[eid]) * Unit.orbit[eid]
      Position.y[eid] = Unit.postY[eid] + Math.sin(Unit.angle[eid]) * Unit.orbit[eid]
    }
  }
  return units
}
