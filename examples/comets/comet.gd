extends Node2D

enum Course { STRAIGHT, SLANTED = 5 }

@export_range(50, 800, 1, "suffix:px/s") var speed := 200.0
@export_range(4, 60, 1, "suffix:px") var radius := 16
@export var course := Course.SLANTED
@export var wind := Vector2(0, 0)

var velocity := Vector2.ZERO


func launch(x: float) -> void:
	position = Vector2(x, -60)
	var slant := randf_range(-0.25, 0.25) if course == Course.SLANTED else 0.0
	velocity = Vector2.DOWN.rotated(slant) * speed * randf_range(0.8, 1.2) + wind


func _draw() -> void:
	var back := -velocity.normalized()
	var side := back.orthogonal() * radius
	var fire := Color(1, 0.55, 0.2, 0.6)
	draw_polygon([side, back * radius * 8, -side], [fire, Color(0.9, 0.1, 0.5, 0), fire])
	draw_circle(Vector2.ZERO, radius * 1.35, Color(fire, 0.18))
	draw_circle(Vector2.ZERO, radius, Color(1, 0.72, 0.35), true, -1, true)
	draw_circle(-back * radius * 0.2, radius * 0.65, Color(1, 0.96, 0.82), true, -1, true)
