## Finds what can be tuned in the project's scenes and resources, and sets it.
extends RefCounted

const Field := preload("field.gd")
const Hooks := preload("hooks.gd")

const EXPORTED := PROPERTY_USAGE_SCRIPT_VARIABLE | PROPERTY_USAGE_EDITOR | PROPERTY_USAGE_STORAGE
const OF_BUILD: Array[String] = ["gd", "cs", "tscn", "scn", "tres", "godot"]
const OF_ENGINE := {
	"Timer": {"wait_time": "0.001,1,or_greater,suffix:s"},
	"RigidBody2D": {"mass": "0.001,1,or_greater", "gravity_scale": "0,1,or_less,or_greater"},
	"RigidBody3D": {"mass": "0.001,1,or_greater", "gravity_scale": "0,1,or_less,or_greater"},
}

## A hash of the project's code and scenes.
var build := ""
var has_pilot := ResourceLoader.exists(Hooks.PILOT_SCRIPT)
var warnings: Array[String] = []

var _tree: SceneTree
var _fields: Array[Field] = []
## By key, a field and its axis.
var _by_key := {}
## By a scene's file, the fields of its nodes, and the file of the scene that it inherits.
var _by_scene := {}
var _bases := {}
## Holding them keeps them loaded, so that the game gets the ones that have been tuned.
var _held := {}


func _init(tree: SceneTree) -> void:
	_tree = tree
	var hashes := FileAccess.get_md5(Hooks.FILE)
	for file: String in _files_in("res://"):
		hashes += FileAccess.get_md5(file)
		if file.begins_with("res://addons/"):
			continue
		if file.get_extension() in ["tscn", "scn"]:
			_read_scene(load(file) as PackedScene)
		elif file.get_extension() == "tres" and FileAccess.get_file_as_string(file).contains('type="Script"'):
			_read_resource(load(file))
	for node: Node in Hooks.autoloads(tree):
		has_pilot = has_pilot or node.has_method(Hooks.PILOT_METHOD)
		if node.scene_file_path.is_empty() and node.get_script() != null:
			for field: Field in _fields_of(node, node, node.get_script().resource_path, ""):
				_add(field)
	build = hashes.md5_text().left(12)


func scene_files() -> Array:
	return _by_scene.keys()


func parameters() -> Array[Dictionary]:
	var all: Array[Dictionary] = []
	for entry: Array in _by_key.values():
		all.append(entry[0].announce(entry[1]))
	return all


## Returns whether any value has changed.
func take(values: Dictionary) -> bool:
	var changed := {}
	for key: String in values:
		if _by_key.has(key) and _by_key[key][0].take(_by_key[key][1], values[key]):
			changed[_by_key[key][0]] = true
	_put(changed)
	return not changed.is_empty()


## For whatever outlives a run, and may have been changed by it.
func put_all_again() -> void:
	var all := {}
	for field: Field in _fields:
		all[field] = true
	_put(all)


func _put(fields: Dictionary) -> void:
	for field: Field in fields:
		if not field.holder is PackedScene:
			field.holder.set(field.property, field.value)
	if not fields.is_empty():
		_put_under(_tree.root, fields, {})


## An outer scene comes first, and its overrides claim their properties.
func _put_under(node: Node, fields: Dictionary, claimed: Dictionary) -> void:
	var file := node.scene_file_path
	while _by_scene.has(file):
		for field: Field in _by_scene[file]:
			var target := node.get_node_or_null(field.object)
			if target != null and not claimed.has([target, field.property]):
				claimed[[target, field.property]] = true
				if fields.has(field):
					target.set(field.property, field.value)
		file = _bases.get(file, "")
	for child: Node in node.get_children():
		_put_under(child, fields, claimed)


func _files_in(folder: String) -> Array[String]:
	var files: Array[String] = []
	if FileAccess.file_exists(folder.path_join(".gdignore")):
		return files
	for file: String in DirAccess.get_files_at(folder):
		if file.get_extension() in OF_BUILD:
			files.append(folder.path_join(file))
	for inner: String in DirAccess.get_directories_at(folder):
		files.append_array(_files_in(folder.path_join(inner)))
	return files


