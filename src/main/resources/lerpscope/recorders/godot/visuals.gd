## Knows which nodes draw something themselves, and how large that is.
class LerpscopeShapes:
	static func can_draw(node: Node) -> bool:
		if node is Node3D:
			return node is GeometryInstance3D or node is OmniLight3D or node is SpotLight3D or node is Decal or node.is_class("GridMap")
		if node.has_method("_draw"):
			return true
		if node is Control:
			return node.get_class() != "Control" and (node is PanelContainer or not node is Container)
		return (node is Sprite2D or node is AnimatedSprite2D or node is Polygon2D or node is Line2D
			or node is MeshInstance2D or node is MultiMeshInstance2D or node is PointLight2D
			or node is GPUParticles2D or node is CPUParticles2D or node is TileMapLayer or node.is_class("TileMap"))

	static func draws(node: Node) -> bool:
		if node.has_method("_draw"):
			return true
		if node is Sprite2D or node is Sprite3D:
			return node.texture != null
		if node is MeshInstance2D or node is MeshInstance3D:
			return node.mesh != null
		return can_draw(node)

	## In the node's own space. It has no size where that is not known.
	static func bounds_of(node: Node) -> AABB:
		if node is MeshInstance3D or node is SpriteBase3D or node is Label3D or node.is_class("CSGShape3D"):
			return node.get_aabb()
		var rect := Rect2()
		if node is Sprite2D:
			rect = node.get_rect()
		elif node is Control:
			rect.size = node.size
		elif node is AnimatedSprite2D:
			rect = _rect_of_frame(node)
		elif node is Polygon2D:
			rect = _rect_around(node.polygon)
			rect.position += node.offset
		return AABB(Vector3(rect.position.x, rect.position.y, 0.0), Vector3(rect.size.x, rect.size.y, 0.0))

	static func _rect_of_frame(sprite: AnimatedSprite2D) -> Rect2:
		var frames := sprite.sprite_frames
		if frames == null or not frames.has_animation(sprite.animation):
			return Rect2()
		var texture := frames.get_frame_texture(sprite.animation, sprite.frame)
		var size := Vector2.ZERO if texture == null else texture.get_size()
		return Rect2(sprite.offset - (size / 2.0 if sprite.centered else Vector2.ZERO), size)

	static func _rect_around(points: PackedVector2Array) -> Rect2:
		var rect := Rect2() if points.is_empty() else Rect2(points[0], Vector2.ZERO)
		for point in points:
			rect = rect.expand(point)
		return rect


## All that is drawn at a node or below it, and moves with it.
class LerpscopeVisuals:
	## Past this many it is a level or a crowd, and is taken to be always in view.
	const MOST_SHAPES := 24
	## Godot's renderer skips what is fainter than this.
	const LEAST_OPACITY := 0.007

	var shapes: Array[Node] = []
	## A first-person body shows its motion through these.
	var cameras: Array[Camera3D] = []
	## In the node's own space. It has no size where that is not known.
	var bounds := AABB()
	## How far from the node's origin it draws, in its own units.
	var radius := INF

	## The shape that is_shown() found last, as one of these two.
	var shown_2d: CanvasItem
	var shown_3d: Node3D

	func _init(node: Node, nodes: LerpscopeWatchedNodes) -> void:
		_collect(node, Transform3D.IDENTITY, nodes)
		if bounds.has_surface() and shapes.size() < MOST_SHAPES:
			radius = bounds.position.abs().max(bounds.end.abs()).length()

	func is_empty() -> bool:
		return shapes.is_empty() and cameras.is_empty()

	func is_shown() -> bool:
		for shape in shapes:
			if shape.is_visible_in_tree() and (shape is Node3D or opacity_of(shape) >= LEAST_OPACITY):
				shown_2d = shape as CanvasItem
				shown_3d = shape as Node3D
				return true
		shown_2d = null
		shown_3d = null
		return shapes.size() >= MOST_SHAPES

	func carries_current_camera() -> bool:
		for camera in cameras:
			if camera.current:
				return true
		return false

	static func opacity_of(shape: CanvasItem) -> float:
		var opacity := shape.get_self_modulate().a
		var item := shape
		while item != null:
			opacity *= item.get_modulate().a
			item = item.get_parent() as CanvasItem
		return opacity

	func _collect(node: Node, placement: Transform3D, nodes: LerpscopeWatchedNodes) -> void:
		# What hangs on a camera stays put on the screen.
		if node is Camera2D or node is Camera3D:
			if node is Camera3D:
				cameras.append(node)
			return
		if LerpscopeShapes.draws(node):
			shapes.append(node)
			var own := placement * LerpscopeShapes.bounds_of(node)
			if own.has_surface():
				bounds = bounds.merge(own) if bounds.has_surface() else own
		for child in node.get_children():
			if shapes.size() >= MOST_SHAPES:
				return
			var watched := nodes.find(child)
			if watched != null and watched.carrier() != null and not watched.is_smoother:
				_collect(child, placement * LerpscopeSpace.to_3d(child.get_transform()), nodes)


## Lets one piece of code serve 2D and 3D.
class LerpscopeSpace:
	static func to_3d(transform: Variant) -> Transform3D:
		if transform is Transform3D:
			return transform
		var flat: Transform2D = transform
		return Transform3D(
			Vector3(flat.x.x, flat.x.y, 0.0), Vector3(flat.y.x, flat.y.y, 0.0), Vector3.BACK,
			Vector3(flat.origin.x, flat.origin.y, 0.0))

	static func to_2d(transform: Transform3D) -> Transform2D:
		var basis := transform.basis
		return Transform2D(
			Vector2(basis.x.x, basis.x.y), Vector2(basis.y.x, basis.y.y), Vector2(transform.origin.x, transform.origin.y))

	## A node that is scaled to nothing has no rotation.
	static func rotation_of(basis: Basis) -> Quaternion:
		return basis.get_rotation_quaternion() if absf(basis.determinant()) > 1e-15 else Quaternion.IDENTITY

	static func is_moving_body(node: Node) -> bool:
		return node is CharacterBody2D or node is CharacterBody3D or is_moved_by_physics(node)

	static func is_moved_by_physics(node: Node) -> bool:
		return node is RigidBody2D or node is AnimatableBody2D or node is RigidBody3D or node is AnimatableBody3D

	## Whether both are 2D, or both 3D.
	static func are_alike(one: Node, other: Node) -> bool:
		return (one is CanvasItem and other is CanvasItem) or (one is Node3D and other is Node3D)

	static func is_collision_object(node: Node) -> bool:
		return node is CollisionObject2D or node is CollisionObject3D
