## A moving node that belongs to something else, as a sprite does to its body. Its bobbing, flipping and
## squashing is animation. It is an actor in its own right only once it travels or turns steadily.
class LerpscopePart:
	## A flip, or a pose that is set on some frames of a sprite sheet, has fewer changes in a row.
	const CHANGES_OF_A_MOVE := 6
	## Keyframed hops and tumbles go further than a bob, so they are given this many times the part's size.
	const KEYFRAMED_SIZES := 3.0
	## For a part whose size is not known, in pixels and in metres.
	const USUAL_SIZE_2D := 32.0
	const USUAL_SIZE_3D := 1.0
	const MOVING_PROPERTIES := ["position", "rotation", "rotation_degrees", "quaternion", "transform", "progress", "progress_ratio"]

	## Until a trial has shown that it is not.
	var may_be_smoother := true

	var _is_keyframed: bool
	var _sizes_allowed: float
	var _start: Transform3D
	var _changes := 0
	var _changed_at := -INF

	func _init(node: Node, whole: Node, is_on_an_actor: bool) -> void:
		_is_keyframed = _has_keyframes(node, whole)
		_sizes_allowed = KEYFRAMED_SIZES if _is_keyframed and is_on_an_actor else 1.0

	## To be called on each frame on which the node's transform has changed.
	func travels(watched: LerpscopeWatched, visuals: LerpscopeVisuals, frame: LerpscopeFrame) -> bool:
		var now := LerpscopeSpace.to_3d(watched.node.get_transform())
		var has_rested := frame.time - _changed_at > frame.length + 1.5 * frame.tick_seconds
		if has_rested or now.basis.determinant() * _start.basis.determinant() <= 0.0:
			_start = now
			_changes = 0
		_changes += 1
		_changed_at = frame.time
		if _changes < CHANGES_OF_A_MOVE or visuals.shapes.is_empty():
			return false
		var centre := visuals.bounds.get_center()
		var size := (_start * visuals.bounds).size.length() / 2.0
		if size == 0.0:
			size = USUAL_SIZE_2D if watched.node is CanvasItem else USUAL_SIZE_3D
		if (now * centre).distance_to(_start * centre) > _sizes_allowed * size:
			return true
		return not _is_keyframed and (
			LerpscopeSpace.rotation_of(now.basis).angle_to(LerpscopeSpace.rotation_of(_start.basis)) > PI / 2.0)

	func _has_keyframes(node: Node, whole: Node) -> bool:
		for mixer: AnimationMixer in whole.find_children("*", "AnimationMixer", true, false):
			if is_keyframed_by(node, mixer, Array(mixer.get_animation_list())):
				return true
		# It is moved by a bone, which is animation too.
		return node is BoneAttachment3D or node is Bone2D

	static func is_keyframed_by(node: Node, mixer: AnimationMixer, animation_names: Array) -> bool:
		var root := mixer.get_node_or_null(mixer.root_node)
		for animation_name: StringName in animation_names:
			if root != null and mixer.has_animation(animation_name) and (
					_moves(mixer.get_animation(animation_name), String(root.get_path_to(node)))):
				return true
		return false

	static func _moves(animation: Animation, path: String) -> bool:
		for track in animation.get_track_count():
			var target := animation.track_get_path(track)
			var is_of_a_pose := animation.track_get_type(track) in [Animation.TYPE_POSITION_3D, Animation.TYPE_ROTATION_3D]
			var property := "" if target.get_subname_count() == 0 else String(target.get_subname(0))
			if target.get_concatenated_names() == path and (
					is_of_a_pose or property.trim_prefix("global_") in MOVING_PROPERTIES):
				return true
		return false
