import { checkOptions } from '../check.js'
import type { Input } from '../index.js'
import { createLifetime, type Detach } from './lifetime.js'

/** `'prompt'` means that the browser will ask at the user's next click or tap. */
export type MotionPermission = 'granted' | 'denied' | 'prompt' | 'unsupported'

/** The options of `attachMotion`. */
export interface MotionOptions {
  /** Whether readings include gravity, as tilt controls need. @default true */
  gravity?: boolean
  /** Told whether the page may read the sensor. A device that has none may still say `'granted'`. */
  onPermission?(permission: MotionPermission): void
  /** The name of the source. @default 'motion' */
  source?: string
}

const ONE_G = 9.80665

async function requestPermission(): Promise<MotionPermission> {
  // The interface exists only in a secure context.
  const motion = window.DeviceMotionEvent as { requestPermission?(): Promise<MotionPermission> } | undefined
  try {
    return motion ? ((await motion.requestPermission?.()) ?? 'granted') : 'unsupported'
  } catch {
    return 'prompt'
  }
}

/**
 * Feeds the accelerometer to the input as `motion` events, in g, with x to the right of the screen, y to its top and
 * z out of it. Lying face up, z is -1. Where permission is needed, it is asked for now or at the next click or tap.
 */
export function attachMotion(input: Input, options: MotionOptions = {}): Detach {
  checkOptions('attachMotion', options, { gravity: 'boolean', onPermission: 'function', source: 'string' })
  const lifetime = createLifetime(input)
  const source = lifetime.source(options.source || 'motion')
  // Apple's browsers report the pull of gravity, and the others the push against it.
  const scale = (navigator.vendor?.startsWith('Apple') ? 1 : -1) / ONE_G
  let permission: MotionPermission | undefined

  async function ask(): Promise<void> {
    permission = undefined
    permission = await requestPermission()
    if (source.enabled) options.onPermission?.(permission)
  }

  lifetime.listen(window, 'devicemotion', (event) => {
    const { x, y, z } = (options.gravity === false ? event.acceleration : event.accelerationIncludingGravity) ?? {}
    if (x == null || y == null || z == null || document.hidden) return
    const angle = ((screen.orientation?.angle ?? 0) * Math.PI) / 180
    const cos = Math.round(Math.cos(angle)) * scale
    const sin = Math.round(Math.sin(angle)) * scale
    source.push({ type: 'motion', x: x * cos - y * sin, y: x * sin + y * cos, z: z * scale })
  })
  for (const type of ['click', 'touchend'] as const) {
    lifetime.listen(window, type, () => permission === 'prompt' && ask(), true)
  }
  ask()
  return lifetime.detach
}
