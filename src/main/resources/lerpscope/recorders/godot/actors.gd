## Finds the actors among the watched nodes, and has each write its row. An actor is a node that moves,
## with something drawn at it or below it.
class LerpscopeActors:
	## A node that has moved this seldom and then rests was only put in its place.
	const MOVES_OF_A_MOVER := 3
	const TICKS_OF_REST := 30
	const FRAMES_BETWEEN_FULL_LOOKS := 32

	## The ids of the worlds that have had an actor.
	var worlds := {}
	var has_found_any := false

	var _nodes: LerpscopeWatchedNodes
	var _names: LerpscopeNames
	var _file: LerpscopeFile
	## The nodes that are no actors, and may become one.
	var _polled := LerpscopeWatchedSet.new()
	## The next four are keyed by watched node.
	var _actors := {}
	var _parts := {}
	var _trials := {}
	## For each actor that may only have been placed: how often it has moved, and the ticks since.
	var _newly_moved := {}

	func _init(nodes: LerpscopeWatchedNodes, names: LerpscopeNames, file: LerpscopeFile) -> void:
		_nodes = nodes
		_names = names
		_file = file

	func welcome_newcomers() -> void:
		for watched: LerpscopeWatched in _nodes.take_newcomers():
			_welcome(watched)

	func end_ticks() -> void:
		for trial: LerpscopeSmootherTrial in _trials.values():
			trial.end_ticks()

	func record(frame: LerpscopeFrame) -> void:
		var changed: Array[LerpscopeWatched] = []
		for watched in _polled.to_list():
			var item := watched.item
			if item != null:
				if item.get_transform() != watched.last_transform:
					changed.append(watched)
			elif watched.spatial.get_transform() != watched.last_transform:
				changed.append(watched)
		for watched in changed:
			_examine(watched, frame)
			watched.last_transform = watched.node.get_transform()
		for trial: LerpscopeSmootherTrial in _trials.values():
			trial.add(frame, _nodes.visuals_of(trial.candidate).is_shown())
		for watched: LerpscopeWatched in _newly_moved.keys():
			_drop_if_only_placed(watched, frame)
		_record_actors(frame)
		for trial: LerpscopeSmootherTrial in _trials.values():
			if trial.is_over():
				_decide(trial)

	func remove(watched: LerpscopeWatched) -> void:
		for trial: LerpscopeSmootherTrial in _trials.values():
			if trial.candidate == watched or trial.body == watched:
				_decide(trial)
		_polled.erase(watched)
		for by_node: Dictionary in [_actors, _parts, _newly_moved]:
			by_node.erase(watched)
		for smoother: LerpscopeWatched in watched.smoothers:
			if _actors.erase(smoother):
				_poll(smoother)
		watched.smoothers.clear()

	func all() -> Array:
		return _actors.values()

	## Empty for a node that is no actor.
	func name_cell_of(node: Node) -> String:
		var watched := _nodes.find(node)
		while watched != null and not _actors.has(watched):
			watched = watched.carrier()
		return "" if watched == null else watched.name_cells.trim_suffix(",,")

	## Makes a node an actor, because the game has told of it.
	func ask_for(watched: LerpscopeWatched) -> LerpscopeActor:
		if _trials.has(watched):
			_decide(_trials[watched])
		_parts.erase(watched)
		_newly_moved.erase(watched)
		var actor: LerpscopeActor = _actors[watched] if _actors.has(watched) else _add(watched)
		actor.is_asked_for = true
		return actor

	func finish() -> void:
		for trial: LerpscopeSmootherTrial in _trials.values():
			_decide(trial)

	func _record_actors(frame: LerpscopeFrame) -> void:
		var plain_world := frame.plain_world
		# Each takes the long way now and then, which also looks at its opacity.
		var countdown := frame.number % FRAMES_BETWEEN_FULL_LOOKS
		for actor: LerpscopeActor in _actors.values():
			countdown -= 1
			if countdown < 0:
				countdown += FRAMES_BETWEEN_FULL_LOOKS
				actor.record(frame)
			elif plain_world == null or actor.plain_world != plain_world or not actor.record_plainly(frame):
				actor.record(frame)

	func _welcome(watched: LerpscopeWatched) -> void:
		var node := watched.node
		watched.is_placed_late = watched.added_on > 0 and node.get_transform().origin.distance_to(watched.first_transform.origin) > (
			LerpscopePart.USUAL_SIZE_2D if node is CanvasItem else LerpscopePart.USUAL_SIZE_3D)
		if watched.is_smoother or _actors.has(watched):
			return
		var shown_by := node.get_node_or_null(node.get_meta("lerpscope_drawn")) if node.has_meta("lerpscope_drawn") else null
		if not node.is_in_group("lerpscope") and LerpscopeRoles.is_left_out(node):
			return
		if shown_by != null and shown_by != node and LerpscopeSpace.are_alike(shown_by, node):
			_add_smoother(_nodes.watch(shown_by), watched, Vector3.ZERO, true).is_asked_for = true
		elif node.is_in_group("lerpscope"):
			_add(watched).is_asked_for = true
		elif LerpscopeSpace.is_moving_body(node) and not _nodes.visuals_of(watched).is_empty():
			_add(watched)
		else:
			_polled.add(watched)

	func _examine(watched: LerpscopeWatched, frame: LerpscopeFrame) -> void:
		var node := watched.node
		if _nodes.visuals_of(watched).is_empty():
			# A texture or a mesh can be set at any time.
			watched.visuals = null if LerpscopeShapes.can_draw(node) else watched.visuals
			return
		if _trials.has(watched) or not _has_moved(watched, frame):
			return
		if node.top_level and watched.parent != null:
			watched.parent.forget_visuals()
		var whole := LerpscopeRoles.whole_of(watched, _actors)
		if whole != null:
			_examine_part(watched, whole, frame)
		elif LerpscopeRoles.is_left_out(node) or LerpscopeRoles.is_placed_by_layout(node) or (
				watched.added_on != frame.number and LerpscopeRoles.is_cursor(node)):
			_polled.erase(watched)
		elif LerpscopeSpace.is_moving_body(node) or not _nodes.visuals_of(watched).shapes.is_empty():
			var body := LerpscopeRoles.possible_body_of(watched, _nodes)
			if body != null:
				_trials[watched] = LerpscopeSmootherTrial.new(watched, body, null, _nodes.visuals_of(watched))
			else:
				_add_with_frames_at_rest(watched, frame)

	## A change of size is no move. Nor is being placed at a spawn, unless that is blended and so shows.
	func _has_moved(watched: LerpscopeWatched, frame: LerpscopeFrame) -> bool:
		if watched.added_on == frame.number:
			return not watched.drawn(frame).origin.is_equal_approx(watched.node.get_global_transform().origin) and (
				watched.node.is_physics_interpolated_and_enabled())
		var before := LerpscopeSpace.to_3d(watched.last_transform)
		var now := LerpscopeSpace.to_3d(watched.node.get_transform())
		return now.origin != before.origin or not now.basis.x.normalized().is_equal_approx(before.basis.x.normalized()) or (
			not now.basis.y.normalized().is_equal_approx(before.basis.y.normalized()))

	func _examine_part(watched: LerpscopeWatched, whole: LerpscopeWatched, frame: LerpscopeFrame) -> void:
		var actor: LerpscopeActor = _actors.get(whole)
		if not _parts.has(watched):
			_parts[watched] = LerpscopePart.new(watched.node, whole.node, actor != null or LerpscopeSpace.is_collision_object(whole.node))
		var part: LerpscopePart = _parts[watched]
		var visuals := _nodes.visuals_of(watched)
		if part.may_be_smoother and actor != null and actor.smoothing == null and LerpscopeSmootherTrial.can_begin(actor, frame):
			part.may_be_smoother = false
			actor.hold_rows()
			_trials[watched] = LerpscopeSmootherTrial.new(watched, whole, actor, visuals)
		elif part.travels(watched, visuals, frame):
			_parts.erase(watched)
			_add(watched)

	## With its last frames at rest, a first move that is a teleport can be told from a spawn.
	func _add_with_frames_at_rest(watched: LerpscopeWatched, frame: LerpscopeFrame) -> void:
		var actor := _add(watched)
		_newly_moved[watched] = Vector2i.ZERO
		var at_rest: Variant = watched.last_transform
		var above := watched.carrier()
		if above != null:
			at_rest = above.node.get_global_transform() * at_rest
		actor.last_simulated = at_rest
		while above != null and not _actors.has(above):
			above = above.carrier()
		if above != null or frame.is_paused:
			return
		var is_shown := _nodes.visuals_of(watched).is_shown()
		for earlier in _file.waiting_frames:
			if earlier.number >= watched.unrecorded_from and earlier.main_view.world == frame.main_view.world:
				actor.write(earlier, watched.drawn_at_rest(at_rest), at_rest, is_shown)

	## A level can place thousands of props, and rows for all of them would slow the game.
	func _drop_if_only_placed(watched: LerpscopeWatched, frame: LerpscopeFrame) -> void:
		var counts: Vector2i = _newly_moved[watched]
		var has_moved: bool = watched.node.get_transform() != watched.last_transform
		watched.last_transform = watched.node.get_transform()
		counts = Vector2i(counts.x + 1, 0) if has_moved else Vector2i(counts.x, counts.y + frame.ticks)
		_newly_moved[watched] = counts
		if counts.x >= MOVES_OF_A_MOVER:
			_newly_moved.erase(watched)
		elif counts.y >= TICKS_OF_REST:
			_newly_moved.erase(watched)
			_actors.erase(watched)
			watched.unrecorded_from = frame.number
			_poll(watched)

	func _decide(trial: LerpscopeSmootherTrial) -> void:
		_trials.erase(trial.candidate)
		for sample in trial.samples:
			sample[0].undecided_rows -= 1
		var is_smoother := trial.finds_a_smoother()
		if is_smoother:
			var actor := _add_smoother(trial.candidate, trial.body, trial.offset(), false)
			# One frame is left out, so that these rows are not measured against the body's own before them.
			for sample: Array in trial.samples.slice(1):
				actor.write_smoothed.callv(sample)
		elif trial.body_actor == null:
			var actor := _add(trial.candidate)
			for sample in trial.samples:
				actor.write(sample[0], sample[1], sample[2], sample[4])
		if trial.body_actor != null:
			var is_replaced := _nodes.visuals_of(trial.body).is_empty()
			if not trial.body_actor.release_rows(not is_replaced) and is_replaced:
				_actors.erase(trial.body)
				_newly_moved.erase(trial.body)

	func _add_smoother(smoother: LerpscopeWatched, body: LerpscopeWatched, offset: Vector3, is_named: bool) -> LerpscopeActor:
		smoother.is_smoother = true
		smoother.forget_visuals()
		_parts.erase(smoother)
		_newly_moved.erase(smoother)
		var actor := _add(smoother)
		actor.smoothing = LerpscopeSmoothing.new(body, offset)
		actor.description.is_hand_blended = true
		body.smoothers.append(smoother)
		# Where it is all that shows of the body, it goes by the body's name.
		if is_named or (_nodes.visuals_of(body).is_empty() and not body.has_given_its_name):
			smoother.name_cells = _names.new_cells(body.node) if body.name_cells.is_empty() else body.name_cells
			body.has_given_its_name = true
			body.name_cells = ""
			if not _trials.values().any(func(trial: LerpscopeSmootherTrial) -> bool: return trial.body == body):
				_actors.erase(body)
				_newly_moved.erase(body)
		return actor

	func _add(watched: LerpscopeWatched) -> LerpscopeActor:
		var actor: LerpscopeActor
		if watched.node is CanvasItem:
			actor = LerpscopeActor2D.new(watched, _nodes, _names)
		else:
			actor = LerpscopeActor3D.new(watched, _nodes, _names)
		_polled.erase(watched)
		_actors[watched] = actor
		has_found_any = true
		if actor.world != null:
			worlds[actor.world.get_instance_id()] = true
		return actor

	func _poll(watched: LerpscopeWatched) -> void:
		watched.last_transform = watched.node.get_transform()
		_polled.add(watched)
