extends Node2D
## Builds a small game around res://lines.gd. The first argument names the function that does so.

const START := Vector2(100, 300)
const SPEED := 240.0

var _lines: GDScript = load("res://lines.gd")
var _tick := 0
var _on_tick: Array[Callable] = []


func _ready() -> void:
	call(OS.get_cmdline_user_args()[0])


func _physics_process(delta: float) -> void:
	_tick += 1
	for action in _on_tick:
		action.call(delta)


func walking() -> void:
	_walk(_body_with_sprite())


func following_at_zoom() -> void:
	var body := _body_with_sprite()
	_on_tick.append(func(delta: float) -> void: body.position.x += 70.0 * delta)
	var camera := Camera2D.new()
	camera.zoom = Vector2(4, 4)
	camera.position_smoothing_enabled = true
	body.add_child(camera)


func walking_far_out() -> void:
	var world: Node2D = _lines.new()
	add_child(world)
	var body := _body_with_sprite()
	body.reparent(world)
	body.position.x = 3000000.0
	body.add_child(Camera2D.new())
	body.reset_physics_interpolation()
	world.target = body
	world.set_process(false)
	_on_tick.append(func(delta: float) -> void: body.position.x += 37.0 * delta)


func moving_itself() -> void:
	_subject()


func tweening() -> void:
	_subject().slide_to(START + Vector2(900, 0))


func animating() -> void:
	var body := _body_with_sprite()
	var animation := Animation.new()
	animation.length = 5.0
	var track := animation.add_track(Animation.TYPE_VALUE)
	animation.track_set_path(track, ".:position")
	animation.track_insert_key(track, 0.0, START)
	animation.track_insert_key(track, 5.0, START + Vector2(1200, 0))
	var library := AnimationLibrary.new()
	library.add_animation("move", animation)
	var player: AnimationPlayer = _lines.new()
	player.add_animation_library("", library)
	body.add_child(player)


func teleporting() -> void:
	var subject := _subject()
	_on_tick.append(func(delta: float) -> void:
		subject.position.x += SPEED * delta
		if _tick % 80 == 0:
			subject.teleport(START + Vector2(0, _tick)))


func respawning() -> void:
	var subject := _subject()
	_on_tick.append(func(delta: float) -> void:
		subject.position.x += SPEED * delta
		if _tick % 80 == 60:
			subject.hide()
		elif _tick % 80 == 0:
			subject.respawn(START + Vector2(0, _tick)))


func spawning() -> void:
	var gun := _subject()
	_on_tick.append(func(delta: float) -> void:
		for bullet: Node2D in gun.get_children():
			bullet.position.x += SPEED * delta
		if _tick % 80 == 10:
			gun.spawn(_dress(Sprite2D.new()), Vector2(600, 800)))


func following_in_2d() -> void:
	var body := _body_with_sprite()
	_walk(body)
	var camera: Camera2D = _lines.new()
	camera.target = body
	camera.position = START
	add_child(camera)


func following_in_3d() -> void:
	var body := CharacterBody3D.new()
	var mesh := MeshInstance3D.new()
	mesh.mesh = BoxMesh.new()
	body.add_child(mesh)
	add_child(body)
	_on_tick.append(func(delta: float) -> void: body.position.x += 6.0 * delta)
	var camera: Camera3D = _lines.new()
	camera.target = body
	camera.position = camera.offset
	add_child(camera)


## A follower that is a frame late shows only where frames are uneven.
func following_first() -> void:
	var camera: Camera2D = _lines.new()
	camera.position = START
	camera.target = _body_with_sprite()
	camera.target.set_script(load("res://walker.gd"))
	camera.target.set_process(true)
	add_child(camera)
	move_child(camera, 0)
	_drop_frames([camera, camera.target])


## With --fixed-fps all frames are alike, and in real time they depend on the machine. So some are dropped:
## the nodes and the recorder sit them out, and the next frame is two or three times as long.
func _drop_frames(nodes: Array[Node]) -> void:
	var frame_starts := get_tree().process_frame
	var record := Callable(get_node("/root/LerpscopeRecorder"), "_record_at_end_of_frame")
	frame_starts.disconnect(record)
	tree_exiting.connect(func() -> void: frame_starts.connect(record))
	frame_starts.connect(func() -> void:
		var is_drawn := Engine.get_process_frames() % 8 in [0, 1, 3, 4, 5]
		for node in nodes:
			node.set_process(is_drawn)
		if is_drawn:
			record.call())


func blending() -> void:
	_walk(_blended_by_hand().target)


func blending_only_as_told() -> void:
	var sprite := _blended_by_hand()
	sprite.set_process("func _process" in _lines.source_code)
	_walk(sprite.target)


func blending_a_dash() -> void:
	var body: Node2D = _blended_by_hand().target
	_on_tick.append(func(delta: float) -> void:
		body.position.x += (1200.0 if _tick % 120 > 80 else SPEED) * delta)


func blending_a_turn() -> void:
	var body: Node2D = _blended_by_hand().target
	_on_tick.append(func(delta: float) -> void:
		body.position.x += SPEED * delta
		body.rotation = wrapf(body.rotation + 4.0 * delta, -PI, PI))


func blending_through_a_pause() -> void:
	var sprite := _blended_by_hand()
	_on_tick.append(func(delta: float) -> void:
		sprite.set_paused(_tick > 90 and _tick < 160)
		if sprite.target.is_physics_processing():
			sprite.target.position.x += SPEED * delta)


## Fast enough for a small fault to come to more than a pixel.
func blending_a_run() -> void:
	var body: Node2D = _blended_by_hand().target
	_on_tick.append(func(delta: float) -> void: body.position.x += 4.0 * SPEED * delta)


func blending_through_a_stall() -> void:
	var sprite := _blended_by_hand()
	_on_tick.append(func(delta: float) -> void:
		sprite.target.position.x += SPEED * delta
		if _tick == 90:
			sprite.elapsed += 0.5 * delta)


func blending_under_a_parent() -> void:
	position = Vector2(40, 25)
	_blended_by_hand()


func _dress(sprite: Sprite2D) -> Sprite2D:
	var texture := PlaceholderTexture2D.new()
	texture.size = Vector2(16, 16)
	sprite.texture = texture
	return sprite


func _subject() -> Sprite2D:
	var subject := _dress(_lines.new())
	subject.name = "Subject"
	subject.position = START
	add_child(subject)
	return subject


func _body() -> Node2D:
	var body := CharacterBody2D.new()
	body.name = "Body"
	body.position = START
	add_child(body)
	return body


func _body_with_sprite() -> Node2D:
	var body := _body()
	body.add_child(_dress(Sprite2D.new()))
	return body


func _blended_by_hand() -> Sprite2D:
	Engine.physics_jitter_fix = 0.0
	var sprite := _dress(_lines.new())
	sprite.top_level = true
	sprite.target = _body()
	sprite.target.add_child(sprite)
	return sprite


## Walks for a second and a half, rests for half a second, and so on.
func _walk(body: Node2D) -> void:
	_on_tick.append(func(delta: float) -> void:
		if _tick % 120 < 90:
			body.position.x += SPEED * delta)
