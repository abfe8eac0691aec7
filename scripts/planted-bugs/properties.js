const ALL = /./

/** The property tests, by file under test. Where a file has examples too, the pattern leaves them out. */
export const PROPERTIES = {
  'model/model': ALL,
  'model/keys': ALL,
  'model/menus': ALL,
  'model/gestures': ALL,
  'model/ties': ALL,
  'model/pixi': ALL,
  'fuzz/invariants': /every invariant holds/,
  'fuzz/saving': ALL,
  'fuzz/laws': ALL,
  'core/closure-property': ALL,
  'core/fields-property': ALL,
  'core/large-worlds': /mostly follow|at every corner/,
  'cocos/picker': /brute force|every change/,
  'gestures/properties': ALL,
  'actions/properties': ALL,
  'actions/saving': /saved at any point/,
  'menus/modals': /focus never escapes/,
  'menus/repeat': /at 30 and at 240/,
  'menus/players': /whatever the other player does/,
}
