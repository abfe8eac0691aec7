import {
  AutoFocus,
  Clips,
  Disabled,
  Focusable,
  Inactive,
  NavigatesHorizontally,
  NavigatesVertically,
  WrapsAround,
  wouldUse,
} from 'bitecs-input'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { createMenu, keydown, stroke } from './helpers.js'

const SHIFT = { shiftKey: true }

/** Touching cells a to i, three to a row, with focus on the first. */
function createGrid(tags = [], options = {}) {
  const menu = createMenu(options)
  const cells = [...'abcdefghi'].map((name, i) => menu.item(name, [(i % 3) * 50, Math.floor(i / 3) * 50, 50, 50], tags))
  menu.input.focus(cells[0])
  return { ...menu, cells }
}

test('arrows walk a grid, and stay put at its edges', () => {
  const path = 'ArrowUp ArrowLeft ArrowRight ArrowDown ArrowRight ArrowRight ArrowDown ArrowLeft ArrowUp'
  expect(createGrid().visit(path).join('')).toBe('aabeffihe')
})

test.each([
  ['horizontal', [NavigatesHorizontally], 'ab'],
  ['vertical', [NavigatesVertically], 'dd'],
  ['two-way', [NavigatesHorizontally, NavigatesVertically], 'de'],
])('a %s entity is left only along its axes', (_, tags, names) => {
  expect(createGrid(tags).visit('ArrowDown ArrowRight').join('')).toBe(names)
})

test('what is disabled, inactive or not Focusable is passed over, and what is clipped is not', () => {
  const { input, box, column, add, remove, visit } = createMenu()
  const [a, b, c, d] = column('abcde', [], box('window', [0, 0, 100, 40], [Clips]))
  add(b, Disabled)
  add(c, Inactive)
  remove(d, Focusable)
  input.focus(a)
  expect(visit('ArrowDown')).toEqual(['e'])
})

test('a tie goes to the entity that became Focusable first, whatever was removed since', () => {
  const { input, item, destroy, visit } = createMenu()
  const spare = item('spare', [900, 900, 10, 10])
  item('first', [100, 50, 40, 40])
  item('second', [100, -50, 40, 40])
  input.focus(item('start', [0, 0, 40, 40]))
  destroy(spare)
  item('third', [100, -50, 40, 40])
  expect(visit('ArrowRight')).toEqual(['first'])
})

test('directions turn with the focused entity, but a mirror does not swap them', () => {
  const [rotation, scaleX] = [[], []]
  const { input, item, visit } = createMenu({}, { rotation, scale: { x: scaleX, y: 1 }, anchor: { x: 0.5, y: 0.5 } })
  const start = item('start', [0, 0, 40, 40])
  item('east', [100, 0, 40, 40])
  item('south', [0, 100, 40, 40])
  scaleX[start] = -1
  input.focus(start)
  expect(visit('ArrowRight')).toEqual(['east'])
  scaleX[start] = 1
  rotation[start] = Math.PI / 2
  input.focus(start)
  expect(visit('ArrowRight')).toEqual(['south'])
})

test('a link overrides the search, and one to nowhere or to what cannot take focus keeps it', () => {
  const links = {}
  const { cells, visit, add, destroy } = createGrid([], { navigation: { linkOf: (_, direction) => links[direction] } })
  const [, , c, , , , g, , i] = cells
  Object.assign(links, { right: 0, down: g })
  add(g, Inactive)
  expect(visit('ArrowRight ArrowDown')).toEqual(['a', 'a'])
  destroy(c)
  Object.assign(links, { right: c, down: i })
  expect(visit('ArrowRight ArrowDown ArrowLeft')).toEqual(['a', 'i', 'h'])
})

test('wrapping goes to the other end of the same row or column', () => {
  const path = 'ArrowDown ArrowLeft ArrowRight ArrowRight ArrowDown ArrowDown ArrowUp'
  expect(createGrid([WrapsAround]).visit(path).join('')).toBe('dfdehbh')
})

test('a column wraps from end to end though its widths differ, and never sideways', () => {
  const { input, item, visit } = createMenu()
  input.focus(item('wide', [0, 0, 300, 40], [WrapsAround]))
  item('middle', [0, 50, 60, 40], [WrapsAround])
  item('narrow', [0, 100, 40, 40], [WrapsAround])
  expect(visit('ArrowRight ArrowUp ArrowDown')).toEqual(['wide', 'narrow', 'wide'])
})

test('from an entity with no place, arrows follow the Tab order', () => {
  const { input, node, column, Position, visit } = createMenu()
  input.focus(node('shapeless', [Focusable]))
  Position.y[column('ab')[0]] = Number.NaN
  expect(visit('ArrowDown ArrowRight')).toEqual(['a', 'b'])
})

test('with no focus, an arrow lands on AutoFocus or else on the first', () => {
  const { input, node, add, tick, visit } = createMenu()
  const [, b] = ['a', 'b'].map((name) => node(name, [Focusable]))
  expect(visit('ArrowUp')).toEqual(['a'])
  add(b, AutoFocus)
  tick()
  input.focus(0)
  expect(visit('ArrowUp')).toEqual(['b'])
})

