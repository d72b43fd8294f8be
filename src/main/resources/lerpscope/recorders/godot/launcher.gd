extends SceneTree
## Starts a game with the recorder in it, from outside the project, so that no file of the game changes.

@warning_ignore_start("untyped_declaration", "inferred_declaration", "return_value_discarded")
@warning_ignore_start("unsafe_property_access", "unsafe_method_access", "unsafe_cast", "unsafe_call_argument")
@warning_ignore_start("shadowed_global_identifier")

var _folder: String = get_script().resource_path.get_base_dir()
var _result := {}


func _initialize() -> void:
	var path: String = OS.get_environment("LERPSCOPE_SCENE")
	if path.is_empty():
		path = ProjectSettings.get_setting("application/run/main_scene")
	var packed: PackedScene = null
	if ResourceLoader.exists(path):
		packed = load(path) as PackedScene
	if packed == null:
		quit(1)
		return
	var recorder := _add_recorder()
	var play := LerpscopePlay.new(recorder)
	play.drifted.connect(func(how: String) -> void: _report("drift", how))
	root.add_child(play)
	if DisplayServer.get_name() == "headless":
		_stand_in_for_a_display()
	var scene: Node = packed.instantiate()
	root.add_child(scene)
	current_scene = scene
	_report("started", true)
	var seconds: float = OS.get_environment("LERPSCOPE_SECONDS").to_float()
	if seconds > 0.0:
		create_timer(seconds, true, false, true).timeout.connect(quit)
	else:
		play.input_ended.connect(quit)


func _add_recorder() -> Node:
	# The project may load a recorder of its own, which would write to the same file.
	var installed: Node = root.get_node_or_null("LerpscopeRecorder")
	if installed != null:
		root.remove_child(installed)
		installed.free()
	var recorder: Node = load(_folder.path_join("lerpscope_recorder.gd")).new()
	recorder.name = "LerpscopeRecorder"
	recorder.finished.connect(func(bytes: int) -> void: _report("bytes", bytes))
	root.add_child(recorder)
	return recorder


func _stand_in_for_a_display() -> void:
	# With nothing to draw, Godot sleeps 7 ms on each frame, and would miss a rate above 144.
	OS.low_processor_usage_mode_sleep_usec = 1
	# A loading screen often waits for one of these.
	process_frame.connect(RenderingServer.frame_pre_draw.emit, CONNECT_DEFERRED)
	process_frame.connect(RenderingServer.frame_post_draw.emit, CONNECT_DEFERRED)


## It goes through a file, since a project can turn Godot's output off.
func _report(key: String, value: Variant) -> void:
	_result[key] = value
	var file := FileAccess.open(_folder.path_join("result.json"), FileAccess.WRITE)
	if file != null:
		file.store_string(JSON.stringify(_result))
