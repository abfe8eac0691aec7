import { checkChoice, checkObject, checkPositive } from '../check.js'

const POLICIES = ['stretch', 'show-all', 'no-border', 'fixed-width', 'fixed-height'] as const

/** How a design resolution is fitted to a screen of another shape. */
export type ResolutionPolicy = (typeof POLICIES)[number]

/** The extent of a screen or a design resolution. */
export interface Size {
  width: number
  height: number
}

/** Where a design resolution lies on the screen: design = (pixel - origin) / scale. */
export interface DesignViewport extends Size {
  /** The origin, in screen pixels. */
  x: number
  y: number
  scaleX: number
  scaleY: number
}

/**
 * Centres a design resolution on a screen. The result's `width` and `height` are in design units:
 * `'fixed-width'` and `'fixed-height'` let the other one grow or shrink to fill the screen.
 */
export function fitDesign(policy: ResolutionPolicy, screen: Size, design: Size): DesignViewport {
  checkChoice('policy', policy, POLICIES)
  const [across, down] = (['width', 'height'] as const).map(
    (side) =>
      checkPositive(`screen.${side}`, checkObject('screen', screen)[side]) /
      checkPositive(`design.${side}`, checkObject('design', design)[side]),
  )
  const scaleX = {
    stretch: across,
    'show-all': Math.min(across, down),
    'no-border': Math.max(across, down),
    'fixed-width': across,
    'fixed-height': down,
  }[policy]
  const scaleY = policy === 'stretch' ? down : scaleX
  const width = policy === 'fixed-height' ? screen.width / scaleX : design.width
  const height = policy === 'fixed-width' ? screen.height / scaleY : design.height
  return {
    x: (screen.width - width * scaleX) / 2,
    y: (screen.height - height * scaleY) / 2,
    scaleX,
    scaleY,
    width,
    height,
  }
}
