## Ties a smoother, which is a node that blends by hand, to the body whose ticks it blends.
class LerpscopeSmoothing:
	var body: LerpscopeWatched

	## Where the smoother is when the body rests, in the body's space.
	var _offset: Vector3
	var _first_body_turn: Quaternion
	var _first_own_turn: Quaternion
	var _has_begun := false
	var _body_has_turned := false
	var _has_turned := false
	var _quarter_turns: Basis

	func _init(watched_body: LerpscopeWatched, offset: Vector3) -> void:
		body = watched_body
		_offset = offset

	## Where the smoother would be if it did not blend.
	func simulated(drawn: Variant, body_transform: Variant) -> Variant:
		var own := LerpscopeSpace.to_3d(drawn)
		var target := LerpscopeSpace.to_3d(body_transform)
		var turn := LerpscopeSpace.rotation_of(own.basis)
		var body_turn := LerpscopeSpace.rotation_of(target.basis)
		if not _has_begun:
			_has_begun = true
			_first_own_turn = turn
			_first_body_turn = body_turn
			# Art often faces another way than its body.
			_quarter_turns = Basis.from_euler((body_turn.inverse() * turn).get_euler().snappedf(PI / 2.0))
		_has_turned = _has_turned or not turn.is_equal_approx(_first_own_turn)
		_body_has_turned = _body_has_turned or not body_turn.is_equal_approx(_first_body_turn)
		# Some smoothers follow only the position, and stay upright or turn by themselves.
		var basis := target.basis * _quarter_turns if _has_turned and _body_has_turned else own.basis
		var unblended := Transform3D(basis, target * _offset)
		if drawn is Transform2D:
			return LerpscopeSpace.to_2d(unblended)
		return unblended


