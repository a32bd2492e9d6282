## One property of a node in a scene file, of a resource, or of an autoloaded script.
extends RefCounted

const AXES := {TYPE_VECTOR2: "xy", TYPE_VECTOR2I: "xy", TYPE_VECTOR3: "xyz", TYPE_VECTOR3I: "xyz"}
const TYPE_NAMES := {TYPE_BOOL: "bool", TYPE_INT: "int", TYPE_FLOAT: "float"}

var file: String
## A node's path from its scene's root, "::ID" for a resource within the file, or nothing.
var object: String
var property: String
var value: Variant
## A PackedScene, a resource, or an autoloaded node.
var holder: Object
## In the PackedScene.
var node_index := -1
var is_in_file := true
var component := ""
var group := ""
var hint := PROPERTY_HINT_NONE as int
var hint_text := ""

var _variant_index := -1


static func can_hold(candidate: Variant) -> bool:
	if candidate is Vector2 or candidate is Vector3:
		return candidate.is_finite() and candidate.length() < 1e15
	return AXES.has(typeof(candidate)) or (TYPE_NAMES.has(typeof(candidate)) and absf(float(candidate)) < 1e15)


## One for each parameter: "x" and so on for a vector, and otherwise only "".
func axes() -> PackedStringArray:
	return str(AXES[typeof(value)]).split("") if AXES.has(typeof(value)) else PackedStringArray([""])


func key_of(axis: String) -> String:
	var parts: Array[String] = [_file_name().trim_suffix(".tscn"), object.trim_prefix("::").replace("/", "."), property, axis]
	return ".".join(parts.filter(func(part: String) -> bool: return part != "" and part != "."))


func announce(axis: String) -> Dictionary:
	var part: Variant = value[axis] if axis else value
	var names: Array[String] = [file.get_file().get_basename(), object.trim_prefix("::"), group]
	var parameter := {
		"key": key_of(axis),
		"type": TYPE_NAMES[typeof(part)],
		"default": part,
		"label": (property.capitalize() + " " + axis).strip_edges(),
		"group": " › ".join(names.filter(func(one: String) -> bool: return one != "" and one != ".")),
		"file": _file_name(),
		"object": object,
		"component": component,
		"field": property + ("." + axis if axis else ""),
	}
	if hint == PROPERTY_HINT_RANGE:
		parameter.merge(_limits())
	var choices := _choices()
	if choices.find_key(part) != null:
		parameter.merge({"type": "choice", "default": choices.find_key(part)}, true)
		parameter.merge({"choices": choices.keys(), "numbers": choices.values()})
	if not is_in_file:
		parameter["initial"] = parameter.default
	return parameter


## Returns whether that is a change. JSON has only floats, so the value keeps the type that it had.
func take(axis: String, given: Variant) -> bool:
	var before: Variant = value
	if axis:
		value[axis] = given
	else:
		value = _choices().get(given, value) if given is String else type_convert(given, typeof(value))
	if value == before:
		return false
	if holder is PackedScene:
		_store_in_scene()
	return true


func _file_name() -> String:
	return file.trim_prefix("res://")


func _limits() -> Dictionary:
	var words := hint_text.split(",")
	var limits := {}
	if not words.has("or_less") and not hint_text.contains("radians"):
		limits["min"] = float(words[0])
	if words.size() > 1 and not words.has("or_greater") and not hint_text.contains("radians"):
		limits["max"] = float(words[1])
	for word: String in words:
		if word.begins_with("suffix:"):
			limits["unit"] = word.trim_prefix("suffix:")
	return limits


## By name, the numbers of an enum: "Slow,Fast:5".
func _choices() -> Dictionary:
	var choices := {}
	var number := 0
	if hint == PROPERTY_HINT_ENUM and value is int:
		for entry: String in hint_text.split(","):
			number = int(entry.get_slice(":", 1)) if entry.contains(":") else number
			choices[entry.get_slice(":", 0).strip_edges()] = number
			number += 1
	return choices


## The loaded scene itself is changed, so that a node has the value from the moment that it is made. Setting it
## as the node enters the tree would be too late for a game that reads it in between.
func _store_in_scene() -> void:
	var bundle: Dictionary = holder.get("_bundled")
	var variants: Array = bundle.variants
	if _variant_index >= 0:
		variants[_variant_index] = value
	else:
		# A node is five numbers, a count of properties with a name and a value each, and a count of groups.
		var nodes: PackedInt32Array = bundle.nodes
		var at := 5
		for _earlier: int in node_index:
			at += 1 + 2 * nodes[at]
			at += 1 + nodes[at] + 5
		var names: PackedStringArray = bundle.names
		var end := at + 1 + 2 * nodes[at]
		_variant_index = variants.size()
		nodes[at] += 1  # it comes last, so it wins over the file's own
		nodes.insert(end, _variant_index)
		nodes.insert(end, names.size())
		names.append(property)
		variants.append(value)
		bundle.merge({"nodes": nodes, "names": names}, true)
	bundle["variants"] = variants
	holder.set("_bundled", bundle)
