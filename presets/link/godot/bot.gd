## Presses the game's input actions: never, at random, or as the designer's pilot says, with a person's flaws.
extends RefCounted

const Hooks := preload("hooks.gd")
const Human := preload("human.gd")

## A random bot leaves these alone.
const NOT_OF_PLAY := "pause|quit|exit|menu|escape|screen|start|reset|retry|debug|mute|save|load|console"
const USUAL_ACTIONS: Array[StringName] = [&"ui_left", &"ui_right", &"ui_up", &"ui_down", &"ui_accept"]

static var _actions_of_play: Array[StringName] = []

var _name: String
var _human: Human
var _tree: SceneTree
var _pilot_node: Node
var _held: Array = []


func _init(player: Dictionary, run_seed: int) -> void:
	_name = player.name
	_human = Human.new(player.values, run_seed)
	if _actions_of_play.is_empty():
		var unwanted := RegEx.create_from_string("(?i)^ui_|" + NOT_OF_PLAY)
		_actions_of_play = InputMap.get_actions().filter(func(action: StringName) -> bool: return unwanted.search(action) == null)
	if _actions_of_play.is_empty():
		_actions_of_play = USUAL_ACTIONS


## Returns false if it needs a pilot, and the game has none.
func take_controls(tree: SceneTree) -> bool:
	if _name in ["idle", "random"]:
		return true
	if ResourceLoader.exists(Hooks.PILOT_SCRIPT):
		tree.root.add_child((load(Hooks.PILOT_SCRIPT) as GDScript).new())
	_tree = tree
	return _find_pilot() != null


## Returns the time before which it will do nothing more.
func step(now: float) -> float:
	if _name == "idle":
		return INF
	var wanted := _human.hold(now, _choose_at_random if _name == "random" else _ask_pilot)
	if wanted != _held:
		_hold(wanted)
	return _human.next_time()


func let_go() -> void:
	_hold([])


func _find_pilot() -> Node:
	if not is_instance_valid(_pilot_node):
		var nodes := _tree.root.find_children("*", "", true, false).filter(func(node: Node) -> bool: return node.has_method(Hooks.PILOT_METHOD))
		_pilot_node = nodes.back() if nodes else null
	return _pilot_node


func _ask_pilot(_look: int, _before: Array) -> Array:
	var node := _find_pilot()
	if node == null:
		return []
	var takes_lead := node.get_method_argument_count(Hooks.PILOT_METHOD) > 0
	var answer := Array(node.callv(Hooks.PILOT_METHOD, [_human.lead()] if takes_lead else []))
	return answer.map(func(action: Variant) -> StringName: return StringName(action))


## At half of its looks it changes its mind, and then holds one or two actions on average.
func _choose_at_random(look: int, before: Array) -> Array:
	if Human.uniform(Human.at(look, 1)) < 0.5:
		return before
	var chosen := []
	for index: int in _actions_of_play.size():
		if Human.uniform(Human.at(look, 2 + index)) < minf(0.5, 1.5 / _actions_of_play.size()):
			chosen.append(_actions_of_play[index])
	return chosen


## As events, since Input.action_press() would never reach _input().
func _hold(wanted: Array) -> void:
	for action: StringName in _held + wanted:
		if _held.has(action) != wanted.has(action):
			var event := InputEventAction.new()
			event.action = action
			event.pressed = wanted.has(action)
			Input.parse_input_event(event)
	Input.flush_buffered_events()
	_held = wanted
