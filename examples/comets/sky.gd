## Steer between the comets with the arrow keys. Each one that passes is a point.
extends Node2D

const Comet := preload("comet.gd")

const SIZE := Vector2(720, 480)

@export var comet_scene: PackedScene

var score := 0


func _physics_process(delta: float) -> void:
	for comet: Comet in $Comets.get_children():
		comet.position += comet.velocity * delta
		if comet.position.y > SIZE.y + 8 * comet.radius:
			comet.free()
			score += 1
			$Score.text = str(score)


func _add_comet() -> void:
	var comet: Comet = comet_scene.instantiate()
	comet.launch(randf() * SIZE.x)
	$Comets.add_child(comet)


func _on_crash() -> void:
	set_physics_process(false)
	$CometTimer.stop()
	create_tween().tween_callback(get_tree().reload_current_scene).set_delay(1)


func _draw() -> void:
	var night := Color(0.03, 0.03, 0.12)
	var dusk := Color(0.3, 0.12, 0.4)
	draw_polygon([Vector2.ZERO, Vector2(SIZE.x, 0), SIZE, Vector2(0, SIZE.y)], [night, night, dusk, dusk])
	var stars := RandomNumberGenerator.new()  # of its own, so that the picture takes none of the game's numbers
	stars.seed = 1
	for _star: int in 90:
		var place := Vector2(stars.randf(), stars.randf()) * SIZE
		draw_rect(Rect2(place, Vector2.ONE * stars.randf_range(1, 2.2)), Color(1, 1, 1, stars.randf_range(0.2, 0.9)))
	var ridge := PackedVector2Array([SIZE, Vector2(0, SIZE.y)])
	for peak: int in 25:
		ridge.append(Vector2(peak * SIZE.x / 24, SIZE.y - stars.randf_range(8, 34)))
	draw_colored_polygon(ridge, Color(0.07, 0.04, 0.15))
