import type { Input } from '../types.js'

/** The longest time from press to press in a run of clicks. Exactly this long is too late. */
const MULTI_CLICK_TIME = 300

/** The count that the step's press has if it turns out to be on the same target as the last press of its kind. */
export function continuedRun({ step, Player, Pointer }: Input, clickTarget: number) {
  const last = Player.lastPresses[step.player].find(({ kind }) => kind === Pointer.kind[step.pointer])
  if (!last || last.button !== step.button || last.clickTarget !== clickTarget) return undefined
  return step.time >= last.time && step.time - last.time < MULTI_CLICK_TIME ? last : undefined
}
