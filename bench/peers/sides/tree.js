import { createSceneTree } from 'bitecs-input'
import { ourTrial } from './ours.js'

export default ourTrial((world, shapeOptions) => {
  const tree = createSceneTree(world)
  return {
    options: { pickers: [tree.picker(shapeOptions)], parentOf: tree.parentOf },
    arrange(entities, parents) {
      for (let i = 1; i < entities.length; i++) tree.attach(entities[i], entities[parents[i]])
      tree.replaceScene(entities[0])
    },
  }
})
