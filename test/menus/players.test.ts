import {
  AutoFocus,
  assignDevice,
  createLobby,
  Disabled,
  Focused,
  Modal,
  OnActivate,
  OnBlur,
  OnCancel,
  OnDownOutside,
  OnFocus,
  OnJoin,
  OnKeyUp,
  OnNavigate,
  playerOf,
  removePlayer,
  wouldUse,
} from 'bitecs-input'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { click, createMenu, down, finger, keydown, lean, move, pad, stroke } from './helpers.js'

test('one player needs no set-up: every device is theirs', () => {
  const { input, column, tick, focused, has } = createMenu()
  column('abcd')
  tick([...click(5, 5), keydown('ArrowDown'), keydown('PadDown', pad(3))])
  expect(focused()).toBe('c')
  expect(input.players.map((player) => has(player, input.Player))).toEqual([true, false, false, false])
})

test('players have a focus each, and an entity is Focused while either has it', () => {
  const { input, column, joinSecond, visit, focused, has } = createMenu()
  const [a, b] = column('ab')
  const second = joinSecond()
  input.focus(a)
  input.focus(a, second)
  expect([...visit('PadDown', pad(1), second), focused()]).toEqual(['b', 'a'])
  expect([has(a, Focused), has(b, Focused)]).toEqual([true, true])
})

test("a player can neither navigate to, press nor be given another's entity", () => {
  const { input, column, owners, joinSecond, visit, tick } = createMenu()
  const [a, b] = column('abc', [OnActivate])
  owners[b] = joinSecond()
  input.focus(a)
  expect([...visit('ArrowDown'), input.focus(b), tick(click(5, 55))]).toEqual(['c', false, []])
  expect(tick(click(5, 55, pad(1)))).toEqual(['activate b'])
  expect([input.events[0].player, input.focused(owners[b])]).toEqual([owners[b], b])
})

test('the last device follows keys, pointers and a firm lean, but not drift', () => {
  const { input, tick, joinSecond } = createMenu()
  const second = joinSecond()
  const samples = [
    keydown('KeyA'),
    move(5, 5),
    lean(0.1, 0),
    lean(0.9, 0),
    down(5, 5, finger(1)),
    keydown('PadWest', pad(1)),
  ]
  const devices = samples.map((sample) => tick(sample) && input.Player.lastDevice[input.players[0]])
  expect(devices).toEqual(['keyboard', 'mouse', 'mouse', 'pad0', 'touch', 'touch'])
  expect(input.Player.lastDevice[second]).toBe('pad1')
})

test('a disconnect releases what that pad held, and leaves other players alone', () => {
  const { input, node, tick, joinSecond } = createMenu()
  const players = [input.players[0], joinSecond()]
  node('ear', [OnKeyUp])
  tick([0, 1].flatMap((i) => [keydown('PadWest', pad(i)), lean(1, 0, pad(i))]))
  expect(tick({ type: 'disconnect', ...pad(0) })).toEqual(['keyup ear (disconnect)'])
  expect(players.map((player) => input.Player.keys[player].length + input.Player.axes[player].length)).toEqual([0, 2])
  expect(playerOf(input, 'pad1')).toBe(players[1])
})

test('a lobby seats pads in the order they press, and that press does nothing else', () => {
  const { input, node, column, tick, has } = createMenu({ maxPlayers: 2 })
  const [first, second] = input.players
  createLobby(input)
  node('lobby', [OnJoin])
  column('a', [AutoFocus, OnActivate])
  expect(tick([...stroke('PadSouth', pad(3)), ...stroke('PadStart', pad(0))])).toEqual(['join lobby', 'join lobby'])
  expect(input.events).toMatchObject([
    { player: first, device: 'pad3' },
    { player: second, device: 'pad0' },
  ])
  expect(has(second, input.Player)).toBe(true)
  expect(tick(stroke('PadSouth', pad(1)))).toEqual([])
  expect([tick(stroke('PadSouth', pad(0))), input.events[0].player]).toEqual([['activate a'], second])
})

test('a lobby takes only its own keys, and only while it is open', () => {
  const { input, node, tick } = createMenu()
  const lobby = createLobby(input, { keys: ['Space'] })
  node('lobby', [OnJoin])
  const attempt = (code) => [wouldUse(input, keydown(code)), tick(stroke(code))]
  expect(attempt('PadStart')).toEqual([false, []])
  lobby.open = false
  expect(attempt('Space')).toEqual([false, []])
  lobby.open = true
  expect(attempt('Space')).toEqual([true, ['join lobby']])
  expect(attempt('Space')).toEqual([false, []])
})

