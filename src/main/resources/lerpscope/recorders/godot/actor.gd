## Writes one node's rows.
class LerpscopeActor:
	const DEGREES_A_RADIAN := 180.0 / PI

	var watched: LerpscopeWatched
	## Whether it was asked for by group or metadata, and so counts as shown even if it draws nothing.
	var is_asked_for := false
	## Set where the node blends another's ticks by hand.
	var smoothing: LerpscopeSmoothing
	## Null for what lies on a CanvasLayer, which no camera moves.
	var world: Resource
	## Its world, while all is as usual with it: it is shown, and is neither a smoother nor held for a trial.
	var plain_world: Resource
	## Its simulated transform on the last two frames that brought a tick.
	var last_simulated: Variant
	var earlier_simulated: Variant
	## Where the game says that its own loop has it; null if it does not say.
	var given_position: Variant
	var description: LerpscopeDescription

	var _event := ""
	var _nodes: LerpscopeWatchedNodes
	var _names: LerpscopeNames
	var _shown_name := ""
	var _hidden_name := ""
	var _has_pixels: bool
	var _open_trials := 0
	var _held: Array[Array] = []

	func _init(watched_node: LerpscopeWatched, nodes: LerpscopeWatchedNodes, names: LerpscopeNames) -> void:
		watched = watched_node
		_nodes = nodes
		_names = names
		last_simulated = watched.node.get_global_transform()
		earlier_simulated = last_simulated
		description = LerpscopeDescription.new([watched.node])
		description.is_placed_late = watched.is_placed_late

	## It goes into the actor's next row.
	func add_event(what: String) -> void:
		_event = LerpscopeRows.text_cell(what)
		plain_world = null

	func record(frame: LerpscopeFrame) -> void:
		var node := watched.node
		plain_world = null
		# Ticks are not counted in a pause, so what runs on through it cannot be held against them.
		if frame.is_paused and (node if smoothing == null else smoothing.body.node).can_process():
			return
		var drawn: Variant = watched.drawn(frame)
		var simulated: Variant = node.get_global_transform()
		if given_position != null:
			simulated.origin = given_position
		if frame.ticks > 0:
			earlier_simulated = last_simulated
			last_simulated = simulated
		var visuals := _nodes.visuals_of(watched)
		var is_shown: bool = visuals.is_shown() or (is_asked_for and visuals.shapes.is_empty() and node.is_visible_in_tree())
		if smoothing != null and given_position == null:
			write_smoothed(frame, drawn, simulated, smoothing.body.node.get_global_transform(), is_shown)
		elif _open_trials > 0:
			frame.undecided_rows += 1
			_held.append([frame, drawn, simulated, is_shown])
		else:
			write(frame, drawn, simulated, is_shown)
			if is_shown and _has_pixels and visuals.cameras.is_empty() and given_position == null:
				plain_world = world

	## The short way for a plain actor on a plain frame, since a game can have hundreds. It returns false,
	## having done nothing, where record() is needed after all.
	func record_plainly(_frame: LerpscopeFrame) -> bool:
		return false

	## Keeps its rows back while a child is on trial as its smoother.
	func hold_rows() -> void:
		_open_trials += 1
		plain_world = null

	## Returns whether any trial is still open.
	func release_rows(keeps_them: bool) -> bool:
		_open_trials -= 1
		if _open_trials > 0:
			return true
		for sample in _held:
			sample[0].undecided_rows -= 1
			if keeps_them:
				write.callv(sample)
		_held.clear()
		return false

	func write_smoothed(frame: LerpscopeFrame, drawn: Variant, own: Variant, body: Variant, is_shown: bool) -> void:
		# If Godot blends the smoother once more, the fault is that it is moved between ticks.
		if watched.node.is_physics_interpolated_and_enabled():
			write(frame, drawn, own, is_shown)
		else:
			write(frame, drawn, smoothing.simulated(drawn, body), is_shown)

	func write(_frame: LerpscopeFrame, _drawn: Variant, _simulated: Variant, _is_shown: bool) -> void:
		assert(false, "The 2D and the 3D actor write the rows.")

	## A row without pixels means "off screen" for a name that has had them, so another main view needs another name.
	func _follow_main_view(view: LerpscopeView) -> void:
		var has_pixels := world == view.world
		if _shown_name.is_empty() or has_pixels != _has_pixels:
			if watched.name_cells.is_empty() or not _shown_name.is_empty():
				watched.name_cells = _names.new_cells(watched.node)
			_shown_name = watched.name_cells + "1,,"
			_hidden_name = watched.name_cells + "0,,"
			_has_pixels = has_pixels

	## Beside a game's own loop, a node's transform does not belong to the ticks that are counted.
	func _is_simulated_on(frame: LerpscopeFrame) -> bool:
		return given_position != null or not frame.has_own_loop

	func _take_name_cells(is_seen: bool) -> String:
		var cells := (_shown_name if is_seen else _hidden_name).left(-1) + _event + ","
		_event = ""
		return cells

	func _is_in_any_view(frame: LerpscopeFrame, drawn: Variant) -> bool:
		var visuals := _nodes.visuals_of(watched)
		if world == null or (_has_pixels and frame.main_view.shows(drawn, visuals)):
			return true
		for view in frame.other_views:
			if view.world == world and view.shows(drawn, visuals):
				return true
		return false


