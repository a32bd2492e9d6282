## Links this game to Feelbench. It does nothing in a release build, or unless Feelbench is waiting for it.
## To remove it, delete this folder and its two lines in override.cfg.
extends Node

const Catalogue := preload("catalogue.gd")
const Connection := preload("connection.gd")
const Hooks := preload("hooks.gd")
const Runs := preload("runs.gd")

const INVITATION := "res://.feelbench/link.json"

var _connection := Connection.new()
var _catalogue: Catalogue
var _runs: Runs
var _was_launched := OS.has_environment("FEELBENCH_LINK")
var _is_batch := OS.get_environment("FEELBENCH_MODE") == "batch"
var _run_id: Variant = null
var _has_values := false
var _next_read_msec := 0
var _next_frame_usec := 0


func _ready() -> void:
	process_mode = Node.PROCESS_MODE_ALWAYS
	set_process(false)
	var invitation := _invitation()
	if not OS.is_debug_build() or invitation.is_empty():
		return
	if _connection.open(str(invitation.get("link"))):
		_greet.call_deferred(str(invitation.get("token")))
	elif _was_launched:
		get_tree().quit(1)


func _invitation() -> Dictionary:
	if _was_launched:
		return {"link": OS.get_environment("FEELBENCH_LINK"), "token": OS.get_environment("FEELBENCH_TOKEN")}
	if not FileAccess.file_exists(INVITATION):
		return {}
	var parsed: Variant = JSON.parse_string(FileAccess.get_file_as_string(INVITATION))
	return parsed if parsed is Dictionary else {}


func _greet(token: String) -> void:
	if _is_batch:  # without a display, the window would be 64 pixels wide
		get_tree().root.size = Vector2i(
			ProjectSettings.get_setting("display/window/size/viewport_width"),
			ProjectSettings.get_setting("display/window/size/viewport_height"))
	var hooks := Hooks.new(get_tree())
	_catalogue = Catalogue.new(get_tree())
	_runs = Runs.new(get_tree(), hooks, _catalogue)
	_runs.ended.connect(_report)
	var hello := {
		"protocol": 1,
		"token": token,
		"title": ProjectSettings.get_setting("application/config/name"),
		"hash": _catalogue.build,
		"parameters": _catalogue.parameters(),
		"endings": hooks.endings(),
		"players": ["idle", "random"] + (["novice", "casual", "expert"] if _catalogue.has_pilot else []),
		"warnings": _catalogue.warnings,
		"window": 0 if _is_batch else DisplayServer.window_get_native_handle(DisplayServer.WINDOW_HANDLE),
	}
	hello.merge(hooks.survey(_catalogue.scene_files()))
	_connection.send({"id": "hello", "method": "hello", "params": hello})
	add_child(_runs)
	if _is_batch:
		_runs.stepped.connect(_serve_batch)
	set_process(not _is_batch)


## Between runs the game stands still, and takes no processor time.
func _serve_batch() -> void:
	if _run_id != null and Time.get_ticks_msec() >= _next_read_msec:
		_next_read_msec = Time.get_ticks_msec() + 20
		_listen()
	var pause_usec := 20
	while _run_id == null and _listen():
		OS.delay_usec(pause_usec if _run_id == null else 0)
		pause_usec = mini(2 * pause_usec, 5000)


func _process(_delta: float) -> void:
	_listen()
	if _run_id != null:  # a bot is being watched, and --fixed-fps would let it race
		OS.delay_usec(maxi(0, _next_frame_usec - Time.get_ticks_usec()))
		_next_frame_usec = Time.get_ticks_usec() + 16667


func _input(event: InputEvent) -> void:
	if _runs != null and event.is_pressed():
		_runs.had_input = true


func _notification(what: int) -> void:
	if what == NOTIFICATION_WM_CLOSE_REQUEST and _runs != null:
		_runs.quit()


## Returns false once Feelbench has gone.
func _listen() -> bool:
	for message: Dictionary in _connection.receive():
		if message.has("method"):
			_answer(message)
	if _connection.is_open():
		return true
	set_process(false)
	_runs.set_physics_process(false)
	if _was_launched:
		get_tree().quit()
	return false


func _answer(request: Dictionary) -> void:
	var params: Dictionary = request.get("params", {})
	match request.method:
		"run":
			_catalogue.take(params.values)
			_run_id = request.id
			_runs.start_bot(int(params.seed), params.maxTime, params.player)
			return
		"set":
			var has_changed := _catalogue.take(params.values)
			if _has_values:
				_runs.was_edited = _runs.was_edited or has_changed
			else:
				_runs.follow_person(_was_launched)
			_has_values = true
		"stop":
			_runs.quit()
		_:
			_connection.send({"id": request.get("id"), "error": {"code": -32601, "message": "Method not found"}})
			return
	_connection.send({"id": request.get("id"), "result": {}})


func _report(run: Dictionary, problem: String) -> void:
	if not problem.is_empty():
		_connection.send({"id": _run_id, "error": {"code": 1, "message": problem}})
	elif _run_id != null:
		_connection.send({"id": _run_id, "result": run})
	else:
		_connection.send({"method": "ended", "params": run})
	_run_id = null
