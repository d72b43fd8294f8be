## Writes the player's input as it comes, and now and then where some actors are, by which a replay tells that it has drifted.
class LerpscopeInputSaver:
	const TICKS_BETWEEN_PLACES := 15
	const MOST_PLACES := 8

	var _file: FileAccess
	## In ticks, with their fraction.
	var _now := 0.0
	var _frame_end := 0.0
	var _frame_length := 0.0

	func _init(path: String) -> void:
		_file = FileAccess.open(path, FileAccess.WRITE)

	func write_header(random_seed: int, window: Vector2i) -> void:
		_write({
			"format": 1, "engine": "godot", "scene": OS.get_environment("LERPSCOPE_SCENE"), "seed": random_seed,
			"tick_rate": Engine.physics_ticks_per_second, "window": [window.x, window.y]})

	func save(event: InputEvent) -> void:
		if LerpscopeInputEvents.PROPERTIES.has(event.get_class()):
			var line := {"tick": _now}
			line.merge(LerpscopeInputEvents.to_line(event))
			if event is InputEventMouseMotion:
				line.over_ticks = snappedf(_frame_length, 0.001)
				line.captured = Input.mouse_mode == Input.MOUSE_MODE_CAPTURED
			_write(line)

	func end_tick(tick: int, recorder: Node) -> void:
		_now = tick
		if tick % TICKS_BETWEEN_PLACES != 0:
			return
		var places := {}
		var nodes: Array = recorder.actor_nodes()
		# The player is most likely among these.
		var characters := nodes.filter(func(node: Node) -> bool: return node is CharacterBody2D or node is CharacterBody3D)
		for node: Node in characters + nodes:
			# A name that Godot made up differs from run to run.
			if not "@" in String(node.get_path()):
				var at: Variant = node.get_global_transform().origin
				places[node.get_path()] = [at.x, at.y, at.z] if at is Vector3 else [at.x, at.y]
			if places.size() == MOST_PLACES:
				break
		_write({"tick": tick, "places": places})
		_file.flush()

	func end_frame(now: float) -> void:
		_frame_length = now - _frame_end
		_frame_end = now
		# It must not be rounded up into the next tick.
		_now = minf(snappedf(now, 0.001), _now + 0.999 - fmod(_now, 1.0))

	func finish() -> void:
		_write({"tick": floori(_now)})
		_file.close()

	func _write(line: Dictionary) -> void:
		_file.store_line(JSON.stringify(line, "", false))
