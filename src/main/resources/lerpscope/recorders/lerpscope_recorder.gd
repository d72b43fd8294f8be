extends Node
## Saves where each actor was simulated and drawn on every frame, for "lerpscope check".
##
## Load it as an autoload. It records moving physics bodies, nodes that move themselves in
## _physics_process, and nodes in the group "lerpscope". The group "lerpscope_ignore" leaves a
## node out, and NodePath metadata "lerpscope_drawn" names the node that shows an actor.
## The file goes to user://, or to the path in the environment variable LERPSCOPE_OUT.

const HEADER := "\uFEFFframe,time,wall_time,tick,actor,sim_x,sim_y,sim_z,render_x,render_y,render_z,alpha,frozen,camera_x,camera_y,camera_z\n"
const ROWS_A_WRITE := 2000
const SECONDS_A_WRITE := 1.0
const AFTER_ALL_NODES := 2147483647

var _file: FileAccess
var _rows := PackedStringArray()
var _written_at := 0.0
var _actors: Array[Actor] = []
var _newcomers := {}
var _uses_of_name := {}
var _frame := 0
var _tick := 0
var _ticked := false
var _time := 0.0
var _wall_time := 0.0
var _time_scale := 1.0


func _enter_tree() -> void:
	var path := OS.get_environment("LERPSCOPE_OUT")
	# A recorder that was left in a release must not fill players' disks.
	if path.is_empty() and OS.is_debug_build():
		var now := Time.get_datetime_string_from_system().replace(":", "-")
		path = "user://lerpscope-%s-%d.csv" % [now, OS.get_process_id()]
	if path.is_empty():
		return
	_file = FileAccess.open(path, FileAccess.WRITE)
	if _file == null:
		push_error("Lerpscope cannot write %s: %s" % [path, error_string(FileAccess.get_open_error())])
		return
	print("Lerpscope is recording to ", _file.get_path_absolute())
	_file.store_string(HEADER)
	process_mode = Node.PROCESS_MODE_ALWAYS
	process_priority = AFTER_ALL_NODES
	set("process_physics_priority", AFTER_ALL_NODES)
	get_tree().node_added.connect(_on_node_added)
	get_tree().physics_frame.connect(_before_tick)
	get_tree().process_frame.connect(_before_frame)
	for node in get_tree().root.find_children("*", "", true, false):
		_on_node_added(node)


func _exit_tree() -> void:
	if _file != null:
		_write()
		if _uses_of_name.is_empty():
			push_warning("Lerpscope found no actor. Add the nodes that move to the group \"lerpscope\".")


func _on_node_added(node: Node) -> void:
	if node is Node2D or node is Node3D:
		_newcomers[node.get_instance_id()] = true


func _before_tick() -> void:
	_adopt_newcomers()
	if not get_tree().paused:
		_tick += 1
		_ticked = true
	for actor in _actors:
		actor.begin_tick()


func _physics_process(_delta: float) -> void:
	_adopt_newcomers()
	for actor in _actors:
		actor.settle()


func _before_frame() -> void:
	_adopt_newcomers()
	if _ticked:
		for actor in _actors:
			actor.end_ticks()
	_ticked = false


func _process(delta: float) -> void:
	if _file == null:
		return
	# Engine.time_scale leaves the tick rate alone, so it is taken out of the time too.
	var wall_time := Time.get_ticks_usec() / 1e6
	_time += delta / _time_scale if _time_scale > 0.0 else wall_time - _wall_time
	_wall_time = wall_time
	# A timer fires after all nodes, their deferred calls and the camera's update.
	get_tree().create_timer(0.0, true, false, true).timeout.connect(_record_frame)


func _record_frame() -> void:
	_adopt_newcomers()
	var start := "%d,%.6f,%.6f,%d," % [_frame, _time, _wall_time, _tick]
	var alpha := Engine.get_physics_interpolation_fraction()
	var frozen := get_tree().paused or _time_scale == 0.0
	for actor in _actors:
		var drawn := actor.end_frame(alpha)
		if actor.is_recorded():
			if actor.cell.is_empty():
				actor.cell = _unique_cell(actor.body.name)
			_rows.append("%s%s,%s,%s,%.4f,%d,%s\n" % [
				start, actor.cell, _cells(actor.simulated), _cells(drawn), alpha, int(frozen), _camera_cells(actor.body)])
	_frame += 1
	_time_scale = Engine.time_scale
	if _rows.size() >= ROWS_A_WRITE or _wall_time - _written_at >= SECONDS_A_WRITE:
		_write()