func _read_scene(scene: PackedScene) -> void:
	var root := scene.instantiate() if scene != null else null
	if root == null:
		return
	var file := scene.resource_path
	var state := scene.get_state()
	_held[scene] = true
	_by_scene[file] = []
	if state.get_node_instance(0) != null:
		_bases[file] = state.get_node_instance(0).resource_path
	for index: int in state.get_node_count():
		var node := root.get_node_or_null(state.get_node_path(index))
		if node != null:
			_read_node(scene, index, node, str(root.get_path_to(node)))
	root.free()


## An instance of another scene offers only what it overrides. The rest is that scene's.
func _read_node(scene: PackedScene, index: int, node: Node, path: String) -> void:
	var state := scene.get_state()
	var stored: Array[String] = []
	for property: int in state.get_node_property_count(index):
		stored.append(str(state.get_node_property_name(index, property)))
	var is_own := not state.get_node_type(index).is_empty() or stored.has("script")
	for field: Field in _fields_of(node, scene, scene.resource_path, path):
		field.node_index = index
		field.is_in_file = stored.has(field.property)
		if is_own or field.is_in_file:
			_by_scene[field.file].append(field)
			_add(field)
	has_pilot = has_pilot or node.has_method(Hooks.PILOT_METHOD)
	if node.get_class().begins_with("VisibleOnScreen") and warnings.is_empty():
		warnings.append("%s has a %s, which sees nothing without a display, so bots' runs may differ from people's"
			% [scene.resource_path, node.get_class()])


func _read_resource(value: Variant) -> void:
	if value is Array:
		for item: Variant in value:
			_read_resource(item)
	if not value is Resource or value.get_script() == null or value.resource_path.is_empty() or _held.has(value):
		return
	_held[value] = true
	var path: String = value.resource_path
	var file := path.get_slice("::", 0)
	# Only the file tells which values it leaves out, and Godot leaves out those of a new one.
	var fresh: Object = value.get_script().new() if _needs_no_arguments(value) else null
	for field: Field in _fields_of(value, value, file, path.trim_prefix(file)):
		field.is_in_file = fresh == null or fresh.get(field.property) != field.value
		_add(field)


func _needs_no_arguments(resource: Resource) -> bool:
	for method: Dictionary in resource.get_script().get_script_method_list():
		if method.name == "_init" and method.args.size() > method.default_args.size():
			return false
	return true


func _fields_of(source: Object, holder: Object, file: String, object: String) -> Array[Field]:
	var script: Script = source.get_script()
	var properties: Array[Dictionary] = []
	if script != null:
		properties = script.get_script_property_list()
	var of_engine: Dictionary = OF_ENGINE.get(source.get_class(), {})
	for property: String in of_engine:
		properties.push_front({"name": property, "usage": EXPORTED, "hint": PROPERTY_HINT_RANGE, "hint_string": of_engine[property]})

	var fields: Array[Field] = []
	var group := ""
	for property: Dictionary in properties:
		if property.usage & (PROPERTY_USAGE_GROUP | PROPERTY_USAGE_CATEGORY):
			group = property.name if property.usage & PROPERTY_USAGE_GROUP else ""
		if property.usage & EXPORTED != EXPORTED:
			continue
		var field := Field.new()
		field.value = source.get(property.name)
		_read_resource(field.value)
		field.file = file
		field.object = object
		field.property = property.name
		field.holder = holder
		field.component = script.resource_path.get_file() if script != null else source.get_class()
		field.group = group
		field.hint = property.hint
		field.hint_text = property.hint_string
		if Field.can_hold(field.value):
			fields.append(field)
	return fields


func _add(field: Field) -> void:
	_fields.append(field)
	for axis: String in field.axes():
		_by_key[field.key_of(axis)] = [field, axis]
