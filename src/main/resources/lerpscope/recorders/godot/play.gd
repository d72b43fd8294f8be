## Saves a play, or repeats one: its input by tick, and its random numbers.
class LerpscopePlay extends Node:
	signal input_ended
	signal drifted(how: String)

	const LAST_PRIORITY := 0x7fffffff

	var _recorder: Node
	var _saver: LerpscopeInputSaver
	var _player: LerpscopeInputPlayer
	var _seed := 1
	var _ticks := 0

	func _init(recorder: Node) -> void:
		_recorder = recorder
		name = "LerpscopePlay"
		process_mode = PROCESS_MODE_ALWAYS
		process_physics_priority = LAST_PRIORITY
		var played := OS.get_environment("LERPSCOPE_INPUT")
		var saved := OS.get_environment("LERPSCOPE_SAVE_INPUT")
		if not played.is_empty():
			_player = LerpscopeInputPlayer.new(played)
			_seed = _player.random_seed
		elif DisplayServer.get_name() != "headless":
			_seed = randi()
		if not saved.is_empty():
			_saver = LerpscopeInputSaver.new(saved)
		seed(_seed)

	func _enter_tree() -> void:
		var root := get_tree().root
		get_tree().physics_frame.connect(_begin_tick)
		_recorder.frame_recorded.connect(_end_frame)
		if _player != null:
			_player.prepare(root)
			_player.drifted.connect(drifted.emit)
		if _saver != null:
			_saver.write_header(_seed, root.size)
			root.window_input.connect(_saver.save)

	func _exit_tree() -> void:
		if _saver != null:
			_saver.finish()

	## A seed for each tick outlasts the game's randomize(), and numbers that it draws on each frame.
	func _begin_tick() -> void:
		_ticks += 1
		seed(hash([_seed, _ticks]))

	## Input that comes at the very end of a tick is "just pressed" on the next one, at any frame rate.
	func _physics_process(_delta: float) -> void:
		if _saver != null:
			_saver.end_tick(_ticks, _recorder)
		if _player != null:
			_player.end_tick(_ticks, get_tree().root)
			if _ticks >= _player.last_tick:
				input_ended.emit()

	func _end_frame() -> void:
		var now := _ticks + Engine.get_physics_interpolation_fraction()
		if _saver != null:
			_saver.end_frame(now)
		if _player != null:
			_player.move_mouse(now)


## Turns input events into JSON and back. Only these classes and properties are read, so a file cannot bring code.
class LerpscopeInputEvents:
	const MODIFIERS := ["shift_pressed", "ctrl_pressed", "alt_pressed", "meta_pressed"]
	const PROPERTIES := {
		"InputEventKey": ["pressed", "echo", "keycode", "physical_keycode", "key_label", "unicode", "location"],
		"InputEventMouseButton": ["pressed", "button_index", "button_mask", "double_click", "factor", "position", "global_position"],
		"InputEventMouseMotion": ["button_mask", "position", "global_position", "relative", "screen_relative"],
		"InputEventJoypadButton": ["device", "pressed", "button_index"],
		"InputEventJoypadMotion": ["device", "axis", "axis_value"],
	}

	static func to_line(event: InputEvent) -> Dictionary:
		var line := {"type": event.get_class()}
		for property: String in _properties_of(event):
			var value: Variant = event.get(property)
			if value:
				line[property] = [value.x, value.y] if value is Vector2 else value
		return line

	static func from_line(line: Dictionary) -> InputEvent:
		var event: InputEvent = ClassDB.instantiate(line.type)
		for property: String in _properties_of(event):
			var value: Variant = line.get(property)
			if value != null:
				event.set(property, Vector2(value[0], value[1]) if value is Array else value)
		return event

	static func _properties_of(event: InputEvent) -> Array:
		return PROPERTIES[event.get_class()] + (MODIFIERS if event is InputEventWithModifiers else [])
