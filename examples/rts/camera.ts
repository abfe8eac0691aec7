import type { Point } from 'bitecs-input'
import { MAP_SIZE } from './army.js'

const clamp = (value: number, least: number, most: number) => Math.max(least, Math.min(value, most))

/** The world point in the middle of a view of some size. */
export const view = { x: MAP_SIZE / 2, y: MAP_SIZE / 2, zoom: 0.4, width: 0, height: 0 }

export function toWorld(x: number, y: number): Point {
  return { x: view.x + (x - view.width / 2) / view.zoom, y: view.y + (y - view.height / 2) / view.zoom }
}

export function toScreen(x: number, y: number): Point {
  return { x: (x - view.x) * view.zoom + view.width / 2, y: (y - view.y) * view.zoom + view.height / 2 }
}

/** Slides the map by some screen pixels. */
export function pan(dx: number, dy: number): void {
  view.x = clamp(view.x - dx / view.zoom, 0, MAP_SIZE)
  view.y = clamp(view.y - dy / view.zoom, 0, MAP_SIZE)
}

/** Zooms, and keeps what is at a screen point in its place. */
export function zoom(factor: number, x = view.width / 2, y = view.height / 2): void {
  const anchor = toWorld(x, y)
  view.zoom = clamp(view.zoom * factor, 0.08, 3)
  const moved = toScreen(anchor.x, anchor.y)
  pan(x - moved.x, y - moved.y)
}
