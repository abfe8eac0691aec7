import { addComponent, hasComponent, removeComponent, type World } from 'bitecs'
import type { Tag } from 'bitecs-input'

export interface Label {
  name: string
  color: string
}

export type Switch = [name: string, hint: string, ...tags: Tag[]]

function element(tag: string, properties: object, ...children: (Node | string)[]) {
  const made = Object.assign(document.createElement(tag), properties)
  made.append(...children)
  return made
}

/** A row for each switch and a column for each box. A checkbox only adds or removes tags. */
export function showSwitches(world: World, boxes: Map<number, Label>, switches: Switch[]) {
  const heads = [...boxes.values()].map(({ name, color }) => element('th', { style: `color: ${color}` }, name))
  const rows = switches.map(([name, hint, ...tags]) => {
    const cells = [...boxes].map(([eid, box]) => {
      const checkbox = element('input', {
        type: 'checkbox',
        ariaLabel: `${name} on ${box.name}`,
        style: `accent-color: ${box.color}`,
        checked: hasComponent(world, eid, tags[0]),
        onchange() {
          for (const tag of tags) (hasComponent(world, eid, tag) ? removeComponent : addComponent)(world, eid, tag)
        },
      })
      return element('td', {}, checkbox)
    })
    return element('tr', {}, element('th', { scope: 'row' }, name, element('small', {}, hint)), ...cells)
  })
  document.querySelector('table')?.append(element('tr', {}, element('td', {}), ...heads), ...rows)
}

const trace = document.querySelector('#trace') as HTMLElement

export const clearTrace = () => trace.replaceChildren()

/** Adds a line. A move repeats its whole route, so a line that is already in the run of moves is left out. */
export function addToTrace(text: string, color: string, capture: boolean, isMove: boolean) {
  for (let line = trace.lastElementChild; isMove && line?.matches('.move'); line = line.previousElementSibling) {
    if (line.textContent === text) return
  }
  const className = `${capture ? 'capture' : ''} ${isMove ? 'move' : ''}`
  trace.append(element('li', { className, style: `color: ${color}` }, text))
  trace.scrollTop = trace.scrollHeight
}
