import { type Recorder, type Recording, type Replay, record, replay } from 'bitecs-input'
import { attach } from 'bitecs-input/dom'
import { createScriptPlayer, type Script, scripts } from 'bitecs-input/testing'
import * as fc from 'fast-check'
import { animate } from '../shared/draw.js'
import { history, input, resetWorld, SIZE, simulate } from './game.js'
import { paint } from './paint.js'

const find = <T = HTMLElement>(selector: string) => document.querySelector(selector) as T
const canvas = find<HTMLCanvasElement>('canvas')
const slider = find<HTMLInputElement>('input')
attach(input, canvas, { size: SIZE, keyboard: 'off' })

const MOST_TICKS = 3600
const blank = input.save()
let mode: 'ready' | 'record' | 'fuzz' | 'play' | 'pause'
let recorder: Recorder | undefined
let recording: Recording
let player: Replay
let fuzzer: Iterator<string, undefined>
let seed = 0

function restart(next: typeof mode) {
  recorder?.stop()
  resetWorld()
  input.load(blank)
  recorder = record(input)
  mode = next
}

/** Plays a script, slowly enough to watch. It yields after each tick. */
function* fuzz(script: Script): Generator<string, undefined> {
  const { play, resolve } = createScriptPlayer({ input, tick })
  for (const step of script) {
    const caption = JSON.stringify(resolve(step))
    play(step)
    for (let ticks = step[0] === 'down' || step[0] === 'move' ? 10 : 1; ticks > 0; ticks--) {
      play(['tick', 16])
      yield caption
    }
  }
}

function tick(now: number) {
  input.update(now)
  simulate()
}

/** A replay only runs forward, so going back means starting again. */
function seek(position: number) {
  if (recorder || position < player.position) {
    recording = recorder?.stop() ?? recording
    recorder = undefined
    resetWorld()
    player = replay(input, recording)
  }
  while (player.position < position && player.next()) simulate()
}

function pauseAt(position: number) {
  seek(position)
  mode = 'pause'
}

find('#record').onclick = () => restart('ready')
canvas.onpointerenter = () => {
  if (mode === 'ready') mode = 'record'
}
find('#fuzz').onclick = async () => {
  // fast-check 5 samples asynchronously.
  const drawn = await fc.sample(scripts(SIZE), { numRuns: 20, seed: ++seed })
  restart('fuzz')
  fuzzer = fuzz(drawn.flat())
}
find('#play').onclick = () => {
  if (recorder || player.position === player.length) seek(0)
  mode = mode === 'play' ? 'pause' : 'play'
}
slider.onpointerdown = slider.oninput = () => pauseAt(slider.valueAsNumber)
restart('ready')

animate(canvas, ({ context, width, now }) => {
  let caption: string | undefined
  if (mode === 'record') tick(now)
  else if (mode === 'fuzz') caption = fuzzer.next().value
  else if (mode === 'play') seek(player.position + 1)

  const length = recorder?.length ?? player.length
  const position = recorder ? length : player.position
  const ended = recorder ? length >= MOST_TICKS || (mode === 'fuzz' && !caption) : position === length
  if (ended) pauseAt(position)

  Object.assign(slider, { max: length, value: position, disabled: !length })
  for (const id of ['record', 'fuzz', 'play'])
    find(`#${id}`).ariaPressed = `${id === (mode === 'ready' ? 'record' : mode)}`
  Object.assign(find('#play'), { textContent: mode === 'play' ? 'Pause' : 'Replay', disabled: !length })
  const doing = {
    ready: 'Play to start recording',
    record: 'Recording',
    fuzz: `Fuzzing: ${caption}`,
    play: 'Replaying',
    pause: 'Paused',
  }
  find('output').textContent = `Tick ${position} of ${length}. ${doing[mode]}`
  find('#events').textContent = history.join('\n') || 'No events yet.'
  context.scale(width / SIZE.width, width / SIZE.width)
  paint(context)
})