func _write() -> void:
	_file.store_string("".join(_rows))
	_file.flush()
	_rows.clear()
	_written_at = _wall_time


## Nodes are looked at after they are ready, when their children and groups are there.
func _adopt_newcomers() -> void:
	if _newcomers.is_empty():
		return
	var nodes := _newcomers.keys().map(instance_from_id).filter(func(node): return node != null and node.is_inside_tree())
	_newcomers.clear()
	for node: Node in nodes:
		if _is_actor(node):
			var actor := Actor.new(node, nodes)
			node.add_child(actor, false, Node.INTERNAL_MODE_BACK)
			actor.tree_exiting.connect(_drop.bind(actor), CONNECT_ONE_SHOT)
			_actors.append(actor)


func _drop(actor: Actor) -> void:
	_actors.erase(actor)
	actor.queue_free()


func _is_actor(node: Node) -> bool:
	if node.is_in_group("lerpscope_ignore") or node is Camera2D or node is Camera3D:
		return false
	if node.is_in_group("lerpscope") or Actor.is_moving_body(node):
		return true
	var above := node.get_parent()
	while above != null and not Actor.is_moving_body(above):
		above = above.get_parent()
	return above == null and node.has_method("_physics_process")


func _unique_cell(node_name: String) -> String:
	var label := node_name
	var number: int = _uses_of_name.get(node_name, 0)
	while _uses_of_name.has(label):
		number += 1
		label = "%s#%d" % [node_name, number]
	_uses_of_name[label] = 1
	_uses_of_name[node_name] = maxi(number, 1)
	# The apostrophe keeps a spreadsheet from running the name as a formula.
	var guard := "'" if label.lstrip("'").left(1) in ["=", "+", "-", "@"] else ""
	return "\"%s%s\"" % [guard, label.replace("\"", "\"\"")]


func _camera_cells(body: Node) -> String:
	var viewport := body.get_viewport()
	if body is Node2D and viewport.get_camera_2d() != null:
		var centre := viewport.canvas_transform.affine_inverse() * (viewport.get_visible_rect().size / 2.0)
		return _cells(Vector3(centre.x, centre.y, 0.0))
	if body is Node3D and viewport.get_camera_3d() != null:
		return _cells(Actor.shown_in_3d(viewport.get_camera_3d()))
	return ",,"


func _cells(position: Vector3) -> String:
	return "%.6f,%.6f,%.6f" % [position.x, position.y, position.z]