class LerpscopeActor2D extends LerpscopeActor:
	## In the game's pixels.
	const LONGEST_PLAIN_STEP := 24.0

	var _item: CanvasItem
	var _watched_2d: LerpscopeWatched2D
	## The sign of its determinant: negative while it is mirrored, and NAN before its first row.
	var _handedness := NAN
	## The jumps of its angle at all flips so far.
	var _flip_angles := Vector2.ZERO
	var _last_angle := 0.0

	func _init(watched_node: LerpscopeWatched, nodes: LerpscopeWatchedNodes, names: LerpscopeNames) -> void:
		super(watched_node, nodes, names)
		_watched_2d = watched_node
		_item = watched.item
		if _item.get_canvas_layer_node() == null:
			world = _item.get_world_2d()

	func record_plainly(frame: LerpscopeFrame) -> bool:
		var visuals := _watched_2d.visuals
		var simulated := _item.get_global_transform()
		var drawn: Transform2D = _watched_2d.drawn(frame)
		var origin := drawn.origin
		# Far from its place it may be sliding through a teleport, and then its opacity matters.
		if (visuals == null or visuals.shown_2d == null or not visuals.shown_2d.is_visible_in_tree()
				or not (signf(drawn.determinant()) == _handedness and origin.distance_to(simulated.origin) < LONGEST_PLAIN_STEP)):
			return false
		if frame.ticks > 0:
			earlier_simulated = last_simulated
			last_simulated = simulated
		var view: LerpscopeView2D = frame.main_view
		var pixel := view.screen_from_world * origin
		var angles := Vector2(simulated.get_rotation(), drawn.get_rotation()) * DEGREES_A_RADIAN
		_last_angle = angles.y
		angles -= _flip_angles
		if view.screen.has_point(pixel) or _is_in_any_view(frame, drawn):
			frame.rows.add_2d(_shown_name, angles, simulated.origin, origin, pixel)
		else:
			frame.rows.add_2d(_hidden_name, angles, simulated.origin, origin, LerpscopeRows.EMPTY)
		return true

	func write(frame: LerpscopeFrame, drawn: Variant, simulated: Variant, is_shown: bool) -> void:
		if not (drawn.is_finite() and simulated.is_finite()):
			return
		_follow_main_view(frame.main_view)
		var is_seen := is_shown and (world == null or not frame.is_faded_out) and _is_in_any_view(frame, drawn)
		var pixel := _pixel_of(frame, drawn) if is_seen and _has_pixels else LerpscopeRows.EMPTY
		var angles := Vector2(simulated.get_rotation(), drawn.get_rotation()) * DEGREES_A_RADIAN
		# A flip by a negative scale is a cut and no turn, although the angle jumps, and Godot does not blend it.
		if signf(drawn.determinant()) != _handedness and not is_nan(_handedness):
			_flip_angles = Vector2.ONE * wrapf(_flip_angles.y + angles.y - _last_angle, -180.0, 180.0)
		_handedness = signf(drawn.determinant())
		_last_angle = angles.y
		frame.rows.add_2d(_take_name_cells(is_seen), angles - _flip_angles,
			simulated.origin if _is_simulated_on(frame) else LerpscopeRows.EMPTY, drawn.origin, pixel)

	func _pixel_of(frame: LerpscopeFrame, drawn: Transform2D) -> Vector2:
		var view: LerpscopeView2D = frame.main_view
		if view.snaps and _watched_2d.was_last_drawn_on(frame):
			return _watched_2d.snapped_on_screen(view.screen_from_world).origin
		return view.screen_from_world * drawn.origin


class LerpscopeActor3D extends LerpscopeActor:
	var _spatial: Node3D
	## Godot 4.4 draws a node that was reset at its new place, and yet gives a blend when asked.
	var _may_miss_resets: bool = Engine.get_version_info().hex < 0x040500

	func _init(watched_node: LerpscopeWatched, nodes: LerpscopeWatchedNodes, names: LerpscopeNames) -> void:
		super(watched_node, nodes, names)
		_spatial = watched.spatial
		if _may_miss_resets:
			watched.listen_for_resets()
		# Its own get_world_3d() fails for a node whose trial ends as it leaves the tree.
		world = _spatial.get_viewport().find_world_3d()

	func record_plainly(frame: LerpscopeFrame) -> bool:
		var visuals := watched.visuals
		var simulated := _spatial.get_global_transform()
		var drawn: Transform3D = watched.drawn(frame) if _may_miss_resets else _spatial.get_global_transform_interpolated()
		if visuals == null or visuals.shown_3d == null or not visuals.shown_3d.is_visible_in_tree() or not drawn.is_finite():
			return false
		if frame.ticks > 0:
			earlier_simulated = last_simulated
			last_simulated = simulated
		var view: LerpscopeView3D = frame.main_view
		var pixel := view.pixel_of(drawn.origin)
		if view.screen.has_point(pixel) or _is_in_any_view(frame, drawn):
			frame.rows.add_3d(_shown_name, simulated, drawn, pixel)
		else:
			frame.rows.add_3d(_hidden_name, simulated, drawn, LerpscopeRows.EMPTY)
		return true

	func write(frame: LerpscopeFrame, drawn: Variant, simulated: Variant, is_shown: bool) -> void:
		if not (drawn.is_finite() and simulated.is_finite()):
			return
		_follow_main_view(frame.main_view)
		var is_seen := not frame.is_faded_out and (
			(is_shown and _is_in_any_view(frame, drawn)) or _nodes.visuals_of(watched).carries_current_camera())
		var pixel: Vector2 = frame.main_view.pixel_of(drawn.origin) if is_seen and _has_pixels else LerpscopeRows.EMPTY
		if not _is_simulated_on(frame):
			simulated.origin = Vector3(NAN, NAN, NAN)
		frame.rows.add_3d(_take_name_cells(is_seen), simulated, drawn, pixel)
