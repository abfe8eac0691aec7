import { shapes } from 'bitecs-input'
import { ourTrial } from './ours.js'

export default ourTrial((_world, shapeOptions) => ({ options: { pickers: [shapes(shapeOptions)] } }))
