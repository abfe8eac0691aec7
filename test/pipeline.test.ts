import * as api from 'bitecs-input'
import { expect, test } from 'vitest'
import { click, createStage, down, finger, move, up } from './support/stage.js'

const ALL = Object.entries(api).flatMap(([name, tag]) =>
  /^On(?!.*Capture)(Enter|Exit|Scroll|Down|Up|Click|Drag|Drop)/.test(name) ? [tag] : [],
)

test('a tap runs through every system in order', () => {
  const { box, tick } = createStage()
  box('item', [0, 0, 50, 50], ALL)
  expect(tick(click(5, 5, finger(1)))).toEqual([
    'enter item',
    'down item',
    'dragready item',
    'up item',
    'click item',
    'exit item',
  ])
})

test('a drag runs from the item to the zone', () => {
  const { box, tick } = createStage()
  box('zone', [100, 0, 50, 50], [api.OnDrop, api.OnDragEnter, api.OnDragExit])
  box('item', [0, 0, 50, 50], [api.OnClick, api.OnUp, api.OnDragStart, api.OnDrag, api.OnDragEnd])
  expect(tick([down(5, 5), move(110, 5), up(110, 5)])).toEqual([
    'dragstart item',
    'drag item',
    'dragenter zone',
    'up item',
    'drop zone',
    'dragexit zone',
    'dragend item',
  ])
})
