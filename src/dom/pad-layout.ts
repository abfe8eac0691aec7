const STANDARD_BUTTONS = [
  'PadSouth',
  'PadEast',
  'PadWest',
  'PadNorth',
  'PadLeftShoulder',
  'PadRightShoulder',
  'PadLeftTrigger',
  'PadRightTrigger',
  'PadSelect',
  'PadStart',
  'PadLeftStick',
  'PadRightStick',
  'PadUp',
  'PadDown',
  'PadLeft',
  'PadRight',
  'PadHome',
]

export type Axis = [code: string, x: number, y: number]

/** The pads that are connected, or none where the page may not read them. */
export function connectedPads(): Gamepad[] {
  try {
    return [...navigator.getGamepads()].filter((pad): pad is Gamepad => !!pad?.connected)
  } catch {
    return []
  }
}

export const deviceOf = (pad: Gamepad) => `pad${pad.index}`

/** Some digital buttons report only `pressed`. */
export const travelOf = (button?: GamepadButton) => button?.value || (button?.pressed ? 1 : 0)

export function buttonCode(pad: Gamepad, index: number): string {
  return (pad.mapping === 'standard' && STANDARD_BUTTONS[index]) || `PadButton${index}`
}

/** Rescales so that travel starts from 0 at the edge of a round dead zone, and ends at 1. */
function pastDeadZone(deadZone: number, code: string, x = 0, y = 0): Axis {
  const length = Math.hypot(x, y)
  if (!(length > deadZone)) return [code, 0, 0]
  const scale = (Math.min(length, 1) - deadZone) / (1 - deadZone) / length
  return [code, x * scale, y * scale]
}

export function axesOf({ axes, buttons, mapping }: Gamepad, deadZone: number, triggerDeadZone: number): Axis[] {
  const raw = axes.map((value, index) => pastDeadZone(deadZone, `PadAxis${index}`, value))
  if (mapping !== 'standard') return raw
  return [
    pastDeadZone(deadZone, 'LeftStick', axes[0], axes[1]),
    pastDeadZone(deadZone, 'RightStick', axes[2], axes[3]),
    pastDeadZone(triggerDeadZone, 'LeftTrigger', travelOf(buttons[6])),
    pastDeadZone(triggerDeadZone, 'RightTrigger', travelOf(buttons[7])),
    ...raw.slice(4),
  ]
}
