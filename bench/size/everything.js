export * from 'bitecs-input'
export * from 'bitecs-input/dom'
