## What a fix needs to know of one actor or camera: its script, and how it is moved and blended.
class LerpscopeDescription:
	## Fewer moves than this only put a node in its place.
	const MOVES_OF_A_MOVER := 3
	const MOUSE_WORDS := ["mouse_position", "InputEventMouseMotion"]

	static var _moving_tween := RegEx.create_from_string("tween_property\\(\\s*([^,]+),.*(position|rotation|transform)")

	var node: Node
	var is_placed_late := false
	var is_hand_blended := false

	## The node, and for a camera the rig that carries it, with the transform that each had at the last look.
	var _chain: Array[Node] = []
	var _transforms := []
	var _tick_moves := 0
	var _frame_moves := 0
	var _frame_mover: Node
	var _platform: Node
	var _told := []

	func _init(chain: Array[Node]) -> void:
		node = chain[0]
		_chain = chain
		_transforms.resize(chain.size())

	func is_in_tree() -> bool:
		return _chain.all(func(link: Variant) -> bool: return is_instance_valid(link) and link.is_inside_tree())

	func begin_looking() -> void:
		for index in _chain.size():
			_transforms[index] = _chain[index].get_transform()

	## Counts what has moved since the last look.
	func look(was_in_a_tick: bool, tick_begins: bool) -> void:
		for index in _chain.size():
			if not is_instance_valid(_chain[index]):
				continue
			var now: Variant = _chain[index].get_transform()
			if now == _transforms[index]:
				continue
			_transforms[index] = now
			# With interpolation off, the physics server has placed its bodies before a tick is known to begin.
			if was_in_a_tick or (tick_begins and LerpscopeSpace.is_moved_by_physics(_chain[index])):
				_tick_moves += 1
			else:
				_frame_moves += 1
				_frame_mover = _chain[index]

	## The cells from "script" to "traits", or nothing where they would be as before.
	func new_cells(name_cells: String, has_own_loop: bool, actor_name_of: Callable) -> String:
		var on_frames := _frame_moves >= MOVES_OF_A_MOVER and is_instance_valid(_frame_mover)
		var mover := _frame_mover if on_frames else node
		_look_for_a_platform()
		var facts := {
			"on-ticks": _tick_moves >= MOVES_OF_A_MOVER,
			"on-frames": on_frames,
			"node-on": mover.is_physics_interpolated(),
			"project-on": node.get_tree().physics_interpolation,
			"remote": not node.is_multiplayer_authority(),
			"own-loop": has_own_loop,
		}
		if [name_cells, facts, _platform] == _told:
			return ""
		_told = [name_cells, facts.duplicate(), _platform]
		var scripted := _scripted_node_of(mover)
		var script: Script = null if scripted == null else scripted.get_script()
		var is_animated := (on_frames or mover is AnimatableBody2D or mover is AnimatableBody3D) and _is_animated_on_frames(mover)
		var carrier: String = "" if node.top_level or _chain.size() > 1 or LerpscopeSpace.is_moving_body(node) else (
			actor_name_of.call(node.get_parent()))
		facts.merge({
			"attached": not carrier.is_empty(),
			"node-off": not facts["node-on"],
			"project-off": not facts["project-on"],
			"2d": node is CanvasItem,
			"3d": node is Node3D,
			"camera": node is Camera2D or node is Camera3D,
			"placed-late": is_placed_late,
			"hand-blended": is_hand_blended,
			"animated": is_animated,
			"tweened": on_frames and not is_animated and script != null and _tweens(scripted, mover),
			"mouse": on_frames and script != null and MOUSE_WORDS.any(script.source_code.contains),
		})
		return ",".join([
			_path_cell("" if script == null else script.resource_path),
			_path_cell(_scene_of(mover).scene_file_path),
			actor_name_of.call(_platform) if carrier.is_empty() and is_instance_valid(_platform) else carrier,
			" ".join(facts.keys().filter(func(word: String) -> bool: return facts[word]))])

	func _look_for_a_platform() -> void:
		if (node is CharacterBody2D or node is CharacterBody3D) and node.get_platform_velocity() and (
				node.get_slide_collision_count() > 0):
			_platform = node.get_last_slide_collision().get_collider() as Node

	static func _scene_of(mover: Node) -> Node:
		return mover if mover.owner == null or not mover.scene_file_path.is_empty() else mover.owner

	## A node without a script is most often moved by the nearest one above it in its scene.
	static func _scripted_node_of(mover: Node) -> Node:
		var scripted := mover
		while scripted != null and scripted.get_script() == null:
			scripted = null if scripted == mover.owner else scripted.get_parent()
		return scripted

	## A Tween does not tell what it moves, so this goes by the first argument in the script's source.
	static func _tweens(scripted: Node, mover: Node) -> bool:
		for found in _moving_tween.search_all(scripted.get_script().source_code):
			var target := found.get_string(1).strip_edges()
			var named: Variant = scripted if target == "self" else scripted.get(target)
			if target.left(1) in ["$", "%"]:
				named = scripted.get_node_or_null(target.trim_prefix("$").replace("\"", ""))
			if is_same(named, mover):
				return true
		return false

	## An animation may also move it by way of a RemoteTransform, as along a path.
	static func _is_animated_on_frames(mover: Node) -> bool:
		var scene := _scene_of(mover)
		var drivers: Array[Node] = [mover]
		for remote in scene.find_children("*", "RemoteTransform2D" if mover is CanvasItem else "RemoteTransform3D", true, false):
			if remote.get_node_or_null(remote.remote_path) == mover:
				drivers.append_array([remote, remote.get_parent()])
		for mixer: AnimationMixer in (scene if mover.owner == null else mover.owner).find_children("*", "AnimationMixer", true, false):
			if mixer.callback_mode_process == AnimationMixer.ANIMATION_CALLBACK_MODE_PROCESS_IDLE:
				var playing: Array = [mixer.assigned_animation] if mixer is AnimationPlayer else Array(mixer.get_animation_list())
				if drivers.any(LerpscopePart.is_keyframed_by.bind(mixer, playing)):
					return true
		return false

	## No path outside the project goes into the file.
	static func _path_cell(path: String) -> String:
		return LerpscopeRows.text_cell(path.get_slice("::", 0)) if path.begins_with("res://") else ""


