## Prints what changesOfHands does. The arguments are a seed and a player's values.
extends SceneTree

const Human := preload("res://addons/feelbench/human.gd")


func _init() -> void:
	var arguments := OS.get_cmdline_user_args()
	var human := Human.new(JSON.parse_string(arguments[1]), int(arguments[0]))
	var held := []
	var steps := ""
	for step: int in 7200:
		var wanted := ["jump"] if floori(step / 42.0) % 2 == 1 else []
		var now := human.hold(step / 60.0, func(_look: int, _before: Array) -> Array: return wanted)
		steps += "%d " % step if now != held else ""
		held = now
	print("<", steps, ">")
	quit()
