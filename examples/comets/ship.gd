extends Node2D

const Comet := preload("comet.gd")
const Handling := preload("handling.gd")

signal crashed

const WIDTH := 720.0

@export var handling: Handling
@export_range(2, 40, 1, "suffix:px") var radius := 11.0
@export var wraps := false

var _speed := 0.0

@onready var _comets: Node = $"../Comets"


func _physics_process(delta: float) -> void:
	_speed = move_toward(_speed, Input.get_axis("left", "right") * handling.top_speed, handling.acceleration * delta)
	position.x = _kept_in_view(position.x + _speed * delta)
	rotation = 0.3 * _speed / handling.top_speed
	for comet: Comet in _comets.get_children():
		if position.distance_to(comet.position) < radius + comet.radius:
			modulate = Color(1, 0.3, 0.3)
			set_physics_process(false)
			crashed.emit()
			return


## For Feelbench's bots: what a flawless player would hold, `lead` seconds from now.
func feelbench_pilot(lead: float) -> Array:
	var choices := {0: [], -1: ["left"], 1: ["right"]}
	var best := 0
	for direction: int in choices:
		best = direction if _danger(direction, lead) < _danger(best, lead) else best
	return choices[best]


## Of steering that way for a moment: how near each comet then passes, and a little for being at the edge.
func _danger(direction: int, lead: float) -> float:
	const PRESS := 0.35  # s
	var x := _kept_in_view(position.x + _speed * lead + direction * handling.top_speed * PRESS)
	var danger := 0.05 * absf(x / WIDTH - 0.5) + 0.02 * absi(direction)
	for comet: Comet in _comets.get_children():
		var arrival := (position.y - comet.position.y) / comet.velocity.y
		if arrival > lead / 2:
			var moved := clampf((arrival - lead) / PRESS, 0, 1)
			var gap := comet.position.x + comet.velocity.x * arrival - lerpf(position.x + _speed * lead, x, moved)
			danger += exp(-pow(gap / (2 * (radius + comet.radius)), 2)) / (1 + arrival)
	return danger


func _kept_in_view(x: float) -> float:
	return fposmod(x, WIDTH) if wraps else clampf(x, radius, WIDTH - radius)


func _draw() -> void:
	var flame := Color(0.4, 0.9, 1, 0.9)
	draw_polygon([Vector2(-5, 10), Vector2(0, 42), Vector2(5, 10)], [flame, Color(flame, 0), flame])
	draw_polygon([Vector2(0, -20), Vector2(16, 14), Vector2(0, 7), Vector2(-16, 14)],
		[Color.WHITE, Color(0.3, 0.6, 1), Color(0.7, 0.85, 1), Color(0.3, 0.6, 1)])
	draw_circle(Vector2(0, -3), 3.5, Color(0.1, 0.15, 0.35), true, -1, true)
