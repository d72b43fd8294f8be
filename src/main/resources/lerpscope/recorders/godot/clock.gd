## Counts frames and ticks, and tells the time that Godot's own loop keeps.
class LerpscopeClock:
	var _frames := 0
	var _ticks := 0
	var _own_ticks := 0
	## Godot's count when the game's own loop began, from which that goes on.
	var _first_own_tick := -1
	var _ticks_before := 0
	var _newest_ticks := 1
	var _time := 0.0
	var _engine_ticks := Engine.get_physics_frames()
	var _alpha := 0.0
	## Without a display, the wall clock says nothing about what a player would see.
	var _has_display := DisplayServer.get_name() != "headless"

	func count_tick(tree: SceneTree) -> void:
		if not tree.paused:
			_ticks += 1

	func count_own_tick() -> void:
		_own_ticks += 1

	## Engine.time_scale can change at any point of a frame, and leaves the tick rate alone. So the time
	## is counted in ticks, and not from the scaled delta.
	func next_frame(tree: SceneTree) -> LerpscopeFrame:
		var frame := LerpscopeFrame.new()
		frame.number = _frames
		frame.tick_seconds = 1.0 / Engine.physics_ticks_per_second
		frame.alpha = Engine.get_physics_interpolation_fraction()
		frame.alpha_change = frame.alpha - _alpha
		frame.ticks = _ticks - _ticks_before
		_newest_ticks = frame.ticks if frame.ticks > 0 else _newest_ticks
		frame.newest_ticks = _newest_ticks
		frame.length = maxf(0.0, Engine.get_physics_frames() - _engine_ticks + frame.alpha_change) * frame.tick_seconds
		frame.time = _time + frame.length
		frame.is_paused = tree.paused
		var is_frozen := tree.paused or tree.root.get_process_delta_time() == 0.0
		var wall_time := "%.6f" % (Time.get_ticks_usec() / 1e6) if _has_display else ""
		frame.has_own_loop = _own_ticks > 0
		if _own_ticks > 0 and _first_own_tick < 0:
			_first_own_tick = _ticks
		var tick_cells := "%d," % (_first_own_tick + _own_ticks) if frame.has_own_loop else "%d,%.5f" % [_ticks, frame.alpha]
		frame.rows.first_cells = "%d,%.7f,%s,%s,%d," % [_frames, frame.time, wall_time, tick_cells, int(is_frozen)]
		_frames += 1
		_ticks_before = _ticks
		_engine_ticks = Engine.get_physics_frames()
		_alpha = frame.alpha
		_time = frame.time
		return frame


## Signals the very start of a tick, before the physics server moves any node. Godot has no signal for
## that moment, but it sends pending transform notifications then, so this node always has one pending.
class LerpscopeTickStart extends Node2D:
	signal tick_starts

	var _tick := Engine.get_physics_frames()

	func _ready() -> void:
		set_notify_transform(true)
		_ask_for_notification()

	func _notification(what: int) -> void:
		if what == NOTIFICATION_TRANSFORM_CHANGED:
			if Engine.get_physics_frames() != _tick:
				_tick = Engine.get_physics_frames()
				tick_starts.emit()
			_ask_for_notification()

	func _ask_for_notification() -> void:
		# A move is only notified once the last one has been read.
		get_global_transform()
		position.x = 1.0 - position.x
