import { addEntity } from 'bitecs'
import { type Input, Pickable } from 'bitecs-input'
import type { Place } from './layout.js'

export const Box = { x: [] as number[], y: [] as number[], width: [] as number[], height: [] as number[] }

export interface Widget {
  look: 'panel' | 'button' | 'stick'
  place: Place
  parent?: number
  label?(): string
  /** Shown on the right, as a key cap. */
  detail?(): string
  activate?(): void
}

/** The interface's entities, back to front. */
export const widgets = new Map<number, Widget>()

export function addWidget(input: Input, widget: Widget, ...tags: object[]): number {
  const eid = addEntity(input.world, Box, Pickable, ...tags)
  widgets.set(eid, widget)
  // Any press on the interface is claimed, so that it stays out of the game.
  input.on(eid, 'down', () => {})
  if (widget.activate) input.on(eid, 'activate', widget.activate)
  return eid
}

export function layOut(width: number, height: number): void {
  for (const [eid, { place }] of widgets) {
    const box = place(width, height)
    for (const key of ['x', 'y', 'width', 'height'] as const) Box[key][eid] = box[key]
  }
}
