import { checkChoice, checkNumber, checkOptions, checkPositive } from '../check.js'
import {
  type AnyEvent,
  createSource,
  type EventType,
  explain,
  type Input,
  type Obstacle,
  type Point,
  type PointerKind,
  playerOf,
  type Question,
  readChord,
  type Sample,
} from '../index.js'

/** An entity, which is sought on the screen, or a screen point. */
export type Target = number | Point

/** The options of `createUser`. */
export interface UserOptions {
  /** @default 'mouse' */
  kind?: PointerKind
  /** Names all of the user's devices, to make them one player's. @default the pointer's kind, and 'keyboard' */
  device?: string
  /** Runs one frame of your game, which must call `input.update(now)`. @default only that */
  tick?(now: number): void
}

/** Acts as a person would, through samples and ticks. Each act returns the events that it caused. */
export interface User {
  hover(target: Target): AnyEvent[]
  /** Clicks or taps. It ends on the tick of the release, so `Clicked` is still set. */
  click(target: Target, options?: { button?: number; hold?: number }): AnyEvent[]
  /** Drags in several moves. `hold` waits that many milliseconds before the first. */
  drag(from: Target, to: Target, options?: { button?: number; hold?: number }): AnyEvent[]
  /** Spreads two fingers by a factor, and turns them by `rotation` radians. */
  pinch(target: Target, scale: number, options?: { rotation?: number }): AnyEvent[]
  scroll(target: Target, deltaY: number, deltaX?: number): AnyEvent[]
  /** Presses and releases a key, a pad button or a chord, named as in a binding, such as `'Shift+Tab'`. */
  press(chord: string, options?: { hold?: number }): AnyEvent[]
  /** Lets time pass, a frame at a time. */
  wait(milliseconds: number): AnyEvent[]
}

const FRAME = 16
const MOVES = 8
/** Half the distance between the fingers when they are closest, and wide enough that a spread passes the threshold. */
const PINCH_RADIUS = 4

/** Makes a virtual user. An act on an entity that cannot be reached throws an error that says why. */
export function createUser(input: Input, options: UserOptions = {}): User {
  checkOptions('createUser', options, { kind: 'any', device: 'string', tick: 'function' })
  const { device, tick = input.update } = options
  const kind = checkChoice<PointerKind>('kind', options.kind ?? 'mouse', ['mouse', 'touch', 'pen'])
  const source = createSource(input, 'user')

  const ask = (question: Question) => explain(input, { ...question, player: playerOf(input, device ?? kind) })

  function reach(question: Question, excused?: (obstacle: Obstacle) => boolean): Point {
    const { point, obstacles, text } = ask(question)
    if (point && obstacles.every((obstacle) => excused?.(obstacle))) return point
    throw new Error(text)
  }

  /** Prefers a point where the entity gets the event, but it need not have a handler for it. */
  function aim(target: Target, type: EventType | null, dragged?: Target): Point {
    if (typeof target !== 'number') return { x: checkNumber('x', target?.x), y: checkNumber('y', target.y) }
    const handles = !ask({ entity: target, type }).obstacles.some(({ reason }) => reason === 'no-handler')
    // What is being dragged covers nothing.
    return reach(
      { entity: target, type: handles ? type : null },
      ({ reason, by }) => reason === 'covered' && by === dragged,
    )
  }

  function frame(samples: Sample[], elapsed = FRAME): AnyEvent[] {
    for (const sample of samples) source.push({ ...sample, device })
    tick(input.now + elapsed)
    return [...input.events]
  }

  function wait(milliseconds: number): AnyEvent[] {
    const events: AnyEvent[] = []
    for (let left = checkNumber('milliseconds', milliseconds, 0); left > 0; left -= FRAME)
      events.push(...frame([], Math.min(left, FRAME)))
    return events
  }

  /** Presses pointers, moves them along `path` from 0 to 1, and releases them. */
  function stroke(
    path: (progress: number) => Point[],
    moves: number,
    pointerKind: PointerKind,
    button = 0,
    hold = 0,
  ): AnyEvent[] {
    const at = (type: 'pointerdown' | 'pointermove' | 'pointerup', progress: number) =>
      frame(path(progress).map((point, id) => ({ type, kind: pointerKind, id, button, batch: 0, ...point })))
    return [
      ...(pointerKind === 'touch' ? [] : at('pointermove', 0)),
      ...at('pointerdown', 0),
      ...wait(hold),
      ...Array.from({ length: moves }, (_, i) => at('pointermove', (i + 1) / moves)).flat(),
      ...at('pointerup', 1),
    ]
  }

  return {
    wait,
    hover: (target) => frame([{ type: 'pointermove', kind: kind === 'touch' ? 'mouse' : kind, ...aim(target, null) }]),
    click(target, { button, hold } = {}) {
      const point = aim(target, 'click')
      return stroke(() => [point], 0, kind, button, hold)
    },
    drag(from, to, { button, hold } = {}) {
      const start = aim(from, 'drag')
      const end = aim(to, 'drop', from)
      const least = 1.5 * input.options.dragThreshold
      // A drag that is too short to pass the threshold swings out on its way.
      const swing = Math.hypot(end.x - start.x, end.y - start.y) < least ? 2 * least : 0
      const along = (progress: number) => [
        {
          x: start.x + (end.x - start.x) * progress + swing * 4 * progress * (1 - progress),
          y: start.y + (end.y - start.y) * progress,
        },
      ]
      return stroke(along, MOVES, kind, button, hold)
    },
    pinch(target, scale, { rotation = 0 } = {}) {
      const { x, y } = aim(target, null)
      const growth = Math.abs(checkPositive('scale', scale) - 1) + Math.abs(checkNumber('rotation', rotation))
      // The fingers start far enough apart for the motion to pass the drag threshold.
      const radius = Math.max(PINCH_RADIUS, growth ? (1.5 * input.options.dragThreshold) / growth : 0)
      const spread = (progress: number) =>
        [-1, 1].map((side) => {
          const away = side * radius * (1 + (scale - 1) * progress)
          return { x: x + away * Math.cos(rotation * progress), y: y + away * Math.sin(rotation * progress) }
        })
      if (typeof target === 'number') for (const point of spread(0)) reach({ entity: target, type: null, ...point })
      return stroke(spread, MOVES, 'touch')
    },
    scroll: (target, deltaY, deltaX = 0) => frame([{ type: 'wheel', ...aim(target, 'scroll'), deltaX, deltaY }]),
    press(chord, { hold = 0 } = {}) {
      const codes = readChord(chord)
        .split('+')
        .map((code) => (/^(Control|Alt|Shift|Meta)$/.test(code) ? `${code}Left` : code))
      const keys = (type: 'keydown' | 'keyup', list: string[]): Sample[] => list.map((code) => ({ type, code }))
      // Without a hold, both edges share a tick, so that `Submitted` and `pressed` can be read afterwards.
      if (!hold) return frame([...keys('keydown', codes), ...keys('keyup', codes.toReversed())])
      return [...frame(keys('keydown', codes)), ...wait(hold), ...frame(keys('keyup', codes.toReversed()))]
    },
  }
}
