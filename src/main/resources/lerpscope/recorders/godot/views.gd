## What one viewport shows of one world, on one frame.
class LerpscopeView:
	var viewport: Viewport
	## A World2D or a World3D.
	var world: Resource
	## Null in a 2D view that has none.
	var camera: Node
	## In the viewport's own pixels.
	var size: Vector2
	var screen: Rect2
	## The numbers from camera_angle to camera_qw; none while the view is scaled to nothing.
	var camera_numbers := PackedVector2Array()
	var snaps := false

	func _init(shown_viewport: Viewport) -> void:
		viewport = shown_viewport
		size = (viewport.get_visible_rect().size * viewport.get_stretch_transform().get_scale()).round()
		screen = Rect2(Vector2.ZERO, size)


class LerpscopeView2D extends LerpscopeView:
	var screen_from_world: Transform2D

	var _pixels_a_unit: float

	func _init(shown_viewport: Viewport) -> void:
		super(shown_viewport)
		world = viewport.find_world_2d()
		camera = viewport.get_camera_2d()
		snaps = viewport.snap_2d_transforms_to_pixel
		var canvas := viewport.canvas_transform
		if snaps:
			# The renderer rounds halves down on an even side, so that a centred camera does not flicker.
			var offset := Vector2(fmod(size.x + 1.0, 2.0), fmod(size.y + 1.0, 2.0)) * 0.5
			canvas.origin = (canvas.origin - offset).ceil()
		screen_from_world = viewport.get_stretch_transform() * viewport.global_canvas_transform * canvas
		_pixels_a_unit = maxf(screen_from_world.x.length(), screen_from_world.y.length())
		if canvas.determinant() != 0.0:
			var centre := canvas.affine_inverse() * (viewport.get_visible_rect().size / 2.0)
			var angle := -rad_to_deg(canvas.get_rotation())
			camera_numbers = [Vector2(angle, centre.x), Vector2(centre.y, 0.0), LerpscopeRows.EMPTY, LerpscopeRows.EMPTY]

	func add_camera_row(rows: LerpscopeRows, name_cells: String) -> void:
		var centre := Vector2(camera_numbers[0].y, camera_numbers[1].x)
		rows.add_2d(name_cells, Vector2.ONE * camera_numbers[0].x, centre, centre, LerpscopeRows.EMPTY)

	func shows(drawn: Transform2D, visuals: LerpscopeVisuals) -> bool:
		var from_centre := (screen_from_world * drawn.origin - size / 2.0).abs() - size / 2.0
		var outside := maxf(from_centre.x, from_centre.y)
		return outside <= 0.0 or outside <= visuals.radius * _pixels_a_unit * maxf(drawn.x.length(), drawn.y.length())


