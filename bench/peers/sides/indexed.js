import { indexedShapes } from 'bitecs-input'
import { ourTrial } from './ours.js'

export default ourTrial((_world, shapeOptions) => {
  const picker = indexedShapes(shapeOptions)
  return { options: { pickers: [picker] }, moved: (eid) => picker.moved(eid) }
})
