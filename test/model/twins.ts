// One scene kept twice: as the model's nodes, and as entities under the library.
import { addComponent, query, removeComponent, removeEntity } from 'bitecs'
import * as library from 'bitecs-input'
import { createStage } from '../support/stage.js'
import { HANDLERS } from './reference/delivery.js'
import { createModel, runTick } from './reference/model.js'
import { chainOf, has } from './reference/scene.js'

const TAGS = { ...library }

function describe({ type, target, capturing, cancelled, button, clickCount, dragged }, nameOf) {
  const press = button >= 0 && `button ${button} count ${clickCount} dragged ${nameOf(dragged)}`
  return [type, nameOf(target), capturing && `for ${nameOf(capturing)}`, cancelled && `(${cancelled})`, press]
    .filter(Boolean)
    .join(' ')
}

export function createTwins() {
  const stage = createStage()
  const { world, input } = stage
  const nodes = []
  const model = createModel(nodes)
  const eids = new Map()
  let made = 0

  /** A listener with a fixed priority has no place in the tree. */
  function parentAt(place) {
    const tree = nodes.filter((node) => !node.priority)
    return tree[place % tree.length]
  }

  function setParent(node, parent) {
    if (node.priority || chainOf(parent).includes(node)) return
    node.parent = parent
    stage.parent[eids.get(node)] = eids.get(parent) ?? 0
  }

  function move(node, { box, depth }) {
    if (!node.box) return
    Object.assign(node, { box, depth })
    const eid = eids.get(node)
    stage.Position.x[eid] = box.x
    stage.Position.y[eid] = box.y
    stage.Size.width[eid] = box.width
    stage.Size.height[eid] = box.height
    stage.depth[eid] = depth
  }

  function add({ parent, box, depth, priority, tags, answers }) {
    const node = { name: `n${made++}`, box: priority ? undefined : box, priority, tags, answers }
    const placed = [!priority && TAGS.Pickable, node.box && stage.Position, node.box && stage.Size]
    const eid = stage.node(node.name, [...placed.filter(Boolean), ...tags.map((tag) => TAGS[tag])])
    eids.set(node, eid)
    setParent(node, parentAt(parent))
    move(node, { box, depth })
    nodes.push(node)
    if (priority) input.setPriority(eid, priority)
    for (const [phase, answer] of Object.entries(answers)) {
      const type = phase.replace('capture ', '')
      if (has(node, HANDLERS[phase])) input.on(eid, type, (event) => event[answer](), { capture: type !== phase })
    }
  }

  function remove(node) {
    for (const child of nodes) if (child.parent === node) setParent(child, node.parent)
    nodes.splice(nodes.indexOf(node), 1)
    node.removed = true
    removeEntity(world, eids.get(node))
  }

  function toggle(node, { tag }) {
    const had = has(node, tag)
    node.tags = had ? node.tags.filter((each) => each !== tag) : [...node.tags, tag]
    ;(had ? removeComponent : addComponent)(world, eids.get(node), TAGS[tag])
  }

  const changes = {
    remove,
    move,
    toggle,
    reparent: (node, { parent }) => setParent(node, parentAt(parent)),
    /** bitECS gives the newcomer the id that was just freed. */
    replace(node, change) {
      remove(node)
      add(change.node)
    },
  }

  function change(what) {
    if (what.type === 'add') add(what.node)
    else if (nodes.length > 0) changes[what.type](nodes[what.place % nodes.length], what)
  }

  /** Runs a tick on both sides, and returns what each did as lines of text. */
  function tick(samples, elapsed) {
    stage.tick(samples, elapsed)
    const { events, tags } = runTick(model, input.now, samples)
    const nameOfNode = (node) => (node && !node.removed ? node.name : 'nobody')
    const nameOfEntity = (eid) => stage.names.get(eid)
    const tagLines = (namesWith) => Object.keys(tags).map((tag) => `${tag}: ${namesWith(tag).sort()}`)
    const withPhase = (event) => ({ ...event, type: event.capturing ? `capture ${event.type}` : event.type })
    return {
      expected: [
        ...events.map((event) => describe(event, nameOfNode)),
        ...tagLines((tag) => [...new Set(tags[tag].filter(Boolean))].map(nameOfNode)),
      ],
      actual: [
        ...input.events.map((event) => describe(withPhase(event), nameOfEntity)),
        ...tagLines((tag) => [...query(world, [TAGS[tag]])].map(nameOfEntity)),
      ],
    }
  }

  return { model, add, change, tick }
}