test('Tab follows tabIndex and then age, and skips negative and disabled entities', () => {
  const tabIndex = []
  const { column, add, visit } = createMenu({ navigation: { tabIndex } })
  const [a, b, c] = column('abcde')
  tabIndex[a] = 1
  tabIndex[b] = -1
  add(c, Disabled)
  expect(visit('Tab Tab Tab')).toEqual(['d', 'e', 'a'])
  expect(visit('Tab Tab', SHIFT)).toEqual(['e', 'd'])
})

test('arrows reach a menu that Tab skips', () => {
  const { input, column, visit } = createMenu({ navigation: { tabIndex: Array(99).fill(-1) } })
  column('ab')
  expect([wouldUse(input, keydown('Tab')), wouldUse(input, keydown('ArrowDown'))]).toEqual([false, true])
  expect(visit('Tab ArrowDown ArrowDown')).toEqual(['nobody', 'a', 'b'])
})

test.each([
  ['Tab', {}, 'a', 'b'],
  ['Shift+Tab', SHIFT, 'b', 'a'],
])('%s leaves the canvas at the end of the order, and comes back at its start', (_, more, first, last) => {
  const { input, column, visit } = createMenu()
  column('ab')
  const steps = [1, 2, 3, 4].map(() => [wouldUse(input, keydown('Tab', more)), ...visit('Tab', more)])
  expect(steps).toEqual([
    [true, first],
    [true, last],
    [false, 'nobody'],
    [true, first],
  ])
})

test('the neighbour is the one that a scan of every entity gives', () => {
  const spread = fc.constantFrom(1, 10, 1000)
  // Few distinct values, so that ties and touching edges are common.
  const cell = fc.integer({ min: -4, max: 4 })
  const shape = fc.record({
    x: cell,
    y: cell,
    spread,
    width: fc.constantFrom(0, 2, 20, 300),
    height: fc.constantFrom(2, 20),
    radius: fc.constantFrom(0, 0, 8),
    angle: fc.constantFrom(0, 0, 0.3, 2, -1.1),
    zoom: fc.constantFrom(1, 0.5, 4),
    disabled: fc.constantFrom(false, false, true),
  })
  const arrows = fc.constantFrom(['ArrowRight', 1, 0], ['ArrowLeft', -1, 0], ['ArrowUp', 0, -1], ['ArrowDown', 0, 1])
  const turn = (x, y, angle) => [x * Math.cos(angle) - y * Math.sin(angle), x * Math.sin(angle) + y * Math.cos(angle)]
  let found = 0

  const property = fc.property(
    fc.array(shape, { minLength: 2, maxLength: 30, size: 'max' }),
    arrows,
    fc.boolean(),
    (given, [code, u, v], upright) => {
      const [rotation, zooms, radii] = [[], [], []]
      const columns = { rotation, scale: { x: zooms, y: zooms }, circle: { radius: radii } }
      const { input, item, tick } = createMenu({}, upright ? {} : columns)
      const [start, ...others] = given.map((each, i) => {
        const { x, y, spread, width, height, radius, angle, zoom } = upright
          ? { ...each, radius: 0, angle: 0, zoom: 1 }
          : each
        const disabled = i > 0 && each.disabled
        const eid = item('', [x * spread, y * spread, width, height], disabled ? [Disabled] : [])
        rotation[eid] = angle
        zooms[eid] = zoom
        radii[eid] = radius
        const half = [((radius * 2 || width) * zoom) / 2, ((radius * 2 || height) * zoom) / 2]
        const [dx, dy] = radius ? [0, 0] : turn(...half, angle)
        return { eid, disabled, angle, half, x: x * spread + dx, y: y * spread + dy }
      })
      const [dx, dy] = turn(u, v, start.angle)
      const reach = start.half[u ? 0 : 1]
      const scoreOf = ({ x, y }) => {
        const [vx, vy] = [x - start.x - dx * reach, y - start.y - dy * reach]
        return vx * dx + vy * dy > 1e-9 ? (vx * dx + vy * dy) / (vx * vx + vy * vy) : 0
      }
      const ranked = others.filter((other) => !other.disabled && scoreOf(other)).sort((a, b) => scoreOf(b) - scoreOf(a))
      // Turning rounds differently here, so only an upright scene has exact ties.
      const winners = upright
        ? ranked.slice(0, 1)
        : ranked.filter((other) => scoreOf(other) > scoreOf(ranked[0]) * (1 - 1e-9))

      input.focus(start.eid)
      tick(stroke(code))
      expect(winners.length ? winners.map(({ eid }) => eid) : [start.eid]).toContain(input.focused())
      found += Math.sign(winners.length)
    },
  )
  fc.assert(property, { seed: 11, numRuns: 600 })
  expect(found).toBeGreaterThan(300)
})
