## What a run is in this game, as runs.json says: its scene, its start, its endings and its score.
extends RefCounted

const FILE := "res://addons/feelbench/runs.json"
const PILOT_SCRIPT := "res://feelbench_pilot.gd"
const PILOT_METHOD := "feelbench_pilot"

var scene: String
## Each of these is NODE:NAME.
var starts: String
var score: String
var ends: Array
var wins: Array

var _tree: SceneTree


static func autoloads(tree: SceneTree) -> Array[Node]:
	return tree.root.get_children().filter(func(node: Node) -> bool:
		return node.name != "Feelbench" and ProjectSettings.has_setting("autoload/" + node.name))


static func name_in(hook: String) -> String:
	return hook.substr(hook.rfind(":") + 1)


func _init(tree: SceneTree) -> void:
	_tree = tree
	var saved: Dictionary = JSON.parse_string(FileAccess.get_file_as_string(FILE))
	scene = saved.scene if saved.scene else ProjectSettings.get_setting("application/run/main_scene")
	scene = scene if scene.contains("://") else "res://" + scene
	starts = saved.starts
	score = saved.score
	ends = saved.ends
	wins = saved.wins


## Null if it is not there yet. A path from /root is an autoload's.
func node_of(hook: String, root: Node) -> Node:
	var path := hook.left(hook.rfind(":"))
	var start := _tree.root if path.begins_with("/") else root
	return start.get_node_or_null(path) if start != null else null


## The signal's name, with its node's where that alone would not tell.
func outcome_of(hook: String) -> String:
	var signal_name := name_in(hook)
	var namesakes := (ends + wins).filter(func(other: String) -> bool: return name_in(other) == signal_name)
	return signal_name if namesakes.size() == 1 and signal_name not in ["quit", "timeLimit"] else hook.replace(":", " ")


func endings() -> Array:
	return (ends + wins).map(func(hook: String) -> Dictionary: return {"name": outcome_of(hook), "died": hook in ends})


## For the hello: what there is to choose from, what is wrong with the choice, and the plane of the map.
func survey(scenes: Array) -> Dictionary:
	var candidates := {"scenes": scenes, "signals": [], "methods": [], "properties": []}
	if not ResourceLoader.exists(scene) or load(scene) == null:
		return {"candidates": candidates, "problems": ["the scene %s cannot be loaded; choose another" % scene]}
	var root := (load(scene) as PackedScene).instantiate()
	var nodes: Array[Node] = [root]
	nodes.append_array(root.find_children("*", "", true, false))
	for node: Node in nodes + autoloads(_tree):
		_offer(node, str(node.get_path() if node.is_inside_tree() else root.get_path_to(node)), candidates)
	var is_3d := nodes.any(func(node: Node) -> bool: return node is Node3D)
	var result := {"candidates": candidates, "problems": _problems(root), "map": "x z" if is_3d else "x y"}
	root.free()
	return result


func _offer(node: Node, path: String, candidates: Dictionary) -> void:
	var script: Script = node.get_script()
	if path == "." or (script != null and (node is CollisionObject2D or node is CollisionObject3D)):
		candidates.signals.append(path + ":tree_exiting")
	if script == null or candidates.signals.size() + candidates.methods.size() + candidates.properties.size() > 5000:
		return
	for declared: Dictionary in script.get_script_signal_list():
		candidates.signals.append("%s:%s" % [path, declared.name])
	for method: Dictionary in script.get_script_method_list():
		if method.args.size() == method.default_args.size() and method.name[0] not in "_@" and method.name != PILOT_METHOD:
			candidates.methods.append("%s:%s" % [path, method.name])
	for property: Dictionary in script.get_script_property_list():
		var is_own: bool = property.usage & (PROPERTY_USAGE_SCRIPT_VARIABLE | PROPERTY_USAGE_EDITOR) == PROPERTY_USAGE_SCRIPT_VARIABLE
		if is_own and property.type in [TYPE_NIL, TYPE_INT, TYPE_FLOAT]:
			candidates.properties.append("%s:%s" % [path, property.name])


## A node that is not in the scene may be spawned later, so only a run can tell that it is missing.
func _problems(root: Node) -> Array[String]:
	var problems: Array[String] = []
	for hook: String in ends + wins + [starts, score]:
		var node := node_of(hook, root) if hook else null
		if node == null:
			continue
		var kind := "method" if hook == starts else "property" if hook == score else "signal"
		var has := {"method": node.has_method(name_in(hook)), "property": name_in(hook) in node, "signal": node.has_signal(name_in(hook))}
		if not has[kind]:
			problems.append("%s: that node has no such %s" % [hook, kind])
	return problems
