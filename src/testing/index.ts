export { changes, type ScriptOptions, samples, scripts } from './arbitraries.js'
export { FuzzError, type FuzzOptions, fuzz } from './fuzz.js'
export { createScriptPlayer, runScript, type ScriptPlayer } from './run.js'
export { buildScene, SCENE_CHANGES, type SceneGame } from './scene-game.js'
export { type Scene, type SceneEntity, scenes } from './scenes.js'
export {
  BUILT_IN_CHANGES,
  type Change,
  type EntityRef,
  formatScript,
  type Game,
  type Place,
  type PointerName,
  type Script,
  type ScriptStep,
} from './script.js'
export { createUser, type Target, type User, type UserOptions } from './user.js'
export { InvariantError, type Watcher, type WatchOptions, watch } from './watch.js'
