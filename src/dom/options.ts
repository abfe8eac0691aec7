import { checkChoice, checkList, checkNumber, checkObject, checkOptions } from '../check.js'
import type { Point } from '../index.js'

/** The options of `attach`. */
export interface AttachOptions {
  /**
   * The units of positions: `'css'` for CSS pixels, or the size that the whole picture has in your game, read live.
   * @default the canvas's own width and height
   */
  size?: 'css' | { readonly width: number; readonly height: number }
  /** Where a locked pointer picks, in those units, read live. @default the centre of the picture */
  lockPoint?: Readonly<Point>
  /** Multiplies the motion of a locked pointer. @default 1 */
  sensitivity?: number
  /** The canvas's CSS `touch-action`. With `'pan-y'` a finger can still scroll the page. @default 'none' */
  touchAction?: string
  /** Lets the browser open its context menu over the canvas. @default false */
  contextMenu?: boolean
  /** Sends every position that the browser merged into one move, as a drawing tool wants. @default false */
  coalesced?: boolean
  /** Stamps samples with their event's time. Only for games that call `update` on that clock. @default false */
  eventTime?: boolean
  /** Hears keys anywhere on the page, only while the canvas has focus, or never. @default 'page' */
  keyboard?: 'page' | 'canvas' | 'off'
  /** Codes whose browser default is always prevented, such as keys that the game only polls. */
  preventKeys?: readonly string[]
  /** Splits the keyboard into devices, so that players can share it. `undefined` means `'keyboard'`. */
  deviceOf?(code: string): string | undefined
  /** The name of the source. Give each canvas of one input its own. @default 'dom' */
  source?: string
}

export const DEFAULT_SOURCE = 'dom'

export function checkAttachOptions(options: AttachOptions): void {
  checkOptions('attach', options, {
    size: 'any',
    lockPoint: 'object',
    sensitivity: 'number',
    touchAction: 'string',
    contextMenu: 'boolean',
    coalesced: 'boolean',
    eventTime: 'boolean',
    keyboard: 'any',
    preventKeys: 'any',
    deviceOf: 'function',
    source: 'string',
  })
  const { size = 'css', lockPoint, keyboard = 'page', preventKeys = [] } = options
  if (size !== 'css')
    for (const key of ['width', 'height']) checkNumber(`size.${key}`, checkObject('size', size)[key], 0)
  if (lockPoint) for (const key of ['x', 'y'] as const) checkNumber(`lockPoint.${key}`, lockPoint[key])
  checkChoice('keyboard', keyboard, ['page', 'canvas', 'off'])
  checkList('preventKeys', preventKeys)
}
