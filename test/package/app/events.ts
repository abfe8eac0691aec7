// Only compiled. Each expected error shows that a type has not decayed to `any`.
import { createWorld } from 'bitecs'
import { createInput, defineEvent } from 'bitecs-input'

declare module 'bitecs-input' {
  interface CustomEvents {
    explode: { power: number }
  }
}

const input = createInput(createWorld(), { pickers: [] })
const OnExplode = defineEvent('explode')

input.on(OnExplode, 'explode', (event) => event.data.power satisfies number)
// @ts-expect-error
input.on(OnExplode, 'explode', (event) => event.data.radius)
// @ts-expect-error
input.on(OnExplode, 'implode', () => {})

input.dispatch('explode', { power: 3 })
// @ts-expect-error
input.dispatch('explode', { power: 'high' })

input.bus.on('explode', (event) => event.data.power satisfies number)
// @ts-expect-error
input.bus.on('explode', (event) => event.data.radius)

for (const event of input.events) {
  if (event.type === 'explode') event.data.power satisfies number
  // @ts-expect-error
  if (event.type === 'explode') event.data.radius
}

// Optional features declare their events in the same way.
input.on(OnExplode, 'pinch', (event) => event.scale satisfies number)
input.on(OnExplode, 'touches', (event) => event.phase satisfies string)
input.on(OnExplode, 'frame', (event) => event.type satisfies 'frame')

// @ts-expect-error
input.queue
