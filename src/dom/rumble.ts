import { checkOptions, checkType, fail } from '../check.js'
import { connectedPads, deviceOf } from './pad-layout.js'

/** The options of `rumble`. */
export interface RumbleOptions {
  /** In milliseconds. 0 stops a rumble that is playing. @default 200 */
  duration?: number
  /** The heavy motor, from 0 to 1. @default 1 */
  strong?: number
  /** The light motor, from 0 to 1. @default 1 */
  weak?: number
}

/**
 * Shakes a pad, replacing any rumble that it is playing. Resolves to whether it played to its end: false if it was
 * replaced or refused, or if the device is no pad with motors, so any player's `lastDevice` may be passed.
 */
export function rumble(device: string, options: RumbleOptions = {}): Promise<boolean> {
  checkType('device', device, 'string')
  checkOptions('rumble', options, { duration: 'number', strong: 'number', weak: 'number' })
  const { duration = 200, strong = 1, weak = 1 } = options
  for (const [name, value] of Object.entries({ strong, weak })) if (value > 1) fail(name, 'from 0 to 1', value)
  const motors = connectedPads().find((pad) => deviceOf(pad) === device)?.vibrationActuator
  const playing = motors?.playEffect('dual-rumble', { duration, strongMagnitude: strong, weakMagnitude: weak })
  return Promise.resolve(playing).then(
    (result) => result === 'complete',
    () => false,
  )
}
