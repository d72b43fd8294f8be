extends Node
## Saves where every visible thing that moves is simulated and drawn on each frame, for "lerpscope check".
##
## Load it as an autoload, in Godot 4.4 or newer. The group "lerpscope" adds a node that it would leave
## out, the group "lerpscope_ignore" leaves out a node and all below it, and NodePath metadata
## "lerpscope_drawn" names the node that shows an actor.
## The file goes to user://, or to the path in the environment variable LERPSCOPE_OUT.
##
## A game with a tick loop of its own calls tick(), simulated() and event(). Through the group
## "lerpscope_recorder" those calls do nothing where the recorder is not loaded:
##     get_tree().call_group("lerpscope_recorder", "tick")

# A project may turn any warning into an error. It may also have a global class of any name, which
# is why every class here starts with "Lerpscope".
@warning_ignore_start("untyped_declaration", "inferred_declaration", "return_value_discarded")
@warning_ignore_start("unsafe_property_access", "unsafe_method_access", "unsafe_cast", "unsafe_call_argument")
@warning_ignore_start("shadowed_global_identifier")

signal frame_recorded
signal finished(bytes: int)

var _file: LerpscopeFile
var _clock := LerpscopeClock.new()
var _names := LerpscopeNames.new()
var _nodes := LerpscopeWatchedNodes.new()
var _viewports := LerpscopeViewports.new(_names)
var _unseen := LerpscopeUnseenDrawing.new()
var _fades := LerpscopeFades.new()
var _actors: LerpscopeActors
var _descriptions: LerpscopeDescriptions


func _enter_tree() -> void:
	_file = LerpscopeFile.open()
	if _file == null:
		return
	_size_headless_window()
	_actors = LerpscopeActors.new(_nodes, _names, _file)
	_descriptions = LerpscopeDescriptions.new(_actors, _viewports)
	add_to_group("lerpscope_recorder")
	var tree := get_tree()
	var tick_start := LerpscopeTickStart.new()
	tick_start.tick_starts.connect(_nodes.keep_previous_transforms)
	tick_start.tick_starts.connect(_descriptions.begin_tick)
	add_child(tick_start)
	tree.physics_frame.connect(_clock.count_tick.bind(tree))
	tree.process_frame.connect(_record_at_end_of_frame)
	tree.node_added.connect(_on_node_added)
	tree.node_removed.connect(_on_node_removed)
	_viewports.add(tree.root)
	for node in tree.root.find_children("*", "", true, false):
		if node.is_inside_tree():
			_on_node_added(node)


func _exit_tree() -> void:
	if _file == null:
		return
	get_tree().process_frame.disconnect(_record_at_end_of_frame)
	_actors.finish()
	_file.write_all()
	finished.emit(_file.bytes)
	if not _actors.has_found_any:
		push_warning("Lerpscope found no actor. If a node did move, add it to the group \"lerpscope\".")


## One tick of the game's own loop has run. From the first call on, these are the ticks of the recording.
func tick() -> void:
	_clock.count_own_tick()


## Where the newest tick has put the actor that this node draws, as a global Vector2 or Vector3.
func simulated(node: Node, position: Variant) -> void:
	if node.is_inside_tree():
		_actors.ask_for(_nodes.watch(node)).given_position = position


## Something has happened to an actor: "hit", "teleport", "spawn" or "dash".
func event(node: Node, what: String) -> void:
	if node.is_inside_tree():
		_actors.ask_for(_nodes.watch(node)).add_event(what)


func actor_nodes() -> Array:
	return [] if _actors == null else _actors.all().map(func(actor: LerpscopeActor) -> Node: return actor.watched.node)


## With --headless the window is 64 by 64 pixels, so nearly all of the game would count as off screen.
func _size_headless_window() -> void:
	if DisplayServer.get_name() != "headless":
		return
	var size := Vector2i.ZERO
	for axis: int in 2:
		var side: String = ["width", "height"][axis]
		size[axis] = ProjectSettings.get_setting("display/window/size/window_%s_override" % side)
		if size[axis] <= 0:
			size[axis] = ProjectSettings.get_setting("display/window/size/viewport_%s" % side)
	get_tree().root.size = size


func _on_node_added(node: Node) -> void:
	if node is Viewport:
		_viewports.add(node)
	elif (node is CanvasItem or node is Node3D) and not is_ancestor_of(node):
		_nodes.add(node)
		_unseen.add(node)
		_fades.add(node)


func _on_node_removed(node: Node) -> void:
	if node is Viewport:
		_viewports.remove(node)
		return
	_fades.remove(node)
	var watched := _nodes.remove(node)
	if watched != null:
		_actors.remove(watched)


## A timer's deferred call comes after all nodes, all tweens and the last 3D interpolation pass, also
## with --headless. Deferring once more lets the calls that those have deferred go first.
func _record_at_end_of_frame() -> void:
	_actors.end_ticks()
	_descriptions.end_ticks()
	var timer := get_tree().create_timer(0.0, true, false, true)
	timer.timeout.connect(func() -> void: _record_frame.call_deferred(), CONNECT_DEFERRED)


func _record_frame() -> void:
	var frame := _clock.next_frame(get_tree())
	_nodes.begin_frame(frame, get_tree().physics_interpolation)
	_actors.welcome_newcomers()
	_viewports.add_views(frame, _actors.worlds)
	frame.is_faded_out = _fades.cover(frame.main_view.viewport)
	if not (frame.is_paused or frame.is_faded_out or frame.has_own_loop or frame.main_view.snaps):
		frame.plain_world = frame.main_view.world
	_actors.record(frame)
	_descriptions.end_frame(frame)
	frame.rows.not_recorded = _unseen.next_remark()
	if frame.number == 0:
		frame.rows.engine = "godot {major}.{minor}.{patch}".format(Engine.get_version_info())
	_file.add(frame)
	frame_recorded.emit()
