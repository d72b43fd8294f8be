## A node that has a transform, and may draw or carry something that does.
class LerpscopeWatched:
	var node: Node
	## The node again, as one of these two. Calls through them are several times as fast.
	var item: CanvasItem
	var spatial: Node3D
	## The node's parent, unless that has no transform of the same kind.
	var parent: LerpscopeWatched
	## The frame on which it joined the tree.
	var added_on: int
	## The first frame that it has no row for.
	var unrecorded_from: int
	## Its local transform when it entered the tree, and when it was last looked at.
	var first_transform: Variant
	var last_transform: Variant
	## Whether it was spawned in one place, and moved to another on the same frame.
	var is_placed_late := false
	## Whether it blends the ticks of another node by hand, and so stands in for that node.
	var is_smoother := false
	## The nodes that stand in for it.
	var smoothers: Array[LerpscopeWatched] = []
	## Its name as an actor; empty until it has a row.
	var name_cells := ""
	var has_given_its_name := false
	## Null while they have to be looked for again.
	var visuals: LerpscopeVisuals

	var _listener: LerpscopeResetListener
	var _reset_on_tick := -1

	func _init(watched_node: Node, watched_parent: LerpscopeWatched, frame_number: int) -> void:
		node = watched_node
		item = node as CanvasItem
		spatial = node as Node3D
		parent = watched_parent
		added_on = frame_number
		unrecorded_from = frame_number
		first_transform = node.get_transform()
		last_transform = first_transform

	## The parent that it moves with.
	func carrier() -> LerpscopeWatched:
		return null if node.top_level else parent

	## The global transform that it is drawn with on the present frame.
	func drawn(_frame: LerpscopeFrame) -> Variant:
		return spatial.global_transform if _reset_on_tick == Engine.get_physics_frames() else spatial.get_global_transform_interpolated()

	## Where it is drawn while it rests at a global transform.
	func drawn_at_rest(transform: Variant) -> Variant:
		return transform

	func forget_visuals() -> void:
		visuals = null
		if parent != null:
			parent.forget_visuals()

	func listen_for_resets() -> void:
		if _listener != null:
			return
		_listener = LerpscopeResetListener.new()
		_listener.was_reset.connect(_on_reset)
		# The game must not hear of a child that it did not make.
		var senders: Array[Object] = [node, node.get_tree()]
		senders.assign(senders.filter(func(sender: Object) -> bool: return not sender.is_blocking_signals()))
		for sender in senders:
			sender.set_block_signals(true)
		node.add_child(_listener, false, Node.INTERNAL_MODE_BACK)
		for sender in senders:
			sender.set_block_signals(false)

	func stop_listening() -> void:
		if is_instance_valid(_listener):
			_listener.queue_free()

	func _on_reset() -> void:
		_reset_on_tick = Engine.get_physics_frames()


## Godot cannot be asked where it draws a 2D node, so this does what its renderer does: it blends and
## rounds each node's local transform, and multiplies those up.
class LerpscopeWatched2D extends LerpscopeWatched:
	## Its local transform at the start of the newest tick, or at a reset since.
	var previous: Transform2D

	var _viewport: Viewport
	var _is_control: bool
	var _drawn_on := -1
	var _local: Transform2D
	var _global: Transform2D

	func _init(watched_node: Node, watched_parent: LerpscopeWatched, frame_number: int) -> void:
		super(watched_node, watched_parent, frame_number)
		_is_control = item is Control
		previous = item.get_transform()
		_viewport = item.get_viewport()
		# A game that listens for its children leaving would hear the listener leave, so there it waits for a move.
		if item.is_physics_interpolated_and_enabled() and item.child_exiting_tree.get_connections().is_empty():
			listen_for_resets()

	func start_interpolating() -> void:
		previous = item.get_transform()
		if item.is_physics_interpolated():
			listen_for_resets()

	func drawn(frame: LerpscopeFrame) -> Variant:
		if _drawn_on == frame.number:
			return _global
		_drawn_on = frame.number
		_local = item.get_transform()
		if _local != previous and item.is_physics_interpolated_and_enabled():
			if _listener == null:
				listen_for_resets()
			if _local.determinant() * previous.determinant() > 0.0:
				_local = previous.interpolate_with(_local, frame.alpha)
			else:
				# Godot does not blend through a mirroring.
				_local.origin = previous.origin.lerp(_local.origin, frame.alpha)
		if _viewport.is_snap_2d_transforms_to_pixel_enabled() or (_is_control and _snaps_as_a_control()):
			_local.origin = _rounded(_local.origin)
		_global = _local if parent == null or item.is_set_as_top_level() else (parent.drawn(frame) as Transform2D) * _local
		return _global

	func was_last_drawn_on(frame: LerpscopeFrame) -> bool:
		return _drawn_on == frame.number

	func drawn_at_rest(transform: Variant) -> Variant:
		if _viewport.snap_2d_transforms_to_pixel or (_is_control and _snaps_as_a_control()):
			transform.origin = _rounded(transform.origin)
		return transform

	## Where it is on a screen that snaps transforms, which rounds again below each parent.
	func snapped_on_screen(screen_from_world: Transform2D) -> Transform2D:
		var above: Transform2D = screen_from_world
		if carrier() != null:
			above = parent.snapped_on_screen(screen_from_world)
		above.origin = _rounded(above.origin)
		return above * _local

	func _snaps_as_a_control() -> bool:
		return _viewport.gui_snap_controls_to_pixels and absf(sin(item.rotation * 4.0)) < 1e-5

	func _rounded(origin: Vector2) -> Vector2:
		return (origin + Vector2(0.5, 0.5)).floor()

	func _on_reset() -> void:
		if item.is_visible_in_tree():
			previous = item.get_transform()


