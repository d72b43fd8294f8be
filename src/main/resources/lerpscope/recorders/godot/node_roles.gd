## Tells from the scene tree what a node that has moved belongs to.
class LerpscopeRoles:
	## Cameras are recorded as views. Parallax layers, and what hangs on a camera, only repeat its motion,
	## and a vehicle's wheels that of the vehicle.
	static func is_left_out(node: Node) -> bool:
		if node is Parallax2D or node.is_class("ParallaxLayer"):
			return true
		var above := node
		var is_carried := true
		while above != null:
			var only_repeats := above is Camera2D or above is Camera3D or above is VehicleWheel3D
			if above.is_in_group("lerpscope_ignore") or (is_carried and only_repeats):
				return true
			is_carried = is_carried and (above is CanvasItem or above is Node3D) and not above.top_level
			above = above.get_parent()
		return false

	static func is_placed_by_layout(node: Node) -> bool:
		return node is Control and (node.get_parent() is Container or node.anchor_right != 0.0 or node.anchor_bottom != 0.0)

	## A cursor is as uneven as the hand that moves it.
	static func is_cursor(node: Node) -> bool:
		return node is CanvasItem and node.get_viewport().get_mouse_position() != Vector2.ZERO and (
			node.get_global_transform().origin.distance_to(node.get_global_mouse_position()) < 1.0)

	## What the node is a part of: an actor, a body, an area, or the scene that it is a sprite of. Null if it stands alone.
	static func whole_of(watched: LerpscopeWatched, actors: Dictionary) -> LerpscopeWatched:
		var node := watched.node
		if LerpscopeSpace.is_moving_body(node):
			return null
		var above := watched.carrier()
		while above != null:
			if LerpscopeSpace.is_collision_object(above.node) or (actors.has(above) and not LerpscopeSpace.is_collision_object(node)):
				return above
			above = above.carrier()
		var parent := watched.carrier()
		if parent != null and LerpscopeShapes.draws(node) and node.owner == parent.node and parent.node != node.get_tree().current_scene:
			return parent
		return null

	## The node that this one may be the smoother of: its "target", as in smoothing add-ons, the parent
	## that it has left the space of, or the one body beside it. Null if there is none.
	static func possible_body_of(watched: LerpscopeWatched, nodes: LerpscopeWatchedNodes) -> LerpscopeWatched:
		var node := watched.node
		if LerpscopeSpace.is_collision_object(node):
			return null
		var target: Variant = node.get("target")
		if target is NodePath:
			target = node.get_node_or_null(target)
		if not (is_instance_valid(target) and target is Node):
			target = node.get_parent()
			if not node.top_level or not LerpscopeSpace.is_collision_object(target) and target.get_script() == null:
				target = _only_body_among(target.get_children())
		if target == null or target == node or not target.is_inside_tree() or not LerpscopeSpace.are_alike(target, node):
			return null
		var body := nodes.watch(target)
		# What follows a thing that can be seen is a pet or a missile.
		return body if nodes.visuals_of(body).shapes.is_empty() else null

	static func _only_body_among(siblings: Array[Node]) -> Node:
		const MOST_SIBLINGS := 16
		var bodies := siblings.filter(LerpscopeSpace.is_moving_body) if siblings.size() <= MOST_SIBLINGS else []
		return bodies[0] if bodies.size() == 1 else null
