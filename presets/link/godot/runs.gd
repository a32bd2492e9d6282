## Starts runs, and sees when and where they end: a bot's, or those that a person plays.
extends Node

const Bot := preload("bot.gd")
const Catalogue := preload("catalogue.gd")
const Hooks := preload("hooks.gd")

## With a problem, the run says nothing.
signal ended(run: Dictionary, problem: String)
## At least once in a second of the game, and in every step between runs.
signal stepped

enum State { WAITING, CLEARING, LOADING, PLAYING, OVER }

## For a person whose game cannot start itself again.
const PAUSE_AFTER_RUN := 2.0
## Of a step.
const ROUNDING := 0.001

var had_input := false
var was_edited := false

var _tree: SceneTree
var _hooks: Hooks
var _catalogue: Catalogue
var _state := State.WAITING
var _bot: Bot
var _seed := 0
var _time_limit := INF
var _steps := 0
## These are no part of a run's length, but a bot that never unpauses must come to an end too.
var _paused_steps := 0
var _quiet_until := 0
var _cleared_in_frame := 0
var _scene: Node
## By hook, its node, once that has been found.
var _nodes := {}
var _unfound: Array = []
## Pairs of a signal and our handler.
var _connections: Array[Array] = []
var _is_followed := false
var _has_own_start := false
## The game may go on in the same scene, or only be showing its own last screen.
var _is_after_ending := false
## By autoloaded node, its script's variables as they were at first.
var _first_values := {}


func _init(tree: SceneTree, hooks: Hooks, catalogue: Catalogue) -> void:
	process_physics_priority = -1000000
	_tree = tree
	_hooks = hooks
	_catalogue = catalogue
	for node: Node in Hooks.autoloads(tree):
		_first_values[node] = {}
		for property: Dictionary in node.get_property_list():
			if property.usage & PROPERTY_USAGE_SCRIPT_VARIABLE and not node.get(property.name) is Object:
				_first_values[node][property.name] = _copy_of(node.get(property.name))


func start_bot(run_seed: int, time_limit: float, player: Dictionary) -> void:
	_bot = Bot.new(player, run_seed)
	_seed = run_seed
	_time_limit = time_limit
	_state = State.CLEARING


## The scene is made again, since it was made before the values came.
func follow_person(goes_to_scene: bool) -> void:
	_is_followed = true
	if goes_to_scene:
		_tree.change_scene_to_file(_hooks.scene)
	else:
		_tree.reload_current_scene()


func quit() -> void:
	if _state == State.PLAYING and _bot == null and had_input and not _is_after_ending:
		_end("quit", null)


func _physics_process(_delta: float) -> void:
	# Most steps of a bot's run only have to be counted, and a batch's speed depends on doing no more.
	if _steps < _quiet_until and not _tree.paused:
		_steps += 1
		return
	match _state:
		State.CLEARING:
			_clear()
		State.LOADING:
			_load()
		State.PLAYING:
			_play()
		_:
			_wait()
	stepped.emit()


func _seconds() -> float:
	return float(_steps) / Engine.physics_ticks_per_second


func _copy_of(value: Variant) -> Variant:
	return value.duplicate(true) if value is Array or value is Dictionary else value


## Nothing of the last run may reach the next. What it has put off until later gets the rest of this frame.
func _clear() -> void:
	_disconnect()
	for node: Node in _tree.root.get_children():
		if not _first_values.has(node) and node.name != "Feelbench":
			_tree.root.remove_child(node)
			node.free()
	for tween: Tween in _tree.get_processed_tweens():
		tween.kill()
	_cleared_in_frame = Engine.get_process_frames()
	_state = State.LOADING


func _load() -> void:
	if Engine.get_process_frames() == _cleared_in_frame:  # with several steps a frame, each run begins on the first
		return
	if _tree.current_scene != null:  # the game had asked for another
		return _clear()
	_tree.paused = false
	Engine.time_scale = 1
	for node: Node in _first_values:
		for property: String in _first_values[node]:
			node.set(property, _copy_of(_first_values[node][property]))
	_catalogue.put_all_again()
	seed(_seed)
	var scene := (load(_hooks.scene) as PackedScene).instantiate()
	# It is the current one before its nodes are ready, as when Godot starts it.
	scene.tree_entered.connect(_tree.set_current_scene.bind(scene), CONNECT_ONE_SHOT)
	_tree.root.add_child(scene)
	seed(_seed + 1)  # the game may have called randomize()
	_nodes.clear()
	_bind(scene)
	_begin()
	_call_start()
	if _state == State.PLAYING and not _bot.take_controls(_tree):
		_fail("no node has the method %s" % Hooks.PILOT_METHOD)


func _begin() -> void:
	_steps = 0
	_paused_steps = 0
	had_input = false
	was_edited = false
	_is_after_ending = false
	_state = State.PLAYING


func _call_start() -> void:
	if _nodes.has(_hooks.starts):
		_nodes[_hooks.starts].call(Hooks.name_in(_hooks.starts))
	elif _hooks.starts and _bot != null:
		_fail("%s: there is no such node" % _hooks.starts)