class LerpscopeView3D extends LerpscopeView:
	## In half screens from the centre.
	const OFF_SCREEN := 3.0

	var _eye_from_world: Transform3D
	var _projection: Projection
	var _position: Vector3
	var _near: float

	func _init(shown_viewport: Viewport) -> void:
		super(shown_viewport)
		world = viewport.find_world_3d()
		camera = viewport.get_camera_3d()
		var eye: Transform3D = camera.get_global_transform_interpolated().orthonormalized()
		eye = eye.translated_local(Vector3(camera.h_offset, camera.v_offset, 0.0))
		_eye_from_world = eye.inverse()
		_projection = camera.get_camera_projection()
		_position = eye.origin
		_near = minf(camera.near, 0.5)
		var turn := LerpscopeSpace.rotation_of(eye.basis)
		camera_numbers = [
			Vector2(NAN, _position.x), Vector2(_position.y, _position.z), Vector2(turn.x, turn.y), Vector2(turn.z, turn.w)]

	func add_camera_row(rows: LerpscopeRows, name_cells: String) -> void:
		var eye := _eye_from_world.inverse()
		eye.origin = _position
		rows.add_3d(name_cells, eye, eye, LerpscopeRows.EMPTY)

	## A large thing can be in view while its origin is behind the camera. That origin is kept just off the screen.
	func pixel_of(point: Vector3) -> Vector2:
		var seen := _eye_from_world * point
		var clip := _projection * Vector4(seen.x, seen.y, seen.z, 1.0)
		var across := Vector2(clip.x, -clip.y)
		if clip.w <= _near:
			across = Vector2.DOWN if across == Vector2.ZERO else across.normalized()
			return (across * OFF_SCREEN + Vector2.ONE) * size / 2.0
		return ((across / clip.w).limit_length(OFF_SCREEN) + Vector2.ONE) * size / 2.0

	func shows(drawn: Transform3D, visuals: LerpscopeVisuals) -> bool:
		if visuals.radius == INF:
			return true
		var scale := drawn.basis.get_scale().abs()
		var radius := visuals.radius * scale[scale.max_axis_index()]
		if drawn.origin.distance_to(_position) < radius and _is_inside(drawn, visuals):
			return false
		var seen := _eye_from_world * drawn.origin
		var clip := _projection * Vector4(seen.x, seen.y, seen.z, 1.0)
		var reach := clip.w - _projection.z.w * radius
		return (reach > 0.0 and absf(clip.x) <= reach + radius * _projection.x.x
			and absf(clip.y) <= reach + radius * _projection.y.y)

	## A first-person camera does not see the one mesh that it sits in.
	func _is_inside(drawn: Transform3D, visuals: LerpscopeVisuals) -> bool:
		return visuals.shapes.size() == 1 and visuals.bounds.has_point(drawn.affine_inverse() * _position) and (
			visuals.shapes[0] is MeshInstance3D and visuals.shapes[0].mesh is PrimitiveMesh)


## The game's viewports. The main view's camera goes into the camera columns, and each other camera gets rows.
class LerpscopeViewports:
	var _names: LerpscopeNames
	## For each viewport, the name of each camera that has had a row.
	var _viewports := {}

	func _init(names: LerpscopeNames) -> void:
		_names = names

	func add(viewport: Viewport) -> void:
		_viewports[viewport] = {}

	func remove(viewport: Viewport) -> void:
		_viewports.erase(viewport)

	func add_views(frame: LerpscopeFrame, worlds_with_actors: Dictionary) -> void:
		var views: Array[LerpscopeView] = []
		for viewport: Viewport in _viewports:
			if not _is_drawn(viewport):
				continue
			if viewport.get_camera_3d() != null:
				views.append(LerpscopeView3D.new(viewport))
			views.append(LerpscopeView2D.new(viewport))
		frame.main_view = views[0]
		for view in views:
			if _rank_of(view, worlds_with_actors) > _rank_of(frame.main_view, worlds_with_actors):
				frame.main_view = view
		views.erase(frame.main_view)
		frame.other_views = views
		if not frame.main_view.camera_numbers.is_empty():
			frame.rows.camera = frame.main_view.camera_numbers
		for view in views:
			if view.camera != null and not view.camera_numbers.is_empty() and not view.camera.is_in_group("lerpscope_ignore"):
				view.add_camera_row(frame.rows, name_cells_of(view) + "1,,")
				frame.rows.camera_rows += 1

	func _is_drawn(viewport: Viewport) -> bool:
		if viewport is SubViewport:
			var container := viewport.get_parent() as SubViewportContainer
			return viewport.render_target_update_mode != SubViewport.UPDATE_DISABLED and (
				container == null or container.is_visible_in_tree())
		return viewport.visible or viewport.get_parent() == null

	## Having a camera counts most, then showing actors, then size.
	func _rank_of(view: LerpscopeView, worlds_with_actors: Dictionary) -> Vector3:
		return Vector3(int(view.camera != null), int(worlds_with_actors.has(view.world.get_instance_id())), view.size.x * view.size.y)

	func name_cells_of(view: LerpscopeView) -> String:
		var cells: Dictionary = _viewports[view.viewport]
		var id := view.camera.get_instance_id()
		if not cells.has(id):
			cells[id] = _names.new_cells(view.camera)
		return cells[id]
