## Gives a game the input of a saved play.
class LerpscopeInputPlayer:
	signal drifted(how: String)

	## About an actor's size, in pixels and in metres.
	const DRIFT_2D := 32.0
	const DRIFT_3D := 1.0
	const MOST_NAMED := 4

	var random_seed: int
	var last_tick := 0.0

	var _window: Vector2i
	## Each has its next line last.
	var _presses: Array[Dictionary] = []
	var _motions: Array[Dictionary] = []
	var _places: Array[Dictionary] = []
	var _moved_fraction := 0.0
	var _had_captured_mouse := false
	## The paths that were out of place at the last look. A spawn may come a tick late, so once is not enough.
	var _strayed := {}
	var _drifted := {}
	var _watched := {}

	func _init(path: String) -> void:
		var texts := FileAccess.get_file_as_string(path).split("\n", false)
		var header: Dictionary = JSON.parse_string(texts[0])
		random_seed = int(header.seed)
		_window = Vector2i(int(header.window[0]), int(header.window[1]))
		var scale: float = Engine.physics_ticks_per_second / header.tick_rate
		for index in range(texts.size() - 1, 0, -1):
			var line: Dictionary = JSON.parse_string(texts[index])
			line.tick *= scale
			line.over_ticks = line.get("over_ticks", 0.0) * scale
			last_tick = maxf(last_tick, line.tick)
			if line.has("places"):
				_places.append(line)
			elif line.get("type") == "InputEventMouseMotion":
				_motions.append(line)
			elif LerpscopeInputEvents.PROPERTIES.has(line.get("type")):
				_presses.append(line)

	func prepare(root: Window) -> void:
		root.size = _window
		# Until then, no control would notice the mouse over it.
		root.notification(Node.NOTIFICATION_VP_MOUSE_ENTER)

	func end_tick(tick: int, root: Window) -> void:
		while not _places.is_empty() and _places[-1].tick <= tick:
			_look_for_drift(_places.pop_back(), root)
		while not _presses.is_empty() and floori(_presses[-1].tick) <= tick:
			_send(LerpscopeInputEvents.from_line(_presses.pop_back()))

	## Each saved motion is spread over the frame that it took, or mouse look would stutter at any other frame rate.
	func move_mouse(now: float) -> void:
		var motion: InputEventMouseMotion = null
		while not _motions.is_empty() and _motions[-1].tick - _motions[-1].over_ticks < now:
			var line := _motions[-1]
			var fraction := 1.0 if line.tick <= now else 1.0 - float(line.tick - now) / float(line.over_ticks)
			var part: InputEventMouseMotion = LerpscopeInputEvents.from_line(line)
			if not line.get("captured", false):
				part.position -= part.relative * (1.0 - fraction)
			part.global_position = part.position
			part.relative = part.relative * (fraction - _moved_fraction) + (motion.relative if motion else Vector2.ZERO)
			part.screen_relative = part.relative
			motion = part
			_had_captured_mouse = _had_captured_mouse or line.get("captured", false)
			_moved_fraction = fraction
			if fraction < 1.0:
				break
			_moved_fraction = 0.0
			_motions.pop_back()
		if motion != null:
			_send(motion)

	func _send(event: InputEvent) -> void:
		# Where there is a real pointer, Godot asks the system where it is.
		if event is InputEventMouse and Input.mouse_mode != Input.MOUSE_MODE_CAPTURED and (
				DisplayServer.has_feature(DisplayServer.FEATURE_MOUSE_WARP)):
			Input.warp_mouse(event.position)
		Input.parse_input_event(event)
		Input.flush_buffered_events()

	func _look_for_drift(line: Dictionary, root: Window) -> void:
		var strayed := {}
		for path: String in line.places:
			_watched[path] = true
			if _drifted.has(path) or _is_in_its_place(root.get_node_or_null(path), line.places[path]):
				continue
			strayed[path] = "%s from %.1f s on" % [path.trim_prefix("/root/"), line.tick / Engine.physics_ticks_per_second]
			if _strayed.has(path):
				_drifted[path] = _strayed[path]
				drifted.emit("%d of the %d actors that are compared left the way that they took: %s. %s" % [
					_drifted.size(), _watched.size(), ", ".join(_drifted.values().slice(0, MOST_NAMED)), _likely_reason()])
		_strayed = strayed

	func _is_in_its_place(node: Node, place: Array) -> bool:
		if place.size() == 3:
			return node is Node3D and node.global_position.distance_to(Vector3(place[0], place[1], place[2])) <= DRIFT_3D
		return node is CanvasItem and node.get_global_transform().origin.distance_to(Vector2(place[0], place[1])) <= DRIFT_2D

	func _likely_reason() -> String:
		if _had_captured_mouse and DisplayServer.get_name() == "headless":
			return "Godot cannot capture the mouse when headless, so mouse look that asks for that does not turn."
		return "A RandomNumberGenerator without a fixed seed does that, and so does play that depends on frames or on the clock."
