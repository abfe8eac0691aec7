export { type PixiOptions, type PixiPicker, pixiObjects } from './pixi/picker.js'