test('a removed player loses focus, keys and devices, and the seat can be taken afresh', () => {
  const { input, column, node, add, joinSecond, tick, focused, has } = createMenu()
  const [a, b] = column('ab', [OnBlur])
  add(a, AutoFocus)
  node('ear', [OnKeyUp])
  const second = joinSecond()
  input.focus(b, second)
  tick(keydown('PadWest', pad(1)))
  removePlayer(input, second)
  expect(tick()).toEqual(['blur b', 'keyup ear (disconnect)'])
  input.focus(0, second)
  expect([has(second, input.Player), playerOf(input, 'pad1')]).toEqual([false, input.players[0]])
  joinSecond()
  tick()
  expect(focused(second)).toBe('a')
})

test('a key stays with its player when its device changes hands', () => {
  const { input, node, tick, joinSecond } = createMenu()
  node('ear', [OnKeyUp])
  const [press, release] = stroke('PadWest', pad(1))
  tick(press)
  joinSecond()
  expect([tick(release), input.events[0].player]).toEqual([['keyup ear'], input.players[0]])
})

test('bad players, devices and keys are refused', () => {
  const { input } = createMenu()
  expect(() => assignDevice(input, 'pad0')).toThrow('one of input.players')
  expect(() => assignDevice(input, 0, input.players[1])).toThrow('device must be a string')
  expect(() => removePlayer(input, 9999)).toThrow('one of input.players')
  expect(() => createLobby(input, { keys: [9] })).toThrow('keys must be a string')
})

test('what a player hears is the same whatever the other player does', () => {
  const codes = ['PadUp', 'PadDown', 'PadLeft', 'PadRight', 'PadSouth', 'PadEast', 'Tab']
  const kinds = ['key', 'key', 'hold', 'stick', 'click', 'unplug', 'modal', 'disable']
  const steps = fc.array(fc.tuple(fc.nat(1), fc.constantFrom(...kinds), fc.nat(8), fc.nat(3)), {
    maxLength: 60,
    size: 'max',
  })

  function play(steps, seats) {
    const { input, node, column, owners, joinSecond, add, remove, has, tick, describe } = createMenu()
    const toggle = (eid, tag) => (has(eid, tag) ? remove : add)(eid, tag)
    const sides = [input.players[0], joinSecond()].map((player, seat) => {
      const root = node('root')
      owners[root] = player
      const dialog = node('dialog', [OnCancel, OnDownOutside], root)
      const tags = [OnFocus, OnBlur, OnNavigate, OnActivate]
      const items = [...column('abc', tags, root, seat * 110), ...column('xyz', tags, dialog, 220 + seat * 110)]
      add(items[1], AutoFocus)
      input.on(items[0], 'activate', () => add(dialog, Modal))
      input.on(items[2], 'navigate', (event) => event.direction === 'right' && event.stop())
      return { player, dialog, items, heard: [] }
    })
    for (const [seat, kind, i, wait] of steps) {
      const { dialog, items } = sides[seat]
      const actions = {
        key: () => stroke(codes[i % 7], pad(seat)).map(input.push),
        hold: () => input.push(keydown(codes[i % 7], pad(seat))),
        stick: () => input.push(lean((i % 3) - 1, Math.floor(i / 3) - 1, pad(seat))),
        click: () => click((i % 4) * 110, (i % 3) * 50, pad(seat)).map(input.push),
        unplug: () => input.push({ type: 'disconnect', ...pad(seat) }),
        modal: () => toggle(dialog, Modal),
        disable: () => toggle(items[i % 6], Disabled),
      }
      if (seats.includes(seat)) actions[kind]()
      if (!wait) continue
      tick([], wait * 90)
      for (const event of input.events) {
        sides.find(({ player }) => player === event.player).heard.push([describe(event), event.target, event.time])
      }
    }
    return sides.map(({ heard }) => heard)
  }

  let heard = 0
  const property = fc.property(steps, (steps) => {
    const together = play(steps, [0, 1])
    expect(together).toEqual([play(steps, [0])[0], play(steps, [1])[1]])
    heard += Math.min(together[0].length, together[1].length)
  })
  fc.assert(property, { seed: 33, numRuns: 100 })
  expect(heard).toBeGreaterThan(1000)
})