func _play() -> void:
	if _tree.current_scene != _scene:
		_follow_scene()
	elif not _unfound.is_empty():
		_find_nodes()
	var rate := Engine.physics_ticks_per_second
	if maxf(_steps, _paused_steps) >= _time_limit * rate:
		return _end("timeLimit", null)
	if _bot != null:
		var next_move := _bot.step(float(_steps + _paused_steps) / rate) * rate - _paused_steps
		if _state == State.PLAYING and _unfound.is_empty():
			_quiet_until = ceili(minf(minf(next_move, _time_limit * rate), _steps + rate) - ROUNDING)
	if _tree.paused:
		_paused_steps += 1
	else:
		_steps += 1


func _wait() -> void:
	if not _is_followed:
		return
	_steps += 1
	if _tree.current_scene != _scene:
		_follow_scene()
	elif _state == State.OVER and not _has_own_start and _seconds() > PAUSE_AFTER_RUN:
		_state = State.WAITING
		if _hooks.starts:
			_tree.reload_current_scene()
		else:
			_begin()
			_is_after_ending = true


## A bot's run goes on in the next scene, and so does a person's unless the scene is the same again.
func _follow_scene() -> void:
	var scene := _tree.current_scene
	if scene == null:
		return
	var is_of_runs := load(_hooks.scene).resource_path == scene.scene_file_path
	if _bot == null and is_of_runs:
		quit()
		_state = State.WAITING
	_bind(scene)
	if _bot == null and is_of_runs and not _has_own_start:
		_begin()
		_call_start()


func _bind(scene: Node) -> void:
	_disconnect()
	_scene = scene
	_connect(scene.tree_exited, func() -> void: _quiet_until = 0)
	_unfound = (_hooks.ends + _hooks.wins + [_hooks.starts, _hooks.score]).filter(func(hook: String) -> bool: return hook != "")
	_has_own_start = false
	_find_nodes()


func _find_nodes() -> void:
	for hook: String in _unfound.duplicate():
		var node := _hooks.node_of(hook, _scene)
		if node == null:
			continue
		_unfound.erase(hook)
		_nodes[hook] = node
		if hook == _hooks.starts:
			_hear_own_starts(node)
		elif hook != _hooks.score:
			_connect(Signal(node, Hooks.name_in(hook)), _end.bind(_hooks.outcome_of(hook), node))
			_connect(node.tree_exited, _look_again.bind(hook))


## Another node may be spawned in its place.
func _look_again(hook: String) -> void:
	_unfound.append(hook)
	_quiet_until = 0


## A person starts a run with the game's own button, if it has one.
func _hear_own_starts(node: Node) -> void:
	for connection: Dictionary in node.get_incoming_connections():
		if _bot == null and connection.callable.get_method() == Hooks.name_in(_hooks.starts):
			_has_own_start = true
			_connect(connection.signal, _begin)


func _connect(source: Signal, handler: Callable) -> void:
	for declared: Dictionary in source.get_object().get_signal_list():
		if declared.name == source.get_name():
			var call_it := func() -> void: handler.call()
			_connections.append([source, call_it.unbind(declared.args.size()) if declared.args else call_it])
			source.connect(_connections.back()[1])


func _disconnect() -> void:
	for connection: Array in _connections:
		if is_instance_valid(connection[0].get_object()):
			connection[0].disconnect(connection[1])
	_connections.clear()


func _end(outcome: String, source: Variant) -> void:
	if _state != State.PLAYING:
		return
	for hook: String in _hooks.ends + _hooks.wins + [_hooks.score]:
		if hook and not _nodes.has(hook) and (outcome == "timeLimit" or hook == _hooks.score):
			return _fail("%s: there was no such node in the whole run" % hook)
	var run := {"outcome": outcome, "duration": minf(_seconds(), _time_limit)}
	if _bot == null:
		run.merge({"hadInput": had_input, "edited": was_edited})
	if _hooks.score and is_instance_valid(_nodes[_hooks.score]):
		var score: Variant = _nodes[_hooks.score].get(Hooks.name_in(_hooks.score))
		if not (score is int or score is float) or not is_finite(score):
			return _fail("%s is %s, which is not a finite number" % [_hooks.score, score])
		run["score"] = score
	run.merge(_place_of(source))
	_finish(run, "")


func _fail(problem: String) -> void:
	_finish({}, problem)


func _finish(run: Dictionary, problem: String) -> void:
	_state = State.OVER
	_quiet_until = 0
	_steps = 0
	if _bot != null:
		_bot.let_go()
	ended.emit(run, problem)


## That of the node which ended the run, or else of the player.
func _place_of(source: Variant) -> Dictionary:
	var nodes: Array = [source] if is_instance_valid(_scene) and source != _scene else []
	if is_instance_valid(_scene):
		nodes += _scene.find_children("*", "", true, false).filter(func(node: Node) -> bool:
			return node.name.to_lower() == "player" or node.is_in_group("player"))
	for node: Variant in nodes + _nodes.values():
		if is_instance_valid(node) and (node is Node2D or node is Node3D):
			var place: Variant = node.global_position if node.is_inside_tree() else node.position
			if place.is_finite():
				return {"x": place.x, "y": place.y, "z": place.z} if node is Node3D else {"x": place.x, "y": place.y}
	return {}