## Watches a moving node beside a body for a few ticks, to tell whether it is that body's smoother.
class LerpscopeSmootherTrial:
	const TICKS := 5
	const FRAMES := 12
	## α wraps round by half or more at every frame rate that is no multiple of the tick rate.
	const ALPHA_WRAP := 0.45
	## A child's offset must follow α by this fraction of a step, and α must explain this much of its moves.
	const LEAST_SLOPE := 0.3
	const LEAST_EXPLAINED := 0.4
	## A smoother's offset cannot change by more steps than this on one frame. A flip or a teleport can.
	const MOST_STEPS_A_FRAME := 4.0
	## Even a slow chase of the body trails it by fewer steps than this.
	const MOST_STEPS_BEHIND := 12.0
	## A gap to the body that grows and shrinks by this fraction of a step is set by α.
	const LEAST_SWING := 0.1

	var candidate: LerpscopeWatched
	var body: LerpscopeWatched
	## Set where the candidate is carried by the body, so that one of the two is the actor.
	var body_actor: LerpscopeActor
	## For each frame: the frame, then the candidate as drawn and as it is, the body, and whether it is shown.
	var samples: Array[Array] = []

	var _ticks := 0
	var _local: Transform3D
	var _corner: Vector3
	var _steps_squared := 0.0
	var _moves_squared := 0.0
	var _products := 0.0
	var _leaps := 0
	var _after_ticks: Variant
	var _moves_on_frames := false

	func _init(watched: LerpscopeWatched, watched_body: LerpscopeWatched, actor: LerpscopeActor, visuals: LerpscopeVisuals) -> void:
		candidate = watched
		body = watched_body
		body_actor = actor
		_local = LerpscopeSpace.to_3d(candidate.last_transform)
		# A corner moves when the body only turns, too.
		_corner = visuals.bounds.end

	## A carried smoother shows itself when α wraps while the body moves: its offset then leaps by a step.
	static func can_begin(actor: LerpscopeActor, frame: LerpscopeFrame) -> bool:
		var before: Variant = actor.last_simulated if frame.ticks > 0 else actor.earlier_simulated
		return absf(frame.alpha_change) >= ALPHA_WRAP and actor.watched.node.get_global_transform() != before

	func end_ticks() -> void:
		_after_ticks = candidate.node.get_transform()

	func add(frame: LerpscopeFrame, is_shown: bool) -> void:
		_moves_on_frames = _moves_on_frames or (_after_ticks != null and _after_ticks != candidate.node.get_transform())
		frame.undecided_rows += 1
		_ticks += frame.ticks
		samples.append([frame, candidate.drawn(frame), candidate.node.get_global_transform(), body.node.get_global_transform(), is_shown])
		if body_actor != null:
			_weigh_offset(frame)

	func is_over() -> bool:
		return (_ticks >= TICKS and samples.size() >= FRAMES) or samples[-1][0].is_paused

	func finds_a_smoother() -> bool:
		if body_actor != null:
			return (3 * _leaps < samples.size() and absf(_products) > LEAST_SLOPE * _steps_squared
				and _products * _products > LEAST_EXPLAINED * _steps_squared * _moves_squared)
		# What follows a body on ticks, as a car's model does its rolling sphere, blends nothing.
		if not _moves_on_frames and not _gap_swings():
			return false
		var size := (LerpscopeSpace.to_3d(samples[-1][2]).basis * _corner).length()
		return _last_offset().length() <= MOST_STEPS_BEHIND * _last_step().length() + 2.0 * size + 1e-3

	## Where the candidate is when the body rests, in the body's space: as the scene has it, or right on the body.
	func offset() -> Vector3:
		var basis := LerpscopeSpace.to_3d(samples[-1][3]).basis
		if _last_step() == Vector3.ZERO and basis.determinant() != 0.0:
			return basis.inverse() * _last_offset()
		var in_scene := LerpscopeSpace.to_3d(candidate.first_transform).origin if candidate.parent == body else Vector3.ZERO
		# A blend is half a step behind on average.
		var found := _last_offset() + _last_step() / 2.0
		return in_scene if found.distance_to(basis * in_scene) < found.length() else Vector3.ZERO

	func _weigh_offset(frame: LerpscopeFrame) -> void:
		var local := LerpscopeSpace.to_3d(candidate.node.get_transform())
		var parent := LerpscopeSpace.to_3d(candidate.parent.node.get_global_transform())
		var move := parent.basis * (local * _corner - _local * _corner)
		_local = local
		var now := LerpscopeSpace.to_3d(samples[-1][3])
		if now.basis.determinant() == 0.0:
			return
		var corner := now.affine_inverse() * (parent * local * _corner)
		var before := LerpscopeSpace.to_3d(body_actor.last_simulated if frame.ticks > 0 else body_actor.earlier_simulated)
		var step := (now * corner - before * corner) / frame.newest_ticks
		if move.length() > MOST_STEPS_A_FRAME * step.length():
			_leaps += int(step != Vector3.ZERO)
			return
		var expected := step * frame.alpha_change
		_steps_squared += expected.length_squared()
		_moves_squared += move.length_squared()
		_products += expected.dot(move)

	## A blend that is wrongly made on ticks has another α on each, where a plain follower keeps its distance.
	func _gap_swings() -> bool:
		var least := LEAST_SWING * _last_step().length()
		var last_change := Vector3.ZERO
		for index in range(1, samples.size()):
			var change := _offset_at(index) - _offset_at(index - 1)
			if change.length() > least:
				if change.dot(last_change) < 0.0:
					return true
				last_change = change
		return false

	func _last_offset() -> Vector3:
		return _offset_at(-1)

	func _offset_at(index: int) -> Vector3:
		return LerpscopeSpace.to_3d(samples[index][2]).origin - LerpscopeSpace.to_3d(samples[index][3]).origin

	## The body's mean step over its last two ticks.
	func _last_step() -> Vector3:
		var index := samples.size() - 1
		var ticks := 0
		while index > 0 and ticks < 2:
			ticks += samples[index][0].ticks
			index -= 1
		var way := LerpscopeSpace.to_3d(samples[-1][3]).origin - LerpscopeSpace.to_3d(samples[index][3]).origin
		return way / maxi(ticks, 1)
