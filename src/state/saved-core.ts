import { checkList, checkObject } from '../check.js'
import { definitions } from '../components/handlers.js'
import {
  Activated,
  AutoFocus,
  Clicked,
  Dropped,
  Focusable,
  Modal,
  Pickable,
  Submitted,
  type Tag,
} from '../components/tags.js'
import { Delivery } from '../dispatch/events.js'
import { parseFile } from '../formats.js'
import { NONE, sameItems } from '../lists.js'
import { type QueuedSample, readSample } from '../samples/sample.js'
import type { Input } from '../types.js'
import {
  entitiesField,
  entityField,
  type Field,
  flagField,
  indexField,
  listField,
  numberField,
  recordField,
  textField,
} from './fields.js'
import { type Members, membersOf } from './members.js'
import { addSavedPart } from './store.js'
import { isSameEntity } from './tracking.js'

export const ONE_TICK_TAGS = [Clicked, Submitted, Dropped, Activated]
const ENTITY_KEYS = ['target', 'player', 'from', 'to']

/** The tags whose order of arrival decides ties, by name. */
const orderedTags = () =>
  new Map<string, Tag>([
    ...Object.entries({ Pickable, Focusable, AutoFocus, Modal }),
    ...[...definitions.values()].map(({ type, tag }): [string, Tag] => [`on ${type}`, tag]),
  ])

/** A sample without the fields that are at their defaults. */
export function trimSample(sample: QueuedSample): Partial<QueuedSample> {
  const blank: Record<string, unknown> = readSample({ type: 'blur' })
  const needed = ['type', sample.type === 'motion' && 'z']
  return Object.fromEntries(
    Object.entries(sample).filter(([key, value]) => needed.includes(key) || value !== blank[key]),
  )
}

const sampleField: Field<Partial<QueuedSample>> = {
  initial: () => ({}),
  copy: (value) => trimSample(readSample(value)),
}
const oneTickField = listField(recordField({ entity: entityField, tag: indexField(3) }))

const readLog = (text: string) => checkList('log', parseFile('log', text)).map((event) => checkObject('log', event))

export function saveCore(input: Input): void {
  // Ids mostly follow each other, so an order is kept as runs: first id, count, first id, count. A still scene's are reused.
  const knownRuns = new Map<Members, { version: number; runs: number[] }>()
  function runsOf(members: Members): number[] {
    const known = knownRuns.get(members)
    if (known?.version === members.version) return known.runs
    const runs: number[] = []
    let next = -1
    for (const eid of members.list()) {
      if (eid === next) runs[runs.length - 1]++
      else runs.push(eid, 1)
      next = eid + 1
    }
    knownRuns.set(members, { version: members.version, runs })
    return runs
  }
  const saveOneTick = (list: Input['dueTags']) =>
    list
      .filter(({ entity, since }) => isSameEntity(input, entity, since))
      .map(({ entity, tag }) => ({ entity, tag: ONE_TICK_TAGS.indexOf(tag) }))

  addSavedPart(input, 'input', {
    field: recordField({
      now: numberField,
      elapsed: numberField,
      started: flagField,
      enabled: flagField,
      navigates: flagField,
      pointers: entitiesField,
      queue: listField(sampleField),
      priorities: listField(recordField({ entity: entityField, priority: numberField })),
      orders: listField(recordField({ name: textField, runs: listField(indexField(2 ** 31)) })),
      shownTags: oneTickField,
      dueTags: oneTickField,
      /** What was dispatched since the last tick, as JSON. */
      log: textField,
    }),
    get: () => ({
      ...input,
      started: input.ticks > 0,
      queue: input.queue.samples.slice(input.queue.next),
      priorities: input.priorities.list(),
      orders: [...orderedTags()].flatMap(([name, tag]) => {
        const members = input.members.get(tag)
        return members && members.size > 1 ? { name, runs: runsOf(members) } : []
      }),
      shownTags: saveOneTick(input.shownTags),
      dueTags: saveOneTick(input.dueTags),
      log: JSON.stringify(input.log),
    }),
    check: ({ log }) => readLog(log),
    set({ now, elapsed, enabled, navigates, ...saved }, remap, remapped) {
      Object.assign(input, { now, elapsed, enabled, navigates, events: NONE, ticks: +saved.started, steppedIn: [] })
      Object.assign(input.step, { time: now })
      input.pointers.splice(0, Infinity, ...saved.pointers)
      input.queue.reset(saved.queue.map(readSample))
      for (const { entity } of input.priorities.list()) input.priorities.set(entity, 0)
      for (const { entity, priority } of saved.priorities) if (entity) input.priorities.set(entity, priority)
      for (const key of ['shownTags', 'dueTags'] as const) {
        input[key].splice(
          0,
          Infinity,
          ...saved[key].map(({ entity, tag }) => ({ entity, since: input.trackings, tag: ONE_TICK_TAGS[tag] })),
        )
      }
      input.log = readLog(saved.log).map((event) => {
        for (const key of ENTITY_KEYS) event[key] &&= remap(event[key] as number)
        return Object.assign(Object.create(Delivery.prototype), event)
      })
      const tags = orderedTags()
      for (const { name, runs } of saved.orders) {
        const tag = tags.get(name)
        const members = tag && membersOf(input, tag)
        if (!members || (!remapped && sameItems(runs, runsOf(members)))) continue
        const order: number[] = []
        for (let i = 0; i < runs.length; i += 2)
          for (let k = 0; k < runs[i + 1]; k++) order.push(remapped ? remap(runs[i] + k) : runs[i] + k)
        members.reorder(order)
      }
    },
  })
}