## Watches a few actors on each frame, and every camera, and writes a row whenever it learns more of one.
class LerpscopeDescriptions:
	const ACTORS_A_FRAME := 4
	const MAIN_CAMERA := "\"camera\",,"

	var _actors: LerpscopeActors
	var _viewports: LerpscopeViewports
	var _waiting: Array = []
	var _watched: Array[LerpscopeDescription] = []
	var _of_cameras := {}
	var _is_in_ticks := false

	func _init(actors: LerpscopeActors, viewports: LerpscopeViewports) -> void:
		_actors = actors
		_viewports = viewports

	func begin_tick() -> void:
		if not _is_in_ticks:
			_look(true)
			_is_in_ticks = true

	func end_ticks() -> void:
		_look()
		_is_in_ticks = false

	func end_frame(frame: LerpscopeFrame) -> void:
		_look()
		_watched.clear()
		if _waiting.is_empty():
			_waiting = _actors.all()
		for count in mini(ACTORS_A_FRAME, _waiting.size()):
			var actor: LerpscopeActor = _waiting.pop_back()
			_watch(actor.description, actor.watched.name_cells, frame)
		for view: LerpscopeView in [frame.main_view] + frame.other_views:
			if view.camera != null:
				var name_cells := MAIN_CAMERA if view == frame.main_view else _viewports.name_cells_of(view)
				_watch(_description_of(view.camera), name_cells, frame)

	func _look(tick_begins := false) -> void:
		for description in _watched:
			description.look(_is_in_ticks, tick_begins)

	func _watch(description: LerpscopeDescription, name_cells: String, frame: LerpscopeFrame) -> void:
		if name_cells.is_empty() or not description.is_in_tree():
			return
		var cells := description.new_cells(name_cells, frame.has_own_loop, _actors.name_cell_of)
		if not cells.is_empty():
			frame.rows.add_description(name_cells, cells)
		description.begin_looking()
		_watched.append(description)

	func _description_of(camera: Node) -> LerpscopeDescription:
		var id := camera.get_instance_id()
		if not _of_cameras.has(id):
			var chain: Array[Node] = [camera]
			while not chain[-1].top_level and LerpscopeSpace.are_alike(camera, chain[-1].get_parent()):
				chain.append(chain[-1].get_parent())
			_of_cameras[id] = LerpscopeDescription.new(chain)
		return _of_cameras[id]
