export type { ThreeOptions } from './three/options.js'
export { type ThreePicker, threeObjects } from './three/picker.js'
export { type Surface, surfaceOf } from './three/surface.js'
