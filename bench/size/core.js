export { createInput, shapes } from 'bitecs-input'
