import { query } from 'bitecs'
import { createSceneTree, Hovered } from 'bitecs-input'
import { createStage } from '../stage.js'

const CHILDREN_EACH = 10

export default [
  {
    id: 'subtree',
    title: 'Attaching and detaching a subtree of n nodes, with a tick after each',
    sizes: [1000, 10_000, 100_000],
    ours(n) {
      let tree
      const { world, input, add, fill, tick } = createStage(n, ({ world, stores }) => {
        tree = createSceneTree(world)
        return { pickers: [tree.picker(stores)], parentOf: tree.parentOf }
      })
      const scene = add([0, 0, 0, 0], [])
      const nodes = fill()
      for (let i = 1; i < n; i++) tree.attach(nodes[i], nodes[Math.floor((i - 1) / CHILDREN_EACH)])
      tree.replaceScene(scene)
      tick()
      const attach = () => {
        tree.attach(nodes[0], scene)
        tick()
      }
      const detach = () => {
        tree.detach(nodes[0])
        tick()
      }
      const isHoveredAfter = (change) => {
        input.push({ type: 'pointermove', x: 1, y: 1 })
        change()
        return query(world, [Hovered]).length > 0
      }
      return {
        run() {
          attach()
          detach()
        },
        worked() {
          const worked = isHoveredAfter(attach) && !isHoveredAfter(detach)
          input.push({ type: 'pointerleave' })
          tick()
          return worked
        },
      }
    },
  },
]
