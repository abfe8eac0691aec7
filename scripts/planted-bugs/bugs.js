// Each bug is [what goes wrong, file under src, text that occurs once in it, its replacement].
// A group's key is the start of a path under test, whose properties are tried first. It only saves time.
export const BUGS = {
  model: [
    [
      'a still pointer is never refreshed',
      'systems/sample.ts',
      'steppedIn[pointer] === input.ticks',
      'steppedIn[pointer]',
    ],
    ['vertical motion does not count as motion', 'systems/sample.ts', 'dx !== 0 || dy !== 0', 'dx !== 0'],
    ['a second press of a held button is taken', 'samples/plan.ts', "'pointerdown' && !held", "'pointerdown'"],
    ['blur leaves fingers hovering', 'samples/plan.ts', "reason !== 'blur' || ", "reason !== 'blur' && "],
    ['a pointer off the canvas still hits', 'systems/raycast.ts', ' || Pointer.outside[pointer]', ''],
    ['a parent covers its child', 'queries/order.ts', 'second.level - first.level', 'first.level - second.level'],
    ['Disabled is not inherited', 'queries/access.ts', 'flags & DISABLED', 'disabled.has(eid)'],
    ['exits come in the order of entering', 'systems/hover.ts', 'positionOf(a) - positionOf(b)', '0'],
    ['Hovered is not brought up to date', 'systems/hover.ts', 'hoveredTag.stale = true', 'hoveredTag.stale ||= false'],
    ['a still pointer sends move', 'systems/hover.ts', ' && step.moved', ''],
    ['a click bubbles to what was not under the press', 'systems/press.ts', 'pressedAt(eid) >= 0', 'true'],
    ['a cancelled press clicks', 'systems/press.ts', 'if (cancelled || ', 'if ('],
    ['a stopped down still clicks and drags', 'systems/press.ts', 'blocked = walk.stopped ||', 'blocked ='],
    [
      'a disabled claimant keeps its press',
      'systems/press.ts',
      "queueClosing(input, claims, 'up', stays, button)",
      'false',
    ],
    ['the multi-click window is one too long', 'queries/click-count.ts', '< MULTI_CLICK_TIME', '<= MULTI_CLICK_TIME'],
    ['the drag threshold is one too far', 'queries/devices.ts', 'travel >=', 'travel >'],
    ['only the primary button drags', 'systems/drag.ts', 'followDrag(input, held)', 'held || followDrag(input, held)'],
    ['a drag still clicks', 'dispatch/take-over.ts', 'Press.clickTarget[pointer] = 0', ''],
    ['the dragged entity hides drop zones', 'dispatch/drags.ts', '!isDragged(eid)', 'eid'],
    ['any button gives focus', 'systems/navigate.ts', '!button && ', ''],
    ['one-tick tags stay on', 'systems/bubble.ts', ') clearOneTickTags(input)', ') input.shownTags.length = 0'],
    ['capture runs from the target up', 'dispatch/walker.ts', 'chain.reverse()', 'chain'],
    ['capture can veto up', 'dispatch/walker.ts', "declined && walk.type === 'down'", 'declined'],
    ['a stop withholds enter and exit', 'dispatch/walker.ts', "walk.reach === 'all'", 'false'],
    ['a reused id is taken for the old entity', 'state/tracking.ts', 'input.trackedSince[entity] = 0', ''],
    ['a removed holder gets no closing event', 'state/fields.ts', 'at >= 0 && has(closingTag)', 'false'],
    ['a walk reaches the heir of a reused id', 'state/tracking.ts', ' && tracked <= since', ''],
    ['a disabled entity keeps focus', 'focus/focus.ts', ' || (holder && access.barrier(holder, player))', ''],
    ['the heir of a hovered id is not Hovered', 'state/derived-tags.ts', 'if (holders.length)', 'if (false)'],
  ],
  'core/fields': [
    ['a press shows the buttons of the pass before', 'systems/sample.ts', 'step.reading = undefined', ''],
  ],
  'core/closure': [['focus from code is not looked after', 'state/state-tags.ts', 'input.playersRest = false', '']],
  'core/large-worlds': [
    ['a scan of a range hits what is not a member', 'pickers/shapes.ts', 'members.has(eid) && ', ''],
    ['the index misses far corners', 'pickers/grid.ts', '| 0) + 1) << 16', '| 0) + 0) << 16'],
  ],
  cocos: [
    ['a scanned leaf that gains a child stays a leaf', 'scene/nodes.ts', 'changed.children.size < 2', 'false'],
    ['a new root keeps its old siblings', 'scene/layout.ts', 'if (!parent)', 'if (false)'],
  ],
  'model/keys': [
    [
      'a held key is not looked after',
      'systems/navigate.ts',
      'playersRest = false\n  queueTask',
      'playersRest\n  queueTask',
    ],
    [
      'a key holder that is disabled waits for its keyup',
      'systems/navigate.ts',
      'queueKeyUp(input, player, key)',
      '{}',
    ],
    ['an action stays held when its context goes', 'actions/links.ts', '!isOn(seat, action))', 'false)'],
  ],
  'model/menus': [
    ['the first repeat comes without its delay', 'focus/steering.ts', 'run.count === 1 ?', 'false ?'],
    ['a closed modal does not give focus back', 'focus/modals.ts', 'handedOn ?? Player.focused', 'Player.focused'],
  ],
  'model/gestures': [['a pinch outlasts its second finger', 'gestures/grips.ts', 'staying < 2', 'staying < 1']],
  'model/ties': [['a load forgets the order of ties', 'state/saved-core.ts', 'members.reorder(order)', '']],
  'fuzz/invariants': [
    ['a throwing listener ends its walk', 'dispatch/walker.ts', 'event.declined = declined', 'throw error'],
    ['blur leaves keys held', 'samples/plan.ts', 'covers(key.source, key.device)', 'false'],
  ],
  'fuzz/saving': [
    ['a load forgets the waiting samples', 'state/saved-core.ts', 'saved.queue.map(readSample)', '[]'],
    ['a load does not track what it holds', 'state/save.ts', 'for (const eid of held) track(input, eid)', ''],
    [
      'a load forgets fixed priorities',
      'state/saved-core.ts',
      'if (entity) input.priorities.set',
      'if (false) input.priorities.set',
    ],
  ],
  menus: [
    ['the bottom modal holds the player', 'queries/access.ts', 'modalsOf(player).pop()', 'modalsOf(player).shift()'],
  ],
  gestures: [
    ['a cancelled gesture ends as if released', 'gestures/grips.ts', '() => cancelled', '() => false'],
    ['a gesture leaves the click in place', 'gestures/grab.ts', 'takeOver(input,', 'void (input,'],
    ['a hold waits for the next sample', 'gestures/gestures.ts', 'Math.min(input.alarm, due)', 'Infinity'],
  ],
  actions: [
    ['a released key leaves its action held', 'actions/links.ts', 'unlink(seat, () => true, [gone])', ''],
    ['edges last beyond their tick', 'actions/values.ts', 'store.presses[player] = store.releases[player] = 0', '{}'],
  ],
}