## A hidden child that hears its parent's reset_physics_interpolation().
class LerpscopeResetListener extends Node:
	signal was_reset

	func _notification(what: int) -> void:
		if what == NOTIFICATION_RESET_PHYSICS_INTERPOLATION:
			was_reset.emit()


## A set that keeps its order, removes quickly, and is quick to go through on every frame.
class LerpscopeWatchedSet:
	var _members := {}
	var _list: Array[LerpscopeWatched] = []
	var _has_changed := false

	func add(watched: LerpscopeWatched) -> void:
		_members[watched] = true
		_has_changed = true

	func erase(watched: LerpscopeWatched) -> void:
		_has_changed = _members.erase(watched) or _has_changed

	func to_list() -> Array[LerpscopeWatched]:
		if _has_changed:
			_has_changed = false
			_list.assign(_members.keys())
		return _list


## All the watched nodes.
class LerpscopeWatchedNodes:
	var _by_node := {}
	var _canvas_items := LerpscopeWatchedSet.new()
	var _newcomers := {}
	var _passed_over := PackedInt64Array()
	var _frame_number := 0
	var _interpolates := false

	func add(node: Node) -> void:
		# Hitboxes, markers and sounds are many. One is watched only once it gets a child, or is asked for.
		if (node.get_script() != null or node.get_child_count() > 0 or LerpscopeShapes.can_draw(node)
				or LerpscopeSpace.is_collision_object(node) or node is Camera3D):
			watch(node).forget_visuals()
		else:
			_passed_over.append(node.get_instance_id())

	func watch(node: Node) -> LerpscopeWatched:
		if _by_node.has(node):
			return _by_node[node]
		var above := node.get_parent()
		var watched: LerpscopeWatched
		if node is CanvasItem:
			watched = LerpscopeWatched2D.new(node, watch(above) if above is CanvasItem else null, _frame_number)
			_canvas_items.add(watched)
		else:
			watched = LerpscopeWatched.new(node, watch(above) if above is Node3D else null, _frame_number)
		_by_node[node] = watched
		_newcomers[watched] = true
		return watched

	## Returns null for a node that is not watched.
	func find(node: Node) -> LerpscopeWatched:
		return _by_node.get(node)

	func remove(node: Node) -> LerpscopeWatched:
		var watched := find(node)
		if watched != null:
			_by_node.erase(node)
			_newcomers.erase(watched)
			watched.forget_visuals()
			watched.stop_listening()
			_canvas_items.erase(watched)
		return watched

	## Those added since the last call, parents first. By the end of a frame they have their children and groups.
	func take_newcomers() -> Array:
		for id in _passed_over:
			var node := instance_from_id(id) as Node
			if node != null and node.is_inside_tree() and (node.is_in_group("lerpscope") or node.has_meta("lerpscope_drawn")):
				watch(node)
		_passed_over.clear()
		var newcomers := _newcomers.keys()
		_newcomers.clear()
		return newcomers

	func visuals_of(watched: LerpscopeWatched) -> LerpscopeVisuals:
		if watched.visuals == null:
			watched.visuals = LerpscopeVisuals.new(watched.node, self)
		return watched.visuals

	func keep_previous_transforms() -> void:
		if (Engine.get_main_loop() as SceneTree).physics_interpolation:
			for watched in _canvas_items.to_list():
				watched.previous = watched.item.get_transform()

	func begin_frame(frame: LerpscopeFrame, interpolates: bool) -> void:
		# A game can switch interpolation on while it runs.
		if interpolates and not _interpolates and frame.number > 0:
			for watched: LerpscopeWatched2D in _canvas_items.to_list():
				watched.start_interpolating()
		_interpolates = interpolates
		_frame_number = frame.number + 1