## Follows one node. It is a hidden child of that node, so that it hears of reset_physics_interpolation().
class Actor extends Node:
	## Node.NOTIFICATION_RESET_PHYSICS_INTERPOLATION, which early versions of Godot 4 lack.
	const RESET_INTERPOLATION := 2001
	const FRAMES_TO_TRUST := 10
	const NEARLY_PARALLEL := 0.85

	var body: Node
	var cell := ""
	var simulated: Vector3

	var _view: Node
	var _view_home: Vector3
	var _frames_followed := 0
	var _moves_on_ticks: bool
	var _step := Vector3.ZERO
	var _settled: Vector3
	var _previous: Vector3

	func _init(node: Node, neighbours: Array) -> void:
		body = node
		simulated = place_of(body)
		_settled = simulated
		_previous = simulated
		_moves_on_ticks = is_moving_body(body) or body.is_in_group("lerpscope")
		if body.has_meta("lerpscope_drawn"):
			_view = body.get_node_or_null(body.get_meta("lerpscope_drawn"))
			_frames_followed = FRAMES_TO_TRUST
			return
		_view = _child_that_shows(body)
		if _view == null:
			_view = _follower_among(neighbours)
			_frames_followed = FRAMES_TO_TRUST
		elif _view.top_level:
			_frames_followed = FRAMES_TO_TRUST
		else:
			_view_home = widened(_view.position)

	func _notification(what: int) -> void:
		if what == RESET_INTERPOLATION:
			_previous = place_of(body)

	func is_recorded() -> bool:
		return _moves_on_ticks

	func begin_tick() -> void:
		# The physics server has already moved its own bodies by now.
		var moved_by_server := is_moving_body(body) and not (body is CharacterBody2D or body is CharacterBody3D)
		_previous = _settled if moved_by_server else place_of(body)

	func settle() -> void:
		_settled = place_of(body)

	func end_ticks() -> void:
		var place := place_of(body)
		if place != _previous:
			_moves_on_ticks = true
			_step = place - _previous
		simulated = place

	## Returns where the actor's origin is drawn.
	func end_frame(alpha: float) -> Vector3:
		settle()
		if is_moving_body(body):
			simulated = _settled
		if is_instance_valid(_view) and _view != body and _view.is_inside_tree() and _view_follows():
			return (shown_in_3d(_view) if _view is Node3D else _shown_in_2d(_view, alpha)) - _turned(_view_home)
		return shown_in_3d(body) if body is Node3D else _shown_in_2d(body, alpha)

	## A child that blends trails its parent along the last step. One that strays otherwise is being animated.
	func _view_follows() -> bool:
		if _frames_followed >= FRAMES_TO_TRUST:
			return true
		var offset := place_of(_view) - _settled
		var noise := 1e-5 * (1.0 + _settled.length())
		if offset.distance_to(_turned(_view_home)) <= noise:
			return false
		for home: Vector3 in [_view_home, Vector3.ZERO]:
			var trail := offset - _turned(home)
			var reach := FRAMES_TO_TRUST * _step.length()
			if trail.length() <= noise or (trail.length() <= reach and absf(trail.normalized().dot(_step.normalized())) > NEARLY_PARALLEL):
				_view_home = home
				_frames_followed += 1
				return true
		_view = null
		return false

	## Godot cannot be asked where it draws an interpolated 2D node, so this blends as it does.
	func _shown_in_2d(node: Node2D, alpha: float) -> Vector3:
		var engine_blends: bool = body.has_method("is_physics_interpolated_and_enabled") and body.call("is_physics_interpolated_and_enabled")
		if engine_blends and (node == body or (body.is_ancestor_of(node) and not node.top_level)):
			return place_of(node) + (_previous - _settled) * (1.0 - alpha)
		return place_of(node)

	func _turned(offset: Vector3) -> Vector3:
		if body is Node3D:
			return body.global_basis * offset
		return widened(body.global_transform.basis_xform(Vector2(offset.x, offset.y)))

	## A node beside the body that has it as its "target", as smoothing add-ons do.
	func _follower_among(nodes: Array) -> Node:
		for node: Node in nodes:
			var target = node.get("target")
			if target is NodePath:
				target = node.get_node_or_null(target)
			if is_same(target, body) and not is_moving_body(node) and (_draws(node) or _child_that_shows(node) != null):
				return node
		return null

	static func _child_that_shows(node: Node) -> Node:
		for child in node.get_children():
			if (child is Node2D or child is Node3D) and not is_moving_body(child):
				var deeper := _child_that_shows(child)
				if _draws(child) or deeper != null:
					return deeper if deeper != null and deeper.top_level else child
		return null

	static func _draws(node: Node) -> bool:
		return (node is Sprite2D or node is AnimatedSprite2D or node is Polygon2D or node is MeshInstance2D
			or node is GeometryInstance3D or node.has_method("_draw")
			or node.get_children().any(func(child): return child is ColorRect or child is TextureRect))

	static func is_moving_body(node: Node) -> bool:
		return (node is CharacterBody2D or node is RigidBody2D or node is AnimatableBody2D
			or node is CharacterBody3D or node is RigidBody3D or node is AnimatableBody3D)

	static func shown_in_3d(node: Node3D) -> Vector3:
		if node.has_method("get_global_transform_interpolated"):
			return node.call("get_global_transform_interpolated").origin
		return node.global_position

	static func place_of(node: Node) -> Vector3:
		return widened(node.global_position)

	static func widened(position: Variant) -> Vector3:
		return position if position is Vector3 else Vector3(position.x, position.y, 0.0)
